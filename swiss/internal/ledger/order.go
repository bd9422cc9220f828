package ledger

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/internal/seeded"
	"golang.org/x/text/unicode/norm"
)

// SortByRating sorts players as FIDE C.04.2, 2.2, does, with the unrated at the
// rating given. It sorts packed numbers first, the rating above the Index, and
// looks at the players only within each run of equal ratings.
func (l *Ledger) SortByRating(order []Index, unrated int) {
	r := l.list()
	keys := make([]int64, len(order))
	for i, p := range order {
		keys[i] = -int64(cmp.Or(r.players[p].Rating, unrated))<<32 | int64(p)
	}
	slices.Sort(keys)
	for start := 0; start < len(keys); {
		end := start
		for ; end < len(keys) && keys[end]>>32 == keys[start]>>32; end++ {
			order[end] = Index(keys[end] & (1<<31 - 1))
		}
		if end-start > 1 {
			slices.SortFunc(order[start:end], r.compareEquallyRated)
		}
		start = end
	}
}

func (r *roster) compareEquallyRated(p, q Index) int {
	return cmp.Or(compareUnrated(&r.players[p], &r.players[q], r.names[p], r.names[q]), cmp.Compare(p, q))
}

// compareUnrated compares two players, with their folded names, by all but rating.
func compareUnrated(a, b *Player, nameA, nameB string) int {
	if a.SeedKey != b.SeedKey {
		return cmp.Compare(a.SeedKey, b.SeedKey)
	}
	if a.Title != b.Title {
		if c := cmp.Compare(titleRank(a.Title), titleRank(b.Title)); c != 0 {
			return c
		}
	}
	return cmp.Compare(nameA, nameB)
}

// ratingOrder is those who are in a round, by rating. Clones share it, so it is
// replaced and never changed.
type ratingOrder struct {
	round   int
	players []Index
	places  map[Index]int
}

// KeepsPlace reports whether next, in place of p, would leave those who are in a
// round that has started in the same order by rating. It sorts them once and then
// looks only at p's neighbours, so the caller must make no change that it refuses.
func (l *Ledger) KeepsPlace(p Index, next *Player, round, unrated int) bool {
	if l.byRating.round != round {
		players := slices.DeleteFunc(l.All(), func(q Index) bool { return !l.IsIn(q, round) })
		l.SortByRating(players, unrated)
		l.byRating = ratingOrder{round, players, make(map[Index]int, len(players))}
		for place, q := range players {
			l.byRating.places[q] = place
		}
	}
	place, in := l.byRating.places[p]
	if !in {
		return true
	}
	order, name := l.byRating.players, foldName(next.Name)
	precedes := func(q Index) bool {
		other := l.Player(q)
		byRating := cmp.Compare(cmp.Or(other.Rating, unrated), cmp.Or(next.Rating, unrated))
		return cmp.Or(byRating, compareUnrated(next, other, name, l.roster.names[q]), cmp.Compare(p, q)) < 0
	}
	return (place == 0 || !precedes(order[place-1])) && (place == len(order)-1 || precedes(order[place+1]))
}

// SortByLot sorts players by lots that depend on the seed, the purpose and each
// one's ID, so that another player changes nothing in their order.
func (l *Ledger) SortByLot(players []Index, seed uint64, purpose string) {
	lots := make(map[Index]uint64, len(players))
	for _, p := range players {
		s := seeded.New(seed, purpose+"/"+string(l.ID(p)), 0)
		lots[p] = s.Uint64()
	}
	slices.SortFunc(players, func(p, q Index) int {
		return cmp.Or(cmp.Compare(lots[p], lots[q]), cmp.Compare(l.ID(p), l.ID(q)))
	})
}

func titleRank(title string) int {
	titles := [...]string{"GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM"}
	for i, t := range titles {
		if strings.EqualFold(t, title) {
			return i
		}
	}
	return len(titles)
}

func foldName(name string) string {
	if name == "" {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
}
