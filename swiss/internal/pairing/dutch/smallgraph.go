package dutch

import (
	"iter"
	"math/bits"
)

// smallSize is the most players that the packed costs and keys of the small
// solver have room for. A bit for each of their subsets takes 512 bytes.
const smallSize = 12

// set is a set of places in a small bracket.
type set uint16

func (s set) first() int32     { return int32(bits.TrailingZeros16(uint16(s))) }
func (s set) size() int        { return bits.OnesCount16(uint16(s)) }
func (s set) has(i int32) bool { return s>>i&1 != 0 }

// appendOf appends the members at the places of s.
func (s set) appendOf(list, members []int32) []int32 {
	for ; s != 0; s &= s - 1 {
		list = append(list, members[s.first()])
	}
	return list
}

// smallGraph is the legal pairs of a small bracket.
type smallGraph struct {
	all, mdps set
	lower     [smallSize]set    // the legal opponents of lower rank
	weight    [smallSize]uint64 // of an MDP's score in a list; see scoreList

	// pairable has a bit for each set that has a perfect matching. The first six
	// places of a set choose its bit in a word, and the others choose the word.
	pairable [1 << smallSize / 64]uint64
}

// Of the 64 sets in a word of pairable, holding[i] marks those with place i among
// the first six, and ofSize[k] those with k of the six.
var holding, ofSize = func() (holding [smallSize]uint64, ofSize [7]uint64) {
	for s := range set(64) {
		ofSize[s.size()] |= 1 << s
		for i := range int32(6) {
			holding[i] |= count[uint64](s.has(i)) << s
		}
	}
	return holding, ofSize
}()

// join adds the pair of place i and a later place j, which is no earlier than that
// of any pair so far. The pairable sets grow as in a knapsack: the pair joins every
// set that has neither of its players, 64 sets at a time.
func (g *smallGraph) join(i, j int) {
	g.lower[i] |= 1 << j
	pair, taken := set(1<<i|1<<j), holding[i]|holding[j]
	for w := range set(1<<j+63) / 64 { // the words of the sets of places before j
		if w&(pair/64) == 0 {
			g.pairable[w|pair/64] |= (g.pairable[w] &^ taken) << (pair % 64)
		}
	}
}

// build fills a zero graph.
func (g *smallGraph) build(e *engine, members []int32, mdps int) {
	g.all, g.mdps, g.pairable[0] = 1<<len(members)-1, 1<<mdps-1, 1
	for j := mdps; j < len(members); j++ {
		for i, v := range members[:j] {
			if e.legal(v, members[j]) {
				g.join(i, j)
			}
		}
	}
	e.stepsLeft -= 4 * len(members) // about what the loops above take

	sum := uint64(0)
	for i := mdps - 1; i >= 0; i-- {
		g.weight[i] = sum + 1
		if i+1 < mdps && e.players[members[i]].group == e.players[members[i+1]].group {
			g.weight[i] = g.weight[i+1]
		}
		sum += g.weight[i]
	}
}

func (g *smallGraph) canPair(s set) bool { return g.pairable[s/64]>>(s%64)&1 != 0 }

// leaving yields the sets of k floaters that let all the others be paired.
func (g *smallGraph) leaving(k int) iter.Seq[set] {
	return func(yield func(set) bool) {
		for w := range g.all/64 + 1 {
			ofSix := g.all.size() - k - w.size()
			if ofSix < 0 || ofSix >= len(ofSize) {
				continue
			}
			for word := g.pairable[w] & ofSize[ofSix]; word != 0; word &= word - 1 {
				if !yield(g.all &^ (64*w + set(bits.TrailingZeros64(word)))) {
					return
				}
			}
		}
	}
}

// scoreList returns a number that orders lists of MDPs' scores as the rules do:
// each score outweighs all the lower ones together. It is less than 2^smallSize.
func (g *smallGraph) scoreList(s set) (sum uint64) {
	for s &= g.mdps; s != 0; s &= s - 1 {
		sum += g.weight[s.first()]
	}
	return sum
}
