package swiss

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/tiebreak"
)

// MatchRule says that a round is several games against one opponent. Set at most
// one field. With the zero value a round has one result, and any count of games.
type MatchRule struct {
	// Games is the number of games in a round, each of which scores and is rated, as
	// in a blitz event whose rounds end 1½-½. The colours alternate from those of
	// the pairing. Scoring is for one game, and a forfeit or a bye counts so many
	// times. A played round's result must count its games; see [Match].
	Games uint8 `json:"games,omitempty"`
	// BestOf is the N of a best-of-N match, which scores as one result; drawn games
	// do not count towards N. It refuses a count of games that such a match cannot
	// have, such as 21-0. It holds in the cut too, unless the bracket has a BestOf of
	// its own.
	BestOf uint8 `json:"bestOf,omitempty"`
}

// Match is a played round of several games, of which a won, lost and drew so
// many. Whoever won more wins it.
func Match(a, b ID, won, lost, drawn uint8) Result {
	r := Draw(a, b).WithGames(won, lost, drawn)
	if won > lost {
		r.Winner = a
	} else if lost > won {
		r.Winner = b
	}
	return r
}

func (m MatchRule) check(rules *Rules, faults *core.Collector) {
	if m.Games > 1 && m.BestOf > 0 {
		faults.Add(invalid("Match", "either each game scores or the match is a best of some, not both"))
	}
	if m.Games > 1 && rules.Scoring.Black != nil {
		faults.Add(invalid("Match", "a count of games does not say who had Black, so Black cannot score differently"))
	}
}

func countGames(t tiebreak.Tally) int { return int(t.Won) + int(t.Lost) + int(t.Drawn) }

// checkResult returns the fault of a result whose games do not fit the rule.
func (m MatchRule) checkResult(r *Result) *Fault {
	games, counted := r.Games, countGames(r.Games)
	var f *Fault
	switch {
	case m.Games > 1 && counted != int(m.Games) && (r.Outcome == Played || counted > 0):
		f = core.Faultf(ErrInvalid, "the result of %s against %s counts %d games, and a round has %d", r.First, r.Second, counted, m.Games)
	case m.Games > 1 && counted > 0 && r.Outcome != Played:
		f = core.Faultf(ErrInvalid, "the result of %s against %s counts games, yet the round was not played out", r.First, r.Second)
	case !core.FitsBestOf(games.Won, games.Lost, m.BestOf):
		f = core.Faultf(ErrInvalid, "%s against %s cannot end %d-%d in a best of %d", r.First, r.Second, games.Won, games.Lost, m.BestOf)
	default:
		return nil
	}
	return f.For(r.First, r.Second).InField("Games")
}

// parseGames reads a count of games that plainResult has left: "2-1", "2-1-1" for
// won, lost and drawn, or the points "11/2-1/2". Points do not say which games
// were drawn, so it takes the fewest draws that give them.
func parseGames(text string) (games tiebreak.Tally, ok bool) {
	parts := strings.Split(text, "-")
	if len(parts) < 2 || len(parts) > 3 {
		return games, false
	}
	var counts [3]uint8
	halves := 0
	for i, part := range parts {
		for _, half := range []string{"1/2", ".5"} {
			if whole, cut := strings.CutSuffix(part, half); cut {
				part, halves = cmp.Or(whole, "0"), halves+1
				break
			}
		}
		n, err := strconv.ParseUint(part, 10, 8)
		if err != nil {
			return games, false
		}
		counts[i] = uint8(n)
	}
	games = tiebreak.Tally{Won: counts[0], Lost: counts[1], Drawn: counts[2]}
	if halves == 2 && len(parts) == 2 {
		games.Drawn, halves = 1, 0
	}
	return games, halves == 0 && countGames(games) > 0
}

// ratingGames returns a round's games one by one. Their order is not stored: the
// first player's wins come first, then the draws.
func (m MatchRule) ratingGames(list []rating.Game, g Game) []rating.Game {
	whole := ratingGame(g)
	// Only a match of the cut can be played without a count of its games.
	if uncounted := g.Outcome == Played && countGames(g.Games) == 0; m.Games <= 1 || uncounted {
		return append(list, whole)
	}
	if g.Outcome != Played {
		return append(list, slices.Repeat([]rating.Game{whole}, int(m.Games))...)
	}
	for result, count := range [...]uint8{rating.FirstWins: g.Games.Won, rating.Draw: g.Games.Drawn, rating.SecondWins: g.Games.Lost} {
		whole.Result = rating.Result(result)
		list = append(list, slices.Repeat([]rating.Game{whole}, int(count))...)
	}
	return list
}
