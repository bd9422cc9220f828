package bracket

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// departure is a withdrawal or a disqualification. A player may have one of
// each, so that taking back one leaves the other as it was.
type departure struct {
	player       int32
	disqualified bool
}

// Withdraw records that a player has left. Their results stand, and they
// forfeit each further match as soon as its opponent is known; nobody takes
// their seat. Of two who have both left, the first to do so forfeits; report
// [BothAbsent] to put both out. Withdrawing twice does nothing.
func (b *Bracket) Withdraw(id ID) error { return b.depart(id, false) }

// Reenter takes back a player's withdrawal, if any, and the forfeits that it
// gave. It returns [ErrDependent] as [Bracket.Correct] does, and
// [ErrDisqualified] for a player who is disqualified.
func (b *Bracket) Reenter(id ID) error {
	if p, ok := b.index[id]; ok && b.has(departure{p, true}) {
		return core.Faultf(ErrDisqualified, "%q is disqualified, and cannot come back", id).For(id)
	}
	return b.takeBack(id, false)
}

// Disqualify puts a player out as [Bracket.Withdraw] does, and also takes away
// their place: everyone below moves up. Their results stand, and nobody takes
// their seat. It may come after the final. Disqualifying twice does nothing.
func (b *Bracket) Disqualify(id ID) error { return b.depart(id, true) }

// UndoDisqualify takes back a player's disqualification, if any, and the
// forfeits that it gave. It returns [ErrDependent] as [Bracket.Correct] does.
func (b *Bracket) UndoDisqualify(id ID) error { return b.takeBack(id, true) }

// Withdrawn returns the players who have withdrawn, in the order in which they did.
func (b *Bracket) Withdrawn() []ID { return b.departed(false) }

// Disqualified returns the players who are disqualified, in the order in which
// they were.
func (b *Bracket) Disqualified() []ID { return b.departed(true) }

func (b *Bracket) departed(disqualified bool) []ID {
	var ids []ID
	for _, d := range b.departures {
		if d.disqualified == disqualified {
			ids = append(ids, b.seeds[d.player])
		}
	}
	return ids
}

func (b *Bracket) has(d departure) bool {
	if d.disqualified {
		return b.players[d.player].disqualified
	}
	return b.players[d.player].withdrawn
}

func (b *Bracket) depart(id ID, disqualified bool) error {
	p, f := b.player(id)
	if f != nil {
		return f
	}
	d := departure{p, disqualified}
	if b.has(d) {
		return nil
	}
	b.departures = append(b.departures, d)
	b.markDeparture(len(b.departures) - 1)
	if n := int(b.players[p].node); !b.Done() && b.nodes[n].winner == unknown {
		b.decide(n, nil)
	}
	return nil
}

func (b *Bracket) takeBack(id ID, disqualified bool) error {
	p, f := b.player(id)
	if f != nil {
		return f
	}
	i := slices.Index(b.departures, departure{p, disqualified})
	if i < 0 {
		return nil
	}
	rest := slices.Concat(b.departures[:i], b.departures[i+1:])
	if len(b.links) == 0 {
		b.setDepartures(rest)
		return nil
	}
	return b.revise(b.entry[p].match(), func(pending) { b.setDepartures(rest) })
}

// setDepartures replaces the departures, and decides no match by them.
func (b *Bracket) setDepartures(list []departure) {
	for _, d := range b.departures {
		b.players[d.player] = progress{node: b.players[d.player].node}
	}
	b.departures = list
	for i := range list {
		b.markDeparture(i)
	}
}

func (b *Bracket) markDeparture(i int) {
	d := b.departures[i]
	pr := &b.players[d.player]
	if pr.left == 0 {
		pr.left = int32(i + 1)
	}
	if d.disqualified {
		pr.disqualified = true
	} else {
		pr.withdrawn = true
	}
}
