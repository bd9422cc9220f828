package sheet

import (
	"cmp"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/workbook"
)

// master is the name of the master in the column of players.
const master = "master"

// maxScores bounds the turn scores of a table, counting those that it leaves
// out, so that a few lines cannot ask for much memory.
const maxScores = 25_000_000

const maxWarnings = 1000

// turnColumn is "turn", which in duplicate is also called a round.
func turnColumn(c table.Column) table.Column {
	c.Fallbacks = slices.Concat([]string{"ronda", "round"}, c.Fallbacks)
	return c
}

// scoreColumn is "score", which in a table of totals may be headed so.
func scoreColumn() table.Column {
	c := table.Required("score")
	c.Fallbacks = append(c.Fallbacks, "total")
	return c
}

// score is a row of a table of scores.
type score struct {
	row        table.Row
	points     int
	adjustment int
}

// scoreCard holds a player's rows of one game by turn; 0 is the total.
type scoreCard map[int]score

// scoreGame holds the cards of one game; the master's has the empty ID.
type scoreGame struct {
	name  string
	first table.Row
	cards map[duplicate.ID]scoreCard
}

// ReadScores reads the games of a championship from a table with the columns
// game, turn, player and score. The player "master", "mestra" or "maestra" is
// the master move.
//
// A row without a turn is a total for the game; beside rows with turns it must
// be their sum. A turn that a player has no row for scores 0, and a player with
// no row in a game was absent. Without the column game there is one game. An
// optional column adjustment holds solo bonuses less penalties.
//
// Games that are numbered alike ("2" and "10", or "day 2" and "day 10") or named
// by ISO dates come in that order; others in the order of their first rows.
// Cards come by ID. The results are valid.
func ReadScores(r io.Reader) ([]duplicate.Result, error) {
	games, _, err := ReadScoresWithWarnings(r)
	return games, err
}

// ReadScoresWithWarnings is [ReadScores], and warns of each player who has rows for
// only some turns of a game, since a lost row looks like a turn that was missed.
func ReadScoresWithWarnings(r io.Reader) (results []duplicate.Result, warnings duplicate.Faults, err error) {
	t, err := workbook.Layout{
		Sheets: []string{"Scores", "Puntuacions", "Puntuaciones"},
		Columns: []table.Column{
			table.Optional("game"), turnColumn(table.Optional("turn")), table.Required("player"),
			scoreColumn(), table.Optional("adjustment").Or("ajust", "ajuste"),
		},
	}.Read(r)
	if err != nil {
		return nil, nil, err
	}
	if heading := t.Headings()[t.Index("score")]; t.Has("turn") && table.HeadingKey(heading) == "total" {
		f := core.Faultf(core.ErrAmbiguous, `%q could hold each turn's score or the running total; head the turn's score "score"`, heading)
		return nil, nil, f.At(t.HeaderLine(), t.Index("score")+1)
	}
	games, err := gather(t)
	if err != nil {
		return nil, nil, err
	}
	sortGames(games)
	for _, game := range games {
		results = append(results, game.result())
	}
	if err := t.Err(); err != nil {
		return nil, nil, err
	}
	if err := (duplicate.Championship{Games: results}).Validate(); err != nil {
		return nil, nil, err
	}
	for i, game := range games {
		for _, card := range results[i].Cards {
			if len(warnings) == maxWarnings {
				break
			}
			if f := game.cards[card.Player].missingTurns(card.Player, len(results[i].Master.Turns)); f != nil {
				warnings = append(warnings, f)
			}
		}
	}
	return results, warnings, nil
}

// gather sorts the rows into games and cards.
func gather(t *table.Table) ([]*scoreGame, error) {
	var games []*scoreGame
	byName := map[string]*scoreGame{}
	for row := range t.Rows() {
		if t.Has("game") && !row.Need("game") {
			continue
		}
		name := row.Text("game")
		key := table.Likeness(core.ID(name))
		game := byName[key]
		switch {
		case game == nil && len(games) == duplicate.MaxGames:
			return nil, core.Limit("games", len(games)+1, duplicate.MaxGames).At(row.Line, 0)
		case game == nil:
			game = &scoreGame{name, row, map[duplicate.ID]scoreCard{}}
			games, byName[key] = append(games, game), game
		case game.name != name:
			row.Faultf("game", core.ErrAmbiguous, "is the game %.40q the same as %.40q on line %d? Spell them alike", name, game.name, game.first.Line)
			continue
		}
		game.add(row)
	}
	size := 0
	for _, game := range games {
		for _, card := range game.cards {
			size += card.lastTurn()
		}
		if size > maxScores {
			return nil, core.Limit("turn scores", size, maxScores)
		}
	}
	return games, t.Err()
}

func (g *scoreGame) add(row table.Row) {
	ok := row.Need("player", "score")
	var player duplicate.ID
	if !table.IsMaster(row.Text("player")) {
		var named bool
		player, named = row.ID("player")
		ok = ok && named
	}
	turn, hasTurn := row.IntIn("turn", 1, duplicate.MaxTurns)
	points, hasPoints := row.IntIn("score", 0, duplicate.MaxScore)
	adjustment, _ := row.IntIn("adjustment", -duplicate.MaxScore, duplicate.MaxScore)
	if !ok || !hasPoints || !hasTurn && row.Text("turn") != "" {
		return
	}
	if earlier, repeated := g.cards[player][turn]; repeated {
		what := "a total for this game"
		if hasTurn {
			what = "a score for turn " + strconv.Itoa(turn)
		}
		row.Faultf("player", core.ErrRepeatedPlayer, "%s has %s already, on line %d", cmp.Or(player, master), what, earlier.row.Line)
		return
	}
	if g.cards[player] == nil {
		g.cards[player] = scoreCard{}
	}
	g.cards[player][turn] = score{row, points, adjustment}
}

func (c scoreCard) lastTurn() int {
	last := 0
	for turn := range c {
		last = max(last, turn)
	}
	return last
}

// missingTurns returns a warning if a card lacks some of a game's turns, or nil. A
// card with a total lacks nothing, since its turns add up to that.
func (c scoreCard) missingTurns(player duplicate.ID, turns int) *core.Fault {
	if _, hasTotal := c[0]; hasTotal || len(c) == turns {
		return nil
	}
	first := 1
	for c[first].row.Line != 0 {
		first++
	}
	f := core.Warningf(core.ErrAmbiguous, "%q has no row for turn %d (%d missing in this game), so scores 0 there; add a row with 0 if that is right", player, first, turns-len(c))
	return f.For(player).At(c[c.lastTurn()].row.Line, 0)
}

// result makes the game's cards, and records their faults in the table.
func (g *scoreGame) result() duplicate.Result {
	masters := g.cards[""]
	if masters == nil {
		g.first.Fault("player", core.Faultf(core.ErrInvalid, "the game that starts here has no row for the player %q", master))
		return duplicate.Result{}
	}
	result := duplicate.Result{Name: g.name, Master: masters.card("")}
	for turn := range result.Master.Turns {
		if _, ok := masters[turn+1]; !ok {
			last := masters[len(result.Master.Turns)]
			last.row.Fault("turn", core.Faultf(core.ErrInvalid, "the master has this turn but no score for turn %d", turn+1))
			return result
		}
	}
	for _, player := range slices.Sorted(maps.Keys(g.cards))[1:] {
		g.cards[player].compare(player, result.Master)
		result.Cards = append(result.Cards, g.cards[player].card(player))
	}
	return result
}

func (c scoreCard) card(player duplicate.ID) duplicate.Card {
	card := duplicate.Card{Player: player}
	if last := c.lastTurn(); last > 0 {
		card.Turns = make([]int, last)
	} else {
		card.Total = c[0].points
	}
	sum := 0
	for turn, s := range c {
		card.Adjustment += s.adjustment
		if turn > 0 {
			card.Turns[turn-1] = s.points
			sum += s.points
		}
	}
	if total, ok := c[0]; ok && card.Turns != nil && total.points != sum {
		total.row.Fault("score", core.Faultf(core.ErrInvalid, "the total of %s is %d, but the turns add up to %d", cmp.Or(player, master), total.points, sum))
	}
	return card
}

// compare records each row that the master's card contradicts.
func (c scoreCard) compare(player duplicate.ID, masters duplicate.Card) {
	for _, turn := range slices.Sorted(maps.Keys(c)) {
		s, most := c[turn], masters.Score()-masters.Adjustment
		if turn > len(masters.Turns) {
			s.row.Fault("turn", core.Faultf(core.ErrInvalid, "the master has no score for turn %d", turn).For(player))
			continue
		}
		if turn > 0 {
			most = masters.Turns[turn-1]
		}
		if s.points > most {
			f := core.Faultf(duplicate.ErrAboveMaster, "%s scores %d, above the master's %d", player, s.points, most)
			f.Got, f.Want = strconv.Itoa(s.points), strconv.Itoa(most)
			s.row.Fault("score", f.For(player))
		}
	}
}

var numbered = regexp.MustCompile(`^(\D*?)(?:0*(\d+)|(\d{4}-\d\d-\d\d.*))$`)

// sortGames puts games in the order that their names show, if they show one.
func sortGames(games []*scoreGame) {
	type key struct {
		digits int
		text   string
	}
	keys, prefixes := map[*scoreGame]key{}, map[string]bool{}
	for _, game := range games {
		m := numbered.FindStringSubmatch(game.name)
		if m == nil {
			return
		}
		keys[game], prefixes[m[1]] = key{len(m[2]), m[2] + m[3]}, true
	}
	if len(prefixes) == 1 {
		slices.SortStableFunc(games, func(a, b *scoreGame) int {
			return cmp.Or(cmp.Compare(keys[a].digits, keys[b].digits), cmp.Compare(keys[a].text, keys[b].text))
		})
	}
}
