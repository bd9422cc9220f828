package dutch

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"pgregory.net/rapid"
)

// witness holds a paired round against which to check its notes.
type witness struct {
	*literal
	pairing.Result
	brackets map[int64]bracketFacts
	opponent map[int32]int32
	colour   map[int32]pairing.Colour
}

type bracketFacts struct {
	candidate
	group         int
	mdps, members []int32
	below         []int32
}

func newWitness(f *pairing.Field, res pairing.Result) *witness {
	w := &witness{newLiteral(f), res, map[int64]bracketFacts{}, map[int32]int32{}, map[int32]pairing.Colour{}}
	var mdps []int32
	for g, group := range w.groups {
		c := w.inBracket(g, mdps, res.Pairs)
		w.brackets[w.score(group[0])] = bracketFacts{c, g, mdps, slices.Concat(mdps, group), slices.Concat(w.groups[g+1:]...)}
		mdps = c.floaters
	}
	for _, p := range res.Pairs {
		w.opponent[p.First], w.opponent[p.Second] = p.Second, p.First
		w.colour[p.First], w.colour[p.Second] = pairing.White, pairing.Black
	}
	return w
}

// mostPairs is the most that a bracket could make under C1 and C3 alone.
func (w *witness) mostPairs(members, mdps []int32) (most int) {
	strict := literal{f: w.f}
	for i, a := range members {
		for _, b := range without(members[i+1:], mdps...) {
			if _, ok := strict.pairDebt(a, b); ok {
				most = max(most, 1+w.mostPairs(without(members[i+1:], b), mdps))
			}
		}
	}
	return most
}

// cited returns the criterion of a note.
func cited(n pairing.Note) int { return slices.Index(articles[:], n.Article) }

func (w *witness) floatNoteHolds(n pairing.Note) bool {
	b := w.brackets[n.Score]
	floats := slices.Contains(b.floaters, n.Player)
	switch {
	case n.Code == pairing.NoteSpared:
	case n.Reason == pairing.ReasonOdd:
		return floats && len(b.floaters) == 1
	case n.Reason == pairing.ReasonNoOpponent:
		return floats && !slices.ContainsFunc(without(b.members, n.Player), func(v int32) bool {
			high, low := fide.ByRank(w.f, v, n.Player)
			return w.mostPairs([]int32{high, low}, b.mdps) > 0
		})
	case n.Reason == pairing.ReasonNoMorePairs:
		return floats && w.mostPairs(b.members, b.mdps) <= len(b.pairs)
	default:
		return floats && w.mostPairs(b.members, b.mdps) > len(b.pairs) && w.lenient == (len(n.Others) == 0)
	}
	rest := slices.Concat([]int32{n.Player}, b.below)
	switch done := w.complete(rest); {
	case floats || !slices.Equal(b.floaters, []int32{n.Other}) || w.mostPairs(without(b.members, n.Player), b.mdps) < len(b.pairs):
		return false
	case cited(n) == 4:
		return done == nil && !w.serves(n.Others, rest, func(v int32) bool { return !w.f.Players[v].ByeBarred })
	case cited(n) == 5:
		return done != nil && done[5] > w.score(w.Bye) && len(n.Others) > 0
	}
	return slices.Compare(w.lookAhead(b.group, []int32{n.Player}), w.lookAhead(b.group, b.floaters)) > 0
}

var colourCodes = map[fide.Strength]core.Code{fide.Mild: "mild-colour", fide.Strong: "strong-colour", fide.Absolute: "absolute-colour"}

func (w *witness) holds(n pairing.Note) bool {
	p := w.f.Players[n.Player]
	opponent, playing := w.opponent[n.Player]
	playing = playing && opponent == n.Other
	switch n.Code {
	case pairing.NoteBye:
		fewer := slices.ContainsFunc(w.f.Players, func(q pairing.Player) bool { return q.Score == p.Score && q.Unplayed > p.Unplayed })
		return n.Player == w.Bye && n.Score == p.Score && (cited(n) == 5 || fewer)
	case pairing.NotePassedOver:
		if n.Reason == pairing.ReasonCompletion {
			return p.Score < w.score(w.Bye) && (w.lenient || w.complete(without(everyone(w.f), n.Player)) == nil)
		}
		high, _ := fide.ByRank(w.f, n.Player, w.Bye)
		return p.ByeBarred && high == w.Bye && n.Other == w.Bye
	case pairing.NoteSecondBye:
		return n.Player == w.Bye && p.ByeBarred
	case pairing.NoteMildColour, pairing.NoteStrongColour, pairing.NoteAbsoluteColour:
		want := fide.PreferenceOf(w.f, n.Player)
		return playing && want.Want == fide.Opposite(w.colour[n.Player]) && colourCodes[want.Strength] == n.Code
	case pairing.NoteDownAgain:
		return p.Score == n.Score && slices.Contains(w.brackets[n.Score].floaters, n.Player) && p.Floats[(cited(n)-14)/2] == pairing.Down
	case pairing.NoteUpAgain:
		return playing && w.score(n.Other) > p.Score && p.Floats[(cited(n)-15)/2] == pairing.Up
	case pairing.NoteRematch:
		return playing && slices.Contains(p.Met, n.Other)
	case pairing.NoteColourClash:
		return playing && fide.Clash(w.f, n.Player, n.Other)
	default:
		return w.floatNoteHolds(n)
	}
}

// expected counts the notes that must be there, by code.
func (w *witness) expected() map[core.Code]int {
	want := map[core.Code]int{pairing.NoteBye: count[int](w.Bye != nobody), pairing.NoteSecondBye: count[int](w.Bye != nobody && w.f.Players[w.Bye].ByeBarred)}
	for v, opponent := range w.opponent {
		want[colourCodes[fide.PreferenceOf(w.f, v).Strength]] += count[int](fide.PreferenceOf(w.f, v).Want == fide.Opposite(w.colour[v]))
		want[pairing.NoteRematch] += count[int](v < opponent && slices.Contains(w.f.Players[v].Met, opponent))
		want[pairing.NoteColourClash] += count[int](v < opponent && fide.Clash(w.f, v, opponent))
	}
	return want
}

func TestNotesAreTrueAndComplete(t *testing.T) {
	seen := map[string]bool{}
	forSeeds(t, 60, func(t *rapid.T, r *rand.Rand) {
		f := wildField(r, 2+r.IntN(8))
		f.Rematches = true
		res, err := (Method{}).Pair(t.Context(), f)
		if err != nil {
			return
		}
		w := newWitness(f, res)
		for _, n := range res.Notes {
			seen[string(n.Code)], seen[string(n.Code)+" "+string(n.Reason)] = true, true
			if !w.holds(n) {
				t.Fatalf("false note %+v on %v\n%+v", n, res.Pairs, *f)
			}
		}
		for code, want := range w.expected() {
			if got := countNotes(res.Notes, code); got != want {
				t.Fatalf("%d notes with code %s, want %d", got, code, want)
			}
		}
		for score, b := range w.brackets {
			for _, v := range without(b.floaters, res.Bye) {
				if !slices.ContainsFunc(res.Notes, func(n pairing.Note) bool { return n.Code == pairing.NoteFloat && n.Player == v && n.Score == score }) {
					t.Fatalf("no note on why %d floats from %d: %+v\n%+v", v, score, res, *f)
				}
			}
		}
	})
	for _, sort := range []string{
		"float odd", "float no-opponent", "float no-more-pairs", "float completion", "spared", "bye", "passed-over barred", "passed-over completion",
		"mild-colour", "strong-colour", "absolute-colour", "down-again", "up-again", "rematch", "second-bye", "colour-clash",
	} {
		if !seen[sort] {
			t.Errorf("no note says %q", sort)
		}
	}
}

func TestCompletionNamesWhoWouldBeStuck(t *testing.T) {
	f := blankField(4)
	f.Players[0].Score, f.Players[1].Score = 100, 100
	meet(f, 2, 3)
	n := mustPair(t, f).Notes[0]
	if n.Code != pairing.NoteFloat || cited(n) != 4 || n.Player != 0 || n.Instead != 1 || !slices.Equal(n.Others, []int32{2, 3}) {
		t.Errorf("got %+v, want that 0-1 would leave 2 and 3 stuck", n)
	}
}

// Floating 2 would give the bye to 4, lower than C5's 3; it is 0 and 1, who have
// met, that rule it out.
func TestNobodyIsSparedForALowerBye(t *testing.T) {
	f := blankField(5)
	for v, score := range []int64{200, 200, 200, 100, 0} {
		f.Players[v].Score = score
	}
	for _, p := range [][2]int{{0, 1}, {0, 3}, {1, 3}, {2, 4}} {
		meet(f, p[0], p[1])
	}
	if res := mustPair(t, f); res.Bye != 3 || countNotes(res.Notes, pairing.NoteSpared) != 0 {
		t.Errorf("got %+v", res)
	}
}

// All 20 leaders must float: of the other 60, 40 must have Black. Any 21 of those
// would be stuck.
func TestALargeStuckGroupIsNamedOnce(t *testing.T) {
	f := blankField(80)
	for v := range 40 {
		f.Players[v/2].Score, f.Players[40+v].Colours = 100, history("WW")
	}
	notes := mustPair(t, f).Notes
	notes = slices.DeleteFunc(notes, func(n pairing.Note) bool { return n.Reason != pairing.ReasonCompletion })
	naming := slices.DeleteFunc(slices.Clone(notes), func(n pairing.Note) bool { return n.Others == nil })
	if countNotes(notes, pairing.NoteFloat) != 20 || len(naming) != 1 || naming[0].Player != 0 || len(naming[0].Others) != 21 {
		t.Errorf("%d float for completion, and these notes name a group: %+v", countNotes(notes, pairing.NoteFloat), naming)
	}
}
