package groups

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// Note explains one thing about a pairing. Players are indexes of the field,
// and pairing.Nobody where a kind has no use for one.
type Note struct {
	Kind          Kind
	Player, Other int32
	Count         int32
	// Instead is a game that was not made because it would force Forced. Only
	// DownToSpare has them.
	Instead, Forced pairing.Pair
}

// Kind is what a note says.
type Kind uint8

// The kinds. Each game between two scores has one of the first six, in which
// Player goes down to Other, past Count score groups.
const (
	// DownOdd: the group had an odd number left, and only Player goes down.
	DownOdd Kind = iota
	// DownNoOpponent: several go down, and Player may meet nobody who is left to
	// the group by the groups above and the bye.
	DownNoOpponent
	// DownNoMorePairs: several go down, as the group allows no more games.
	DownNoMorePairs
	// DownToComplete: the group allows more games, but the rest could then not
	// be paired as well.
	DownToComplete
	// DownToSpare: Player could have had the game Instead, but that would force
	// the rematch or banned game Forced further down.
	DownToSpare
	// DownForLater: the group allows more games, but the look-ahead ruled them
	// out.
	DownForLater

	// DownAgain: Player, who goes down to Other, has done so Count times before.
	DownAgain
	// Rematch: Player and Other have met Count times before.
	Rematch
	// Avoided: Player and Other are in one avoided group.
	Avoided
	// SideYielded: Player was owed the side that Other gets.
	SideYielded

	// ByeLowest: Player, with Count earlier byes, is the lowest of those with
	// the fewest; under Random, drawn among those on that score.
	ByeLowest
	// ByePassedOn: Other had a better claim to the bye than Player, who has had
	// Count, but the rest could not then be paired.
	ByePassedOn
	// ByeForLater: the same, but it is a later round that could not be paired.
	ByeForLater
	// ByeAgain: Player, with Count earlier byes, is barred from the bye, and so
	// is everyone who could have had it.
	ByeAgain

	// LookAhead: the pairing that is otherwise best was given up to leave Count
	// more rounds pairable.
	LookAhead
)

func note(kind Kind, player, other, count int32) Note {
	nobody := pairing.Pair{First: pairing.Nobody, Second: pairing.Nobody}
	return Note{kind, player, other, count, nobody, nobody}
}

// result lists the games group by group: those within it, then those down.
func (r *round) result() Result {
	res := Result{Pairs: make([]pairing.Pair, 0, len(r.players)/2), Bye: pairing.Nobody}
	res.Notes = make([]Note, 0, min(len(r.players), int(r.groups())+1))
	if r.overruled != nil {
		res.Notes = append(res.Notes, note(LookAhead, pairing.Nobody, pairing.Nobody, r.openRounds))
	}
	bye := none
	leavers := make([]int32, 0, maxBag)
	for g := range r.groups() {
		leavers = leavers[:0]
		for u, end := r.starts[g], r.starts[g+1]; u < end; u++ {
			switch v := r.mates[u]; {
			case v >= end:
				leavers = append(leavers, u)
			case v > u:
				r.addGame(&res, u, v)
			case v == resting:
				bye = u
			}
		}
		shortage := r.shortage(g, len(leavers))
		for _, u := range leavers {
			r.explainDown(&res, u, leavers, shortage)
			r.addGame(&res, u, r.mates[u])
		}
	}
	if bye != none {
		r.addBye(&res, bye)
	}
	return res
}

// addGame adds a game and its flaws; u is the higher-ranked.
func (r *round) addGame(res *Result, u, v int32) {
	p, q := &r.players[u], &r.players[v]
	if r.rematching && r.meetings(u, v) > 0 {
		res.Notes = append(res.Notes, note(Rematch, p.index, q.index, r.meetings(u, v)))
	}
	if _, avoided := r.share(u, v); avoided {
		res.Notes = append(res.Notes, note(Avoided, p.index, q.index, 0))
	}
	if r.f.Initial != pairing.NoColour && !r.hasWhite(u, v, len(res.Pairs)) {
		p, q = q, p
	}
	res.Pairs = append(res.Pairs, pairing.Pair{First: p.index, Second: q.index})
	if clash(p.owed, q.owed) > 0 {
		if p.owed == pairing.White {
			p, q = q, p
		}
		res.Notes = append(res.Notes, note(SideYielded, p.index, q.index, 0))
	}
}

// residents returns the players of a group who have neither the bye nor an
// opponent above it.
func (r *round) residents(g int32) []int32 {
	return slices.DeleteFunc(span(r.starts[g], r.starts[g+1]), func(u int32) bool { return r.mates[u] < r.starts[g] })
}

// shortage says why a group sends down so many, where no two of them could meet.
func (r *round) shortage(g int32, leavers int) Kind {
	if leavers < 2 {
		return DownOdd
	}
	strict := *r
	strict.rematching = false
	switch _, unmatched, err := strict.maximum(r.residents(g)); {
	case err == nil && unmatched >= leavers:
		return DownNoMorePairs
	case r.overruled != nil && !slices.Equal(r.overruled[:r.starts[g+1]], r.mates[:r.starts[g+1]]):
		return DownForLater
	}
	return DownToComplete
}

// hasOpponent reports whether u may meet one of their group's residents.
func (r *round) hasOpponent(u int32) bool {
	g := r.players[u].group
	for v := r.starts[g]; v < r.starts[g+1]; v++ {
		if v != u && r.mates[v] >= r.starts[g] && r.legal(u, v) {
			return true
		}
	}
	return false
}

// explainDown says why u, one of a group's leavers, goes down. If two leavers
// could have met, only a bar between their opponents or the look-ahead can have
// kept them apart, as the exchange would save two pair-downs.
func (r *round) explainDown(res *Result, u int32, leavers []int32, shortage Kind) {
	v := r.mates[u]
	p, q := &r.players[u], &r.players[v]
	n := note(shortage, p.index, q.index, q.group-p.group-1)
	if len(leavers) > 1 && !r.hasOpponent(u) {
		n.Kind = DownNoOpponent
	}
	if at := slices.IndexFunc(leavers, func(w int32) bool { return w != u && r.legal(u, w) }); at >= 0 {
		n.Kind = DownForLater
		if w := leavers[at]; !r.legal(v, r.mates[w]) {
			n.Kind, n.Instead, n.Forced = DownToSpare, r.pairOf(u, w), r.pairOf(v, r.mates[w])
		}
	}
	res.Notes = append(res.Notes, n)
	if p.downs > 0 {
		res.Notes = append(res.Notes, note(DownAgain, p.index, q.index, int32(p.downs)))
	}
}

func (r *round) pairOf(u, v int32) pairing.Pair {
	return pairing.Pair{First: r.indexOf(min(u, v)), Second: r.indexOf(max(u, v))}
}

func (r *round) addBye(res *Result, u int32) {
	res.Bye = r.indexOf(u)
	n := note(ByeLowest, res.Bye, pairing.Nobody, r.of(u).Byes)
	if best := r.bestClaimant(); r.claim(best) != r.claim(u) {
		n.Kind, n.Other = ByePassedOn, r.indexOf(best)
		if r.overruled != nil {
			if first := int32(slices.Index(r.overruled, resting)); r.claim(first) != r.claim(u) {
				n.Kind, n.Other = ByeForLater, r.indexOf(first)
			}
		}
	}
	res.Notes = append(res.Notes, n)
	if r.of(u).ByeBarred {
		res.Notes = append(res.Notes, note(ByeAgain, res.Bye, pairing.Nobody, n.Count))
	}
}
