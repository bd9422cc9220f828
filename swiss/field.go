package swiss

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/seeded"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"github.com/arbiter/arbiter/tiebreak"
)

// Field is the players whom a [Pairer] must pair: those present, less any who
// are pinned or have been given their opponent or bye by another rule. It is
// made by [Event.Pair], and is good until that call returns, on one goroutine.
type Field struct {
	h       *history
	members []int32 // ascending
	// lenient lets a dead end take the fewest rematches.
	lenient bool
	// fewestByes bars from the bye only those who have had more than another.
	fewestByes bool
}

func (h *history) whole() *Field {
	f := &Field{h: h, members: make([]int32, len(h.who))}
	for m := range f.members {
		f.members[m] = int32(m)
	}
	return f
}

// Contender is a player's state before the round to pair.
type Contender struct {
	ID ID `json:"id"`
	// Score is the points so far and the round's virtual points.
	Score Points `json:"score"`
	// Byes counts the player's pairing byes.
	Byes int `json:"byes,omitempty"`
}

// Round returns the number of the round to pair.
func (f *Field) Round() int { return f.h.Round }

// Event returns a copy of the event, for its rules, players and past games.
func (f *Field) Event() *Event { return f.h.event.Clone() }

// Players returns the players to pair, by score and then by seed.
func (f *Field) Players() []Contender {
	list := make([]Contender, len(f.members))
	for i, m := range f.members {
		p := &f.h.Players[m]
		list[i] = Contender{ID: f.h.id(m), Score: Points(p.Score), Byes: int(p.Byes)}
	}
	slices.SortStableFunc(list, func(a, b Contender) int { return cmp.Compare(b.Score, a.Score) })
	return list
}

// Standings returns the standings of the whole event before the round.
func (f *Field) Standings() (tiebreak.Standings, error) {
	e := f.h.event
	return tiebreak.Rank(e.crosstable(e.started, e.seedOrder(f.h.Round)), e.rules.TieBreaks)
}

// Allowed reports whether two players of the round may meet: they have not met,
// and no ban keeps them apart.
func (f *Field) Allowed(a, b ID) bool {
	m, n := f.h.member(a), f.h.member(b)
	return m != pairing.Nobody && n != pairing.Nobody && m != n && f.h.breach(m, n) == ""
}

// Pair returns the game between two players with its colours allocated as FIDE
// C.04.3, 5.2, does.
func (f *Field) Pair(a, b ID) Pair {
	m, n := f.h.member(a), f.h.member(b)
	if m == pairing.Nobody || n == pairing.Nobody || m == n {
		return Pair{First: a, Second: b} // Event.Pair will name the fault
	}
	return f.h.pair(m, n)
}

// Rand returns a new source of random numbers that depends only on Rules.Seed
// and the round.
func (f *Field) Rand() *rand.Rand {
	return rand.New(new(seeded.New(f.h.Seed, "swiss/pairer", uint64(f.h.Round))))
}

// Without returns the field less some players, to hand on to another Pairer.
func (f *Field) Without(players ...ID) *Field {
	members := make([]int32, len(players))
	for i, id := range players {
		members[i] = f.h.member(id)
	}
	return f.without(members...)
}

func (f *Field) without(members ...int32) *Field {
	gone := slices.Sorted(slices.Values(members))
	rest := *f
	rest.members = slices.DeleteFunc(slices.Clone(f.members), func(m int32) bool {
		_, found := slices.BinarySearch(gone, m)
		return found
	})
	return &rest
}

func (f *Field) has(member int32) bool {
	_, found := slices.BinarySearch(f.members, member)
	return found
}

func (h *history) member(id ID) int32 {
	if p, ok := h.event.list().index[id]; ok {
		return h.at[p]
	}
	return pairing.Nobody
}

func (h *history) pair(a, b int32) Pair {
	p := fide.Colours(&h.Field, a, b)
	return Pair{First: h.id(p.First), Second: h.id(p.Second)}
}

// byStandings returns the members, best first.
func (f *Field) byStandings() ([]int32, error) {
	table, err := f.h.standings()
	if err != nil {
		return nil, err
	}
	in := make([]bool, len(f.h.who))
	for _, m := range f.members {
		in[m] = true
	}
	order := make([]int32, 0, len(f.members))
	if f.h.ranked == nil {
		f.h.ranked = make([]int32, len(table.Rows))
		for i, row := range table.Rows {
			f.h.ranked[i] = f.h.member(row.Player)
		}
	}
	for _, m := range f.h.ranked {
		if m != pairing.Nobody && in[m] {
			order = append(order, m)
		}
	}
	return order, nil
}

// leastByes returns the fewest pairing byes of anyone in the round, set aside or not.
func (h *history) leastByes() int32 {
	least := int32(MaxRounds)
	for m := range h.Players {
		least = min(least, h.Players[m].Byes)
	}
	return least
}

// view is the input of an engine, with the member behind each of its players.
type view struct {
	pairing.Field
	h       *history
	members []int32
}

// view returns the field for an engine, in seed order. It shares the history's
// players where it can, so an engine's caller must not change them.
func (f *Field) view() *view {
	if len(f.members) < len(f.h.who) || f.fewestByes {
		return f.viewOf(f.members)
	}
	v := &view{Field: f.h.Field, h: f.h, members: f.members}
	v.Rematches = f.lenient
	return v
}

// viewOf returns a copy of the field in any order of its members.
func (f *Field) viewOf(members []int32) *view {
	v := &view{Field: f.h.Field, h: f.h, members: members}
	v.Rematches = f.lenient
	v.Players = make([]pairing.Player, len(members))
	place := slices.Repeat([]int32{pairing.Nobody}, len(f.h.who))
	for i, m := range members {
		place[m] = int32(i)
	}
	met, least := make([]int32, 0, len(members)*(v.Round-1)), f.h.leastByes()
	for i, m := range members {
		p, start := f.h.Players[m], len(met)
		for _, opponent := range p.Met {
			if place[opponent] != pairing.Nobody {
				met = append(met, place[opponent])
			}
		}
		p.Met = met[start:len(met):len(met)]
		if f.fewestByes {
			p.ByeBarred = p.Byes > least
		}
		v.Players[i] = p
	}
	return v
}

func (v *view) id(i int32) ID { return v.h.id(v.members[i]) }

// draft turns an engine's answer into IDs.
func (v *view) draft(pairs []pairing.Pair, bye int32) Draft {
	d := Draft{Pairs: make([]Pair, len(pairs))}
	players, roster := make([]int32, 0, 2*len(pairs)), v.h.event.list()
	for _, p := range pairs {
		players = append(players, v.h.who[v.members[p.First]], v.h.who[v.members[p.Second]])
	}
	for i := range d.Pairs {
		d.Pairs[i] = Pair{First: roster.ids[players[2*i]], Second: roster.ids[players[2*i+1]]}
	}
	roster.drafted.Store(&players)
	if bye != pairing.Nobody {
		d.Byes = []Bye{{Player: v.id(bye), Kind: PairingBye}}
	}
	return d
}

// failure turns an engine's dead end into a fault; other errors pass.
func (v *view) failure(err error) error {
	dead, ok := errors.AsType[*pairing.DeadEnd](err)
	if !ok {
		return err
	}
	stuck := make([]ID, len(dead.Stuck))
	for i, p := range dead.Stuck {
		stuck[i] = v.id(p)
	}
	f := core.Faultf(ErrDeadEnd, "no legal pairing exists: %s cannot all be given an opponent or the bye", listIDs(stuck))
	if len(stuck) == 1 {
		f.Message = "no legal pairing exists: " + string(stuck[0]) + " can be given neither an opponent nor the bye"
	}
	return v.h.event.rules.cite(f.For(stuck...).InRound(v.Round))
}

// namer makes the lists of IDs in notes from one block of memory.
type namer struct {
	v     *view
	block []ID
}

func (v *view) namer(notes int) *namer { return &namer{v, make([]ID, 0, 2*notes)} }

func (n *namer) of(players ...int32) []ID {
	start := len(n.block)
	for _, p := range players {
		if p != pairing.Nobody {
			n.block = append(n.block, n.v.id(p))
		}
	}
	if start == len(n.block) {
		return nil
	}
	return slices.Clip(n.block[start:])
}
