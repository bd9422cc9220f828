package swiss_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

func explanation(d swiss.Draft) []string {
	var lines []string
	for _, n := range d.Notes {
		lines = append(lines, n.String())
	}
	return lines
}

func TestNoLookAheadOverPartOfTheField(t *testing.T) {
	rules := swiss.Rules{Rounds: 5, Pairer: swiss.Groups{Style: swiss.Slide}, Colours: swiss.NoColours}
	rounds := []string{"A=D B=E C=F", "A=E B=F C=D"}
	whole := played(t, rules, letters(6), rounds...)
	equal(t, len(notes(pair(t, whole), swiss.NoteLookAhead)), 1)

	// With G and H to meet later on, the two triangles are no dead end.
	ev := played(t, rules, letters(8), rounds...)
	d, err := ev.Pair(t.Context(), swiss.Request{Pinned: []swiss.Pair{{First: "G", Second: "H"}}})
	ok(t, err)
	equal(t, opponents(d), "A-F B-D C-E G-H")
	equal(t, explanation(d), []string{"G and H are pinned"})
}

// In clubs of 4, 4, 3 and 1, those of the two largest must meet everyone else.
func TestLookAheadKeepsEveryRoundThatFits(t *testing.T) {
	rng, players := rand.New(rand.NewPCG(11, 1)), letters(12)
	for i := range players {
		players[i].Groups = []string{fmt.Sprint(rng.IntN(4))}
	}
	ev := played(t, swiss.Rules{Rounds: 8, Seed: 11, Pairer: swiss.Groups{Style: swiss.Slide}, SeparateGroups: true}, players)
	for range 8 {
		d := start(t, ev)
		for _, n := range notes(d, swiss.NoteLookAhead) {
			equal(t, n.Reason, "")
		}
		for _, g := range d.Pairs {
			if rng.IntN(2) == 1 {
				g.First, g.Second = g.Second, g.First
			}
			ok(t, ev.Report(d.Round, swiss.Win(g.First, g.Second)))
		}
	}
}

// nearlyTwoPools returns an event that no test of the look-ahead decides. In five
// rounds A to D must each have the bye, and each time their pool needs one of its
// two games with the other.
func nearlyTwoPools(t tb) *swiss.Event {
	rules := swiss.Rules{Rounds: 5, Pairer: swiss.Groups{Style: swiss.Slide}, Forbidden: []swiss.Ban{{Players: ids("A B")}, {Players: ids("C D")}}}
	players := letters(13)
	for _, p := range players[:6] {
		for _, q := range players[6:] {
			if game := p.ID + q.ID; game != "EG" && game != "FH" {
				rules.Forbidden = append(rules.Forbidden, swiss.Ban{Players: []swiss.ID{p.ID, q.ID}})
			}
		}
	}
	return played(t, rules, players)
}

func TestLookAheadSaysWhenItGivesUp(t *testing.T) {
	d := start(t, nearlyTwoPools(t))
	equal(t, explanation(d)[0], "a better pairing may exist: the search of the later rounds reached its limit")
}

func TestGroupsExplainsAByePassedOn(t *testing.T) {
	rules := swiss.Rules{Rounds: 1, Pairer: swiss.Groups{Style: swiss.Slide}, Forbidden: []swiss.Ban{{Players: ids("A B")}}}
	equal(t, explanation(pair(t, played(t, rules, letters(3)))), []string{
		"C is passed over for the bye: the other choice would leave the rest with no legal pairing",
		"B has the bye: the lowest score that can take it",
	})
}

func TestGroupsExplainsSeveralPairDowns(t *testing.T) {
	rules := swiss.Rules{Rounds: 1, Pairer: swiss.Groups{Style: swiss.Slide}, Forbidden: []swiss.Ban{{Players: ids("B C D")}}}
	equal(t, explanation(pair(t, scored(t, rules, 100, 100, 100, 100, 0, 0))), []string{
		"C is paired down from 1, with E: no more legal games can be made there",
		"D is paired down from 1, with F: no more legal games can be made there",
	})
}

func TestCheckAcceptsOtherLots(t *testing.T) {
	level, led := []string(nil), []string{"A>C D<B"}
	for _, c := range []struct {
		style  swiss.Style
		rounds []string
		draft  string
		want   []string
	}{
		{swiss.Random, level, "A-B C-D", nil},
		{swiss.Random, level, "C-A B-D", nil},
		{swiss.Random, level, "D-A C-B", nil},
		{swiss.Random, led, "B-A C-D", nil},
		{swiss.Random, led, "A-B C-D", []string{"wrong-colours[A B]"}},
		{swiss.Random, led, "D-A B-C", []string{"differs[D A]", "differs[B C]"}},
		{swiss.RandomHalves, level, "A-C D-B", nil},
		{swiss.RandomHalves, level, "A-D C-B", nil},
		{swiss.RandomHalves, level, "A-B C-D", []string{"differs[A B]", "differs[C D]"}},
		{swiss.Slide, level, "A-D C-B", []string{"differs[A D]", "differs[C B]"}},
	} {
		ev := played(t, swiss.Rules{Pairer: swiss.Groups{Style: c.style}}, letters(4), c.rounds...)
		faults, err := ev.Check(t.Context(), byHand(ev, c.draft))
		ok(t, err)
		equal(t, fmt.Sprint(c.style, c.draft, codes(faults)), fmt.Sprint(c.style, c.draft, c.want))
	}
}

// seededOutput returns all that Rules.Seed decides in an event of 15 players.
func seededOutput(t *testing.T) []string {
	const seed = 1<<63 + 2007
	var lines []string
	for _, style := range []swiss.Style{swiss.Random, swiss.RandomHalves} {
		ev := played(t, swiss.Rules{Rounds: 3, Seed: seed, Pairer: swiss.Groups{Style: style}}, letters(15))
		for range 3 {
			lines = append(lines, boards(start(t, ev)))
			finish(t, ev)
		}
	}
	ev := played(t, swiss.Rules{Seed: seed, Seeding: []swiss.Seeding{{Order: swiss.ByLot}}, Cut: swiss.CutRule{Size: 4}}, letters(15))
	var order strings.Builder
	for _, p := range ev.Players() {
		order.WriteString(string(p.ID))
	}
	cut, err := ev.Cut()
	ok(t, err)
	d, err := played(t, swiss.Rules{Seed: seed, Pairer: shuffler{}}, letters(15)).Pair(t.Context(), swiss.Request{})
	ok(t, err)
	return append(lines, order.String(), fmt.Sprint(cut.Players, cut.Tied), boards(d))
}

// Saved events promise these lots for good, on every platform.
func TestSeededOutputIsFrozen(t *testing.T) {
	want := []string{
		"A-C B-H D-L K-E G-O M-I N-J F",
		"F-A I-B E-D J-G C-M H-K L-N O",
		"G-A B-D E-C L-F J-H O-I M-N K",
		"A-I J-B C-L H-D E-N M-F G-K O",
		"O-A B-G F-C D-E L-H I-M K-J N",
		"A-D C-B E-I F-O G-J N-H L-K M",
		"HAOCNKGDIJEFMLB",
		"[A I D N] [A I D N H E B L O F C G K J M]",
		"L-H E-N O-B I-F J-D A-G C-M K",
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 2, 8} {
		runtime.GOMAXPROCS(cores)
		equal(t, seededOutput(t), want)
	}
}

// shuffler pairs by Field.Rand.
type shuffler struct{}

func (shuffler) Name() string { return "shuffler" }

func (shuffler) Pair(_ context.Context, f *swiss.Field) (swiss.Draft, error) {
	var d swiss.Draft
	players := f.Players()
	f.Rand().Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
	for ; len(players) > 1; players = players[2:] {
		d.Pairs = append(d.Pairs, f.Pair(players[0].ID, players[1].ID))
	}
	for _, p := range players {
		d.Byes = append(d.Byes, swiss.Bye{Player: p.ID})
	}
	return d, nil
}

// The methods that have a limit must not meet it in a large event of the usual kind.
func TestLargeEventsStayWithinTheLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("pairs 100,000 games")
	}
	players := numbered(5001)
	for i := range players {
		players[i].Groups = []string{fmt.Sprint(i / 8)}
	}
	for _, rules := range []swiss.Rules{
		{Pairer: swiss.Groups{}},
		{Pairer: swiss.Groups{Style: swiss.Slide}, SeparateGroups: true},
		{Pairer: swiss.KingOfTheHill{MaxMeetings: 1}, SeparateGroups: true},
	} {
		ev := played(t, rules, players)
		for i, p := range players[:1500] { // a score group each
			ok(t, ev.Adjust(swiss.Adjustment{Player: p.ID, Points: swiss.Points(i)}))
		}
		for range 13 {
			equal(t, len(start(t, ev).Pairs), 2500)
			finish(t, ev)
		}
	}
}
