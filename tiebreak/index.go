package tiebreak

import (
	"hash/maphash"
	"runtime"
)

// index finds the row of an ID. Its map is keyed by a short hash, since one keyed
// by the IDs is three times the size, and in a large field outgrows the cache.
type index struct {
	ids     []ID
	seed    maphash.Seed     // of the hash; it decides nothing
	byHash  map[uint32]int32 // the first row with each hash
	clashes map[ID]int32     // the few later ones
}

func newIndex(ids []ID) index {
	return index{ids: ids, seed: maphash.MakeSeed(), byHash: make(map[uint32]int32, len(ids)), clashes: map[ID]int32{}}
}

func (x *index) hash(id ID) uint32 { return uint32(maphash.String(x.seed, string(id))) }

// add enters a row, and reports whether its ID is new.
func (x *index) add(row int32) bool {
	id := x.ids[row]
	hash := x.hash(id)
	if _, taken := x.byHash[hash]; !taken {
		x.byHash[hash] = row
		return true
	}
	if x.find(id) != nobody {
		return false
	}
	x.clashes[id] = row
	return true
}

// find returns the row of id, or nobody.
func (x *index) find(id ID) int32 {
	if row, ok := x.byHash[x.hash(id)]; ok && x.ids[row] == id {
		return row
	}
	if row, ok := x.clashes[id]; ok {
		return row
	}
	return nobody
}

// lookups finds the opponents of many cells, a batch at a time.
type lookups struct {
	index *index
	n     int
	ids   [batch]ID
	cells [batch]*cell
}

// add asks for c.opponent to be set to the row of id, which is not empty, by
// the next flush.
func (l *lookups) add(id ID, c *cell) {
	l.ids[l.n], l.cells[l.n] = id, c
	if l.n++; l.n == batch {
		l.flush()
	}
}

// flush is find for the whole batch, with a loop for each read that may miss the
// cache. Without that, ranking 100,000 players takes about twice as long.
func (l *lookups) flush() {
	x, ids := l.index, l.ids[:l.n]
	var hashes [batch]uint32
	var rows [batch]int32
	var found [batch]ID
	var first byte
	for _, id := range ids {
		first |= id[0] // only to fetch the bytes
	}
	runtime.KeepAlive(first)
	for k, id := range ids {
		hashes[k] = x.hash(id)
	}
	for k := range ids {
		rows[k] = x.byHash[hashes[k]]
	}
	for k := range ids {
		found[k] = x.ids[rows[k]]
	}
	for k, id := range ids {
		if found[k] != id { // unknown, or another ID has the same hash
			rows[k] = x.find(id)
		}
		l.cells[k].opponent = rows[k]
	}
	l.n = 0
}
