package swiss

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
)

// FromRecord builds an event from its facts. It refuses facts that contradict
// one another, and lists each such fault with its round, its players and, in
// Field, its entry, such as "Games[12]"; past 10,000 the rest are left out. It
// takes the pairings as they are; [Event.CheckRound] judges them.
func FromRecord(rec Record) (*Event, error) {
	e, err := New(rec.Rules, rec.Players)
	if err != nil {
		return nil, err
	}
	b := builder{Event: e}
	if !b.sizeRounds(&rec) {
		return nil, b.faults.Err()
	}
	for i, m := range rec.Moves {
		b.note("Moves", i, m.Round, b.addMove(m))
	}
	for i := range rec.Games {
		b.note("Games", i, rec.Games[i].Round, b.addGame(&rec.Games[i]))
	}
	for i, bye := range rec.Byes {
		b.note("Byes", i, bye.Round, b.addBye(bye))
	}
	for i, bye := range rec.Lapsed {
		b.note("Lapsed", i, bye.Round, b.addLapsed(bye))
	}
	for round := 1; round <= e.facts.Started(); round++ {
		games := e.facts.Results(round)
		if f := numberTables(games); f != nil {
			b.faults.Add(f.InRound(round))
		}
		e.facts.SetGames(round, games)
	}
	for i, a := range rec.Adjustments {
		for _, f := range core.FaultsOf(e.Adjust(a)) {
			b.note("Adjustments", i, a.Round, f)
		}
	}
	for i, w := range rec.Waivers {
		b.note("Waivers", i, w.Round, b.addWaiver(w))
	}
	if rec.Cut != nil {
		b.faults.Add(e.adoptCut(rec.Cut)...)
	}
	if b.faults != nil {
		return nil, b.faults.Err()
	}
	return e, nil
}

type builder struct {
	*Event
	faults    core.Collector
	scheduled []bool // by round
}

const mostFaults = 10_000 // a fault takes more memory than the entry at fault

func (b *builder) note(list string, i, round int, f *Fault) {
	if f != nil && len(b.faults) < mostFaults {
		b.faults.Add(f.InField(fmt.Sprintf("%s[%d]", list, i)).InRound(round))
	}
}

// sizeRounds checks every round number before any round is made.
func (b *builder) sizeRounds(rec *Record) bool {
	if rec.Round != 0 {
		if f := b.checkRound(rec.Round); f != nil {
			b.faults.Add(f.InField("Round"))
		}
	}
	pastLimit := map[int]bool{} // such a round is one fault, however many entries it has
	check := func(list string, i, round int) {
		if pastLimit[round] || len(b.faults) >= mostFaults {
			return
		}
		if f := b.checkRound(round); f != nil {
			pastLimit[round] = f.Code == ErrLimit
			b.note(list, i, round, f)
		}
	}
	started := rec.Round
	for i := range rec.Games {
		round := rec.Games[i].Round
		check("Games", i, round)
		started = max(started, round)
	}
	for i, bye := range rec.Byes {
		check("Byes", i, bye.Round)
		if !bye.Kind.grantable() {
			started = max(started, bye.Round)
		}
	}
	if b.faults == nil {
		b.facts.Resume(started)
		for round := range started + 1 {
			b.scheduled = append(b.scheduled, b.rules.scheduled(round))
		}
	}
	return b.faults == nil
}

func (b *builder) addMove(m Move) *Fault {
	p, f := b.find(m.Player)
	if f != nil {
		return f
	}
	sameRound := func(other ledger.Move) bool { return other.Round == m.Round }
	var repeated bool
	switch m.Kind {
	case LateEntry:
		repeated = b.facts.Missed(p) > 0
	case Disqualification:
		repeated = b.facts.Disqualified(p) > 0
	default:
		repeated = slices.ContainsFunc(b.facts.Moves(p), sameRound)
	}
	early := m.Round > b.facts.Started()+1
	switch {
	case !moveKinds.Valid(m.Kind) || m.Round < 1:
		return invalid("", "a move of %s needs a known kind and a round from 1", m.Player).For(m.Player)
	case m.Round > MaxRounds+2: // a readmission may follow the last round's penalty
		return checkSize(0, m.Round)
	case m.Kind == LateEntry && early:
		return invalid("", "%s enters after round %d, which has not been paired", m.Player, m.Round-1).For(m.Player)
	case m.Kind == Disqualification && early:
		return invalid("", "%s is disqualified in round %d, which has not been paired", m.Player, m.Round-1).For(m.Player)
	case repeated:
		return core.Faultf(ErrRepeatedPlayer, "%s has two moves where one is allowed", m.Player).For(m.Player)
	case m.Kind == LateEntry:
		b.facts.SetMissed(p, m.Round-1)
	case m.Kind == Disqualification:
		b.facts.SetDisqualified(p, m.Round)
	default:
		b.facts.AddMove(p, ledger.Move{Round: m.Round, Out: m.Kind == Withdrawal, Announced: m.Announced})
	}
	return nil
}

// unseated finds a player who has no seat in a round yet. Unless they may be
// away, they must be in the event.
func (b *builder) unseated(round int, id ID, mayBeAway bool) (ledger.Index, *Fault) {
	p, f := b.find(id)
	switch {
	case f != nil:
	case b.facts.Seat(round, p) != ledger.NoSeat:
		f = twiceInRound(id)
	case !mayBeAway && b.facts.Away(p, round):
		f = core.Faultf(ErrAbsentPlayer, "%s is paired before entering or after withdrawing", id).For(id)
	}
	return p, f
}

func twiceInRound(id ID) *Fault {
	return core.Faultf(ErrRepeatedPlayer, "%s stands twice in the round", id).For(id)
}

func (b *builder) addGame(g *Game) *Fault {
	// A round robin keeps the games of a player who has left. Their forfeits can
	// be corrected like any result.
	first, badFirst := b.unseated(g.Round, g.First, b.scheduled[g.Round])
	second, badSecond := b.unseated(g.Round, g.Second, b.scheduled[g.Round])
	if f := cmp.Or(badFirst, badSecond); f != nil {
		return f
	}
	if first == second {
		return twiceInRound(g.First)
	}
	stored := ledger.Game{Players: [2]ledger.Index{first, second}}
	f := cmp.Or(g.check(&b.rules), checkTable(g.Table))
	if f == nil {
		stored.Table = int32(g.Table)
	} else {
		f = f.For(g.First, g.Second)
	}
	b.facts.AddGame(g.Round, withResult(&stored, &g.Result)) // also if at fault, so that a second seat is found
	return f
}

func (b *builder) addBye(bye Bye) *Fault {
	if f := bye.check(); f != nil {
		return f
	}
	p, f := b.unseated(bye.Round, bye.Player, bye.Kind.grantable())
	if f == nil {
		b.facts.SetBye(bye.Round, bye.stored(p))
	}
	return f
}

func (b *builder) addLapsed(bye Bye) *Fault {
	p, unknown := b.find(bye.Player)
	if f := cmp.Or(unknown, bye.check(), b.checkStarted(bye.Round)); f != nil {
		return f
	}
	if !bye.Kind.grantable() {
		return invalid("Kind", "a %v bye cannot be granted", bye.Kind).For(bye.Player)
	}
	if !b.facts.AddLapsed(bye.Round, bye.stored(p)) {
		return twiceInRound(bye.Player)
	}
	return nil
}

func (bye Bye) check() *Fault {
	if !byeKindNames.Valid(bye.Kind) {
		return invalid("Kind", "%v is unknown", bye.Kind).For(bye.Player)
	}
	return checkGameScore("Score", bye.Score)
}

func (b *builder) addWaiver(w Waiver) *Fault {
	if f := cmp.Or(b.checkStarted(w.Round), b.checkWaiver(w)); f != nil {
		return f
	}
	b.facts.AddWaiver(ledger.Waiver(w.in(w.Round)))
	return nil
}
