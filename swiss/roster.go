package swiss

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
)

func (e *Event) find(id ID) (ledger.Index, *Fault) {
	p, ok := e.facts.Find(id)
	if !ok {
		return ledger.Nobody, unknownPlayer(id)
	}
	return p, nil
}

// known returns the player with an ID that the event itself gave out.
func (e *Event) known(id ID) ledger.Index {
	p, _ := e.facts.Find(id)
	return p
}

// addPlayers adds all of the players or none.
func (e *Event) addPlayers(players []Player) error {
	if f := checkSize(e.facts.Count()+len(players), e.facts.Rounds()); f != nil {
		return f
	}
	var faults core.Collector
	entrants, seen := make([]ledger.Player, len(players)), make(map[ID]struct{}, len(players))
	for i, p := range players {
		p.check(&faults)
		_, entered := e.facts.Find(p.ID)
		if _, listed := seen[p.ID]; entered || listed {
			faults.Add(core.Faultf(ErrRepeatedPlayer, "%s is entered twice", p.ID).For(p.ID))
		}
		entrants[i], seen[p.ID] = ledger.Player(p.clone()), struct{}{}
	}
	if faults == nil {
		e.facts.Enter(entrants)
	}
	return faults.Err()
}

// Enter adds players from the next round on. They score nothing for the rounds
// that they missed unless [Event.GrantBye] gives them something, and take their
// place in the seeding. [Event.Seat] puts one into the round under way.
func (e *Event) Enter(players ...Player) error {
	if f := e.beforeCut(); f != nil {
		return f
	}
	return e.addPlayers(players)
}

// Update replaces what is known of the player with p's ID. A changed rating
// changes the seeding from the next round on. (FIDE C.04.2, 2.3, allows that
// until round 4 is paired; the library leaves it to the director.) It is
// refused where it would change the schedule of a round robin under way.
func (e *Event) Update(p Player) error {
	i, unknown := e.find(p.ID)
	if unknown != nil {
		return unknown
	}
	var faults core.Collector
	if p.check(&faults); faults != nil {
		return faults.Err()
	}
	next := ledger.Player(p.clone())
	if from := e.scheduleStart(); from != 0 {
		if s := e.seeding(from); s.Order == ByRating && !e.facts.KeepsPlace(i, &next, from, s.Unrated) {
			return scheduleAltered()
		}
	}
	e.facts.Replace(i, next)
	return nil
}

// Remove strikes out a player who has never been paired, as if they had not
// been entered. For any other, use [Event.Withdraw].
func (e *Event) Remove(id ID) error {
	p, unknown := e.find(id)
	if unknown != nil {
		return unknown
	}
	if round := e.facts.FirstPaired(p); round != 0 {
		return core.Faultf(ErrStarted, "%s has been paired, so can only be withdrawn", id).For(id).InRound(round)
	}
	if e.seeded(id) {
		return core.Faultf(ErrStarted, "%s is in the cut, so can only be withdrawn", id).For(id)
	}
	if from := e.scheduleStart(); from != 0 && e.facts.IsIn(p, from) {
		return scheduleAltered()
	}
	e.facts.Strike(p)
	if e.facts.Struck() > e.facts.Count() {
		*e = *e.compact()
	}
	return nil
}

// compact returns the event without the gaps that Remove leaves in the roster, or
// e itself if it has none. Remove only marks a player as struck out, so that
// removing many takes linear time; pairing and its digests need the gaps closed.
func (e *Event) compact() *Event {
	if e.facts.Struck() == 0 {
		return e
	}
	next, err := FromRecord(e.Record())
	if err != nil {
		return e // only a custom value that has changed its name can cause this
	}
	next.boards = e.boards
	return next
}

// Player returns the player with an ID, and whether there is one.
func (e *Event) Player(id ID) (Player, bool) {
	p, ok := e.facts.Find(id)
	if !ok {
		return Player{}, false
	}
	return Player(*e.facts.Player(p)).clone(), true
}

// Players returns everyone who was entered, withdrawn or not, in the seed order
// of the next round: the first has pairing number 1.
func (e *Event) Players() []Player {
	players := make([]Player, e.facts.Count())
	for i, p := range e.seedOrder(e.facts.Started() + 1) {
		players[i] = Player(*e.facts.Player(p)).clone()
	}
	return players
}
