package sheet

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/swiss"
)

// maxComparisons bounds the time that Check spends looking for near IDs.
const maxComparisons = 5_000_000

// Check compares the players of an event with the list, so that no listed player
// becomes a debutant through a slip. An ID that differs from a listed one only in
// case or spacing is a fault, [swiss.ErrAmbiguous]. Any other that the list lacks
// is a warning, [swiss.ErrUnknownPlayer], whose Want is the nearest listed ID if
// one is near; those warnings come first. An empty list has nothing to say.
func (l List) Check(players []ID) swiss.Faults {
	if len(l.Players) == 0 {
		return nil
	}
	listed := make(map[string]ID, len(l.Players))
	for _, p := range l.Players {
		listed[table.Likeness(p.ID)] = p.ID
	}
	var faults, debutants swiss.Faults
	var unlisted []ID
	plays := make(map[ID]bool, len(players))
	for _, id := range players {
		plays[id] = true
		switch other, alike := listed[table.Likeness(id)]; {
		case !alike:
			unlisted = append(unlisted, id)
		case other != id:
			faults = append(faults, core.Faultf(core.ErrAmbiguous,
				"%q and the list's %q differ only in case, spacing, zeros, a full stop or how an accent is stored; spell one player one way", id, other).For(id, other))
		}
	}
	if len(unlisted) == 0 {
		return faults
	}
	if len(unlisted) == len(players) {
		faults = append(faults, core.Warningf(core.ErrUnknownPlayer,
			"the list has none of the players: their IDs are like %q, and the list's like %q", players[0], l.Players[0].ID))
	}
	spellings := make([]table.Spelling, len(l.Players))
	for i, p := range l.Players {
		spellings[i] = table.Spell(p.ID)
	}
	for i, id := range unlisted {
		var nearest ID
		if i*len(spellings) < maxComparisons {
			nearest = l.nearest(table.Spell(id), spellings, plays)
		}
		if nearest != "" {
			f := core.Warningf(core.ErrUnknownPlayer, "%q is not in the list, so is a debutant; the nearest listed ID is %q", id, nearest).For(id)
			f.Got, f.Want = string(id), string(nearest)
			faults = append(faults, f)
		} else if len(unlisted) < len(players) {
			debutants = append(debutants, core.Warningf(core.ErrUnknownPlayer, "%q is not in the list, so is a debutant", id).For(id))
		}
	}
	return append(faults, debutants...)
}

// nearest returns the listed ID that is fewest slips away, or "" if none is near.
// Of two as near, one who is not in the event is the likelier.
func (l List) nearest(typed table.Spelling, spellings []table.Spelling, plays map[ID]bool) (best ID) {
	fewest := 0
	for i, p := range l.Players {
		slips, near := typed.Slips(spellings[i])
		if near && (best == "" || slips < fewest || slips == fewest && plays[best] && !plays[p.ID]) {
			best, fewest = p.ID, slips
		}
	}
	return best
}
