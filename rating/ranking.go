package rating

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// Ranking says who stands in a ranking list and what separates equal ratings.
// The zero value ranks everybody who has a rating, and lets equal ratings share
// a rank. [List.Rank] only reads it.
type Ranking struct {
	TieBreaks      []TieBreak `json:"tieBreaks,omitempty"` // in turn
	MinGames       int        `json:"minGames,omitempty"`
	MinSeasonGames int        `json:"minSeasonGames,omitempty"`

	// Keep, unless nil, chooses among the rest: the players of a country, say,
	// or those under no sanction. It is not saved.
	Keep func(Player) bool `json:"-"`
}

// TieBreak separates players of equal rating.
type TieBreak uint8

// The tie-breaks. In each, more is better.
const (
	BySeasonGames TieBreak = iota
	ByGames
)

var tieBreaks = core.Enum[TieBreak]{What: "tie-break", Names: []string{"season-games", "games"}}

// Standing is a row of a ranking list.
type Standing struct {
	Rank int `json:"rank"` // 1 plus the number of players strictly ahead
	Player
}

// Rank returns the ranking list, best first. Players who share a rank are in
// the order of their IDs. Players without a rating are left out.
func (l List) Rank(r Ranking) ([]Standing, error) {
	c := new(core.Collector)
	l.check(c)
	for i, t := range r.TieBreaks {
		tieBreaks.Check(c, "tieBreaks", t)
		if slices.Contains(r.TieBreaks[:i], t) {
			c.Addf(ErrInvalid, "tieBreaks", "the tie-break %v stands twice", t)
			break
		}
	}
	checkCount(c, "minGames", r.MinGames, maxCount)
	checkCount(c, "minSeasonGames", r.MinSeasonGames, maxCount)
	if err := c.Err(); err != nil {
		return nil, err
	}
	var rows []Standing
	for _, p := range l {
		if p.Rating != 0 && p.Games >= r.MinGames && p.SeasonGames >= r.MinSeasonGames && (r.Keep == nil || r.Keep(p)) {
			rows = append(rows, Standing{Player: p})
		}
	}
	slices.SortFunc(rows, func(a, b Standing) int { return cmp.Or(r.compare(a.Player, b.Player), cmp.Compare(a.ID, b.ID)) })
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && r.compare(rows[i-1].Player, rows[i].Player) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows, nil
}

// compare is negative if a ranks above b.
func (r Ranking) compare(a, b Player) int {
	order := cmp.Compare(b.Rating, a.Rating)
	for _, t := range r.TieBreaks {
		if t == BySeasonGames {
			order = cmp.Or(order, cmp.Compare(b.SeasonGames, a.SeasonGames))
		} else {
			order = cmp.Or(order, cmp.Compare(b.Games, a.Games))
		}
	}
	return order
}
