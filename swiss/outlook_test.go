package swiss_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Can the two leaders draw into the top 2?
func ExampleEvent_Outlooks() {
	rules := swiss.Magic()
	rules.Rounds = 3
	var players []swiss.Player
	for _, id := range []swiss.ID{"A", "B", "C", "D", "E", "F", "G", "H"} {
		players = append(players, swiss.Player{ID: id})
	}
	ev, err := swiss.New(rules, players)
	if err != nil {
		log.Fatal(err)
	}
	for round := 1; round <= rules.Rounds; round++ {
		draft, err := ev.Pair(context.Background(), swiss.Request{})
		if err == nil {
			err = ev.Start(draft)
		}
		for _, p := range draft.Pairs {
			if err == nil && round < rules.Rounds {
				err = ev.Report(round, swiss.Win(min(p.First, p.Second), max(p.First, p.Second)))
			}
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	outlooks, err := ev.Outlooks(2)
	if err != nil {
		log.Fatal(err)
	}
	for _, o := range outlooks[:2] {
		fmt.Printf("%s: safe with a draw %v, with a loss %v; exact %v\n", o.Player, o.Draw.Worst <= 2, o.Loss.Worst <= 2, o.Exact)
	}
	// Output:
	// A: safe with a draw true, with a loss false; exact true
	// C: safe with a draw true, with a loss false; exact true
}

func TestOutlooksAndProspectsEqualEnumeration(t *testing.T) {
	for name, rules := range presets(t) {
		if name == "FISC" { // package tiebreak tries the scores
			rules.TieBreaks = rules.TieBreaks[:2]
		}
		for seed := range eventsForEachPreset(100) {
			if rules.Scoring.Black = nil; seed%10 == 0 {
				rules.Scoring.Black = &tiebreak.Scoring{Win: 3 * swiss.Point, Draw: 2 * swiss.Point}
			}
			ev := beforeLastRound(t, rules, seed)
			if ev == nil || pairErr(ev, swiss.Request{}) != nil {
				continue
			}
			round := started(t, ev, pair(t, ev))
			want := enumeratedOutlooks(t, round)
			got, err := round.Outlooks(0)
			ok(t, err)
			equal(t, got, want)

			bounds, err := ev.Outlooks(0)
			ok(t, err)
			prospects, err := ev.Prospects(swiss.Gibson{Prizes: 2, Exact: true})
			ok(t, err)
			for i, p := range prospects {
				w := want[slices.IndexFunc(want, func(o tiebreak.Outlook) bool { return o.Player == p.Player })]
				equal(t, [2]bool{p.Clinched, p.OutOfPrizes}, [2]bool{w.Worst == 1, w.Best > 2})
				equal(t, bounds[i].Player == p.Player && bounds[i].Best <= w.Best && bounds[i].Worst >= w.Worst, true)
			}
		}
	}
}

func enumeratedOutlooks(t tb, ev *swiss.Event) []tiebreak.Outlook {
	var all []tiebreak.Outlook
	for _, row := range standings(t, ev).Rows {
		all = append(all, tiebreak.Outlook{Player: row.Player})
	}
	everyEnd(t, ev, func(end *swiss.Event, table tiebreak.Standings) bool {
		for i := range all {
			o := &all[i]
			first, last := placesOf(table, o.Player)
			for _, r := range []*tiebreak.Reach{&o.Reach, reachAfter(end, o)} {
				if r.Best == 0 {
					r.Best = first
				}
				*r = tiebreak.Reach{Best: min(r.Best, first), Worst: max(r.Worst, last), Exact: true}
			}
		}
		return true
	})
	return all
}

// In a round of several games or boards a win can be narrow, which a bound must allow for.
func TestOutlooksOfRoundsOfSeveralGamesAreSound(t *testing.T) {
	for seed := range uint64(60) {
		rng, games := rand.New(rand.NewPCG(seed, 0)), uint8(2+seed%4)
		rules := swiss.Rules{Rounds: 1, Match: swiss.MatchRule{Games: games}, TieBreaks: tieBreaks(t, "SB")}
		if seed%3 == 0 {
			rules.Scoring = swiss.Scoring{Win: 3 * swiss.Point, Draw: swiss.Point}
		}
		teams := seed%5 < 2
		if teams {
			boards := swiss.Points(games) * swiss.Point
			rules.Match, rules.GamePoints, rules.GamePointsFirst = swiss.MatchRule{}, &swiss.Scoring{Win: boards, Draw: boards / 2}, seed%5 == 0
			rules.TieBreaks = tieBreaks(t, "EMGSB,SB")
		}
		head := func() swiss.Points { return swiss.Points(1+rng.IntN(12)) * swiss.HalfPoint }
		ev := scored(t, rules, head(), head(), head(), head())
		d := start(t, ev)
		outlooks, err := ev.Outlooks(0)
		ok(t, err)
		var results [2][]swiss.Result
		for i, p := range d.Pairs {
			for won := range games + 1 {
				for lost := range games - won + 1 {
					drawn := games - won - lost
					r := swiss.Match(p.First, p.Second, won, lost, drawn)
					if teams {
						r = swiss.Score(p.First, 100*int(won)+50*int(drawn), p.Second, 100*int(lost)+50*int(drawn))
					}
					results[i] = append(results[i], r)
				}
			}
		}
		for i := range len(results[0]) * len(results[1]) {
			end := ev.Clone()
			ok(t, end.Report(1, results[0][i%len(results[0])], results[1][i/len(results[0])]))
			table := standings(t, end)
			for _, o := range outlooks {
				first, last := placesOf(table, o.Player)
				if r := reachAfter(end, &o); first < r.Best || last > r.Worst {
					t.Fatalf("seed %d: %+v, yet %s", seed, o, ranking(t, end))
				}
			}
		}
	}
}

// reachAfter returns the part of an outlook for the result that its player had.
func reachAfter(end *swiss.Event, o *tiebreak.Outlook) *tiebreak.Reach {
	switch g, plays := end.Game(end.Round(), o.Player); {
	case !plays:
		return &o.Reach
	case g.Winner == "":
		return &o.Draw
	case g.Winner == o.Player:
		return &o.Win
	}
	return &o.Loss
}
