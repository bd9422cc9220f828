package swiss_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// everyEnd visits the standings after a loss, a draw and a win in each game under
// way, until told to stop. Scores are left out, so level on them means level.
func everyEnd(t tb, ev *swiss.Event, visit func(end *swiss.Event, table tiebreak.Standings) (more bool)) {
	rules, games := ev.Rules(), ev.Outstanding()
	if at := slices.Index(rules.TieBreaks, tiebreak.TieBreak(tiebreak.Spread)); at >= 0 {
		rules.TieBreaks = rules.TieBreaks[:at]
	}
	var play func(ev *swiss.Event, games []swiss.Game) bool
	play = func(ev *swiss.Event, games []swiss.Game) bool {
		if len(games) == 0 {
			table, err := tiebreak.Rank(ev.Crosstable(), rules.TieBreaks)
			ok(t, err)
			return visit(ev, table)
		}
		g := games[0]
		for _, r := range []swiss.Result{swiss.Win(g.Second, g.First), swiss.Win(g.First, g.Second), swiss.Draw(g.First, g.Second)} {
			if r.Winner == "" && rules.NoDraws {
				continue
			}
			next := ev.Clone()
			if ok(t, next.Report(g.Round, r)); !play(next, games[1:]) {
				return false
			}
		}
		return true
	}
	play(ev, games)
}

// placesOf returns the first and the last of the places that a player shares.
func placesOf(table tiebreak.Standings, player swiss.ID) (first, last int) {
	row, _ := table.Row(player)
	for _, other := range table.Rows {
		if other.Rank <= row.Rank {
			last++
		}
	}
	return row.Rank, last
}

// always reports whether a player's places satisfy a test in every outcome.
func always(t tb, ev *swiss.Event, player swiss.ID, test func(first, last int) bool) (holds bool) {
	everyEnd(t, ev, func(_ *swiss.Event, table tiebreak.Standings) bool {
		holds = test(placesOf(table, player))
		return holds
	})
	return holds
}

func started(t tb, ev *swiss.Event, d swiss.Draft) *swiss.Event {
	next := ev.Clone()
	ok(t, next.Start(d))
	return next
}

func withRule(t tb, ev *swiss.Event, rule swiss.Gibson) *swiss.Event {
	rec := ev.Record()
	rec.Rules.Gibson = rule
	next, err := swiss.FromRecord(rec)
	ok(t, err)
	return next
}

// presets is each set of tie-breaks with its scoring and pairing.
func presets(t tb) map[string]swiss.Rules {
	ude := swiss.Rules{Pairer: swiss.Groups{}, Colours: swiss.NoColours, NoDraws: true, TieBreaks: tiebreak.UDE()}
	fisc := swiss.Rules{Colours: swiss.NoColours, Bye: swiss.ByeToLowestStarter, NoShowPenalty: true, TieBreaks: tieBreaks(t, "BH-C1,SB,SPREAD,TOTAL")}
	return map[string]swiss.Rules{"FIDE": swiss.FIDE(), "FISC": fisc, "UDE": ude, "Magic": swiss.Magic(), "Pokemon": swiss.Pokemon(), "Konami": swiss.Konami()}
}

// beforeLastRound plays a small event with byes, no-shows, withdrawals and a
// strong first seed. It returns nil if the event meets a dead end.
func beforeLastRound(t tb, rules swiss.Rules, seed uint64) *swiss.Event {
	rng := rand.New(rand.NewPCG(seed, 13))
	players := letters(6 + rng.IntN(4))
	rules.Rounds, rules.Seed, rules.Rematches = 3+rng.IntN(3), seed, false
	if rng.IntN(2) == 0 {
		rules.Phases = []swiss.Phase{{From: rules.Rounds, Pairer: swiss.KingOfTheHill{}}}
	}
	ev, err := swiss.New(rules, players)
	ok(t, err)
	for round := 1; round < rules.Rounds; round++ {
		d, err := ev.Pair(context.Background(), swiss.Request{})
		if errors.Is(err, swiss.ErrDeadEnd) {
			return nil
		}
		ok(t, errors.Join(err, ev.Start(d)))
		for _, p := range d.Pairs {
			r := swiss.Win(p.First, p.Second)
			switch luck := rng.IntN(20); {
			case p.First == "A" && luck > 1:
			case p.Second == "A" && luck > 1, luck < 8:
				r = swiss.Win(p.Second, p.First)
			case luck < 11 && !rules.NoDraws:
				r = swiss.Draw(p.First, p.Second)
			case luck == 19:
				r = swiss.WinByForfeit(p.First, p.Second)
			}
			ok(t, ev.Report(round, r))
		}
		switch p, luck := players[rng.IntN(len(players))].ID, rng.IntN(24); {
		case !ev.Active(p):
		case luck < 4:
			ok(t, ev.GrantBye(round+1, p, swiss.FullBye+swiss.ByeKind(luck)))
		case luck < 6:
			ok(t, ev.Withdraw(p))
		case luck == 6:
			ok(t, ev.Disqualify(p))
		}
	}
	return ev
}

// gibsonByEnumeration reads DOT 3.2.3 with pins and enumeration, on an event
// without the rule. It returns the note's reason and players, if there is one.
func gibsonByEnumeration(t tb, ev *swiss.Event, plain swiss.Draft, prizes int) (reason swiss.Reason, players []swiss.ID) {
	var order []swiss.ID
	var req swiss.Request
	if len(plain.Byes) > 0 && ev.Rules().Bye != swiss.ByeByMethod {
		req.Bye = plain.Byes[0].Player
	}
	for _, row := range standings(t, ev).Rows {
		plays := slices.ContainsFunc(plain.Pairs, func(p swiss.Pair) bool { return p.First == row.Player || p.Second == row.Player })
		if plays || len(plain.Byes) > 0 && plain.Byes[0].Player == row.Player && req.Bye == "" {
			order = append(order, row.Player)
		}
	}
	for _, leader := range order[:min(2, len(order))] {
		var lowest swiss.ID
		for _, candidate := range order {
			req.Pinned = []swiss.Pair{{First: leader, Second: candidate}}
			d, err := ev.Pair(context.Background(), req)
			if err != nil {
				continue // not a legal game, or a dead end
			}
			round := started(t, ev, d)
			if lowest = ""; !always(t, round, leader, func(_, last int) bool { return last == 1 }) {
				continue
			}
			if lowest = candidate; always(t, round, candidate, func(first, _ int) bool { return first > prizes }) {
				return swiss.ReasonOutOfPrizes, []swiss.ID{leader, candidate}
			}
		}
		if lowest != "" {
			return swiss.ReasonFallback, []swiss.ID{leader, lowest}
		}
	}
	return "", nil
}

// eventsForEachPreset is how many the tests against enumeration play.
func eventsForEachPreset(full uint64) uint64 {
	if testing.Short() {
		return full / 5
	}
	return full
}

func TestDOT323GibsonEqualsEnumeration(t *testing.T) {
	for name, rules := range presets(t) {
		t.Run(name, func(t *testing.T) {
			var games, beyondPoints int
			for seed := range eventsForEachPreset(350) {
				ev := beforeLastRound(t, rules, seed)
				if ev == nil || pairErr(ev, swiss.Request{}) != nil {
					continue
				}
				plain, rule := pair(t, ev), swiss.Gibson{Prizes: 1 + int(seed%3), Exact: true}
				reason, players := gibsonByEnumeration(t, ev, plain, rule.Prizes)
				exact := withRule(t, ev, rule)
				d := pair(t, exact)
				var got swiss.Note
				if all := notes(d, swiss.NoteGibson); len(all) > 0 {
					got, games = all[0], games+1
				} else {
					equal(t, boards(d), boards(plain))
				}
				if got.Reason != reason || !slices.Equal(got.Players, players) {
					t.Fatalf("seed %d: got %q %v, want %q %v\n%s", seed, got.Reason, got.Players, reason, players, ranking(t, ev))
				}
				if rule.Exact = false; boards(pair(t, withRule(t, ev, rule))) != boards(d) {
					beyondPoints++
				}
				faults, err := started(t, exact, d).CheckRound(t.Context(), d.Round)
				ok(t, err)
				equal(t, codes(faults), nil)
			}
			if t.Logf("%d Gibson games, %d rounds that points alone pair otherwise", games, beyondPoints); beyondPoints == 0 {
				t.Error("no round needed more than points")
			}
		})
	}
}

// With several places to clinch, each note must hold in the round that it is part of.
func TestDOT323NoNoteMakesAFalseClaim(t *testing.T) {
	reasons := map[swiss.Reason]bool{}
	for _, rules := range presets(t) {
		for seed := range eventsForEachPreset(100) {
			ev := beforeLastRound(t, rules, seed)
			if ev == nil || pairErr(ev, swiss.Request{}) != nil {
				continue
			}
			rule := swiss.Gibson{Prizes: 3, Places: 3, Exact: true, Rematches: seed%2 == 0, Fallback: swiss.GibsonFallback(seed / 2 % 2)}
			ev = withRule(t, ev, rule)
			d := pair(t, ev)
			round := started(t, ev, d)
			for _, n := range notes(d, swiss.NoteGibson) {
				reasons[n.Reason] = true
				clinched, out := n.Players[:1], n.Others
				if n.Reason == swiss.ReasonBothClinched {
					clinched = n.Players
				}
				if n.Reason == swiss.ReasonOutOfPrizes {
					out = append(out, n.Players[1])
				}
				for _, p := range clinched {
					place := 0
					equal(t, always(t, round, p, func(first, last int) bool {
						if place == 0 {
							place = first
						}
						return first == place && last == place && place <= rule.Places
					}), true)
				}
				for _, p := range out {
					equal(t, always(t, round, p, func(first, _ int) bool { return first > rule.Prizes }), true)
				}
			}
		}
	}
	equal(t, reasons[swiss.ReasonOutOfPrizes] && reasons[swiss.ReasonFallback], true)
}

func gibsonNotes(t tb, ev *swiss.Event) string {
	var text string
	for _, n := range notes(pair(t, ev), swiss.NoteGibson) {
		text += fmt.Sprint(n.Reason, " ", n.Players, n.Others)
	}
	return text
}

// A has 6, B 5 and C 4. B can draw level with A, but not on Buchholz.
func TestDOT323BuchholzCanClinch(t *testing.T) {
	rules := presets(t)["FISC"]
	rules.Rounds, rules.TieBreaks = 7, tieBreaks(t, "BH-C2,SB,SPREAD,TOTAL")
	rules.Phases = []swiss.Phase{{From: 7, Pairer: swiss.KingOfTheHill{}}}
	for exact, want := range map[bool]string{true: "out-of-prizes [A F] []", false: ""} {
		rules.Gibson = swiss.Gibson{Prizes: 3, Exact: exact}
		ev := played(t, rules, letters(10), "A>F B>G C>H D>I E>J", "A>C B>D E>F I>G H>J", "A>E B>C D>H I>J G>F",
			"A>B E>I C>D H>G F>J", "A>D B>E C>I F>H J>G", "A>H B>J C>E F>I G>D")
		equal(t, gibsonNotes(t, ev), want)
		list, err := ev.Prospects(rules.Gibson)
		ok(t, err)
		equal(t, list[0].Clinched, exact)
		if exact {
			reason, players := gibsonByEnumeration(t, withRule(t, ev, swiss.Gibson{}), pair(t, ev), 3)
			equal(t, fmt.Sprint(reason, " ", players, " []"), want)
		}
	}
}

// The four on 4 points meet each other, so two of them stay ahead of those on 3.
func TestDOT323ContendersWhoMustMeetKeepOthersOut(t *testing.T) {
	points := []swiss.Points{600, 400, 400, 400, 400, 300, 300, 300, 300, 300, 300, 200, 200, 100, 100, 0}
	for exact, want := range map[bool]string{true: "out-of-prizes [A F] []", false: "out-of-prizes [A L] []"} {
		rules := swiss.Rules{Rounds: 1, Pairer: swiss.KingOfTheHill{}, Gibson: swiss.Gibson{Prizes: 3, Exact: exact}}
		equal(t, gibsonNotes(t, scored(t, rules, points...)), want)
	}
}

func TestDOT323APenaltyByeIsNoPossibleWin(t *testing.T) {
	for _, rounds := range []int{1, 2} { // in the last round, and before it
		for exact, want := range map[bool]string{true: "out-of-prizes [A C] []", false: ""} {
			rules := swiss.Rules{Rounds: rounds, Gibson: swiss.Gibson{Prizes: 1, Exact: exact}}
			ev := scored(t, rules, 500, 500-swiss.Points(rounds)*swiss.Point, 100, 100, 100)
			ok(t, ev.GrantBye(1, "B", swiss.PenaltyBye))
			equal(t, gibsonNotes(t, ev), want)
			list, err := ev.Prospects(rules.Gibson)
			ok(t, err)
			equal(t, [2]bool{list[0].Clinched, list[1].Most == 400}, [2]bool{true, true})
		}
	}
}

func TestDOT323TheNoteNamesWhoeverWasPassedOver(t *testing.T) {
	rules := swiss.Rules{Rounds: 1, Gibson: swiss.Gibson{Prizes: 2, Exact: true}, Forbidden: []swiss.Ban{{Players: ids("A C")}, {Players: ids("A D")}}}
	d := pair(t, scored(t, rules, 900, 600, 200, 200, 200, 200))
	equal(t, notes(d, swiss.NoteGibson)[0].String(), "A has clinched and meets E: the opponent cannot reach a prize, passing over C and D")
}

func TestDOT323TheFallbackIsAField(t *testing.T) {
	for fallback, want := range map[swiss.GibsonFallback]string{swiss.FallbackLowest: "fallback [A F] []", swiss.FallbackByMethod: "fallback [A B] []"} {
		rules := swiss.Rules{Rounds: 1, Pairer: swiss.KingOfTheHill{}, Gibson: swiss.Gibson{Prizes: 6, Fallback: fallback}}
		equal(t, gibsonNotes(t, reload(t, scored(t, rules, 900, 200, 200, 200, 200, 200))), want)
	}
	fails(t, swiss.Rules{Rounds: 1, Gibson: swiss.Gibson{Prizes: 1, Fallback: 2}}.Validate(), swiss.ErrInvalid)
}

// countingPairer is king of the hill that counts its calls.
type countingPairer struct{ calls *int }

func (countingPairer) Name() string { return "counting" }

func (c countingPairer) Pair(ctx context.Context, f *swiss.Field) (swiss.Draft, error) {
	*c.calls++
	if _, err := f.Event().Prospects(f.Event().Rules().Gibson); err != nil { // which must not pair again
		return swiss.Draft{}, err
	}
	return swiss.KingOfTheHill{}.Pair(ctx, f)
}

// B can draw level with A under any pairing, which each of 298 trials would show.
func TestGibsonTriesOnlyAFewRounds(t *testing.T) {
	var calls int
	ev, err := swiss.New(swiss.Rules{Rounds: 1, Pairer: countingPairer{&calls}, Gibson: swiss.Gibson{Prizes: 1, Exact: true}}, numbered(300))
	ok(t, err)
	for i, p := range ev.Players()[:2] {
		ok(t, ev.Adjust(swiss.Adjustment{Player: p.ID, Points: swiss.Points(5-i) * swiss.Point}))
	}
	equal(t, gibsonNotes(t, ev), "")
	if calls > 10 {
		t.Errorf("%d pairings", calls)
	}
}

// clubbed returns an event in which the lower half are a club that may not meet,
// so that each leader's first choices all leave the rest stuck.
func clubbed(t tb, size, leaders int, exact bool) *swiss.Event {
	players := numbered(size)
	for i := size / 2; i < size; i++ {
		players[i].Groups = []string{"club"}
	}
	rule := swiss.Gibson{Prizes: leaders, Places: leaders, Exact: exact}
	ev, err := swiss.New(swiss.Rules{Rounds: 1, SeparateGroups: true, Gibson: rule}, players)
	ok(t, err)
	for i, p := range players[:leaders] {
		ok(t, ev.Adjust(swiss.Adjustment{Player: p.ID, Points: swiss.Points(2*(leaders-i)) * swiss.Point}))
	}
	return ev
}

func TestGibsonSkipsOpponentsWhoLeaveTheRestStuck(t *testing.T) {
	for _, exact := range []bool{false, true} {
		ev := clubbed(t, 200, 3, exact)
		players, got := ev.Players(), notes(pair(t, ev), swiss.NoteGibson)
		equal(t, len(got), 3)
		for i, n := range got {
			equal(t, n.Players, []swiss.ID{players[i].ID, players[100+i].ID})
		}
	}
}

func BenchmarkGibsonDeadEnds(b *testing.B) {
	for _, size := range []int{100, 1000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			ev := clubbed(b, size, 10, true)
			for b.Loop() {
				pair(b, ev)
			}
		})
	}
}

// BenchmarkSlowGibson keeps what BenchmarkSearch has found.
func BenchmarkSlowGibson(b *testing.B) {
	benchmarkSlowRounds(b, []slowRound{
		{"all-have-met", 23, workload{pairer: swiss.Dutch{}, players: 23, rounds: 23, club: 10, clubs: 4, scores: 3, prizes: 10, exact: true, accelerated: true, rematches: true, seed: 402}},
		{"many-draws", 26, workload{pairer: swiss.Groups{Style: swiss.Slide}, players: 146, rounds: 26, draws: 60, club: 25, separate: true, prizes: 10, exact: true, accelerated: true, noColours: true, seed: 407}},
		{"51-one-place", 24, workload{pairer: swiss.Groups{}, players: 51, rounds: 24, draws: 1, prizes: 1, exact: true, rematches: true, seed: 47}},
		{"51-ten-places", 24, workload{pairer: swiss.Groups{}, players: 51, rounds: 24, draws: 1, prizes: 10, exact: true, rematches: true, seed: 63}},
		{"150-one-place", 24, workload{pairer: swiss.Groups{}, players: 150, rounds: 24, draws: 1, prizes: 1, exact: true, rematches: true, seed: 61}},
		{"150-ten-places", 24, workload{pairer: swiss.Groups{}, players: 150, rounds: 24, draws: 1, prizes: 10, exact: true, rematches: true, seed: 1}},
		{"110-many-places", 29, workload{pairer: swiss.Groups{Style: swiss.Slide}, players: 110, rounds: 29, forfeits: 3, winner: firstPlayer, bans: 100, clubs: 8, prizes: 37, exact: true, noColours: true, rematches: true, seed: 28}},
	})
}
