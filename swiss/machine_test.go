package swiss_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
	"pgregory.net/rapid"
)

func drawRules(t *rapid.T) swiss.Rules {
	rules := swiss.Rules{
		Rounds: rapid.IntRange(4, 12).Draw(t, "rounds"), Seed: rapid.Uint64().Draw(t, "seed"),
		Pairer: rapid.SampledFrom([]swiss.Pairer{
			swiss.Dutch{}, swiss.Dutch{}, swiss.Groups{}, swiss.Groups{Style: swiss.Fold}, swiss.Groups{Style: swiss.RandomHalves},
			swiss.KingOfTheHill{MaxMeetings: 2}, swiss.RoundRobin{Double: true}, swiss.Dubov{}, swiss.TeamSwiss{TypeB: true},
		}).Draw(t, "pairer"),
		TieBreaks: tiebreak.List{tiebreak.Spread, tiebreak.Wins},
		Cut:       swiss.CutRule{Size: 4},
		Colours:   swiss.Colours(rapid.IntRange(0, 2).Draw(t, "colours")),
		Bye:       swiss.ByeRule(rapid.IntRange(0, 2).Draw(t, "bye")),
		Rematches: rapid.Bool().Draw(t, "rematches"), NoShowPenalty: rapid.Bool().Draw(t, "penalty"), Baku: rapid.Bool().Draw(t, "baku"),
	}
	rules.ForfeitIsMeeting, rules.KOTHCountsPenalty = rapid.Bool().Draw(t, "forfeits meet"), rapid.Bool().Draw(t, "penalties count")
	if rapid.Bool().Draw(t, "gibson") {
		rules.Gibson = swiss.Gibson{Prizes: 2, Places: 2}
	}
	return rules
}

func drawResult(t *rapid.T, g swiss.Game) swiss.Result {
	a, b := g.First, g.Second
	if rapid.Bool().Draw(t, "swap") {
		a, b = b, a
	}
	return rapid.SampledFrom([]swiss.Result{
		swiss.Win(a, b), swiss.Score(a, 420, b, 377), swiss.Draw(a, b), swiss.Win(a, b).WithGames(2, 1, 0),
		swiss.WinByResignation(a, b), swiss.WinByForfeit(a, b), swiss.WinByAbandonment(a, b), swiss.BothAbsent(a, b), swiss.BothLose(a, b),
	}).Draw(t, "result")
}

// machine is an event under a director who does anything at any time.
type machine struct {
	ev      *swiss.Event
	entered int
}

// try makes a call that may fail, but then only with a typed error and no change.
func (m *machine) try(t *rapid.T, call func() error) {
	before, twin := save(t, m.ev), m.ev.Clone()
	if err := call(); err != nil {
		if _, typed := errors.AsType[*swiss.Fault](err); !typed {
			t.Fatalf("untyped error %v", err)
		}
		equal(t, save(t, m.ev), before)
	}
	equal(t, save(t, twin), before)
}

func (m *machine) anyone(t *rapid.T) swiss.ID {
	return swiss.ID(fmt.Sprint(rapid.IntRange(1, m.entered).Draw(t, "player")))
}

func (m *machine) Enter(t *rapid.T) {
	m.entered++
	p := swiss.Player{ID: swiss.ID(fmt.Sprint(m.entered)), Rating: rapid.IntRange(0, 2).Draw(t, "rating") * 1000}
	ok(t, m.ev.Enter(p))
}

// Pair closes the round under way and starts the next.
func (m *machine) Pair(t *rapid.T) {
	for _, g := range m.ev.Outstanding() {
		ok(t, m.ev.Report(g.Round, drawResult(t, g)))
	}
	d, err := m.ev.Pair(context.Background(), swiss.Request{})
	if errors.Is(err, swiss.ErrFinished) || errors.Is(err, swiss.ErrDeadEnd) && !m.ev.Rules().Rematches {
		return
	}
	ok(t, err)
	equal(t, pair(t, reload(t, m.ev)), d)
	faults, err := m.ev.Check(context.Background(), d)
	ok(t, err)
	equal(t, codes(faults), nil)
	redrawn, rules := m.ev.Clone(), m.ev.Rules()
	rules.Seed++
	ok(t, redrawn.SetRules(rules))
	faults, err = redrawn.Check(context.Background(), swiss.Draft{Round: d.Round, Pairs: d.Pairs, Byes: d.Byes, Waivers: d.Waivers})
	ok(t, err)
	equal(t, codes(faults), nil) // other lots are no departure from the rules

	before := save(t, m.ev)
	ok(t, m.ev.Start(d))
	faults, err = m.ev.CheckRound(context.Background(), d.Round)
	ok(t, err)
	equal(t, codes(faults), nil)
	for _, undone := range []*swiss.Event{m.ev.Clone(), reload(t, m.ev)} {
		ok(t, undone.Undo(d.Round))
		equal(t, save(t, undone), before) // Start then Undo changes nothing
		equal(t, pair(t, undone), d)
	}
	for _, n := range d.Notes {
		if n.Code == "" || n.String() == "" {
			t.Fatalf("the note %#v says nothing", n)
		}
	}
}

// PairEarly starts the next round with results missing, and perhaps with pins.
func (m *machine) PairEarly(t *rapid.T) {
	req := swiss.Request{Adjourned: true}
	if rapid.Bool().Draw(t, "pin a game") {
		req.Pinned = []swiss.Pair{{First: m.anyone(t), Second: m.anyone(t)}}
	}
	if rapid.Bool().Draw(t, "pin the bye") {
		req.Bye = m.anyone(t)
	}
	m.try(t, func() error {
		d, err := m.ev.Pair(context.Background(), req)
		if err == nil {
			d.Basis = "" // so that Start judges it afresh
			ok(t, m.ev.Start(d))
		}
		return err
	})
}

// Cut ends a copy of the event here, and plays a cut that must leave the table alone.
func (m *machine) Cut(t *rapid.T) {
	ev, rules := m.ev.Clone(), m.ev.Rules()
	finish(t, ev)
	rules.Rounds, rules.Baku, rules.Gibson = 0, false, swiss.Gibson{}
	ok(t, ev.SetRules(rules))
	cut, err := ev.Cut()
	if ok(t, err); len(cut.Players) == 0 {
		return
	}
	table := ranking(t, ev)
	ok(t, ev.StartCut(cut))
	for !ev.Bracket().Done() {
		match := ev.Bracket().Ready()[0]
		if rapid.Bool().Draw(t, "leave") {
			ok(t, ev.Withdraw(m.anyone(t)))
		} else {
			ok(t, ev.ReportCut(swiss.Win(match.Second, match.First)))
		}
		if len(ev.Bracket().Withdrawn()) == 0 && rapid.Bool().Draw(t, "leave the cut") {
			ok(t, ev.Withdraw(match.First))
		}
		ev = reload(t, ev)
		equal(t, ranking(t, ev), table)
	}
}

func (m *machine) Update(t *rapid.T) {
	m.try(t, func() error {
		return m.ev.Update(swiss.Player{ID: m.anyone(t), Rating: 1500, Table: rapid.IntRange(0, 3).Draw(t, "table")})
	})
}

func (m *machine) PairAgain(t *rapid.T) { m.Pair(t) }

func (m *machine) Report(t *rapid.T) {
	if games := m.ev.Games(m.ev.Round()); len(games) > 0 {
		g := rapid.SampledFrom(games).Draw(t, "game")
		m.try(t, func() error { return m.ev.Report(g.Round, drawResult(t, g)) })
	}
}

func (m *machine) Correct(t *rapid.T) {
	if games := m.ev.Record().Games; len(games) > 0 {
		g := rapid.SampledFrom(games).Draw(t, "game")
		ok(t, m.ev.Correct(g.Round, drawResult(t, g)))
	}
}

func (m *machine) Withdraw(t *rapid.T) {
	id := m.anyone(t)
	g, paired := m.ev.Game(m.ev.Round(), id)
	before := ranking(t, m.ev)
	ok(t, m.ev.Withdraw(id))
	equal(t, m.ev.Active(id), false)
	if !paired || g.Outcome != swiss.Pending {
		equal(t, ranking(t, m.ev), before)
	}
	for _, move := range m.ev.Record().Moves {
		if move.Player == id && move.Kind == swiss.Reentry && move.Round > m.ev.Round() {
			t.Fatalf("%s has withdrawn, yet comes back in round %d", id, move.Round)
		}
	}
}

func (m *machine) WithdrawLater(t *rapid.T) {
	m.try(t, func() error {
		return m.ev.WithdrawAfter(m.ev.Round()+rapid.IntRange(0, 1).Draw(t, "later"), m.anyone(t))
	})
}

func (m *machine) Reenter(t *rapid.T) {
	id := m.anyone(t)
	if m.ev.Disqualified(id) {
		refuses(t, m.ev, swiss.ErrDisqualified, func() error { return m.ev.Reenter(id) })
		return
	}
	ok(t, m.ev.Reenter(id))
	equal(t, m.ev.Active(id), true)
}

// Disqualify does so, or undoes it.
func (m *machine) Disqualify(t *rapid.T) {
	id := m.anyone(t)
	if m.ev.Disqualified(id) {
		ok(t, m.ev.UndoDisqualify(id))
		return
	}
	ok(t, m.ev.Disqualify(id))
	_, placed := standings(t, m.ev).Row(id)
	equal(t, []bool{placed, m.ev.Active(id), m.ev.Disqualified(id)}, []bool{false, false, true})
}

// EnterAndRemove leaves a gap in the roster, which nothing may show.
func (m *machine) EnterAndRemove(t *rapid.T) {
	before := save(t, m.ev)
	ok(t, m.ev.Enter(swiss.Player{ID: "passer-by", Rating: 3000}))
	ok(t, m.ev.Adjust(swiss.Adjustment{Player: "passer-by", Points: swiss.Point}))
	m.try(t, func() error { return m.ev.GrantBye(m.ev.Round()+1, "passer-by", swiss.HalfBye) })
	ok(t, m.ev.Remove("passer-by"))
	equal(t, save(t, m.ev), before)
}

func (m *machine) Seat(t *rapid.T) { m.try(t, func() error { return m.ev.Seat(m.anyone(t)) }) }
func (m *machine) Undo(t *rapid.T) { m.try(t, func() error { return m.ev.Undo(m.ev.Round()) }) }

func (m *machine) Bye(t *rapid.T) {
	round, id := m.ev.Round()+rapid.IntRange(0, 2).Draw(t, "ahead"), m.anyone(t)
	if kind := swiss.ByeKind(rapid.IntRange(0, 4).Draw(t, "kind")); kind == swiss.PairingBye {
		m.try(t, func() error { return m.ev.CancelBye(round, id) })
	} else {
		m.try(t, func() error { return m.ev.GrantBye(round, id, kind) })
	}
}

func (m *machine) Adjust(t *rapid.T) {
	ok(t, m.ev.Adjust(swiss.Adjustment{Round: m.ev.Round(), Player: m.anyone(t), Points: -swiss.HalfPoint}))
}

// Rewind takes back the round under way, results and all.
func (m *machine) Rewind(t *rapid.T) {
	for _, g := range m.ev.Games(m.ev.Round()) {
		ok(t, m.ev.Correct(g.Round, swiss.NoResult(g.First, g.Second)))
	}
	m.Undo(t)
}

func (m *machine) SaveAndLoad(t *rapid.T) { m.ev = reload(t, m.ev) }

// Check holds after every step.
func (m *machine) Check(t *rapid.T) {
	loaded := reload(t, m.ev)
	equal(t, save(t, loaded), save(t, m.ev))
	equal(t, ranking(t, loaded), ranking(t, m.ev))
	ok(t, m.ev.Crosstable().Validate())

	// The points are those that the plain facts add up to.
	rec := m.ev.Record()
	points, seats := map[swiss.ID]swiss.Points{}, map[string]int{}
	for _, g := range rec.Games {
		seats[fmt.Sprint(g.Round, "/", g.First)]++
		seats[fmt.Sprint(g.Round, "/", g.Second)]++
		points[g.Winner] += swiss.Point
		if g.Outcome == swiss.Played && g.Winner == "" {
			points[g.First] += swiss.HalfPoint
			points[g.Second] += swiss.HalfPoint
		}
	}
	for _, b := range rec.Byes {
		seats[fmt.Sprint(b.Round, "/", b.Player)]++
		if b.Round <= rec.Round {
			points[b.Player] += map[swiss.ByeKind]swiss.Points{swiss.PairingBye: 100, swiss.FullBye: 100, swiss.HalfBye: 50}[b.Kind]
		}
	}
	for _, a := range rec.Adjustments {
		if a.Round <= rec.Round {
			points[a.Player] += a.Points
		}
	}
	table := standings(t, m.ev)
	rows := table.Rows
	equal(t, len(rows)+len(table.Disqualified), m.entered)
	for _, row := range slices.Concat(rows, table.Disqualified) {
		equal(t, row.Points, points[row.Player])
	}
	if !slices.IsSortedFunc(rows, func(a, b tiebreak.Row) int { return int(b.Points - a.Points) }) {
		t.Fatalf("the standings are out of order: %s", ranking(t, m.ev))
	}
	for seat, n := range seats {
		if n > 1 {
			t.Fatalf("round/player %s has %d seats", seat, n)
		}
	}
}

func TestEventStateMachine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &machine{entered: rapid.IntRange(1, 10).Draw(t, "players")}
		m.ev = played(t, drawRules(t), numbered(m.entered))
		t.Repeat(rapid.StateMachineActions(m))
	})
}
