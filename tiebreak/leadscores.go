package tiebreak

import (
	"math"
	"slices"

	"github.com/arbiter/arbiter/tiebreak/internal/search"
)

// Scores have no bound, so the search does not try them all. The game of the
// player asked about ends as badly for them as it can, or as well: no other
// scores let more rivals count. In each other game only the margins near a tie
// with that player need trying.
const (
	anyMargin = 1 << 45 // more than any spread so far
	anyScore  = 1 << 55 // more than any total so far, and than anyMargin
)

func readsScores(tb TieBreak) bool { return tb == Spread || tb == TotalScore }

func (d duel) count(step int, k Count) search.Lead {
	switch k {
	case Spread:
		return d.spread(step)
	case TotalScore:
		return search.Sum(d.total(d.ahead) - d.total(d.behind))
	case Wins, GamesWon, BlackGames, BlackWins, RoundsElected, StandardPoints:
		return d.ownRounds(k)
	default:
		return search.Unknown{}
	}
}

// soFar returns a player's spread or total score before the pending games.
func (q *question) soFar(k Count, i int32) int64 {
	return k.Value(Subject{stage: &stage{table: q.table}, i: i}).num
}

// ownMargin returns by how much the player asked about wins; below 0 is a loss.
func (q *question) ownMargin() int64 {
	switch verdict := q.verdict(q.player, q.own); {
	case verdict == Loss && q.side > 0:
		return -anyMargin
	case verdict == Win && q.side < 0:
		return anyMargin
	}
	return 0
}

// total returns a player's total score, where all other games are high-scoring if
// that makes rivals count, and else low-scoring.
func (d duel) total(p finisher) int64 {
	total := d.soFar(TotalScore, p.i)
	switch game := d.gameOf[p.i]; {
	case game == d.noGame():
		return total
	case p.i == d.player:
		return total - d.side*anyScore + d.ownMargin()
	case game == d.gameOf[d.player]:
		return total - d.side*anyScore
	}
	return total + d.side*anyScore
}

func (d duel) spread(step int) search.Lead {
	now := d.side * (d.soFar(Spread, d.rival) - d.soFar(Spread, d.player))
	floor, limit := int64(math.MinInt64), int64(math.MaxInt64)
	if d.swing > 0 {
		floor, limit = now-d.swing, now+d.swing
	}
	lead := now - d.side*d.ownMargin()
	switch game := d.gameOf[d.rival]; {
	case game == d.noGame():
		return search.HeldSum(floor, limit, lead)
	case game == d.gameOf[d.player]:
		return search.HeldSum(floor, limit, lead-d.side*d.ownMargin())
	case !d.hasVariants(step):
		return search.Unknown{}
	default:
		margins := d.margins(&d.games[game])
		var amounts [3][]int64
		for result := range search.Result(len(amounts)) {
			sign := d.side * (int64(d.verdict(d.rival, result)) - int64(Draw))
			for _, margin := range margins {
				amounts[result] = append(amounts[result], sign*margin)
			}
		}
		return search.HeldSum(floor, limit, lead, search.ByVariant(game, amounts))
	}
}

// margins returns the least margin of a game, those that bring either player's
// spread level with that of the player asked about, and those that just pass it.
func (q *question) margins(game *openGame) []int64 {
	mark := q.soFar(Spread, q.player) + q.ownMargin()
	a, b := abs(q.soFar(Spread, game.players[0])-mark), abs(q.soFar(Spread, game.players[1])-mark)
	q.Steps -= 5 * q.rounds
	return []int64{0, a, a + 1, b, b + 1}
}

// hasVariants reports whether the search can try the variants that a tie-break
// reads. A result's variants are either margins or the games of a match,
// whichever the list comes to first.
func (q *question) hasVariants(step int) bool {
	first := slices.IndexFunc(q.list, func(tb TieBreak) bool { return tb == Spread || q.countsGames(tb) })
	return first < 0 || (q.list[first] == Spread) == (q.list[step] == Spread)
}
