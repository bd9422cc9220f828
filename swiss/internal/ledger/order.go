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
	a, b := &r.players[p], &r.players[q]
	if a.SeedKey != b.SeedKey {
		return cmp.Compare(a.SeedKey, b.SeedKey)
	}
	if a.Title != b.Title {
		if c := cmp.Compare(titleRank(a.Title), titleRank(b.Title)); c != 0 {
			return c
		}
	}
	return cmp.Or(cmp.Compare(r.names[p], r.names[q]), cmp.Compare(p, q))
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
