package ledger

import (
	"maps"
	"slices"
	"sync/atomic"

	"github.com/arbiter/arbiter/internal/core"
)

// Index is a player's place in the order of entry.
type Index int32

// Nobody stands in place of an Index.
const Nobody Index = -1

// Player is an entrant. It has the fields of swiss.Player, which explains them,
// so that each converts to the other.
type Player struct {
	ID      core.ID
	Name    string
	Rating  int
	Title   string
	SeedKey string
	Table   int
	Groups  []string
	Details map[string]string
}

func (p *Player) plain() bool { return p.Table == 0 && len(p.Groups) == 0 }

// roster is the entrants. One who is struck out leaves a gap with no ID, so that
// no other Index changes.
type roster struct {
	players []Player
	ids     []core.ID // of players, packed for the loops that need nothing else
	names   []string  // of players, folded for sorting
	index   map[core.ID]Index
	struck  map[core.ID]bool
	plain   bool        // see [Ledger.Plain]
	digest  uint64      // the sum of digestPlayer
	shared  atomic.Bool // with a clone, so copy it before a change
}

// list returns the roster to read, which the zero Ledger lacks.
func (l *Ledger) list() *roster {
	if l.roster == nil {
		return new(roster)
	}
	return l.roster
}

// ownRoster returns the roster to change, with room for more players.
func (l *Ledger) ownRoster(room int) *roster {
	switch old := l.roster; {
	case old == nil:
		l.roster = &roster{index: make(map[core.ID]Index, room), plain: true}
	case old.shared.Load():
		l.roster = &roster{
			players: slices.Clone(old.players), ids: slices.Clone(old.ids), names: slices.Clone(old.names),
			index: maps.Clone(old.index), struck: maps.Clone(old.struck), plain: old.plain, digest: old.digest,
		}
	}
	r := l.roster
	r.players, r.ids, r.names = slices.Grow(r.players, room), slices.Grow(r.ids, room), slices.Grow(r.names, room)
	return r
}

// Len returns the length of a slice that any Index can index.
func (l *Ledger) Len() int { return len(l.list().ids) }

// Count returns the number of players: Len, less those struck out.
func (l *Ledger) Count() int { return len(l.list().index) }

// Struck returns the number of gaps that Strike has left.
func (l *Ledger) Struck() int { return l.Len() - l.Count() }

// WasStruck reports whether one of the gaps was a player with this ID, which
// another may have taken since.
func (l *Ledger) WasStruck(id core.ID) bool { return l.list().struck[id] }

// All returns a new list of the players, in order of entry.
func (l *Ledger) All() []Index {
	all := make([]Index, 0, l.Count())
	for p, id := range l.list().ids {
		if id != "" {
			all = append(all, Index(p))
		}
	}
	return all
}

// Find returns the player with an ID, and whether there is one.
func (l *Ledger) Find(id core.ID) (Index, bool) {
	p, ok := l.list().index[id]
	return p, ok
}

// ID returns a player's.
func (l *Ledger) ID(p Index) core.ID { return l.roster.ids[p] }

// IDs returns those of some players.
func (l *Ledger) IDs(players []Index) []core.ID {
	ids := make([]core.ID, len(players))
	for i, p := range players {
		ids[i] = l.ID(p)
	}
	return ids
}

// Player returns what is known of a player.
func (l *Ledger) Player(p Index) *Player { return &l.roster.players[p] }

// Plain reports whether no player has ever had a fixed table or a group, so that
// pairing need not look at each of them for one.
func (l *Ledger) Plain() bool { return l.list().plain }

// Enter adds players with new IDs from the next round on, and keeps them.
func (l *Ledger) Enter(players []Player) {
	r := l.ownRoster(len(players))
	for i := range players {
		p, index := &players[i], Index(len(r.ids))
		r.index[p.ID] = index
		r.digest, r.plain = r.digest+digestPlayer(index, p), r.plain && p.plain()
		r.players, r.ids, r.names = append(r.players, *p), append(r.ids, p.ID), append(r.names, foldName(p.Name))
		l.setPresence(index, presence{missed: l.started})
	}
}

// Replace keeps next, who has the same ID, in place of a player.
func (l *Ledger) Replace(p Index, next Player) {
	r := l.ownRoster(0)
	r.digest += digestPlayer(p, &next) - digestPlayer(p, &r.players[p])
	r.players[p], r.names[p], r.plain = next, foldName(next.Name), r.plain && next.plain()
}

// Strike takes out a player who has never been paired, in a time that does not
// grow with the field. The gap is in no round and no list but those of waivers;
// it still changes the Digest.
func (l *Ledger) Strike(p Index) {
	r := l.ownRoster(0)
	if r.struck == nil {
		r.struck = map[core.ID]bool{}
	}
	r.struck[r.ids[p]] = true
	delete(r.index, r.ids[p])
	r.players[p], r.ids[p] = Player{}, ""
	for round := 1; round <= len(l.rounds); round++ {
		l.ClearSeat(round, p)
	}
	l.setPresence(p, presence{})
}
