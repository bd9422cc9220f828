package rating

import (
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
)

// Check returns a warning for each value that a system must assume to rate an
// event from a list, with the players concerned and the missing field. A player
// who has a rating and nothing else is a novice to most systems, which moves the
// rating further than their real history would. A debutant is no warning, unless
// the system has no start value and so cannot rate them.
func Check(system System, list List, event Event) Faults {
	players := map[ID]Player{}
	for _, g := range event.Games {
		for _, id := range g.players() {
			players[id] = Player{ID: id}
		}
	}
	for _, s := range event.Scores {
		players[s.Player] = Player{ID: s.Player}
	}
	for _, p := range list {
		if _, plays := players[p.ID]; plays {
			players[p.ID] = p
		}
	}
	assuming, ok := system.(interface{ assumptions() []assumption })
	if !ok || event.Unrated {
		return nil
	}
	var warnings Faults
	for _, a := range assuming.assumptions() {
		var ids []ID
		for id, p := range players {
			if a.concerns(p) {
				ids = append(ids, id)
			}
		}
		if slices.Sort(ids); ids != nil {
			f := core.Faultf(ErrAssumed, "%s: %s", a.consequence, someOf(ids))
			f.Warning = true
			warnings = append(warnings, f.InField(a.field).For(ids...))
		}
	}
	return warnings
}

// assumption is a field that a system needs, and what it does without it.
type assumption struct {
	field, consequence string
	concerns           func(Player) bool
}

func (e Elo) assumptions() []assumption {
	return []assumption{
		{"rating", "whoever has no rating stays without one, and their games are not rated", func(p Player) bool {
			return p.Rating == 0 && e.Start == 0
		}},
		{"games", "whoever has a rating and no count of games gets a novice's K", func(p Player) bool {
			change := Change{Before: p, After: p}
			forNovices := func(r KRule) bool { return r.GamesBelow != 0 && e.fitsButForAge(r, &change) }
			return p.Rating != 0 && p.Games == 0 && slices.ContainsFunc(e.K, forNovices)
		}},
	}
}

func (Volatility) assumptions() []assumption {
	return []assumption{
		{"games", "whoever has a rating and no count of contests is rated as a newcomer", func(p Player) bool { return p.Rating != 0 && p.Games == 0 }},
		startVolatility(),
	}
}

func (Glicko2) assumptions() []assumption {
	return []assumption{
		{"deviation", "whoever has a rating and no deviation takes a debutant's", func(p Player) bool { return p.Rating != 0 && p.Deviation == 0 }},
		startVolatility(),
	}
}

func startVolatility() assumption {
	return assumption{"volatility", "whoever has a rating and no volatility takes a debutant's", func(p Player) bool { return p.Rating != 0 && p.Volatility == 0 }}
}

func someOf(ids []ID) string {
	const shown = 5
	var names []string
	for _, id := range ids[:min(len(ids), shown)] {
		names = append(names, string(id))
	}
	if len(ids) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(ids)-shown)
	}
	return strings.Join(names, ", ")
}
