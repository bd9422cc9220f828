package trf_test

import (
	"bytes"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/trf"
)

// departure is a way in which a peer is known to leave the rules' text. It
// explains a difference only if it accounts for the peer's answer, so that it
// hides no other. The event was read from the file, so its IDs are starting ranks.
type departure struct {
	what     string
	explains func(t testing.TB, event *swiss.Event, ours, theirs string) bool
}

var (
	realScoreOrder = departure{"orders the boards without the virtual points (C.04.7, 1.5)",
		func(t testing.TB, event *swiss.Event, ours, theirs string) bool {
			return theirs == boardOrder{skipVirtual: true}.sort(t, event, ours)
		}}
	lowerNumberOrder = departure{"orders level boards by the lower pairing number, not the higher-ranked player's (C.04.2, 3.6)",
		func(t testing.TB, event *swiss.Event, ours, theirs string) bool {
			return theirs == boardOrder{lowerNumber: true}.sort(t, event, ours)
		}}
	secondBye     = departure{"gives the bye to a barred player (C.04.3, C2)", givesSecondBye}
	noFloatForBye = departure{"gives no downfloat for a pairing bye worth a loss (C.04.3, 1.4)", overlooksFloat}
	laterExchange = departure{"takes an exchange that is later by the last step of C.04.3, 4.3", exchangesLater}
)

func sameGames(a, b string) bool {
	return slices.Equal(slices.Sorted(strings.Lines(a)), slices.Sorted(strings.Lines(b)))
}

func byeIn(answer string) swiss.ID {
	words := strings.Fields(answer)
	if len(words) < 3 || words[len(words)-1] != "0" {
		return ""
	}
	return swiss.ID(words[len(words)-2])
}

// boardOrder is FIDE's order of boards, with either of two changes.
type boardOrder struct{ skipVirtual, lowerNumber bool }

// pairingScores returns those of the next round.
func (o boardOrder) pairingScores(t testing.TB, event *swiss.Event) map[swiss.ID]int {
	table, err := event.Standings()
	must(t, err)
	scores, next := map[swiss.ID]int{}, event.Round()+1
	for _, row := range table.Rows {
		scores[row.Player] = int(row.Points)
	}
	for _, v := range event.Acceleration() {
		for _, id := range v.Players {
			if !o.skipVirtual && v.From <= next && next <= v.To {
				scores[id] += int(v.Points)
			}
		}
	}
	return scores
}

func (o boardOrder) sort(t testing.TB, event *swiss.Event, answer string) string {
	scores := o.pairingScores(t, event)
	key := func(board string) []int {
		var a, b int
		_, err := fmt.Sscan(board, &a, &b)
		must(t, err)
		if b == 0 {
			return []int{1} // the bye comes last
		}
		x, y := scores[swiss.ID(strconv.Itoa(a))], scores[swiss.ID(strconv.Itoa(b))]
		if x == y || o.lowerNumber {
			a = min(a, b)
		} else if y > x {
			a = b
		}
		return []int{0, -max(x, y), -x - y, a}
	}
	lines := slices.Collect(strings.Lines(answer))
	slices.SortFunc(lines[1:], func(a, b string) int { return slices.Compare(key(a), key(b)) })
	return strings.Join(lines, "")
}

// givesSecondBye looks at the results and not at the engine's verdict, which is
// what is being tested.
func givesSecondBye(_ testing.TB, event *swiss.Event, _, theirs string) bool {
	id, rec := byeIn(theirs), event.Record()
	return id != "" && (slices.ContainsFunc(rec.Byes, func(b swiss.Bye) bool {
		return b.Player == id && b.Round <= rec.Round && (b.Kind == swiss.PairingBye || b.Kind == swiss.FullBye)
	}) || slices.ContainsFunc(rec.Games, func(g swiss.Game) bool { return g.Outcome == swiss.Forfeit && g.Winner == id }))
}

// overlooksFloat pairs the round as if the worthless pairing byes of the last two
// rounds had been absences. That also lifts their bar, so the bye may need a pin.
func overlooksFloat(t testing.TB, event *swiss.Event, _, theirs string) bool {
	rec := event.Record()
	if worth := rec.Rules.Scoring.PairingBye; worth == nil || *worth != 0 {
		return false
	}
	for i, b := range rec.Byes {
		if b.Kind == swiss.PairingBye && b.Round >= rec.Round-1 {
			rec.Byes[i].Kind = swiss.ZeroBye
		}
	}
	changed, err := swiss.FromRecord(rec)
	must(t, err)
	return slices.ContainsFunc([]swiss.ID{"", byeIn(theirs)}, func(bye swiss.ID) bool {
		var out bytes.Buffer
		draft, err := changed.Pair(t.Context(), swiss.Request{Bye: bye})
		return err == nil && trf.WritePairing(&out, changed, draft) == nil && sameGames(out.String(), theirs)
	})
}

// exchangesLater works out the two exchanges of the first bracket that differs. The
// engine only vouches that the peer's candidate is as good on C5 to C21.
func exchangesLater(t testing.TB, event *swiss.Event, ours, theirs string) bool {
	if ours == deadEnd || theirs == deadEnd {
		return false
	}
	scores, draft := boardOrder{}.pairingScores(t, event), draftOf(event, theirs)
	faults, err := event.Check(t.Context(), draft)
	must(t, err)
	at := slices.IndexFunc(faults, func(f *swiss.Fault) bool { return f.Code == swiss.ErrDiffers && f.Article == "FIDE C.04.3, 4" })
	if at < 0 {
		return false
	}
	mine, err := event.Pair(t.Context(), swiss.Request{})
	must(t, err)
	for _, score := range slices.Backward(slices.Compact(slices.Sorted(maps.Values(scores)))) {
		a, b := exchangeOf(mine, scores, score), exchangeOf(draft, scores, score)
		if !maps.Equal(a.opponents, b.opponents) {
			tied := slices.Equal(a.remainder, b.remainder) && slices.Equal(a.out, b.out) && a.sumIn == b.sumIn
			return tied && slices.Compare(a.in, b.in) < 0
		}
	}
	return false
}

func draftOf(event *swiss.Event, answer string) swiss.Draft {
	d, words := swiss.Draft{Round: event.Round() + 1}, strings.Fields(answer)
	for game := range slices.Chunk(words[1:], 2) {
		if game[1] == "0" {
			d.Byes = append(d.Byes, swiss.Bye{Round: d.Round, Player: swiss.ID(game[0])})
		} else {
			d.Pairs = append(d.Pairs, swiss.Pair{First: swiss.ID(game[0]), Second: swiss.ID(game[1])})
		}
	}
	return d
}

// exchange is what a round does with one scoregroup. Players are starting ranks.
type exchange struct {
	opponents map[int]int // of those who are paired in its bracket
	remainder []int
	out, in   []int // the numbers in the remainder that leave S1, and that enter it
	sumIn     int
}

func exchangeOf(d swiss.Draft, scores map[swiss.ID]int, score int) exchange {
	x, pairs := exchange{opponents: map[int]int{}}, 0
	games := slices.Clone(d.Pairs)
	for _, b := range d.Byes {
		games = append(games, swiss.Pair{First: b.Player})
	}
	for _, game := range games {
		for _, ids := range [][2]swiss.ID{{game.First, game.Second}, {game.Second, game.First}} {
			own, _ := strconv.Atoi(string(ids[0]))
			other, _ := strconv.Atoi(string(ids[1]))
			if own == 0 || scores[ids[0]] != score {
				continue
			}
			if other > 0 && scores[ids[1]] >= score {
				x.opponents[own] = other
			}
			if other == 0 || scores[ids[1]] <= score {
				x.remainder = append(x.remainder, own)
			}
			if other > own && scores[ids[1]] == score {
				pairs++
			}
		}
	}
	slices.Sort(x.remainder)
	for i, player := range x.remainder {
		switch leads := x.opponents[player] > player; {
		case i < pairs && !leads:
			x.out = append(x.out, i)
		case i >= pairs && leads:
			x.in, x.sumIn = append(x.in, i), x.sumIn+i
		}
	}
	return x
}

// Each case is a file, the answer that the rules' text gives, and the peer's.
func TestSettledDifferences(t *testing.T) {
	known := map[string]departure{
		"real-score-order": realScoreOrder, "lower-number-order": lowerNumberOrder, "second-bye": secondBye, "no-float-for-bye": noFloatForBye,
		"later-exchange": laterExchange,
	}
	paths, err := filepath.Glob(filepath.Join("testdata", "settled", "*.trf"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, path := range paths {
		stem := strings.TrimSuffix(path, ".trf")
		t.Run(filepath.Base(stem), func(t *testing.T) {
			event := read(t, contents(t, path))
			ours, theirs := answerOrDeadEnd(t, event), contents(t, stem+".peer")
			same(t, "answer", ours, contents(t, stem+".expected"))
			same(t, "the rules' board order", boardOrder{}.sort(t, event, ours), ours)
			kind, _, _ := strings.Cut(filepath.Base(stem), "_")
			for name, d := range known {
				if got := d.explains(t, event, ours, theirs); got != (name == kind) {
					t.Errorf("%s explains the peer's answer: %v", name, got)
				}
			}
		})
	}
}
