package fisc_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/swiss"
)

func TestEachAssumptionIsAField(t *testing.T) {
	type policy = fisc.Policy
	check := func(change func(*fisc.Tournament)) func(policy) string {
		return func(p policy) string {
			e := faultless()
			change(&e)
			return summary(p.Check(e))
		}
	}
	for _, c := range []struct {
		field            string
		change           func(*policy)
		ask              func(policy) string
		assumed, changed string
	}{
		{"DOT 3.1 Weekend", func(p *policy) { p.Weekend = nil }, check(func(*fisc.Tournament) {}), "", "late-results@3.1"},
		{"DOT 1.1 Organised", func(p *policy) { p.Torneig.Organised = true },
			check(func(e *fisc.Tournament) { e.Kind, e.Rounds, e.Clocks = fisc.Torneig, 5, new(0) }), "", "few-clocks@3.8"},
		{"DOT 3.10.2 Conditional", func(p *policy) { p.Torneig.Conditional = false },
			check(func(e *fisc.Tournament) { e.Kind, e.Rounds, e.Calendar.Announced = fisc.Torneig, 5, on("04-01") }), "short-notice@3.10.2", ""},
		{"DOT 3.2.1 PureRoundRobin", func(p *policy) { p.PureRoundRobin = true }, func(p policy) string {
			return summary(p.CheckPlan(fisc.Plan{Rounds: 10, RoundRobin: true, KingOfTheHill: 1}, 10))
		}, "", "king-of-the-hill@3.2.1"},
		{"DOT 3.3 LooseStandIns", func(p *policy) { p.LooseStandIns = true },
			check(func(e *fisc.Tournament) { e.Officials.Committee[2].Seat = fisc.StandIn }), "same-club@3.3", ""},
		{"DOT 3.3 LooseStandIns, of one club", func(p *policy) { p.LooseStandIns = true }, check(func(e *fisc.Tournament) {
			e.Officials.Committee[1].Seat, e.Officials.Committee[2].Seat = fisc.StandIn, fisc.StandIn
		}), "same-club@3.3", "same-club@3.3"},
		{"DOT 3.9 BarredFromConcurs", func(p *policy) { p.BarredFromConcurs = true }, check(func(e *fisc.Tournament) {
			e.Kind, e.Season, e.Sanctions = fisc.Concurs, 2026, []fisc.Sanction{{"A", fisc.Serious, 2026}}
		}), "", "sanctioned@3.9"},
		{"DOT 3.1 EarlyApplications", func(p *policy) { p.EarlyApplications = true }, func(p policy) string {
			return fmt.Sprint(p.Admit([]fisc.Application{{"a", on("04-09")}, {"b", on("04-10")}}, 1, on("04-10")))
		}, "{[b] [] [a]} <nil>", "{[a] [b] []} <nil>"},
		{"DOT 3.4.1 OwnSeedKeys", func(p *policy) { p.OwnSeedKeys = true }, func(p policy) string {
			players := []swiss.Player{{ID: "a", SeedKey: "2"}, {ID: "b", SeedKey: "10"}, {ID: "c", SeedKey: "1"}}
			ev, err := p.NewEvent(fisc.Tournament{Plan: fisc.Plan{Kind: fisc.Concurs}, Players: players}, 1)
			ok(t, err)
			return order(ev)
		}, "a b c", "c b a"},
		{"DOT 3.4.2.2 StrictWait", func(p *policy) { p.StrictWait = false }, func(p policy) string {
			ground := func(first, second time.Duration) fisc.Ground { return noShow(t, p, first, second, time.Hour).Ground }
			return fmt.Sprint(ground(0, 15*minute), ground(minute, 16*minute), ground(15*minute, minute), ground(15*minute, 15*minute))
		}, "present case-a case-b case-c", "present present present present"},
		{"DOT 3.4.1 ShortRandomOrder", func(p *policy) { p.ShortRandomOrder = true },
			check(func(e *fisc.Tournament) { e.RandomOrder = true }), "random-order@3.4.1", ""},
		{"DOT 3.7 ShortRackGrade", func(p *policy) { p.ShortRackGrade = fisc.Serious }, func(p policy) string {
			r, err := p.ShortRack(fisc.ShortRack{Held: 6, Opponent: 7, Bag: 9, Deliberate: true, Round: 2, Earlier: []int{2}})
			ok(t, err)
			later := fisc.Tournament{Season: 2026, Sanctions: []fisc.Sanction{{"A", r.Grade, 2026}}}
			return fmt.Sprint(r.Expelled, " ", summary(p.CheckEntry(later, "A")))
		}, "true ", "true sanctioned@3.9"},
		{"DOT 3.5 BlankLast", func(p *policy) { p.BlankLast = true }, func(p policy) (starters string) {
			for _, tiles := range [][2]string{{"?", "Z"}, {"Z", "?"}, {"A", "Z"}} {
				id, err := p.Starter("a", tiles[0], "b", tiles[1])
				ok(t, err)
				starters += string(id)
			}
			return starters
		}, "aba", "baa"},
	} {
		t.Run(c.field, func(t *testing.T) {
			p := fisc.Official()
			c.change(&p)
			equal(t, []string{c.ask(official), c.ask(p)}, []string{c.assumed, c.changed})
		})
	}
}

func TestDOT3_2_3TheGibsonOpponentMayBeOneAlreadyMet(t *testing.T) {
	for rematches, want := range map[bool]fisc.ID{false: "B", true: "D"} {
		p := fisc.Official()
		p.Gibson.Rematches = rematches
		players, list := field(6)
		ev, err := p.NewEvent(fisc.Tournament{Plan: fisc.Plan{Kind: fisc.Concurs, Rounds: 2, GibsonPrizes: 1}, Players: players, List: list}, 1)
		ok(t, err)
		equal(t, boards(start(t, ev)), "A-D B-E C-F")
		finish(t, ev)
		ok(t, ev.Adjust(swiss.Adjustment{Player: "A", Points: 9 * swiss.Point}))
		ok(t, ev.Adjust(swiss.Adjustment{Player: "D", Points: 3 * swiss.Point}))
		ok(t, ev.Adjust(swiss.Adjustment{Player: "B", Points: swiss.Point}))
		draft := start(t, ev)
		equal(t, []fisc.ID{draft.Pairs[0].First, draft.Pairs[0].Second}, []fisc.ID{"A", want})
		equal(t, slices.ContainsFunc(draft.Notes, func(n swiss.Note) bool { return n.Code == swiss.NoteRematch }), rematches)
		faults, err := reloaded(t, ev).CheckRound(t.Context(), 2)
		ok(t, errors.Join(err, faults.Err()))
	}
}
