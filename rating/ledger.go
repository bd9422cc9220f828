package rating

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// ledger is an event's games, laid out by player for Elo and Glicko-2 to fill.
type ledger struct {
	*roster
	changes []Change // in the roster's order
	rated   []meeting
}

// meeting is a rated game, with each player's index in changes and their line.
type meeting struct {
	player [2]int32
	line   [2]*GameChange
}

// ledgerRules is what a ledger needs from a system.
type ledgerRules struct {
	endings  Endings
	start    func(Player) Player // fills in the start values
	weighted bool
	idle     bool // rated players outside the event get a change too
}

// openLedger checks the input and enters every game, with its score and how it
// counts. For an unrated event the ledger is empty.
func openLedger(c *core.Collector, list List, event Event, rules ledgerRules) (*ledger, error) {
	l := &ledger{roster: newRoster(c, list)}
	checkGames(c, event, rules.weighted)
	if err := c.Err(); err != nil || event.Unrated {
		return l, err
	}
	sides := make([][2]int32, len(event.Games))
	for i, g := range event.Games {
		for side, id := range g.players() {
			sides[i][side] = l.place(id)
		}
		if !c.Count("", "players", len(l.players), 0, MaxPlayers) {
			return nil, c.Err()
		}
	}
	l.openChanges(event.Games, sides, rules)
	table := cmp.Or(rules.endings, StandardEndings())
	l.rated = make([]meeting, 0, len(event.Games))
	for _, i := range byRound(event.Games) {
		l.enter(int(i), event.Games[i], sides[i], table)
	}
	return l, nil
}

func checkGames(c *core.Collector, event Event, weighted bool) {
	event.check(c, weighted)
	if len(event.Scores) > 0 {
		c.Addf(ErrUnsupported, "scores", "this system rates games, not the scores of a contest")
	}
	if c.Count("", "games", len(event.Games), 0, MaxGames) {
		for i, g := range event.Games {
			checkElement(c, "games", i, g.Round, func() { g.check(c) }, g.First, g.Second)
		}
	}
}

// players returns the two players, or the one of a bye.
func (g Game) players() []ID {
	ids := []ID{g.First, g.Second}
	if g.Second == "" {
		return ids[:1]
	}
	return ids
}

// byRound returns the indexes of the games by round, and then as given.
func byRound(games []Game) []int32 {
	order := make([]int32, len(games))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, func(a, b int32) int {
		return cmp.Or(cmp.Compare(games[a].Round, games[b].Round), cmp.Compare(a, b))
	})
	return order
}

// openChanges gives each player concerned a change with room for their games,
// and turns sides from indexes of the roster into indexes of the changes.
func (l *ledger) openChanges(games []Game, sides [][2]int32, rules ledgerRules) {
	counts := make([]int32, len(l.players))
	for i, g := range games {
		for side := range g.players() {
			counts[sides[i][side]]++
		}
	}
	lines := make([]GameChange, 2*len(games))
	change := make([]int32, len(l.players))
	if rules.idle {
		l.changes = make([]Change, 0, len(l.players))
	} else {
		l.changes = make([]Change, 0, min(len(l.players), len(lines)))
	}
	for i, p := range l.players {
		n := counts[i]
		if n == 0 && (!rules.idle || p.Rating == 0) {
			continue
		}
		change[i] = int32(len(l.changes))
		c := newChange(p, rules.start(p))
		if n > 0 {
			c.Games, lines = lines[:0:n], lines[n:]
		}
		l.changes = append(l.changes, c)
	}
	for i, s := range sides {
		sides[i] = [2]int32{change[s[0]], change[s[1]]}
	}
}

func newChange(listed, started Player) Change {
	return Change{Player: listed.ID, Before: started, After: started, Debut: listed.Rating != started.Rating}
}

// enter writes a game in its players' changes.
func (l *ledger) enter(i int, g Game, player [2]int32, table Endings) {
	counts, skipped := table.row(g), NotSkipped
	switch {
	case g.Unrated:
		counts, skipped = Counts{}, MarkedUnrated
	case !counts.Rated:
		skipped = UnratedEnding
	case l.changes[player[0]].Before.Rating == 0 || l.changes[player[1]].Before.Rating == 0:
		counts, skipped = Counts{}, NoRating
	}
	m, scores := meeting{player: player}, g.scores()
	for side := range g.players() {
		c := &l.changes[player[side]]
		line := GameChange{
			Game: i + 1, Round: g.Round, Opponent: [2]ID{g.Second, g.First}[side],
			Counted: counts.Winner, Skipped: skipped, Ending: g.ending(),
		}
		if scores[side] == 0 {
			line.Counted = counts.Loser
		}
		if line.Counted {
			c.After.Games++
			c.After.SeasonGames++
		}
		if skipped == NotSkipped {
			line.Score = scores[side]
		}
		c.Games = append(c.Games, line)
		m.line[side] = &c.Games[len(c.Games)-1]
	}
	if skipped == NotSkipped {
		l.rated = append(l.rated, m)
	}
}

// adder sums a quantity over a player's rated games. It keeps its memory from
// one sum to the next.
type adder struct{ terms []float64 }

func (a *adder) over(c *Change, term func(*GameChange) float64) float64 {
	a.terms = a.terms[:0]
	for i := range c.Games {
		if line := &c.Games[i]; line.Skipped == NotSkipped {
			a.terms = append(a.terms, term(line))
		}
	}
	return sum(a.terms)
}

// total sets a change's sums, and reports whether it has a rated game.
func (a *adder) total(c *Change) bool {
	c.Expected = a.over(c, func(g *GameChange) float64 { return g.Expected })
	c.Score = a.over(c, func(g *GameChange) float64 { return g.Score })
	if len(a.terms) == 0 {
		c.Skipped = NoRatedGames
	}
	return len(a.terms) > 0
}

// moveTo sets the new rating, no lower than a floor.
func (c *Change) moveTo(rating, floor float64) {
	c.After.Rating = max(rating, floor)
	c.Limited = c.Limited || rating < floor
}
