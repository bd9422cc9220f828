package swiss_test

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

// team is a competitor in a plain reading of the rulebook.
type team struct {
	id                 swiss.ID
	seed, wins, losses int
	met                []*team
}

func (a *team) difficulty() (sum int) {
	for _, b := range a.met {
		sum += b.wins - b.losses
	}
	return sum
}

func byValve(a, b *team) int {
	return cmp.Or(b.wins-a.wins, a.losses-b.losses, b.difficulty()-a.difficulty(), a.seed-b.seed)
}

// highAgainstLow returns the games of a group, or false if it must have a rematch.
func highAgainstLow(group []*team) ([]string, bool) {
	for low := len(group) - 1; low > 0; low-- {
		if slices.Contains(group[0].met, group[low]) {
			continue
		}
		if rest, fits := highAgainstLow(slices.Concat(group[1:low], group[low+1:])); fits {
			return append([]string{string(group[0].id + "-" + group[low].id)}, rest...), true
		}
	}
	return nil, len(group) == 0
}

func byTheTable(group []*team) ([]string, bool) {
	const rows = "16 25 34; 16 24 35; 15 26 34; 15 24 36; 14 26 35; 14 25 36; 16 23 45; 15 23 46; " +
		"13 26 45; 13 25 46; 14 23 56; 13 24 56; 12 36 45; 12 35 46; 12 34 56"
	for row := range strings.SplitSeq(rows, ";") {
		var games []string
		for _, game := range strings.Fields(row) {
			if a, b := group[game[0]-'1'], group[game[1]-'1']; !slices.Contains(a.met, b) {
				games = append(games, string(a.id+"-"+b.id))
			}
		}
		if len(games) == 3 {
			return games, true
		}
	}
	return nil, false
}

// valveRound returns the games of a round after the first.
func valveRound(teams []*team, round int) (string, bool) {
	var games []string
	for wins := 2; wins >= 0; wins-- {
		group := slices.DeleteFunc(slices.Clone(teams), func(a *team) bool { return a.wins != wins || a.losses == 3 })
		slices.SortFunc(group, byValve)
		own, fits := highAgainstLow(group)
		if round >= 4 && len(group) == 6 {
			own, fits = byTheTable(group)
		}
		if !fits {
			return "", false
		}
		games = append(games, own...)
	}
	return strings.Join(games, " "), true
}

// sixteen returns the teams of a Major with the results that an event has so far.
func sixteen(ev *swiss.Event) (teams []*team) {
	byID := map[swiss.ID]*team{}
	for i, p := range letters(16) {
		teams = append(teams, &team{id: p.ID, seed: i})
		byID[p.ID] = teams[i]
	}
	for _, g := range ev.Record().Games {
		winner, loser := byID[g.First], byID[g.Second]
		if g.Winner == g.Second {
			winner, loser = loser, winner
		}
		winner.wins, winner.met = winner.wins+1, append(winner.met, loser)
		loser.losses, loser.met = loser.losses+1, append(loser.met, winner)
	}
	return teams
}

// upsets reports a round: each bit that is set gives a table to its lower seed.
func upsets(t tb, ev *swiss.Event, bits uint) {
	for i, g := range ev.Outstanding() {
		if bits>>i&1 == 1 {
			g.First, g.Second = g.Second, g.First
		}
		ok(t, ev.Report(g.Round, swiss.Win(g.First, g.Second)))
	}
}

func TestMajorEqualsAPlainReadingOfTheRulebook(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 6))
	for range 400 {
		ev := played(t, swiss.Major(), letters(16))
		equal(t, boards(start(t, ev)), "A-I B-J C-K D-L E-M F-N G-O H-P")
		for round := 2; round <= 5; round++ {
			upsets(t, ev, rng.Uint())
			want, fits := valveRound(sixteen(ev), round)
			if d := start(t, ev); fits {
				equal(t, boards(d), want)
			} else {
				equal(t, round == 5 && len(notes(d, swiss.NoteRematch)) == 1, true)
			}
		}
		upsets(t, ev, rng.Uint())
		equal(t, ev.NextRound(), 0)
		cut, err := ev.Cut()
		ok(t, err)
		for i, a := range slices.SortedFunc(slices.Values(sixteen(ev)), byValve) {
			equal(t, standings(t, ev).Rows[i].Player, a.id)
			equal(t, []bool{ev.GoneThrough(a.id), ev.Eliminated(a.id), ev.Active(a.id)}, []bool{i < 8, i >= 8, true})
			equal(t, len(cut.Players) == 8 && (i >= 8 || cut.Players[i] == a.id), true)
		}
	}
}

func TestEveryOutcomeOfTwoMajorRoundsLeavesTheThirdPairable(t *testing.T) {
	step := uint(1)
	if testing.Short() {
		step = 37
	}
	rules := swiss.Major()
	rules.Rematches = false
	first := played(t, rules, letters(16))
	start(t, first)
	for one := uint(0); one < 256; one += step {
		second := first.Clone()
		upsets(t, second, one)
		start(t, second)
		for two := range uint(256) {
			third := second.Clone()
			upsets(t, third, two)
			d := pair(t, third)
			if len(d.Pairs) != 8 || len(notes(d, swiss.NotePairedDown)) > 0 {
				t.Fatalf("after %08b and %08b: %s, with %v", one, two, boards(d), d.Notes)
			}
		}
	}
}

func TestAThresholdEndsWithAnyMethodAndField(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 6))
	for players := 2; players <= 40; players++ {
		for _, method := range []swiss.Pairer{swiss.MajorSwiss{}, swiss.Groups{}, swiss.KingOfTheHill{}} {
			limit := swiss.Threshold{Wins: rng.IntN(5), Losses: 1 + rng.IntN(5)}
			ev := played(t, swiss.Rules{Pairer: method, Threshold: limit, Rematches: true}, numbered(players))
			for ev.NextRound() != 0 {
				start(t, ev)
				upsets(t, ev, rng.Uint())
			}
			fails(t, pairErr(ev, swiss.Request{}), swiss.ErrFinished)
			records := map[swiss.ID][2]int{}
			for _, row := range ev.Crosstable().Players {
				wins, losses := 0, 0
				for _, entry := range row.Rounds {
					if entry.Points > 0 {
						wins++
					} else if entry.Opponent != "" {
						losses++
					}
				}
				records[row.ID] = [2]int{-wins, losses}
				through, out := limit.Wins > 0 && wins == limit.Wins, losses == limit.Losses
				equal(t, []bool{ev.GoneThrough(row.ID), ev.Eliminated(row.ID)}, []bool{through, out})
				equal(t, through != out || limit.Wins == 0, true)
			}
			rows := standings(t, ev).Rows
			for i := 1; i < len(rows); i++ {
				above, below := records[rows[i-1].Player], records[rows[i].Player]
				equal(t, slices.Compare(above[:], below[:]), cmp.Compare(rows[i-1].Rank, rows[i].Rank))
			}
			equal(t, ranking(t, reload(t, ev)), ranking(t, ev))
			startCut(t, ev)
		}
	}
}

func TestAThresholdFollowsACorrection(t *testing.T) {
	rules := swiss.Rules{Pairer: swiss.Groups{Style: swiss.Slide}, Threshold: swiss.Threshold{Wins: 2, Losses: 2}, Rematches: true}
	rules.Scoring.ZeroBye = new(swiss.HalfPoint)
	ev := played(t, rules, letters(4), "A>C B>D", "A>B C>D")
	equal(t, opponents(pair(t, ev)), "B-C")
	refuses(t, ev, swiss.ErrAbsentPlayer, func() error { return ev.Start(byHand(ev, "A-D B-C")) })
	refuses(t, ev, swiss.ErrUnfinished, func() error { return ev.StartCut(swiss.Cut{Players: ids("A")}) })

	ok(t, ev.Correct(2, swiss.Win("B", "A")))
	equal(t, opponents(start(t, ev)), "A-C")
	refuses(t, ev, swiss.ErrAbsentPlayer, func() error { return ev.Seat("B") })
	finish(t, ev)
	equal(t, ranking(t, ev), "B:2/2 A:2/1 C:1/-1 D:0/-2")
	equal(t, startCut(t, ev).Players, ids("B A"))
	equal(t, ev.GoneThrough("nobody") || ev.Eliminated("nobody"), false)

	fails(t, swiss.Rules{Pairer: swiss.RoundRobin{}, Threshold: rules.Threshold}.Validate(), swiss.ErrInvalid)
	fails(t, swiss.Rules{Threshold: swiss.Threshold{Wins: -1}}.Validate(), swiss.ErrInvalid)
}

func ExampleMajor() {
	ev, _ := swiss.New(swiss.Major(), swiss.Players("A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P"))
	for ev.NextRound() != 0 {
		draft, _ := ev.Pair(context.Background(), swiss.Request{})
		_ = ev.Start(draft)
		for _, p := range draft.Pairs {
			_ = ev.Report(draft.Round, swiss.Win(min(p.First, p.Second), max(p.First, p.Second)))
		}
	}
	cut, _ := ev.Cut()
	fmt.Println(ev.Round(), "rounds; through:", len(cut.Players), cut.Players[:2], ev.Eliminated("P"))
	// Output: 5 rounds; through: 8 [A B] true
}
