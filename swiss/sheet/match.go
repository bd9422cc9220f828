package sheet

import (
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// mostWins is the most games that a player is believed to win in one match. More
// is the score of a game.
const mostWins = 9

// readMatch settles the games within a match, which a result such as 2-1 and the
// columns wins1, wins2 and draws may both give.
func (b *builder) readMatch(row table.Row, r *swiss.Result) {
	rules, stated := &b.setup.Rules, r.Games
	inColumns := tiebreak.Tally{Won: tally(row, "wins1"), Lost: tally(row, "wins2"), Drawn: tally(row, "draws")}
	if inColumns != (tiebreak.Tally{}) {
		r.Games = inColumns
	}
	result := row.Text("result")
	inPoints := stated.Drawn > 0 && strings.ContainsAny(result, "½/.,")
	switch {
	case stated == tiebreak.Tally{}:
	case halves(stated) != halves(r.Games):
		row.Faultf("result", core.ErrInvalid, "%.40q is not what wins1, wins2 and draws come to", result)
	case rules.Match.Games > 1:
	case inPoints:
		row.Faultf("result", core.ErrAmbiguous, "%.40q is the points of several games, and the rules score a round as one; say how many games a round has", result)
	case rules.Match.BestOf > 0:
	case rules.Scoring.ForfeitScore != 0 || max(stated.Won, stated.Lost) > mostWins:
		row.Faultf("result", core.ErrSyntax, "%.40q is no result; a game's scores go in score1 and score2", result)
	case rules.Colours != swiss.NoColours && !b.matchWarned: // the card games have no colours, and are played so
		b.warnf(row, "result", "%.40q is taken for a match, which scores as one game; if each game scores, say how many a round has", result)
		b.matchWarned = true
	}
}

func tally(row table.Row, column string) uint8 {
	n, _ := row.IntIn(column, 0, 255)
	return uint8(n)
}

// halves returns the points of the two players of a match, in halves.
func halves(t tiebreak.Tally) [2]int {
	return [2]int{2*int(t.Won) + int(t.Drawn), 2*int(t.Lost) + int(t.Drawn)}
}

// readRoundPoints takes the two scores for the points of a round of several games,
// if they add up to it and agree with the rest of the row.
func (b *builder) readRoundPoints(row table.Row, r *swiss.Result, decide bool) bool {
	games := b.setup.Rules.Match.Games
	first, err1 := tiebreak.ParsePoints(row.Text("score1"))
	second, err2 := tiebreak.ParsePoints(row.Text("score2"))
	if games < 2 || err1 != nil || err2 != nil || first+second != swiss.Points(games)*swiss.Point {
		return false
	}
	match, err := swiss.ParseResult(r.First, r.Second, first.String()+"-"+second.String())
	counted := r.Games != tiebreak.Tally{}
	if err != nil || !decide && r.Notation() != match.Notation() || counted && halves(r.Games) != halves(match.Games) {
		return false
	}
	if r.Outcome, r.Winner = match.Outcome, match.Winner; !counted {
		r.Games = match.Games
	}
	return true
}

// tallyScores applies Setup.MatchScores.
func (b *builder) tallyScores() {
	for _, g := range b.games {
		if s := g.Scores; g.Games != (tiebreak.Tally{}) || min(s[0], s[1]) < 0 || max(s[0], s[1]) > mostWins {
			return
		}
	}
	for i := range b.games {
		if g := &b.games[i]; g.Outcome == swiss.Played {
			g.Games.Won, g.Games.Lost = uint8(g.Scores[0]), uint8(g.Scores[1])
		}
	}
}

// resultText returns a game's result, or in a round of several games its points.
func resultText(r swiss.Result, rule swiss.MatchRule) string {
	if rule.Games < 2 || r.Games == (tiebreak.Tally{}) {
		return r.Notation()
	}
	points := halves(r.Games)
	return halvesText(points[0]) + "-" + halvesText(points[1])
}

func halvesText(halves int) string {
	if halves%2 == 0 {
		return strconv.Itoa(halves / 2)
	}
	return strings.TrimPrefix(strconv.Itoa(halves/2), "0") + "½"
}
