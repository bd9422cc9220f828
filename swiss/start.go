package swiss

import (
	"cmp"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// Start begins the round of a draft. A draft sent twice is [ErrStarted], and one
// made before the event last changed is [ErrStaleDraft]. A draft that was edited
// or made by hand must place every player once, and break no absolute rule that
// it does not waive; the error lists each fault.
func (e *Event) Start(d Draft) error {
	if f := e.checkDraft(&d); f != nil {
		return f
	}
	laid, faults := e.lay(&d)
	if _, sealed, _ := strings.Cut(d.Basis, "."); faults != nil || sealed != seal(laid, d.Waivers) {
		if faults = unwaived(append(faults, e.history().breaches(laid)...), d.Waivers); faults != nil {
			return faults
		}
	}
	r := e.ownRound(d.Round)
	r.seats = append(r.seats, make([]seat, e.size()-len(r.seats))...)
	for p, due := range laid.due {
		switch p := int32(p); {
		case due:
		case e.penaltyDue(p, d.Round):
			r.setSeat(p, byeSeat(PenaltyBye))
		case e.isOut(p, d.Round): // a bye granted before they left has lapsed
			r.setSeat(p, 0)
		}
	}
	r.games = laid.games
	for i := range r.games {
		g := &r.games[i]
		for side, p := range g.players {
			if !laid.due[p] {
				g.forfeit(side)
				g.excused = true
			}
		}
	}
	r.arrange()
	for _, bye := range laid.byes {
		r.setBye(bye.player, bye.Bye)
	}
	for _, w := range d.Waivers {
		r.waivers = append(r.waivers, w.in(0))
	}
	e.started++
	return nil
}

// checkDraft returns why a draft comes at the wrong time.
func (e *Event) checkDraft(d *Draft) *Fault {
	switch {
	case d.Round >= 1 && d.Round <= e.started:
		return core.Faultf(ErrStarted, "it has been started already").InRound(d.Round)
	case d.Round != e.started+1:
		return core.Faultf(ErrStaleDraft, "the draft is for round %d, and the next round is %d", d.Round, e.started+1).InField("Round")
	case d.Basis != "" && !strings.HasPrefix(d.Basis, e.basis()):
		return core.Faultf(ErrStaleDraft, "the event has changed since the draft was made; pair again").InRound(d.Round)
	}
	return e.checkNext(d.Adjourned)
}

// Undo takes back the pairing of the current round, which the caller names so
// that a request sent twice cannot take back two. It discards no result: with
// any reported it returns [ErrReported], until [Event.Correct] has taken them
// back. Whoever has entered or left during the round does so from that round.
func (e *Event) Undo(round int) error {
	if f := e.beforeCut(); f != nil {
		return f
	}
	if f := e.checkStarted(round); f != nil {
		return f
	}
	if round != e.started {
		return core.Faultf(ErrStarted, "round %d has started since", e.started).InRound(round)
	}
	var faults faultList
	for _, g := range e.rounds[round-1].games {
		if g.outcome != Pending && !g.byWithdrawal {
			a, b := e.id(g.players[0]), e.id(g.players[1])
			faults.add(core.Faultf(ErrReported, "%s against %s has a result", a, b).For(a, b).InRound(round))
		}
	}
	if faults != nil {
		return faults.err()
	}
	r := e.ownRound(round)
	r.games, r.waivers = nil, nil
	for p, s := range r.seats {
		if p := int32(p); s.tookPart() || e.penaltyDue(p, round) {
			r.setSeat(p, 0)
		}
	}
	e.started--
	for p, pr := range e.presence {
		m := pr.last(round + 1)
		if pr.missed = min(pr.missed, e.started); m.round != round+1 || m.announced {
			e.setPresence(p, pr)
			continue
		}
		e.setPresence(p, pr.without(round+1))
		if !m.out && e.penaltyDue(p, round) {
			e.setMove(p, move{round: round + 1, announced: true})
		}
		e.setMove(p, move{round: round, out: m.out})
	}
	return nil
}

// Seat puts a player who has entered or come back since the current round was
// paired into that round: against the holder of the pairing bye, who loses it,
// or else with the bye. No other table changes. It is refused if that would
// break an absolute rule, and in a round robin.
func (e *Event) Seat(player ID) error {
	round := e.started
	p, f := e.find(player)
	if f = cmp.Or(f, e.beforeCut(), e.checkStarted(round)); f != nil {
		return f
	}
	switch {
	case e.scheduled(round):
		return core.Faultf(ErrStarted, "a round robin has a fixed schedule").For(player).InRound(round)
	case e.seat(round, p).tookPart():
		return twiceInRound(player).InRound(round)
	case !e.isIn(p, round+1) || e.penaltyDue(p, round):
		return core.Faultf(ErrAbsentPlayer, "%s has withdrawn or has a penalty to serve", player).For(player).InRound(round)
	}
	next := e.Clone()
	pr := next.presence[p]
	pr.missed = min(pr.missed, round-1)
	next.setPresence(p, pr)
	next.setMove(p, move{round: round})
	next.setMove(p, move{round: round + 1})
	if err := next.seatWithBye(round, p); err != nil {
		return err
	}
	*e = *next
	return nil
}

func (e *Event) seatWithBye(round int, p int32) error {
	r := e.ownRound(round)
	holder := pairing.Nobody
	for q, s := range r.seats {
		if s == byeSeat(PairingBye) && e.isIn(int32(q), round+1) {
			holder = int32(q)
		}
	}
	r.setSeat(p, byeSeat(PairingBye))
	h := e.before(round).history()
	if holder == pairing.Nobody || h.at[holder] == pairing.Nobody {
		return h.breaches(layout{byes: []placedBye{{p, Bye{Player: e.id(p)}}}}).Err()
	}
	g := game{players: [2]int32{p, holder}, outcome: Pending}
	if h.pair(h.at[p], h.at[holder]).First != e.id(p) {
		g.players = [2]int32{holder, p}
	}
	if err := h.breaches(layout{games: []game{g}}).Err(); err != nil {
		return err
	}
	r = e.ownRound(round)
	r.games = append(r.games, g)
	e.fixTables(r.games)
	if f := numberTables(r.games); f != nil {
		return f
	}
	r.arrange()
	return nil
}
