package swiss

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/internal/core"
)

// notation is a result as a wall chart has it.
type notation struct {
	name              string
	others            []string // what else people write, as plainResult leaves it
	outcome           Outcome
	winner, penalised int // 1 or 2, or 0 for neither
}

var notations = [...]notation{
	{"1-0", []string{"1"}, Played, 1, 0},
	{"0-1", []string{"0"}, Played, 2, 0},
	{"1/2", strings.Fields("1/2-1/2 0.5 0.5-0.5 = draw taules tablas empat empate"), Played, 0, 0},
	{"1/2-0", strings.Fields("0.5-0 0.5-0.0 =-0"), Played, 0, 2},
	{"0-1/2", strings.Fields("0-0.5 0.0-0.5 0-="), Played, 0, 1},
	{"0-0", nil, DoubleLoss, 0, 0},
	{"+/-", strings.Fields("+- +-- 1f-0f 1-0f 1-0ff"), Forfeit, 1, 0},
	{"-/+", strings.Fields("-+ --+ 0f-1f 0-1f 0-1ff"), Forfeit, 2, 0},
	{"-/-", strings.Fields("0f-0f 0-0f 0-0ff"), Forfeit, 0, 0},
	{"", strings.Fields("* pending pendent pendiente"), Pending, 0, 0},
}

// Notation returns the result from First's side: "1-0", "0-1" or "1/2" for a game
// that was begun, "1/2-0" or "0-1/2" for a draw and a loss, "0-0" for a double
// loss, "+/-", "-/+" or "-/-" for a forfeit, and "" if there is none. It does not
// count games: a [Match] won 2-1 is "1-0".
func (r Result) Notation() string {
	outcome := r.Outcome
	if outcome == Resignation || outcome == Abandonment {
		outcome = Played
	}
	sides := [...]ID{"", r.First, r.Second}
	for _, n := range notations {
		if n.outcome == outcome && r.Winner == sides[n.winner] && r.Penalised == sides[n.penalised] {
			return n.name
		}
	}
	return ""
}

// ParseResult reads what [Result.Notation] writes, and what people write for it,
// such as "½–½", "1:0" or "1F-0F". It also reads a [Match]: "2-1", "1-1-1" for the
// games won, lost and drawn, or the points "1½-½", which it takes to hold the
// fewest draws. Anything else is [ErrSyntax].
func ParseResult(first, second ID, text string) (Result, error) {
	i := slices.IndexFunc(notations[:], func(n notation) bool { return n.name == text })
	if i < 0 {
		plain := plainResult(text)
		i = slices.IndexFunc(notations[:], func(n notation) bool { return n.name == plain || slices.Contains(n.others, plain) })
	}
	if i < 0 {
		if games, ok := parseGames(plainResult(text)); ok {
			return Match(first, second, games.Won, games.Lost, games.Drawn), nil
		}
		f := core.Faultf(ErrSyntax, "%.40q is no result; use 1-0, 0-1, 1/2, 0-0, +/-, -/+ or -/-", text).For(first, second)
		f.Got = text
		return Result{}, f
	}
	n, sides := &notations[i], [...]ID{"", first, second}
	return Result{First: first, Second: second, Outcome: n.outcome, Winner: sides[n.winner], Penalised: sides[n.penalised]}, nil
}

// plainResult removes the differences of typography from a result.
func plainResult(s string) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) || unicode.Is(unicode.Cf, r):
			return -1
		case r == ':' || r == '−' || r >= '‐' && r <= '―':
			return '-'
		case r == ',':
			return '.'
		}
		return r
	}, strings.ToLower(strings.ReplaceAll(s, "½", "1/2")))
	if f, err := strconv.ParseFloat(s, 64); err == nil && (f == 0 || f == 0.5 || f == 1) {
		return strconv.FormatFloat(f, 'f', -1, 64)
	}
	return s
}
