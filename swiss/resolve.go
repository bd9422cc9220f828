package swiss

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
)

// resolved is a draft with its players found and its tables given.
type resolved struct {
	games []ledger.Game // by table
	byes  []ledger.Bye
}

// resolve finds the players of a draft of the next round. It also returns the
// faults that no waiver can lift: everyone who is due must stand in the draft
// once, and nobody else. An entry with such a fault is left out, so that the
// rest can still be judged.
//
// The draft's players may be given too, in the order of its seats, by a caller who
// expects them. Each is only taken if it has the draft's ID. Looking them all up
// would make a round of 10,000 players a quarter slower.
func (e *Event) resolve(d *Draft, expected ...ledger.Index) (resolved, Faults) {
	roll := rollCall{event: e, round: e.facts.Started() + 1, due: e.facts.Due(), placed: make([]bool, e.facts.Len()), expected: expected}
	r := resolved{games: make([]ledger.Game, 0, len(d.Pairs))}
	for _, pair := range d.Pairs {
		first, firstFits := roll.place(pair.First, true)
		second, secondFits := roll.place(pair.Second, true)
		badTable := checkTable(pair.Table)
		roll.faults.Add(badTable)
		if firstFits && secondFits && badTable == nil {
			r.games = append(r.games, ledger.Game{Players: [2]ledger.Index{first, second}, Table: int32(pair.Table), Outcome: Pending})
		}
	}
	for _, bye := range d.Byes {
		roll.faults.Add(bye.check())
		if bye.Kind.grantable() {
			roll.faults.Add(invalid("Byes", "%s's %v bye must be granted before the round is paired", bye.Player, bye.Kind).For(bye.Player))
		}
		if p, fits := roll.place(bye.Player, false); fits {
			r.byes = append(r.byes, bye.stored(p))
		}
	}
	roll.noteMissing()
	for _, w := range d.Waivers {
		roll.faults.Add(e.checkWaiver(w))
	}
	fixTables(&e.facts, r.games)
	roll.faults.Add(numberTables(r.games))
	for _, f := range roll.faults {
		f.Round = roll.round
	}
	return r, Faults(roll.faults)
}

// rollCall ticks off the players of a draft against those who are due.
type rollCall struct {
	event       *Event
	round       int
	due, placed []bool         // by ledger.Index
	expected    []ledger.Index // in the seats to come
	faults      core.Collector
}

// place ticks off the player of a game or a bye, and reports whether they belong there.
func (c *rollCall) place(id ID, inGame bool) (ledger.Index, bool) {
	p, f := c.find(id)
	if f != nil {
		c.faults.Add(f)
		return p, false
	}
	belongs := c.due[p] || inGame && c.event.keepsGame(p, c.round)
	switch {
	case c.placed[p]:
		c.faults.Add(twiceInRound(id))
	case !belongs:
		c.faults.Add(core.Faultf(ErrAbsentPlayer, "%s is not to be paired in this round", id).For(id))
	default:
		c.placed[p] = true
		return p, true
	}
	return p, false
}

func (c *rollCall) find(id ID) (ledger.Index, *Fault) {
	if len(c.expected) > 0 && c.event.facts.ID(c.expected[0]) == id {
		p := c.expected[0]
		c.expected = c.expected[1:]
		return p, nil
	}
	return c.event.find(id)
}

func (c *rollCall) noteMissing() {
	for p, due := range c.due {
		if due && !c.placed[p] {
			id := c.event.facts.ID(ledger.Index(p))
			c.faults.Add(core.Faultf(ErrMissingPlayer, "%s has neither a game nor a bye", id).For(id))
		}
	}
}
