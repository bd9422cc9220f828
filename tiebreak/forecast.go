package tiebreak

import (
	"cmp"
	"math"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/tiebreak/internal/search"
)

// forecast is a table with its pending games, as all the questions of one call
// of [Outlooks] share it. It restates no tie-break: a player's figure after a
// result is read from a copy of the table in which the game has ended so.
type forecast struct {
	*table
	list     List
	places   int
	swing    int64
	bestOf   int
	possible []search.Result
	steps    int // left for the player at hand

	games    []openGame
	gameOf   []int32 // by player, or noGame
	unplaced []bool  // by player
	placed   []int32
	idle     []int32 // those without a game

	// beyond says that more is to come than a result in each game, so that no tie-break
	// can be foreseen. least and most are each player's points, but for their game.
	beyond           bool
	least, most      []Points
	floors, ceilings []Points // the final points of the placed, at worst and at best, sorted

	endings [3]*stage // by result: the table if every game ends so
	trial   *stage    // the table with the results of tried
	tried   []search.Result
	figures []*figures
	sums    map[sumOf]*cardSum
	curves  map[curveOf]search.Curve
	tallies *[3][]Tally
}

// openGame is a pending game. A result is the verdict of its first player.
type openGame struct {
	r       int // the round's index
	players [2]int32
	worth   [2][3]Points // by side and verdict: the least that it brings
	more    [2][3]Points // and how much more it can, where the verdict does not fix that
}

// drawn is also the result of noGame, which never changes.
const drawn = search.Result(Draw)

// noGame is the game of those who have none.
func (f *forecast) noGame() int32 { return int32(len(f.games)) }

func newForecast(t *table, ct Crosstable, list List, q Query, faults *core.Collector) *forecast {
	n := len(t.ids)
	f := &forecast{
		table: t, list: list, swing: int64(q.Swing), bestOf: int(q.BestOf),
		beyond:   q.Later != nil || t.perRound > 1,
		possible: []search.Result{0, drawn, 2}, sums: map[sumOf]*cardSum{}, curves: map[curveOf]search.Curve{},
		unplaced: make([]bool, n), least: slices.Clone(t.points), most: slices.Clone(t.points),
	}
	if q.NoDraws {
		f.possible = []search.Result{0, 2}
	}
	f.findGames(q, faults)
	for i := range int32(n) {
		if f.gameOf[i] == nobody {
			f.gameOf[i], f.idle = f.noGame(), append(f.idle, i)
		}
		if f.unplaced[i] = ct.Players[i].Disqualified; f.unplaced[i] {
			continue
		}
		if q.Later != nil {
			least, most := q.Later(t.ids[i])
			if least > most || outside(least, maxLater) || outside(most, maxLater) {
				faults.Addf(ErrInvalid, "Later", "player %s cannot make from %v to %v points", quote(t.ids[i]), least, most)
			}
			f.least[i], f.most[i] = f.least[i]+least, f.most[i]+most
		}
		floor, ceiling := Points(math.MaxInt64), Points(math.MinInt64)
		for _, result := range f.possible {
			least, most := f.pointsAfter(i, result)
			floor, ceiling = min(floor, least), max(ceiling, most)
		}
		f.placed, f.floors, f.ceilings = append(f.placed, i), append(f.floors, floor), append(f.ceilings, ceiling)
	}
	slices.Sort(f.floors)
	slices.Sort(f.ceilings)
	f.places = min(cmp.Or(q.Places, n), len(f.placed))
	return f
}

// findGames gives each player their latest pending game. An earlier one of the
// same player counts only for the points that it may bring.
func (f *forecast) findGames(q Query, faults *core.Collector) {
	f.gameOf = slices.Repeat([]int32{nobody}, len(f.ids))
	for r := f.rounds - 1; r >= 0; r-- {
		for i := range int32(len(f.ids)) {
			c := f.row(i)[r]
			if c.outcome != Pending || c.opponent < i {
				continue
			}
			game := openGame{r: r, players: [2]int32{i, c.opponent}}
			for side, p := range game.players {
				s := f.scoring
				if q.Worth != nil {
					s = q.Worth(f.ids[p], r+1)
				}
				if outside(s.Win, maxPoints) || outside(s.Draw, maxPoints) || outside(s.Loss, maxPoints) {
					faults.Addf(ErrLimit, "Worth", "a result is worth more than %v points", maxPoints)
				}
				game.worth[side], game.more[side] = worthOfRound(s, Points(f.perRound))
			}
			if f.teams != nil && f.teams.primary == GamePoints {
				// The verdict does not fix the game points: the boards can bring anything.
				f.beyond = true
				for side, p := range game.players {
					f.least[p] += min(game.worth[side][Loss], 0)
					f.most[p] += game.worth[side][Win]
				}
				game.worth, game.more = [2][3]Points{}, [2][3]Points{}
			}
			if f.gameOf[i] == nobody && f.gameOf[c.opponent] == nobody {
				f.gameOf[i], f.gameOf[c.opponent] = int32(len(f.games)), int32(len(f.games))
				f.games = append(f.games, game)
				continue
			}
			f.beyond = true
			for side, p := range game.players {
				f.least[p] += slices.Min(game.worth[side][:])
				f.most[p] += slices.Max(game.worth[side][:]) + slices.Max(game.more[side][:])
			}
		}
	}
}

// worthOfRound returns the least that each verdict brings in a round of so many
// games, and how much more it can. Points are linear in the games won and lost, so
// only the corners need trying: all drawn but what the verdict needs, and as few
// drawn as can be, by the narrowest margin or the widest.
func worthOfRound(s Scoring, games Points) (least, more [3]Points) {
	half := games / 2
	corners := [...][][2]Points{
		Draw: {{0, 0}, {half, half}},
		Win:  {{1, 0}, {games, 0}, {games - half, games - half - 1}, {half + 1, games - half - 1}},
	}
	for verdict := range Win + 1 {
		var points []Points
		for _, c := range corners[max(verdict, Win-verdict)] {
			won, lost := c[0], c[1]
			if verdict == Loss {
				won, lost = lost, won
			}
			points = append(points, (won*s.Win+lost*s.Loss+(games-won-lost)*s.Draw)/games)
		}
		least[verdict], more[verdict] = slices.Min(points), slices.Max(points)-slices.Min(points)
	}
	return least, more
}

// verdict returns what a result of a player's game is for them.
func (f *forecast) verdict(i int32, result search.Result) Verdict {
	if g := f.gameOf[i]; g != f.noGame() && f.games[g].players[1] == i {
		return Win - Verdict(result)
	}
	return Verdict(result)
}

// gain returns the least that a result of a player's game brings them, and how
// much more it can.
func (f *forecast) gain(i int32, result search.Result) (least, more Points) {
	if f.gameOf[i] == f.noGame() {
		return 0, 0
	}
	game := &f.games[f.gameOf[i]]
	if game.players[0] == i {
		return game.worth[0][result], game.more[0][result]
	}
	return game.worth[1][Win-Verdict(result)], game.more[1][Win-Verdict(result)]
}

func (f *forecast) pointsAfter(i int32, result search.Result) (least, most Points) {
	gain, more := f.gain(i, result)
	return f.least[i] + gain, f.most[i] + gain + more
}

// ending returns the table in which every game has the same result. A figure
// that depends on a player's own rounds alone is right there for that result of
// their game, however the others end.
func (f *forecast) ending(result search.Result) *stage {
	if f.endings[result] == nil {
		f.endings[result] = f.allEnded(result)
	}
	return f.endings[result]
}

func (f *forecast) allEnded(result search.Result) *stage {
	t := *f.table
	t.cells, t.points = slices.Clone(t.cells), slices.Clone(t.points)
	if slices.ContainsFunc(f.list, f.countsGames) { // only then are details written to
		t.details = make([]detail, len(t.cells))
		copy(t.details, f.details)
	}
	for g := range f.games {
		f.end(&t, &f.games[g], result)
	}
	return &stage{table: &t}
}

// end writes a game's result into a copy of the table.
func (f *forecast) end(t *table, game *openGame, result search.Result) {
	for _, i := range game.players {
		c := &t.row(i)[game.r]
		gain, _ := f.gain(i, result)
		c.outcome, c.verdict, c.points, t.points[i] = Played, f.verdict(i, result), int32(gain), f.points[i]+gain
	}
}

// try returns the table with the results that the search has chosen so far, and
// any result at all in the other games.
func (q *question) try() *stage {
	if q.trial == nil {
		q.trial, q.tried = q.allEnded(drawn), slices.Repeat([]search.Result{drawn}, len(q.games))
	}
	q.Steps -= len(q.games)
	for g := range q.games {
		if result := q.Results[g]; result != search.Open && result != q.tried[g] {
			q.end(q.trial.table, &q.games[g], result)
			q.tried[g], q.trial.views, q.trial.columns = result, nil, nil
		}
	}
	return q.trial
}
