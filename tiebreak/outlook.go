package tiebreak

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/tiebreak/internal/search"
)

// Reach is the places that a player can end in. No results put them above Best or
// below Worst, so Worst <= 8 means safe in the top 8, and Best > 8 out of it. The
// zero value stands for a result that cannot happen.
type Reach struct {
	// A player who shares places 3 to 5 has 3 as Best and 5 as Worst.
	Best  int `json:"best"`
	Worst int `json:"worst"`
	// Exact says that some results lead to Best and some to Worst, where all
	// places past those that matter count as one. If not, they are only bounds.
	Exact bool `json:"exact"`
}

// Outlook is where a player can end: in all, and after each result of their own
// pending game, if they have one.
type Outlook struct {
	Player ID `json:"player"`
	Reach
	Win  Reach `json:"win,omitzero"`
	Draw Reach `json:"draw,omitzero"`
	Loss Reach `json:"loss,omitzero"`
}

// Query is a question for [Outlooks] or [Decisions]. The zero value asks about every
// player and every place, once the pending games are over.
type Query struct {
	// Places is the number of places that matter, such as the prizes or the cut;
	// 0 is all. The fewer they are, the shorter the search.
	Places int
	// Players lists whom to answer for. Empty is all who can take a place, in the
	// order of the crosstable.
	Players []ID
	// NoDraws says that no pending game will be drawn.
	NoDraws bool
	// BestOf, if above 0, makes each match to come a best of so many games, drawn
	// ones aside.
	BestOf uint8
	// Swing, if above 0, is the most by which the pending games can change the
	// difference between two players' [Spread].
	Swing int
	// Worth gives what a player's pending game brings; nil is Crosstable.Scoring.
	Worth func(player ID, round int) Scoring
	// Later gives the fewest and the most points that a player can make in rounds
	// that the crosstable does not have yet; nil says that there are none.
	Later func(player ID) (least, most Points)
	// Steps bounds the search for one player; 0 is 3,000,000, which take some tens
	// of milliseconds. All players together get 64 times as many.
	Steps int
}

const (
	defaultSteps   = 3_000_000
	maxSteps       = 1 << 30
	playersOfSteps = 64
	maxLater       = core.MaxRounds*maxPoints + maxAdjustments
)

// Outlooks returns each player's best and worst final place, over a win, a draw
// and a loss in every [Pending] game. It foresees no forfeit or adjustment.
//
// A game may end with any scores that fit its result, so a win can add anything
// from 0 up to [Spread]. A match may have any games that Query.BestOf allows, and
// up to 3 drawn. Without that it has games only if a match so far has, and as many
// won as any has had, at least 2.
//
// The answers are exact, except that they are bounds where they depend on:
//
//   - a tie on points while Query.Later or Crosstable.GamesPerRound is set, or a
//     player has two pending games;
//   - a pending match of teams whose primary score is game points;
//   - a tie-break of your own or for teams, [DirectEncounter] after a tie-break of game
//     scores, or the later of [Spread] and [GameWin] in a list with both;
//   - more search than Query.Steps allows.
//
// The same input gives the same answer on every machine. The error is that of
// [Rank], [ErrInvalid] for a query out of range, or [ErrUnknownPlayer] for a
// player who has no row or is disqualified.
func Outlooks(ct Crosstable, list List, q Query) ([]Outlook, error) {
	return answer(ct, list, q, (*forecast).outlook)
}

// answer checks a query, and puts one question about each of its players.
func answer[T Outlook | Decision](ct Crosstable, list List, q Query, ask func(*forecast, int32) T) ([]T, error) {
	t, faults := newTable(ct)
	if faults = append(faults, list.faults()...); faults != nil {
		return nil, faults
	}
	var c core.Collector
	core.Within(&c, "Places", q.Places, 0, core.MaxPlayers)
	core.Within(&c, "Swing", q.Swing, 0, maxGameScore)
	core.Within(&c, "Steps", q.Steps, 0, maxSteps)
	f := newForecast(t, ct, list, q, &c)
	asked := f.placed
	if len(q.Players) > 0 {
		asked = make([]int32, len(q.Players))
		for at, id := range q.Players {
			if asked[at] = t.index.find(id); asked[at] == nobody || ct.Players[asked[at]].Disqualified {
				c.Add(unknownPlayer(id))
			}
		}
	}
	if err := c.Err(); err != nil {
		return nil, err
	}
	each := cmp.Or(q.Steps, defaultSteps)
	left := playersOfSteps * int64(each)
	answers := make([]T, len(asked))
	for at, i := range asked {
		f.steps = int(min(int64(each), left))
		left -= int64(f.steps)
		answers[at] = ask(f, i)
		left = max(left+int64(f.steps), 0)
	}
	return answers, nil
}

// limit is one end of a Reach.
type limit struct {
	place int
	exact bool
}

// outlook answers for one player, after each result in turn.
func (f *forecast) outlook(i int32) Outlook {
	o := Outlook{Player: f.ids[i]}
	results, after := f.possible, [...]*Reach{Loss: &o.Loss, Draw: &o.Draw, Win: &o.Win}
	if f.gameOf[i] == f.noGame() {
		results, after = []search.Result{drawn}, [...]*Reach{new(Reach), new(Reach), new(Reach)}
	}
	var bests, worsts []limit
	for n, result := range results {
		// No search takes more than half of the steps left, but for the last.
		best := f.bestPlace(i, result, f.steps/2)
		worst := f.worstPlace(i, result, f.steps/min(len(results)-n, 2))
		*after[f.verdict(i, result)] = Reach{best.place, worst.place, best.exact && worst.exact}
		bests, worsts = append(bests, best), append(worsts, worst)
	}
	byPlace := func(a, b limit) int { return a.place - b.place }
	o.Best, o.Worst = slices.MinFunc(bests, byPlace).place, slices.MaxFunc(worsts, byPlace).place
	o.Exact = f.attained(bests, o.Best) && f.attained(worsts, o.Worst)
	return o
}

// attained reports whether one of the limits is exact, and as good as a place.
func (f *forecast) attained(limits []limit, place int) bool {
	return slices.ContainsFunc(limits, func(l limit) bool {
		return l.exact && min(l.place, f.places+1) == min(place, f.places+1)
	})
}

// worstPlace is 1 more than the most rivals who can end level or ahead.
func (f *forecast) worstPlace(i int32, result search.Result, steps int) limit {
	if best, worst := f.byPoints(i, result); best > f.places || best == worst || steps < len(f.placed) {
		return limit{worst, best > f.places || best == worst}
	}
	most, exact := f.ask(i, result, +1, steps).most(0, f.places, f.places)
	return limit{1 + most, exact}
}

// bestPlace is the last place, less the most rivals who can end level or behind.
func (f *forecast) bestPlace(i int32, result search.Result, steps int) limit {
	if best, worst := f.byPoints(i, result); best > f.places || best == worst || steps < len(f.placed) {
		return limit{best, best > f.places || best == worst}
	}
	last := len(f.placed)
	enough := last - f.places // for a place that matters
	most, exact := f.ask(i, result, -1, steps).most(enough-1, last-1, enough)
	return limit{last - most, exact}
}

// byPoints returns bounds on a player's place that look at nobody's opponent or
// tie-breaks. They spare most of a large field any search.
func (f *forecast) byPoints(i int32, result search.Result) (best, worst int) {
	least, most := f.pointsAfter(i, result)
	notAbove, _ := slices.BinarySearch(f.floors, most+1)
	below, _ := slices.BinarySearch(f.ceilings, least)
	return 1 + len(f.placed) - notAbove, len(f.placed) - below
}

// question is a search for the most rivals who end on one side of a player, or
// level, after one result of the player's own game.
type question struct {
	*forecast
	search.Search
	player int32
	own    search.Result
	side   int64 // +1 counts those ahead, and -1 those behind
}

// ask sorts the rivals by points: those who count, those who do not, and those
// for whom the tie-breaks decide.
func (f *forecast) ask(i int32, result search.Result, side int64, steps int) *question {
	q := &question{forecast: f, player: i, own: result, side: side}
	q.Search = search.Search{
		Results: slices.Repeat([]search.Result{search.Open}, len(f.games)+1), Possible: f.possible,
		TieBreaks: len(f.list), Lead: q.lead, Steps: steps - len(f.placed),
	}
	f.steps -= steps
	q.Results[f.noGame()], q.Results[f.gameOf[i]] = drawn, result
	rest := search.Table{Game: f.noGame()}
	for _, j := range f.idle {
		q.seat(&rest, j, drawn)
	}
	for g, game := range f.games {
		table, results := search.Table{Game: int32(g)}, f.possible
		if table.Game == f.gameOf[i] {
			results = []search.Result{result}
		}
		matters := false
		for _, r := range results {
			q.seat(&table, game.players[0], r)
			q.seat(&table, game.players[1], r)
			matters = matters || table.Rivals[r] != nil || table.Doubtful[r] > 0 || table.Sure[r] != table.Sure[results[0]]
		}
		if matters {
			q.Tables = append(q.Tables, table)
		} else {
			rest.Sure[drawn] += table.Sure[results[0]]
		}
	}
	q.Tables = append(q.Tables, rest)
	return q
}

// seat adds a player to a table, as they stand after one of its results.
func (q *question) seat(table *search.Table, j int32, result search.Result) {
	if j == q.player || q.unplaced[j] {
		return
	}
	ownLeast, ownMost := q.pointsAfter(q.player, q.own)
	least, most := q.pointsAfter(j, result)
	low, high := least-ownMost, most-ownLeast
	if q.side < 0 {
		low, high = -high, -low
	}
	switch {
	case low > 0:
		table.Sure[result]++
	case high < 0:
	case q.beyond:
		table.Doubtful[result]++
	default:
		table.Rivals[result] = append(table.Rivals[result], search.Rival{Player: j})
	}
}

// most runs the search, and hands back the steps that it did not use.
func (q *question) most(low, high, threshold int) (most int, exact bool) {
	most, exact = q.Most(low, high, threshold)
	q.steps += max(q.Steps, 0)
	return most, exact
}
