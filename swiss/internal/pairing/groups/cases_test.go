package groups

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// after returns the field of players A, B, C... before their last round. Each
// earlier round is written "A>B C=D E": a win, a draw and a bye.
func after(players int, rounds ...string) *pairing.Field {
	e := newEvent(plan{players: players, rounds: len(rounds) + 1})
	for _, round := range rounds {
		for _, game := range strings.Fields(round) {
			if len(game) == 1 {
				e.rest(int32(game[0] - 'A'))
			} else {
				e.record(int32(game[0]-'A'), int32(game[2]-'A'), 50+50*int64(one(game[1] == '>')))
			}
		}
		e.Round++
	}
	return &e.Field
}

func scored(scores ...int64) *pairing.Field {
	f := after(len(scores))
	for i, score := range scores {
		f.Players[i].Score = score
	}
	return f
}

func with(f *pairing.Field, change func(f *pairing.Field, p []pairing.Player)) *pairing.Field {
	change(f, f.Players)
	return f
}

func meet(p []pairing.Player, i, j int32) {
	p[i].Met, p[j].Met = append(p[i].Met, j), append(p[j].Met, i)
}

func colours(text string) (list []pairing.Colour) {
	for _, c := range text {
		list = append(list, pairing.Colour(1+strings.IndexRune("wb", c)))
	}
	return list
}

func letters(indexes ...int32) (s string) {
	for _, i := range indexes {
		if i != pairing.Nobody {
			s += string('A' + i)
		}
	}
	return s
}

// games writes a pairing as "AB CD E".
func games(res pairing.Result) string {
	var list []string
	for _, g := range res.Pairs {
		list = append(list, letters(g.First, g.Second))
	}
	return strings.TrimSpace(strings.Join(list, " ") + " " + letters(res.Bye))
}

// notes writes each as its code, its reason, its players, and after a slash the
// opponent instead and the others.
func notes(res pairing.Result) string {
	var list []string
	for _, n := range res.Notes {
		about := fmt.Sprint(n.Code, " ", n.Reason, " ", letters(n.Player, n.Other))
		if n.Instead != pairing.Nobody {
			about += "/" + letters(n.Instead) + "/" + letters(n.Others...)
		}
		list = append(list, strings.Join(strings.Fields(strings.TrimPrefix(about, "paired-down")), " "))
	}
	return strings.Join(list, ", ")
}

func TestCases(t *testing.T) {
	type P = []pairing.Player
	tests := []struct {
		reason       string
		f            *pairing.Field
		style        Style
		games, notes string
	}{
		{"no players", after(0), Random, "", ""},
		{"one player", after(1), Random, "A", "bye lowest-score A"},
		{"slide", after(6), Slide, "AD BE CF", ""},
		{"fold", after(6), Fold, "AF BE CD", ""},
		{"adjacent", after(6), Adjacent, "AB CD EF", ""},
		{"greed from the top would repeat a game", after(6, "A>D B>E C>F", "A>C D>B E>F"), Slide, "AB CE DF", "odd AB, odd DF"},
		{"two short pair-downs beat one long one", scored(350, 300, 250, 200), Fold, "AB CD", "odd AB, odd CD"},
		{"nor does a long one save a second", scored(300, 200, 200, 100), Slide, "AB CD", "odd AB, odd CD"},
		{"no wish for sides outweighs a meeting", with(after(4), func(f *pairing.Field, p P) {
			f.Initial, p[0].Colours, p[1].Colours = pairing.White, colours("bbb"), colours("www")
			meet(p, 0, 1)
		}), Adjacent, "AC DB", ""},
		{"nobody goes down twice", with(scored(1, 1, 1, 0), func(_ *pairing.Field, p P) { p[2].Downs = 1 }), Slide, "AC BD", "odd BD"},
		{"unless nobody else can", with(scored(1, 0), func(_ *pairing.Field, p P) { p[0].Downs = 2 }), Slide, "AB", "odd AB, down-again earlier-round AB"},
		{"the bye and the pair-downs", after(5, "A>C B>D E", "A>B E>C D"), Random, "AD EB C", "rematch AD/E/BD, rematch EB/A/BD, down-again earlier-round EB, bye lowest-score C"},
		{"a second bye is refused whatever the first was worth", with(scored(100, 100, 50), func(_ *pairing.Field, p P) {
			p[2].Byes, p[2].ByeBarred = 1, true
		}), Slide, "AC B", "odd AC, bye lowest-score B"},
		{"the bye passes to spare a rematch", after(3, "A>B"), Slide, "AC B", "odd AC, passed-over completion CB, bye lowest-score B"},
		{"a ban", with(after(4), func(_ *pairing.Field, p P) { p[0].Bans, p[2].Bans = []int32{0}, []int32{0} }), Slide, "AD BC", ""},
		{"three of one club", with(after(4), func(_ *pairing.Field, p P) {
			p[0].Avoid, p[1].Avoid, p[2].Avoid = []int32{0}, []int32{0}, []int32{0}
		}), Slide, "AC BD", "same-group unavoidable AC"},
		{"the leaders are split", with(scored(1, 1, 0, 0), func(_ *pairing.Field, p P) { meet(p, 2, 3) }), Slide, "AC BD", "rematch AC/B/CD, rematch BD/A/CD"},
		{"leaders who have met", after(4, "A=B"), Slide, "AC BD", "no-opponent AC, no-opponent BD"},
		{"a group is passed over", with(scored(2, 1, 1, 0), func(_ *pairing.Field, p P) { meet(p, 0, 1); meet(p, 0, 2) }), Slide, "AD BC", "odd AD"},
		{"the halves cross where they can", with(after(6), func(_ *pairing.Field, p P) { meet(p, 2, 5); meet(p, 2, 4) }), Slide, "AE BF CD", ""},
		{"sides alternate by table at first", with(after(4), func(f *pairing.Field, _ P) { f.Initial = pairing.Black }), Slide, "CA BD", ""},
		{"the greater debt gets the side", with(after(2), func(f *pairing.Field, p P) {
			f.Initial, p[0].Colours, p[1].Colours = pairing.White, colours("b"), colours("bb")
		}), Slide, "BA", "side AB"},
		{"level debts alternate from the last difference", with(after(2), func(f *pairing.Field, p P) {
			f.Initial, p[0].Colours, p[1].Colours = pairing.White, colours("bwwb"), colours("wbwb")
		}), Slide, "BA", ""},
		{"the higher of two alike alternates", with(after(2), func(f *pairing.Field, p P) {
			f.Initial, p[0].Colours, p[1].Colours = pairing.White, colours("bw"), colours("bw")
		}), Slide, "BA", ""},
		{"so does a newcomer's opponent", with(after(2), func(f *pairing.Field, p P) { f.Initial, p[1].Colours = pairing.White, colours("wb") }), Slide, "BA", ""},
		{"a dead end takes one rematch", with(after(6, "A=D B=E C=F", "A=E B=F C=D", "A=F B=D C=E"), func(f *pairing.Field, _ P) {
			f.Rematches = true
		}), Slide, "AD BC EF", "rematch unavoidable AD"},
		{"the look-ahead avoids that dead end", with(after(6, "A=D B=E C=F", "A=E B=F C=D"), func(f *pairing.Field, _ P) {
			f.Rounds = 5
		}), Slide, "AF BC DE", "look-ahead"},
		{"also in an open-ended event", with(after(6, "A=D B=E C=F", "A=E B=F C=D"), func(f *pairing.Field, _ P) {
			f.Rounds = 0
		}), Slide, "AF BC DE", "look-ahead"},
		{"but not in the last round", after(6, "A=D B=E C=F", "A=E B=F C=D"), Slide, "AF BD CE", ""},
	}
	for _, test := range tests {
		t.Run(test.reason, func(t *testing.T) {
			res, err := Pair(t.Context(), test.f, test.style)
			if err != nil || games(res) != test.games || notes(res) != test.notes {
				t.Errorf("got %q, %q, %v; want %q, %q", games(res), notes(res), err, test.games, test.notes)
			}
		})
	}
}

func TestDeadEndNamesASmallGroup(t *testing.T) {
	club := func(f *pairing.Field, members ...int) *pairing.Field {
		for _, i := range members {
			f.Players[i].Bans = []int32{0}
		}
		return f
	}
	outcast := newEvent(plan{players: 5000, rounds: 1})
	for i := range int32(4999) {
		meet(outcast.Players, i+1, 0)
	}
	for _, test := range []struct {
		reason string
		f      *pairing.Field
		size   int
		among  string
	}{
		{"two triangles are left", after(6, "A=D B=E C=F", "A=E B=F C=D", "A=F B=D C=E"), 3, "ABC DEF"},
		{"three of four are banned", club(after(4), 0, 1, 2), 2, "AB AC BC"},
		{"everyone has had the bye", after(3, "A", "B", "C"), 3, "ABC"},
		{"rematches do not lift the bans of a large field", with(after(20_000), func(f *pairing.Field, p []pairing.Player) {
			f.Rematches = true
			for i := range p {
				p[i].Bans = []int32{0}
			}
		}), 1, "A"},
		{"one has met a large field", &outcast.Field, 1, "A"},
	} {
		_, err := Pair(t.Context(), test.f, Slide)
		if end := new(pairing.DeadEnd); !errors.As(err, &end) {
			t.Errorf("%s: got %v, want a dead end", test.reason, err)
		} else if len(end.Stuck) != test.size || !strings.Contains(test.among, letters(end.Stuck...)) {
			t.Errorf("%s: stuck %v, want one of %s", test.reason, end.Stuck, test.among)
		}
	}
}

func TestThreePlayersShareSixByes(t *testing.T) {
	for _, style := range styles {
		e := newEvent(plan{players: 3, rounds: 6, style: style, rematches: true})
		for ; e.Round <= e.Rounds; e.Round++ {
			res := e.pair(t)
			checkNotes(t, &e.Field, res)
			e.record(min(res.Pairs[0].First, res.Pairs[0].Second), max(res.Pairs[0].First, res.Pairs[0].Second), 100)
			e.rest(res.Bye)
		}
		for i, p := range e.Players {
			if p.Byes != 2 {
				t.Errorf("style %d: player %d had %d byes, want 2", style, i, p.Byes)
			}
		}
	}
}

func TestFourPlayersRepeatEvenly(t *testing.T) {
	e := newEvent(plan{players: 4, rounds: 9, rematches: true})
	var got []int
	for e.Round <= e.Rounds {
		res := e.pair(t)
		got = append(got, timesMet(&e.Field, res.Pairs[0].First, res.Pairs[0].Second))
		checkNotes(t, &e.Field, res)
		e.play(res)
	}
	if diff := cmp.Diff([]int{0, 0, 0, 1, 1, 1, 2, 2, 2}, got); diff != "" {
		t.Errorf("earlier meetings at table 1 (-want +got):\n%s", diff)
	}
}

func TestSmallFieldsPlayEveryPossibleRound(t *testing.T) {
	for players := 2; players <= maxAhead; players++ {
		events := max(1, 3000/(players*players*max(1, players-8)))
		if testing.Short() && players > 16 && players%8 != 0 {
			continue
		}
		for seed := range events {
			p := plan{players: players, rounds: players - 1 + players%2, style: styles[(seed+players)%len(styles)], draws: 10, sides: seed%2 == 0, seed: uint64(seed)}
			for e := newEvent(p); e.Round <= p.rounds; {
				res := e.pair(t)
				checkLegal(t, &e.Field, res)
				e.play(res)
			}
		}
	}
}

// checkLegal fails unless everyone stands once, in a legal game or the bye.
func checkLegal(t *testing.T, f *pairing.Field, res pairing.Result) {
	t.Helper()
	var seen []int32
	for _, g := range res.Pairs {
		if timesMet(f, g.First, g.Second) > 0 || overlap(f.Players[g.First].Bans, f.Players[g.Second].Bans) {
			t.Fatalf("round %d: %v may not meet", f.Round, g)
		}
		seen = append(seen, g.First, g.Second)
	}
	if res.Bye != pairing.Nobody && !f.Players[res.Bye].ByeBarred {
		seen = append(seen, res.Bye)
	}
	if slices.Sort(seen); !slices.Equal(seen, span(0, int32(len(f.Players)))) {
		t.Fatalf("round %d: not everyone stands once", f.Round)
	}
}

// Whole events take the search over classes in every round, and it agrees with
// the blossom algorithm at sizes that brute force cannot reach.
func TestEventsStayOnTheFastPath(t *testing.T) {
	for i, p := range []plan{
		{draws: 1}, {draws: 20, sides: true, clubs: 40}, {sides: true, clubs: 2},
		{sides: true, clubs: 5, inBlocks: true}, {sides: true, clubs: 9, banned: true},
	} {
		for _, p.style = range []Style{Slide, styles[i]} {
			p.players, p.rounds = 400+i, 7
			for _, f := range snapshots(t, p) {
				if r := newRound(t.Context(), f, p.style); !r.pairByClasses(r.classSteps()) || !bothWays(t, f, p.style) {
					t.Errorf("round %d of %+v needed the blossom algorithm", f.Round, p)
				}
			}
		}
	}
}

func TestEveryScoreDiffers(t *testing.T) {
	f := after(20_001)
	for i := range f.Players {
		f.Players[i].Score = int64(5000 - i)
	}
	meet(f.Players, 9000, 9001)
	res, err := Pair(t.Context(), f, Random)
	if err != nil {
		t.Fatal(err)
	}
	for i, got := range res.Pairs {
		want := pairing.Pair{First: int32(2 * i), Second: int32(2*i + 1)}
		if i == 4500 || i == 4501 {
			want = pairing.Pair{First: int32(4500 + i), Second: int32(4502 + i)}
		}
		if got != want {
			t.Fatalf("table %d is %v, want %v", i+1, got, want)
		}
	}
}

func TestTooVariedARoundIsRefused(t *testing.T) {
	f := after(20_001)
	for i := range f.Players {
		f.Players[i].Score = int64(i)
		f.Players[i].Bans = []int32{0}[:count(i > 19_000)]
	}
	// The first has met the only one who is outside their ban.
	rematch := after(maxFace + 2)
	rematch.Rematches = true
	for i := range rematch.Players[1:] {
		rematch.Players[i+1].Bans = []int32{int32(i % 2)}[:count(i > 0)]
	}
	rematch.Players[0].Bans = []int32{0, 1}
	meet(rematch.Players, 0, 1)
	for _, f := range []*pairing.Field{f, rematch} {
		if _, err := Pair(t.Context(), f, Slide); !errors.Is(err, core.ErrLimit) {
			t.Errorf("%d players: got %v, want a limit", len(f.Players), err)
		}
	}
}

// With the top half in one banned club and all scores different, each of them takes
// the nearest of the bottom half who is left, up to 500 groups down.
func TestABannedClubOnDistinctScores(t *testing.T) {
	const half = 500
	f := after(2 * half)
	for i := range f.Players {
		f.Players[i].Score, f.Players[i].Bans = int64(-i), []int32{0}[:count(i < half)]
	}
	res, err := Pair(t.Context(), f, Slide)
	if err != nil {
		t.Fatal(err)
	}
	for i, got := range res.Pairs {
		if want := (pairing.Pair{First: int32(i), Second: int32(half + i)}); got != want {
			t.Fatalf("table %d is %v, want %v", i+1, got, want)
		}
	}
}

// fuse is a context that ends once it has been asked so many times.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	if f.left--; f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellationAtAnyPoint(t *testing.T) {
	for _, p := range []plan{
		{players: 13, rounds: 13, style: Fold},
		{players: 7, rounds: 9, rematches: true},
		{players: 61, rounds: 5, style: Slide, sides: true, clubs: 3, inBlocks: true, banned: true, rematches: true},
		{players: 600, rounds: 3, style: Slide, sides: true, clubs: 2},
	} {
		for _, f := range snapshots(t, p) {
			for asks := 0; ; asks += 1 + asks/2 {
				ctx := &fuse{t.Context(), asks}
				_, err := Pair(ctx, f, p.style)
				if ctx.left >= 0 && err == nil {
					break
				}
				if !errors.Is(err, context.Canceled) || ctx.left < -20 {
					t.Fatalf("round %d of %+v, cancelled at check %d: %v after %d more", f.Round, p, asks, err, -ctx.left)
				}
			}
		}
	}
}

// The blossom algorithm first tries to do without games in small clubs. Here
// that would pair a player down again.
func TestASmallClubGivesWayToAHigherCriterion(t *testing.T) {
	for _, half := range []int32{49, minKinds/2 + 1} {
		f, last := after(2*int(half)), 2*half-1
		for i := range half - 1 {
			f.Players[i+1].Score, f.Players[i+1].Downs = 1, 1
			meet(f.Players, 0, half+i)
		}
		f.Players[0].Score, f.Players[0].Avoid, f.Players[last].Avoid = 1, []int32{0}, []int32{0}
		r := newRound(t.Context(), f, Slide)
		if err := r.pairExactly(); err != nil || r.mates[0] != last || half == 49 && !bothWays(t, f, Slide) {
			t.Errorf("the leader meets %d, %v; want %d, their clubmate, by each method", r.mates[0], err, last)
		}
	}
}
