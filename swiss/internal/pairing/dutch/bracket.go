package dutch

import "slices"

// bracket is a scoregroup with the players moved down to it, and a candidate.
type bracket struct {
	group   int
	members []int32 // by rank
	mdps    int     // how many of the first members were moved down
	mate    []int32 // for each place, the opponent's place or nobody
}

// newBracket returns a bracket with room for the largest scoregroup and a few MDPs.
func (e *engine) newBracket() *bracket {
	const fewMDPs = 4
	room := 0
	for g := range e.groups {
		room = max(room, int(e.groups[g].own.size)+fewMDPs)
	}
	return &bracket{members: make([]int32, 0, room), mate: make([]int32, 0, room)}
}

// open makes b the bracket of scoregroup g, with nobody paired.
func (e *engine) open(b *bracket, g int, mdps []int32) {
	b.group, b.mdps = g, len(mdps)
	b.members = append(append(b.members[:0], mdps...), e.residents(g)...)
	b.mate = slices.Grow(b.mate[:0], len(b.members))[:len(b.members)]
	b.clear()
}

func (b *bracket) clear() {
	for i := range b.mate {
		b.mate[i] = nobody
	}
}

func (b *bracket) join(i, j int32) { b.mate[i], b.mate[j] = j, i }

func (b *bracket) isMDP(i int32) bool { return int(i) < b.mdps }

// appendFloaters appends the players who have no opponent, by rank.
func (b *bracket) appendFloaters(list []int32) []int32 {
	for i, j := range b.mate {
		if j == nobody {
			list = append(list, b.members[i])
		}
	}
	return list
}

// appendRemainder appends the places of the residents who have no opponent.
func (b *bracket) appendRemainder(list []int32) []int32 {
	for i := b.mdps; i < len(b.mate); i++ {
		if b.mate[i] == nobody {
			list = append(list, int32(i))
		}
	}
	return list
}
