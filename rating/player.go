package rating

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// Player is one row of a rating list, under any system. A system changes only
// the fields that it uses. With just an ID, it is a debutant. It is a plain
// value.
type Player struct {
	ID ID `json:"id"`

	// Rating is 1 or more. With 0 the player has none yet, and takes the
	// system's start value at their first event.
	Rating float64 `json:"rating"`

	Games       int `json:"games,omitempty"`       // games counted so far; contests under [Volatility]
	SeasonGames int `json:"seasonGames,omitempty"` // those of the present season

	// Volatility and Deviation are on the scale of the system that uses them.
	// With 0 the player takes its start value.
	Volatility float64 `json:"volatility,omitempty"` // for [Volatility] and [Glicko2]
	Deviation  float64 `json:"deviation,omitempty"`  // for [Glicko2]

	// BirthYear and Peak serve a [KRule] that looks at them, as FIDE's do.
	BirthYear int     `json:"birthYear,omitempty"` // 0 if unknown
	Peak      float64 `json:"peak,omitempty"`      // the highest rating held; Rating if that is higher
}

func (p Player) check(c *core.Collector) {
	checkOptional(c, "rating", p.Rating, minRating)
	checkCount(c, "games", p.Games, maxCount)
	checkCount(c, "seasonGames", p.SeasonGames, maxCount)
	checkOptional(c, "volatility", p.Volatility, minAmount)
	checkOptional(c, "deviation", p.Deviation, minAmount)
	checkCount(c, "birthYear", p.BirthYear, maxYear)
	checkOptional(c, "peak", p.Peak, minRating)
}

// List is a rating list, in any order. Nil is an empty list. Nothing in this
// package changes a List that it is given, so one may be shared.
type List []Player

// Validate returns every fault of the list: a bad or repeated ID, or a number
// that is negative, not finite or past its limit.
func (l List) Validate() error {
	c := new(core.Collector)
	l.check(c)
	return c.Err()
}

// check returns the index of each player.
func (l List) check(c *core.Collector) map[ID]int32 {
	if !c.Count("", "players", len(l), 0, MaxPlayers) {
		return nil
	}
	index := make(map[ID]int32, len(l))
	for i, p := range l {
		checkElement(c, "list", i, 0, func() {
			c.ID("id", p.ID)
			if _, seen := index[p.ID]; seen {
				c.Addf(ErrRepeatedPlayer, "id", "%.40q is in the list twice", p.ID)
			}
			p.check(c)
		}, p.ID)
		index[p.ID] = int32(i)
	}
	return index
}

// Find returns the player with an ID, by a linear search.
func (l List) Find(id ID) (Player, bool) {
	if i := slices.IndexFunc(l, func(p Player) bool { return p.ID == id }); i >= 0 {
		return l[i], true
	}
	return Player{}, false
}

// NewSeason returns a copy of the list in which nobody has season games.
func (l List) NewSeason() List {
	l = slices.Clone(l)
	for i := range l {
		l[i].SeasonGames = 0
	}
	return l
}

// checkPair validates the arguments of an Expected method.
func checkPair(c *core.Collector, player, opponent Player) error {
	for i, p := range []Player{player, opponent} {
		checkElement(c, "players", i, 0, func() { p.check(c) }, p.ID)
	}
	return c.Err()
}

// roster is a copy of a list, to which an event's missing players are added.
type roster struct {
	players List
	listed  int // how many were in the list
	index   map[ID]int32
}

func newRoster(c *core.Collector, list List) *roster {
	r := &roster{index: list.check(c), listed: len(list)}
	if r.index != nil {
		r.players = slices.Clone(list)
	}
	return r
}

// place returns a player's index, and adds them if need be.
func (r *roster) place(id ID) int32 {
	i, ok := r.index[id]
	if !ok {
		i = int32(len(r.players))
		r.index[id] = i
		r.players = append(r.players, Player{ID: id})
	}
	return i
}

// update returns the list after the changes. Added players are sorted, so that
// the order of an event's games leaves no trace.
func (r *roster) update(changes []Change) (Update, error) {
	c := new(core.Collector)
	for i := range changes {
		after := changes[i].After
		r.players[r.index[after.ID]] = after
		from := len(*c)
		after.check(c)
		for _, f := range (*c)[from:] {
			f.Code, f.Players = ErrLimit, []ID{after.ID}
			f.Message = "the event would take " + string(after.ID) + " past a limit: " + f.Message
		}
	}
	if err := c.Err(); err != nil {
		return Update{}, err
	}
	added := r.players[r.listed:]
	slices.SortFunc(added, func(a, b Player) int { return cmp.Compare(a.ID, b.ID) })
	slices.SortFunc(changes[len(changes)-len(added):], func(a, b Change) int { return cmp.Compare(a.Player, b.Player) })
	return Update{List: r.players, Changes: changes}, nil
}
