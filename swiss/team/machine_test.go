package team_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/team"
	"github.com/arbiter/arbiter/swiss/trf"
	"github.com/arbiter/arbiter/tiebreak"
)

// machine is a director who tries anything, and keeps a plain book of the games that
// the event has accepted.
type machine struct {
	ev      *team.Event
	entered int
	games   map[game]swiss.Result
	bonus   map[swiss.ID][2]swiss.Points // in match points and game points
}

type game struct {
	round   int
	players [2]swiss.ID // sorted
}

func gameOf(round int, r swiss.Result) game {
	return game{round, [2]swiss.ID{min(r.First, r.Second), max(r.First, r.Second)}}
}

func TestStateMachine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := newMachine(t)
		t.Repeat(map[string]func(*rapid.T){
			"": m.check, "advance": m.advance, "advance again": m.advance, "board": m.board, "total": m.total,
			"line-up": m.lineUp, "direct": m.direct, "rescore": m.rescore,
		})
		checkWhole(t, m.ev)
		m.checkFile(t)
	})
}

func newMachine(t *rapid.T) *machine {
	list, err := tiebreak.Parse("MPvGP,EDEBT,EMGSB-C1,BH:GP,BC,BBE")
	ok(t, err)
	rules := team.Rules{Boards: rapid.IntRange(1, 3).Draw(t, "boards"), Swiss: swiss.Rules{
		Rounds: rapid.IntRange(1, 3).Draw(t, "rounds"), TieBreaks: list, GamePointsFirst: rapid.Bool().Draw(t, "game points first"),
		Pairer:  rapid.SampledFrom([]swiss.Pairer{nil, swiss.TeamSwiss{TypeB: true}, swiss.RoundRobin{}, swiss.Groups{}}).Draw(t, "pairer"),
		NoDraws: rapid.IntRange(0, 4).Draw(t, "no draws") == 4, Cut: swiss.CutRule{Size: 4},
	}}
	m := &machine{games: map[game]swiss.Result{}, bonus: map[swiss.ID][2]swiss.Points{}}
	m.ev, err = team.New(rules, nil)
	ok(t, err)
	for range rapid.IntRange(3, 6).Draw(t, "teams") {
		ok(t, m.ev.Enter(m.newTeam(t)))
	}
	return m
}

func (m *machine) newTeam(t *rapid.T) team.Team {
	m.entered++
	return squad(swiss.ID(fmt.Sprint("t", m.entered, "p")), m.ev.Rules().Boards+rapid.IntRange(-1, 1).Draw(t, "reserves"))
}

// try makes a call, which must leave a clone alone and, if it fails, the event too.
func (m *machine) try(t *rapid.T, call func() error) bool {
	before, clone := save(t, m.ev), m.ev.Clone()
	err := call()
	if _, typed := errors.AsType[*swiss.Fault](err); err != nil && (!typed || save(t, m.ev) != before) {
		t.Fatalf("a call that failed with %v changed the event, or gave no fault", err)
	}
	if save(t, clone) != before {
		t.Fatalf("a change reached a clone")
	}
	return err == nil
}

func (m *machine) anyTeam(t *rapid.T) team.Team {
	if len(m.ev.Teams()) == 0 {
		t.Skip()
	}
	return rapid.SampledFrom(m.ev.Teams()).Draw(t, "team")
}

// matches returns all so far, those of the cut too.
func (m *machine) matches() (all []team.Match) {
	for round := 1; round <= m.ev.Round()+2; round++ {
		all = append(all, m.ev.Matches(round)...)
	}
	return all
}

func (m *machine) anyMatch(t *rapid.T) team.Match {
	all := m.matches()
	if slices.Reverse(all); all == nil {
		t.Skip()
	}
	return rapid.SampledFrom(all).Draw(t, "match")
}

func anyResult(t *rapid.T, a, b swiss.ID, more ...func(a, b swiss.ID) swiss.Result) swiss.Result {
	if rapid.Bool().Draw(t, "swap") {
		a, b = b, a
	}
	return rapid.SampledFrom(append(more, swiss.Win, swiss.Draw, swiss.WinByForfeit, swiss.BothAbsent, swiss.BothLose)).Draw(t, "result")(a, b)
}

// advance finishes the matches under way, and starts the next round or the cut.
func (m *machine) advance(t *rapid.T) {
	for _, match := range m.matches() {
		if match.Outcome != swiss.Pending {
			continue
		}
		for _, b := range match.Boards {
			if r := anyResult(t, b.Players[0], b.Players[1]); b.Result.Outcome == swiss.Pending && m.ev.ReportBoards(match.Round, r) == nil {
				m.games[gameOf(match.Round, r)] = r
			}
		}
		m.try(t, func() error { return m.ev.Report(match.Round, swiss.Win(match.First, match.Second)) }) // if it is level
	}
	m.try(t, func() error {
		if m.ev.NextRound() == 0 {
			cut, err := m.ev.Cut()
			ok(t, err)
			return m.ev.StartCut(cut)
		}
		d, err := m.ev.Pair(context.Background(), swiss.Request{})
		if err != nil {
			return err
		}
		ok(t, m.ev.Start(d))
		return nil
	})
}

func (m *machine) board(t *rapid.T) {
	match := m.anyMatch(t)
	board := rapid.IntRange(0, m.ev.Rules().Boards-1).Draw(t, "board")
	r := anyResult(t, m.ev.LineUp(match.Round, match.First)[board], m.ev.LineUp(match.Round, match.Second)[board], swiss.NoResult, swiss.DrawAndLoss)
	enter := rapid.SampledFrom([]func(int, ...swiss.Result) error{m.ev.CorrectBoards, m.ev.ReportBoards}).Draw(t, "call")
	if m.try(t, func() error { return enter(match.Round, r) }) && r.First != "" && r.Second != "" {
		m.games[gameOf(match.Round, r)] = r
	}
}

func (m *machine) total(t *rapid.T) {
	match := m.anyMatch(t)
	points := rapid.Map(rapid.IntRange(0, 4), func(n int) swiss.Points { return swiss.Points(n) * swiss.HalfPoint })
	r := anyResult(t, match.First, match.Second, swiss.NoResult, func(a, b swiss.ID) swiss.Result {
		return team.Total(a, points.Draw(t, "points"), b, points.Draw(t, "points"))
	})
	if m.try(t, func() error { return m.ev.Correct(match.Round, r) }) && r.Outcome == swiss.Pending {
		for _, b := range match.Boards {
			delete(m.games, gameOf(match.Round, b.Result))
		}
	}
}

func (m *machine) lineUp(t *rapid.T) {
	own, ids := m.anyTeam(t), []swiss.ID{""}
	for _, p := range own.Players {
		ids = append(ids, p.ID)
	}
	round := m.ev.Round() + rapid.IntRange(-1, 1).Draw(t, "round")
	lineUp := rapid.Permutation(ids).Draw(t, "line-up")[:min(len(ids), m.ev.Rules().Boards)]
	if m.try(t, func() error { return m.ev.SetLineUp(round, own.ID, lineUp...) }) {
		equal(t, m.ev.LineUp(round, own.ID)[:len(lineUp)], lineUp)
	}
}

// direct does one of the things that a director does to a team or a round.
func (m *machine) direct(t *rapid.T) {
	ev, own := m.ev, m.anyTeam(t)
	other := m.anyTeam(t)
	slices.Reverse(own.Players)
	m.try(t, rapid.SampledFrom([]func() error{
		func() error { return ev.Withdraw(own.ID) }, func() error { return ev.Reenter(own.ID) },
		func() error { return ev.Disqualify(own.ID) }, func() error { return ev.UndoDisqualify(own.ID) },
		func() error { return ev.WithdrawAfter(ev.Round(), own.ID) }, func() error { return ev.Seat(own.ID) },
		func() error { return ev.Enter(m.newTeam(t)) }, func() error { return ev.Remove(own.ID) },
		func() error { return ev.Update(own) }, func() error { return ev.Undo(ev.Round()) }, ev.UndoCut,
		func() error { return ev.GrantBye(ev.Round()+1, own.ID, swiss.HalfBye) },
		func() error { return ev.SwapSeats(ev.Round(), own.ID, other.ID) },
		func() error { return ev.SetTable(ev.Round(), own.ID, 2) },
		func() error { return ev.CancelBye(ev.Round()+1, own.ID) },
		func() error {
			a, bonus := swiss.Adjustment{Player: own.ID, Points: 100, Secondary: 100}, m.bonus[own.ID]
			m.bonus[own.ID] = [2]swiss.Points{bonus[0] + 100, bonus[1] + 100}
			return ev.Adjust(a)
		},
	}).Draw(t, "call"))
}

func (m *machine) rescore(t *rapid.T) {
	rules := m.ev.Rules()
	rules.Swiss.GamePointsFirst = !rules.Swiss.GamePointsFirst
	rules.Scoring = rapid.SampledFrom([]swiss.Scoring{{}, {Win: 300, Draw: 100}}).Draw(t, "scoring")
	m.try(t, func() error { return m.ev.SetRules(rules) })
}

// check compares the games with the book, and the scores with a count by hand.
func (m *machine) check(t *rapid.T) {
	rules := m.ev.Rules()
	win, draw, boards := max(rules.Scoring.Win, 100), max(rules.Scoring.Draw, 50), swiss.Points(rules.Boards)
	sums, booked := map[swiss.ID][2]swiss.Points{}, 0
	add := func(id swiss.ID, matchPoints, gamePoints swiss.Points) {
		sums[id] = [2]swiss.Points{sums[id][0] + matchPoints, sums[id][1] + gamePoints}
	}
	for _, match := range m.matches() {
		var points [2]swiss.Points
		for _, b := range match.Boards {
			r, inBook := m.games[gameOf(match.Round, b.Result)]
			if inBook && r.Outcome != swiss.Pending {
				booked++
				equal(t, fmt.Sprint(b.Result.Outcome, b.Result.Winner), fmt.Sprint(r.Outcome, r.Winner))
			}
			for side, player := range b.Players {
				if r := b.Result; player != "" && r.Winner == player {
					points[side] += win
				} else if r.Outcome == swiss.Played && r.Winner == "" && r.Penalised != player {
					points[side] += draw
				}
			}
		}
		if match.Boards != nil && (match.Outcome == swiss.Played || match.Outcome == swiss.Pending) {
			equal(t, match.GamePoints, points)
		}
		for side, id := range []swiss.ID{match.First, match.Second} {
			own, other := match.GamePoints[side], match.GamePoints[1-side]
			switch {
			case match.Outcome == swiss.Pending || match.Round > m.ev.Round():
			case own > other || match.Winner == id:
				add(id, 200, own)
			case own == other && match.Winner == "" && (own > 0 || match.Outcome == swiss.Played):
				add(id, 100, own)
			default:
				add(id, 0, own)
			}
		}
	}
	for g, r := range m.games {
		if r.Outcome == swiss.Pending {
			delete(m.games, g)
		}
	}
	equal(t, booked, len(m.games)) // no result has been lost
	for round := 1; round <= m.ev.Round(); round++ {
		for _, bye := range m.ev.Swiss().Byes(round) {
			if bye.Kind == swiss.PairingBye || bye.Kind == swiss.HalfBye {
				add(bye.Player, 100, draw*boards)
			}
		}
	}
	for id, got := range scores(t, m.ev) {
		equal(t, got, fmt.Sprint(sums[id][0]+m.bonus[id][0], " ", sums[id][1]+m.bonus[id][1]))
	}
}

// checkFile checks that a report file has the same scores, unless a match has no games to
// write or a winner whom the boards do not give.
func (m *machine) checkFile(t *rapid.T) {
	var file strings.Builder
	if _, err := trf.WriteTeams(&file, m.ev); err != nil {
		if !m.ev.Rules().Swiss.NoDraws && !strings.Contains(err.Error(), "has no game between two players") {
			t.Fatalf("%v", err)
		}
		return
	}
	read, _, err := trf.ReadTeams(strings.NewReader(file.String()), trf.Setup{})
	ok(t, err)
	want, got := scores(t, m.ev), scores(t, read)
	for _, own := range read.Teams() {
		equal(t, got[own.ID], want[swiss.ID(own.Name)])
	}
}
