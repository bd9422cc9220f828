package duplicate

import (
	"cmp"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/arbiter/arbiter/internal/core"
)

// Standings is a ranked table. It shares no memory with what it was made from.
type Standings struct {
	Criterion Criterion `json:"criterion"`
	// Masters holds the master's total in each game.
	Masters []int `json:"masters"`
	// Rows is best first. Players who share a rank are listed by ID.
	Rows []Row `json:"rows"`
}

// Row is one player's line in the standings.
type Row struct {
	Rank         int `json:"rank"`         // after the tie-breaks
	UnbrokenRank int `json:"unbrokenRank"` // by the criterion alone
	Player       ID  `json:"player"`
	// Value is the differential, or the mean percentage. A mean is given to six
	// decimals, which tell any two different means apart.
	Value decimal.Decimal `json:"value"`
	Score int             `json:"score"` // in all games, a dropped one included
	Tops  int             `json:"tops"`  // turns on which the master's score was matched
	// TotalsOnly says that some card of the player has no scores by turn, so
	// Tops may be too low.
	TotalsOnly bool `json:"totalsOnly,omitempty"`
	// Games holds the terms of Value, one for each game.
	Games []Term `json:"games"`
	// Tie is set if the next row has the same Value.
	Tie *Tie `json:"tie,omitempty"`
}

// Term is what one game brings to a player's row.
type Term struct {
	Rank         int             `json:"rank"` // ties unbroken; if absent, after all who played
	Score        int             `json:"score"`
	Differential int             `json:"differential"`
	Percentage   decimal.Decimal `json:"percentage"`
	Absent       bool            `json:"absent,omitempty"`
	Dropped      bool            `json:"dropped,omitempty"`
}

// meanDecimals is enough: two means of MaxGames terms in hundredths differ by
// at least 0.00002.
const meanDecimals = 6

// entrant is a row with the keys that rank it.
type entrant struct {
	Row
	cost   int64 // the criterion, as an integer of which less is better
	places []int // best first
	moves  []int // highest first
}

// standings ranks a valid championship.
func (c Championship) standings() Standings {
	table := Standings{Criterion: c.Ranking.Criterion, Masters: make([]int, len(c.Games))}
	for g, game := range c.Games {
		table.Masters[g] = game.Master.moves()
	}
	entrants := c.entrants()
	for _, e := range entrants {
		c.Ranking.evaluate(e, table.Masters)
	}
	byCost := func(a, b *entrant) int { return cmp.Compare(a.cost, b.cost) }
	slices.SortStableFunc(entrants, byCost)
	tieBreaks := c.Ranking.tieBreaks()
	if len(c.Games) < 2 { // DOT 4.9.1 is for championships of more than one game.
		tieBreaks = slices.DeleteFunc(slices.Clone(tieBreaks), func(t TieBreak) bool { return t == BestPlaces })
	}
	table.Rows = make([]Row, 0, len(entrants))
	for start, group := range core.Runs(entrants, byCost) {
		breakTies(group, start+1, tieBreaks, nil)
		for _, e := range group {
			e.UnbrokenRank = start + 1
			table.Rows = append(table.Rows, e.Row)
		}
	}
	return table
}

// entrants gathers each player's cards, and lists the players by ID.
func (c Championship) entrants() []*entrant {
	absent := make([]Term, len(c.Games))
	for g, game := range c.Games {
		absent[g] = Term{Absent: true, Rank: len(game.Cards) + 1}
	}
	var list []*entrant
	byID := map[ID]*entrant{}
	for _, id := range c.everyone() {
		byID[id] = &entrant{Row: Row{Player: id, Games: slices.Clone(absent)}}
		list = append(list, byID[id])
	}
	for g, game := range c.Games {
		for _, place := range game.places() {
			byID[place.Player].Games[g] = Term{Rank: place.Rank, Score: place.Score}
		}
		for _, card := range game.Cards {
			byID[card.Player].addMoves(card, game.Master)
		}
	}
	for _, e := range list {
		for _, term := range e.Games {
			e.places = append(e.places, term.Rank)
		}
		slices.Sort(e.places)
		slices.Sort(e.moves)
		slices.Reverse(e.moves)
	}
	return list
}

func (e *entrant) addMoves(card, master Card) {
	e.TotalsOnly = e.TotalsOnly || card.totalOnly()
	for turn, score := range card.Turns {
		if score == 0 {
			continue
		}
		e.moves = append(e.moves, score)
		if score == master.Turns[turn] {
			e.Tops++
		}
	}
}

// evaluate applies the criterion (DOT 4.2) to a player's scores.
func (r Ranking) evaluate(e *entrant, masters []int) {
	percents := make([]int64, len(masters))
	for g, master := range masters {
		term := &e.Games[g]
		percents[g] = r.hundredths(term.Score, master)
		term.Differential, term.Percentage = master-term.Score, decimal.New(percents[g], -2)
		e.Score += term.Score
	}
	if r.Drop != DropNone {
		e.Games[r.Drop.worst(e.Games, percents)].Dropped = true
	}
	var differential, percent, counted int64
	for g, term := range e.Games {
		if !term.Dropped {
			differential += int64(term.Differential)
			percent += percents[g]
			counted++
		}
	}
	if r.Criterion == Differential {
		e.cost, e.Value = differential, decimal.NewFromInt(differential)
		return
	}
	e.cost, e.Value = -percent, decimal.New(percent, -2).DivRound(decimal.NewFromInt(max(counted, 1)), meanDecimals)
}

// hundredths returns score as a rounded percentage of master, in hundredths.
func (r Ranking) hundredths(score, master int) int64 {
	switch {
	case master == 0: // a running game before its first turn
		return 0
	case score < 0: // after penalties; halves go away from zero
		return -r.hundredths(-score, master)
	}
	unit := int64(1)
	if r.WholePercent {
		unit = 100
	}
	divisor := int64(master) * unit
	return (2*10_000*int64(score) + divisor) / (2 * divisor) * unit
}

// worst returns the index of the game to drop; of equals, the first.
func (d Drop) worst(terms []Term, percents []int64) int {
	worst := 0
	for g := range terms {
		first, second := cmp.Compare(terms[g].Differential, terms[worst].Differential), cmp.Compare(percents[worst], percents[g])
		if d == DropLowestPercentage {
			first, second = second, first
		}
		if cmp.Or(first, second) > 0 {
			worst = g
		}
	}
	return worst
}
