package bracket

import (
	"cmp"
	"slices"
)

// Place is where a player stands in a bracket.
type Place struct {
	Rank   int `json:"rank"` // from 1; ties share it
	Player ID  `json:"player"`
	Seed   int `json:"seed"` // from 1
	// Playing says that the player has a match to come, so the rank may change.
	Playing bool `json:"playing,omitempty"`
}

// Champion returns the winner of the bracket. There is none before the final
// is decided, nor if both finalists lost it. If its winner is disqualified, the
// champion is whoever moves up to first place alone.
func (b *Bracket) Champion() (ID, bool) {
	p := b.titleHolder()
	if p >= 0 && b.players[p].disqualified {
		places := b.Places()
		if len(places) == 0 || places[0].Playing || len(places) > 1 && places[1].Rank == 1 {
			return "", false
		}
		return places[0].Player, true
	}
	return b.id(p), p >= 0
}

// titleHolder returns who won the last match for the title: a player, nobody or
// unknown.
func (b *Bracket) titleHolder() int32 {
	switch len(b.seeds) {
	case 0:
		return nobody
	case 1:
		return 0
	}
	if reset := b.links[b.title].winnerTo; reset != nowhere && !b.nodes[reset.match()].isEmpty() {
		return b.nodes[reset.match()].winner
	}
	return b.nodes[b.title].winner
}

// Places returns every player who is not disqualified, by rank and then by seed.
// A rank is 1 more than the number of players who came further, so those who
// went out in one round share it: 1, 2, 3, 3, 5... or in double elimination 1,
// 2, 3, 4, 5, 5, 7... A player who is still playing counts as reaching the best
// place open to them.
//
// Two players who both lose a match play no more, in the upper bracket too.
// Where that round's other losers play on, the two share the place below the
// worst that those can take. If nobody wins the final, the best rank is 2.
//
// With Rules.DistinctPlaces the order is the same, and the ranks count from 1.
func (b *Bracket) Places() []Place {
	places := make([]Place, 0, len(b.seeds))
	bestRank := 2
	for p, id := range b.seeds {
		depth, playing := b.depth(int32(p))
		if depth == 0 {
			bestRank = 1
		}
		if !b.players[p].disqualified {
			places = append(places, Place{Rank: depth, Player: id, Seed: p + 1, Playing: playing})
		}
	}
	slices.SortFunc(places, func(x, y Place) int { return cmp.Or(x.Rank-y.Rank, x.Seed-y.Seed) })
	depth, rank := 0, 1
	for i := range places {
		switch {
		case b.rules.DistinctPlaces:
			rank = i + 1
		case places[i].Rank != depth:
			depth, rank = places[i].Rank, max(bestRank, i+1)
		}
		places[i].Rank = rank
	}
	return places
}

// depth orders the players: it is twice their place, from 0, in a full draw,
// which leaves the odd numbers for those who fall between two places.
func (b *Bracket) depth(p int32) (depth int, playing bool) {
	if b.Rounds() == 0 {
		return 0, false
	}
	n := b.players[p].node
	l, winner := &b.links[n], b.nodes[n].winner
	if winner == unknown || winner == p {
		return 2 * int(l.best), winner == unknown
	}
	if othersPlayOn := l.loserTo != nowhere && l.section != Finals; othersPlayOn {
		return 2*int(l.out) + 1, false
	}
	return 2 * int(l.out), false
}
