package swiss

import (
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/arbiter/arbiter/internal/core"
)

// ID is the caller's own name for a player: a string type, the same in every
// package of the library. It is never empty, and has at most 256 bytes and no
// control characters.
type ID = core.ID

// Player is an entrant. Only the ID is needed.
type Player struct {
	ID     ID     `json:"id"`
	Name   string `json:"name,omitempty"`
	Rating int    `json:"rating,omitempty"` // 0 is unrated
	// Title is a FIDE title, such as "GM". It orders equal ratings.
	Title string `json:"title,omitempty"`
	// SeedKey orders equal ratings, lowest first, ahead of title and name. It
	// is for events that announce a criterion of their own.
	SeedKey string `json:"seedKey,omitempty"`
	// Table is the player's fixed table; 0 is none. It changes no opponent, and of
	// two in one game the lower is used.
	Table int `json:"table,omitempty"`
	// Groups names the player's club, family or the like. [Groups] pairing
	// avoids games within one, and Rules.SeparateGroups forbids them.
	Groups []string `json:"groups,omitempty"`
	// Details is the caller's own text. It is saved, and never read.
	Details map[string]string `json:"details,omitempty"`
}

// Players returns a player for each ID, unrated and so seeded in this order.
func Players(ids ...ID) []Player {
	players := make([]Player, len(ids))
	for i, id := range ids {
		players[i].ID = id
	}
	return players
}

func (p Player) clone() Player {
	p.Groups, p.Details = cloneList(p.Groups), cloneMap(p.Details)
	return p
}

func (p Player) check(faults *core.Collector) {
	faults.Add(core.CheckID(p.ID))
	if p.Rating < -maxRating || p.Rating > maxRating {
		faults.Add(invalid("Rating", "%s has the rating %d, beyond ±%d", p.ID, p.Rating, maxRating).For(p.ID))
	}
	if p.Table < 0 || p.Table > maxTable {
		faults.Add(invalid("Table", "%s has the table %d, outside 1 to %d", p.ID, p.Table, maxTable).For(p.ID))
	}
	if !isText(p.Name, p.Title, p.SeedKey) || !isText(p.Groups...) || !isTextMap(p.Details) {
		faults.Add(invalid("", "%q has text that is not UTF-8, which could not be saved", p.ID).For(p.ID))
	}
}

func isText(texts ...string) bool {
	return !slices.ContainsFunc(texts, func(s string) bool { return !utf8.ValidString(s) })
}

func isTextMap[K ~string](m map[K]string) bool {
	for k, v := range m {
		if !isText(string(k), v) {
			return false
		}
	}
	return true
}

// cloneList and cloneMap make empty nil, so that a value equals its reloaded self.
func cloneList[T any](list []T) []T {
	if len(list) == 0 {
		return nil
	}
	return slices.Clone(list)
}

func cloneMap[K comparable, V any](m map[K]V) map[K]V {
	if len(m) == 0 {
		return nil
	}
	return maps.Clone(m)
}
