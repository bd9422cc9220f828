package wording_test

import (
	"bytes"
	"context"
	"io"
	"time"

	"github.com/arbiter/arbiter/clock"
	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/stage"
	"github.com/arbiter/arbiter/swiss/swissperfect"
	"github.com/arbiter/arbiter/swiss/team"
	"github.com/arbiter/arbiter/swiss/trf"
	"github.com/arbiter/arbiter/tiebreak"
)

// provokeFormats makes mistakes in events of several games a round, to a threshold,
// by the Dubov system and with a cut of double elimination.
func provokeFormats(b blunderer) {
	double := swiss.CutRule{Size: 4, Bracket: bracket.Rules{Elimination: bracket.Double, BestOf: 3}}
	for range 40 {
		rules := pick(b,
			swiss.Rules{Rounds: 2, Match: swiss.MatchRule{Games: 2}, Cut: swiss.CutRule{Size: 2}},
			swiss.Rules{Rounds: 2, Match: swiss.MatchRule{BestOf: 3}, Cut: double},
			swiss.Rules{Rounds: 3, Pairer: swiss.Dubov{}, Gibson: swiss.Gibson{Prizes: 1, Exact: true}, Cut: double},
			swiss.Rules{Pairer: swiss.MajorSwiss{}, Threshold: swiss.Threshold{Wins: 2, Losses: 2}},
		)
		ev := must(swiss.New(rules, swiss.Players(field...)))
		for range 3 {
			draft, err := ev.Pair(context.Background(), swiss.Request{})
			b.given = []any{draft}
			b.report(err, ev.Start(draft))
			b.calls(40, ev.Clone())
			for _, g := range ev.Outstanding() {
				b.report(ev.Report(g.Round, swiss.Match(g.First, g.Second, uint8(b.IntN(5)), 1, 0)), ev.Report(g.Round, swiss.Match(g.First, g.Second, 2, 0, 0)))
			}
			b.calls(20, ev.Clone())
		}
		if cut, err := ev.Cut(); err == nil && ev.StartCut(cut) == nil {
			b.report(ev.Adjust(swiss.Adjustment{Player: pick(b, field...), Points: 9 * swiss.Point}))
			b.report(ev.CheckCut())
			b.calls(100, ev)
		}
	}
	b.calls(1500, swiss.Rules.Validate)
}

func provokeStages(b blunderer) {
	pools := stage.Stage{Events: []swiss.Rules{{Pairer: swiss.RoundRobin{}}}, Pools: 2, Advance: stage.Advance{Top: 2}}
	rules := stage.Rules{Stages: []stage.Stage{pools, {Bracket: &bracket.Rules{}}}}
	play := func(p stage.Pool) error {
		if p.Event == nil {
			m := p.Bracket.Ready()[0]
			return p.Bracket.Report(bracket.Win(m.First, m.Second))
		}
		for p.Event.NextRound() != 0 {
			b.report(p.Event.Start(must(p.Event.Pair(context.Background(), swiss.Request{}))))
			for _, g := range p.Event.Outstanding() {
				b.report(p.Event.Report(g.Round, swiss.Win(g.First, g.Second)))
			}
		}
		return nil
	}
	meddle := func(p stage.Pool) error {
		if p.Event == nil {
			b.calls(1, p.Bracket)
			return nil
		}
		b.calls(1, p.Event)
		return p.Event.Adjust(swiss.Adjustment{Player: pick(b, field...), Points: pick[swiss.Points](b, 0, 900)})
	}
	for range 15 {
		c := must(stage.New(rules, swiss.Players(field...)))
		for number := 1; number <= len(rules.Stages); number++ {
			draw := must(c.Draw())
			b.given = []any{draw, meddle}
			b.calls(30, c.Clone())
			b.report(c.Start(draw))
			b.calls(30, c.Clone())
			for _, p := range c.Pools(number) {
				b.report(c.Update(number, p.Number, play))
			}
			b.calls(60, c.Clone())
		}
	}
	b.given = nil
	b.calls(1500, stage.New)
}

func provokeTeams(b blunderer) {
	teams := []team.Team{
		{ID: "id1", Players: swiss.Players("id1", "id4")}, {ID: "id2", Players: swiss.Players("id2", "id5")}, {ID: "id3", Players: swiss.Players("id3")},
	}
	for range 40 {
		rules := team.Rules{Boards: 2, Swiss: swiss.Rules{Rounds: 2, TieBreaks: must(tiebreak.Parse(pick(b, "BC,TBR", "SSSC", "EDE")))}}
		ev := must(team.New(rules, teams))
		for round := 1; round <= 2; round++ {
			draft := must(ev.Pair(context.Background(), swiss.Request{}))
			b.given = []any{draft}
			b.report(ev.Start(draft))
			b.calls(80, ev.Clone())
			for _, p := range draft.Pairs {
				b.report(ev.Report(round, team.Total(p.First, pick[swiss.Points](b, 900, 125, -100), p.Second, 0)))
				b.report(ev.Correct(round, team.Total(p.First, 100, p.Second, 100)))
			}
			b.report(ev.Standings())
			b.calls(40, ev.Clone())
		}
	}
	b.calls(1500, team.New)
}

// provokeServers makes the mistakes of an operator of online games.
func provokeServers(b blunderer) {
	lagging := must(clock.New(clock.Control{Stages: []clock.Stage{{Time: time.Minute}}, LagAllowance: time.Second, FinalFlag: true}))
	glicko := rating.Glicko2{Start: 1500}
	b.calls(1500, must(lagging.Start(clock.First, noon)), glicko.RateGame, glicko.Idle)
}

// provokeFiles writes events with much that the other programs' files cannot hold.
func provokeFiles(b blunderer) {
	catalanRules := must(fisc.Official().Rules(fisc.Plan{Rounds: 4, KingOfTheHill: 1, GibsonPrizes: 1, Accelerated: true}, 1))
	cardRules := swiss.Magic()
	cardRules.Cut.Size, cardRules.Seed, cardRules.SeparateGroups = 2, 1, true
	players := swiss.Players(field...)
	players[0] = swiss.Player{ID: "id1", Name: "Łukasz", Rating: 20_000, Table: 3, Groups: []string{"club"}, Details: map[string]string{"phone": "1"}}
	for _, rules := range []swiss.Rules{catalanRules, cardRules} {
		ev := must(swiss.New(rules, players))
		for round, result := range []func(a, b swiss.ID) swiss.Result{swiss.WinByAbandonment, swiss.WinByResignation} {
			b.report(ev.Start(must(ev.Pair(context.Background(), swiss.Request{}))))
			b.report(trf.Write(io.Discard, ev))
			for _, g := range ev.Outstanding() {
				b.report(ev.Report(round+1, result(g.First, g.Second)), ev.Reenter(g.Second))
			}
		}
		b.report(ev.Disqualify("id2"), ev.GrantBye(3, "id3", swiss.HalfBye), ev.Adjust(swiss.Adjustment{Player: "id4", Points: swiss.Point}))
		b.report(trf.Write(io.Discard, ev))
		var archive bytes.Buffer
		b.report(swissperfect.WriteZip(&archive, "open", ev))
		b.report(swissperfect.ReadZip(bytes.NewReader(archive.Bytes()[:100])))
		b.report(swissperfect.ReadZip(&archive))
	}
}

// provokeUpfloats checks hand-made rounds under the Dubov system, most of which
// depart from it.
func provokeUpfloats(b blunderer) {
	ev := must(swiss.New(swiss.Rules{Pairer: swiss.Dubov{}}, swiss.Players(field...)))
	for i, points := range []swiss.Points{200, 200, 100} {
		b.report(ev.Adjust(swiss.Adjustment{Player: field[i], Points: points}))
	}
	for range 100 {
		at := b.Perm(len(field))
		b.report(ev.Check(context.Background(), swiss.Draft{
			Round: 1,
			Pairs: []swiss.Pair{{First: field[at[0]], Second: field[at[1]]}, {First: field[at[2]], Second: field[at[3]]}},
			Byes:  []swiss.Bye{{Player: field[at[4]]}},
		}))
	}
}
