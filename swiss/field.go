package swiss

import (
	"math/rand/v2"
	"slices"

	"github.com/arbiter/arbiter/internal/seeded"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
	"github.com/arbiter/arbiter/tiebreak"
)

// Field is the players whom a [Pairer] must pair: those present, less any who
// are pinned or have been given their opponent or bye by another rule. It is
// made by [Event.Pair], and is good until that call returns, on one goroutine.
type Field struct {
	h       *history
	members []member // ascending
	// setAside holds those whom Without has named, due in the round or not.
	setAside []ledger.Index
	// lenient lets a dead end take the fewest rematches.
	lenient bool
	// fewestByes bars from the bye only those who have had more than another.
	fewestByes bool
}

func (h *history) whole() *Field {
	f := &Field{h: h, members: make([]member, len(h.who))}
	for m := range f.members {
		f.members[m] = member(m)
	}
	return f
}

// check refuses a field that no event has made.
func (f *Field) check() *Fault {
	if f == nil || f.h == nil {
		return invalid("Field", "a pairing method takes its field from Event.Pair")
	}
	return nil
}

// Round returns the number of the round to pair.
func (f *Field) Round() int { return f.h.Round }

// Event returns a copy of the event, for its rules, players and past games.
func (f *Field) Event() *Event { return f.h.event.Clone() }

// Standings returns the standings of the whole event before the round.
func (f *Field) Standings() (tiebreak.Standings, error) {
	e := f.h.event
	return tiebreak.Rank(e.crosstable(e.facts.Started(), e.seedOrder(f.h.Round)), e.rules.TieBreaks)
}

// Allowed reports whether two players of the round may meet: they have not met,
// and no ban keeps them apart. Under a pairer that is like a built-in one, it is
// whatever that method allows.
func (f *Field) Allowed(a, b ID) bool {
	m, n := f.h.member(a), f.h.member(b)
	return m != noMember && n != noMember && m != n && f.h.breach(m, n) == ""
}

// AllowedBye reports whether a player of the round may have the pairing bye:
// under a custom pairer, whether nobody in the round has had fewer.
func (f *Field) AllowedBye(player ID) bool {
	m := f.h.member(player)
	return m != noMember && !f.h.barredFromBye(m)
}

// Rematches reports whether Rules.Rematches applies to this call. If so, and the
// field has no pairing within what is allowed, the pairer should take the fewest
// rematches or a further bye, and own up to each with a [NoteRematch] or
// [NoteSecondBye]. Games that are [Field.Banned] stay barred.
func (f *Field) Rematches() bool { return f.lenient }

// Banned reports whether a ban keeps two players of the round apart.
func (f *Field) Banned(a, b ID) bool {
	m, n := f.h.member(a), f.h.member(b)
	return m != noMember && n != noMember && m != n && f.h.banned(m, n)
}

// Pair returns the game between two players with its colours allocated as FIDE
// C.04.3, 5.2, does.
func (f *Field) Pair(a, b ID) Pair {
	m, n := f.h.member(a), f.h.member(b)
	if m == noMember || n == noMember || m == n {
		return Pair{First: a, Second: b} // Event.Pair will name the fault
	}
	return f.h.pair(m, n)
}

// Rand returns a new source of random numbers that depends only on Rules.Seed
// and the round.
func (f *Field) Rand() *rand.Rand {
	return rand.New(new(seeded.New(f.h.Seed, "swiss/pairer", uint64(f.h.Round))))
}

// Without returns the field less some players, to hand on to another Pairer. To
// keep a [RoundRobin] to its own part, name also those of the other part who are
// absent from this round.
func (f *Field) Without(players ...ID) *Field {
	var members []member
	setAside := slices.Clip(f.setAside)
	for _, id := range players {
		if p, ok := f.h.event.facts.Find(id); ok {
			members, setAside = append(members, f.h.at[p]), append(setAside, p)
		}
	}
	rest := f.without(members...)
	rest.setAside = setAside
	return rest
}

func (f *Field) without(members ...member) *Field {
	gone := slices.Sorted(slices.Values(members))
	rest := *f
	rest.members = slices.DeleteFunc(slices.Clone(f.members), func(m member) bool {
		_, found := slices.BinarySearch(gone, m)
		return found
	})
	return &rest
}

func (h *history) pair(a, b member) Pair {
	p := h.method.Colours(&h.Field, int32(a), int32(b))
	return Pair{First: h.id(member(p.First)), Second: h.id(member(p.Second))}
}

// byStandings returns the members, best first.
func (f *Field) byStandings() ([]member, error) {
	ranked, err := f.h.ranking()
	in := make([]bool, len(f.h.who))
	for _, m := range f.members {
		in[m] = true
	}
	return slices.DeleteFunc(slices.Clone(ranked), func(m member) bool { return !in[m] }), err
}
