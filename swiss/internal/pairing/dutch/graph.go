package dutch

import (
	"encoding/binary"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// This file says who may meet whom. That is read from the players' past
// opponents, bans and colours, unless the round is tight enough to store it.

// legal reports whether C1, C3 and the bans let a play b.
func (e *engine) legal(a, b int32) bool { return !e.clash(a, b) && e.unmet(a, b) }

// clash reports whether C3 keeps a from b.
func (e *engine) clash(a, b int32) bool { return e.players[a].guaranteed&e.players[b].guaranteed != 0 }

// unmet reports whether C1 and the bans let a play b.
func (e *engine) unmet(a, b int32) bool {
	if e.stored != nil && !e.clash(a, b) {
		return e.stored.Neighbours(a).Has(b)
	}
	mayHaveMet := e.metBits == nil || e.metBits[a]&pairing.MetBit(b) != 0
	return (!mayHaveMet || !slices.Contains(e.f.Players[a].Met, b)) && (e.banClasses == nil || !e.banned(a, b))
}

// expectQuestions makes unmet quicker, for a round that will ask it about pairs
// all over the field.
func (e *engine) expectQuestions() {
	if e.metBits != nil || e.store() {
		return
	}
	e.metBits = make([]uint64, len(e.players))
	for v := range e.metBits {
		for _, w := range e.f.Players[v].Met {
			e.metBits[v] |= pairing.MetBit(w)
		}
	}
}

// banned takes time by the shorter list of bans, since one player can be in thousands.
func (e *engine) banned(a, b int32) bool {
	few, many := e.f.Players[a].Bans, e.f.Players[b].Bans
	if len(few) > len(many) {
		few, many = many, few
	}
	for _, ban := range few {
		if _, found := slices.BinarySearch(many, ban); found {
			return true
		}
	}
	return false
}

// banMembers returns the players of each ban, or nil if there is none.
func (e *engine) banMembers() (members [][]int32) {
	for v := range e.f.Players {
		for _, ban := range e.f.Players[v].Bans {
			members = append(members, make([][]int32, max(0, int(ban)+1-len(members)))...)
			members[ban] = append(members[ban], int32(v))
		}
	}
	return members
}

// formBanClasses counts the bans into each player's refused, and gives one class
// to the players who are in the same large bans; class 0 is in none. A matching
// takes a class for a kind, which costs less than an exception for each pair.
func (e *engine) formBanClasses() {
	members := e.banMembers()
	if members == nil {
		return
	}
	// A ban is large if it holds over a sixteenth of the field, so that few can be.
	n := len(e.players)
	small := max(3, n/16)
	e.banClasses = [][]int32{nil}
	classes := map[string]int32{"": 0}
	var large []int32
	var key []byte
	for v := range e.players {
		p := &e.players[v]
		large, key = large[:0], key[:0]
		for _, ban := range e.f.Players[v].Bans {
			p.refused = int32(min(n, int(p.refused)+len(members[ban])-1))
			if len(members[ban]) > small {
				large, key = append(large, ban), binary.AppendUvarint(key, uint64(ban))
			}
		}
		class, ok := classes[string(key)]
		if !ok {
			class = int32(len(e.banClasses))
			classes[string(key)] = class
			e.banClasses = append(e.banClasses, slices.Clone(large))
		}
		p.banClass = class
	}
}

// classesBanned reports whether a large ban keeps all of one class from all of another.
func (e *engine) classesBanned(a, b int32) bool {
	return a != 0 && b != 0 && pairing.Share(e.banClasses[a], e.banClasses[b])
}

// maxStored is the largest field whose legal pairs are ever stored. They take a
// bit each, so half a megabyte at this size. Beyond it memory stays linear.
const maxStored = 2048

// storedGraph holds the legal pairs. Its vertices are the players and then the
// bye, whose neighbours are those who may have it.
type storedGraph struct {
	*matching.Dense
	from  int          // a scoregroup, or -1
	below matching.Set // it, those below it and the bye
	set   matching.Set // working storage
}

// store makes e.stored if the field is small enough, and reports whether it is.
func (e *engine) store() bool {
	n := len(e.players)
	if e.stored != nil || n > maxStored {
		return e.stored != nil
	}
	s := &storedGraph{Dense: matching.NewDense(n + 1), from: -1, below: matching.NewSet(n + 1), set: matching.NewSet(n + 1)}
	var compatible [3]matching.Set // under C3, with a player who is guaranteed that colour
	for colour := range compatible {
		compatible[colour] = matching.NewSet(n + 1)
		for v := range int32(n) {
			if pairing.Colour(colour)&e.players[v].guaranteed == 0 {
				compatible[colour].Add(v)
			}
		}
	}
	bye := int32(n)
	for v := range int32(n) {
		row := s.Neighbours(v)
		copy(row, compatible[e.players[v].guaranteed])
		row.Remove(v)
		for _, w := range e.f.Players[v].Met {
			row.Remove(w)
		}
		if e.takesBye(v) {
			row.Add(bye)
			s.Neighbours(bye).Add(v)
		}
	}
	for _, members := range e.banMembers() {
		clear(s.set)
		for _, v := range members {
			s.set.Add(v)
		}
		for _, v := range members {
			s.Neighbours(v).RemoveAll(s.set)
		}
	}
	e.stored = s
	return true
}

// countMeetings readies a round for weighing rematches.
func (e *engine) countMeetings() {
	n := len(e.players)
	e.rematched = make([]uint64, n)
	if n <= maxStored {
		e.timesMet = make([]uint16, n*n)
	}
	lastMetBy := make([]int, n) // a player plus one
	for v := range n {
		for _, w := range e.f.Players[v].Met {
			e.rematched[v] += count[uint64](lastMetBy[w] == v+1)
			lastMetBy[w] = v + 1
			if e.timesMet != nil {
				e.timesMet[v*n+int(w)]++
			}
		}
	}
}

// meetings returns how often a has played b.
func (e *engine) meetings(a, b int32) int {
	if e.timesMet == nil {
		return e.f.Meetings(a, b)
	}
	return int(e.timesMet[int(a)*len(e.players)+int(b)])
}

// leftOver returns how many of the floaters, the scoregroups from g down and the
// bye a maximum matching leaves over, counting no further than most. It needs
// e.stored.
func (e *engine) leftOver(floaters []int32, g, most int) int {
	s := e.stored
	if s.from != g {
		s.from = g
		clear(s.below)
		for _, v := range e.downFrom(g) {
			s.below.Add(v)
		}
		if e.odd {
			s.below.Add(int32(len(e.players)))
		}
	}
	copy(s.set, s.below)
	for _, v := range floaters {
		s.set.Add(v)
	}
	return s.Unmatched(s.set, most)
}
