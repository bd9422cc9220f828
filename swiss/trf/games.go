package trf

import (
	"slices"
	"strings"

	"github.com/arbiter/arbiter/swiss"
)

// failIn notes a fault in a field of a player's round.
func (r *reader) failIn(e *entrant, round int, field span, code swiss.Code, format string, args ...any) {
	f := r.fail(e.line, inRound(field, round).from, code, format, args...)
	f.Round, f.Players = round, []swiss.ID{e.ID}
	if rank := e.in(round).opponent; rank != 0 {
		f.Players = append(f.Players, idOf(int(rank)))
	}
}

// board is a game between two seeds.
type board struct {
	white, black int16
	ending       uint8
}

// boardKey packs what FIDE C.04.2, 3.6, sorts a game by: the score of its
// higher-ranked player, the other's score, and the first one's seed. Scores
// beyond ±80,000 points sort as equal.
func boardKey(higher, lower swiss.Points, seed int16) uint64 {
	const half = 1 << 23
	descending := func(p swiss.Points) uint64 { return uint64(half - min(max(p, 1-half), half)) }
	return descending(higher)<<40 | descending(lower)<<16 | uint64(seed)
}

// games returns the games of all rounds in board order.
func (r *reader) games(order []*entrant, v *values) []swiss.Game {
	seeds, count := make([]int16, len(r.byRank)), 0
	for i, e := range order {
		seeds[e.rank], count = int16(i), count+min(len(e.cells), r.started)
	}
	games, keys := make([]swiss.Game, 0, count/2), make([]uint64, 0, len(order)/2)
	scores, boards := make([]swiss.Points, len(order)), make([]board, len(order))
	for round := 1; round <= r.started; round++ {
		keys = keys[:0]
		for i, e := range order {
			scores[i] += e.adjusted(round-1, round-1)
		}
		for i, e := range order {
			other, ending := r.pairUp(e, round)
			if other == nil {
				continue
			}
			b := board{white: int16(i), black: seeds[other.rank], ending: ending}
			seed, higher, lower := b.white, scores[b.white]+r.virtual.at(round, e.rank), scores[b.black]+r.virtual.at(round, other.rank)
			if lower > higher || lower == higher && b.black < b.white {
				seed, higher, lower = b.black, lower, higher
			}
			boards[seed], keys = b, append(keys, boardKey(higher, lower, seed))
		}
		slices.Sort(keys)
		for _, key := range keys {
			games = append(games, boards[uint16(key)].game(round, order))
		}
		for i, e := range order {
			scores[i] += v.of(e.in(round))
		}
	}
	return games
}

func (b board) game(round int, order []*entrant) swiss.Game {
	return swiss.Game{Round: round, Result: resultOf(b.ending, order[b.white].ID, order[b.black].ID)}
}

// pairUp checks a player's round against the opponent's line. If the game is
// sound and the player had White, it returns the opponent and an index in endings.
func (r *reader) pairUp(e *entrant, round int) (*entrant, uint8) {
	own := e.in(round)
	if own.opponent == 0 {
		return nil, 0
	}
	other := r.opponent(e, round)
	if other == nil {
		return nil, 0
	}
	theirs := other.in(round)
	later := e.line > other.line // reports what the two lines have against each other
	if own.colour == theirs.colour || own.colour == 0 || theirs.colour == 0 {
		if forfeit := own.result == '+' || own.result == '-'; !forfeit || own.colour != theirs.colour || own.colour != 0 {
			if later {
				e.broken = e.broken || e.width < inRound(colourField, round).to
				r.failIn(e, round, colourField, swiss.ErrInvalid, "players %d and %d (line %d) must have one w and one b", e.rank, other.rank, other.line)
			}
			return nil, 0
		}
		// Older files give a forfeit no colours. They count for nothing.
		if own.colour = 'b'; e.rank < other.rank {
			own.colour = 'w'
		}
	}
	if r.setup.Lenient && isUnrated(own.result) != isUnrated(theirs.result) {
		own.result, theirs.result = unrated(own.result), unrated(theirs.result)
		if later {
			r.warn(e.line, inRound(resultField, round).from, swiss.ErrAmbiguous, "only one of players %d and %d has the game as unrated; it is taken to be so", e.rank, other.rank)
		}
	}
	for i, end := range endings {
		if end.white == own.result && end.black == theirs.result {
			if own.colour != 'w' {
				return nil, 0
			}
			return other, uint8(i)
		}
	}
	if later {
		e.broken = e.broken || own.result == pending
		r.failIn(e, round, resultField, swiss.ErrInvalid, "the game is recorded differently on its two lines: %c for player %d, and %c for player %d on line %d",
			own.result, e.rank, theirs.result, other.rank, other.line)
	}
	return nil, 0
}

func isUnrated(result byte) bool { return result == 'W' || result == 'D' || result == 'L' }

// unrated returns the code that a played result has in an unrated game.
func unrated(result byte) byte {
	if i := strings.IndexByte("1=0", result); i >= 0 {
		return "WDL"[i]
	}
	return result
}

// opponent returns the player who names e in turn, or nil after a fault.
func (r *reader) opponent(e *entrant, round int) *entrant {
	rank := int(e.in(round).opponent)
	switch other := r.entrant(rank); {
	case other == nil && rank >= len(r.byRank):
		r.failIn(e, round, opponentField, swiss.ErrUnknownPlayer, "no player has the starting rank %d; the highest is %d, so the file may be cut short", rank, len(r.byRank)-1)
		last := &r.entrants[len(r.entrants)-1]
		last.broken = last.broken || last.endsInField()
	case other == nil:
		r.failIn(e, round, opponentField, swiss.ErrUnknownPlayer, "no player has the starting rank %d", rank)
	case other == e:
		r.failIn(e, round, opponentField, swiss.ErrRepeatedPlayer, "player %d is their own opponent", rank)
	case other.in(round).opponent == 0:
		other.broken = other.broken || round > len(other.cells)
		r.failIn(e, round, opponentField, swiss.ErrInvalid, "player %d meets %d, who has no opponent on line %d", e.rank, rank, other.line)
	case int(other.in(round).opponent) != e.rank:
		other.broken = other.broken || other.width < inRound(opponentField, round).to
		r.failIn(e, round, opponentField, swiss.ErrInvalid, "player %d meets %d, who meets %d on line %d", e.rank, rank, other.in(round).opponent, other.line)
	default:
		return other
	}
	return nil
}

// inferColours finds the initial colour from the first round that has colours:
// it goes to the odd numbers among those who have been paired (FIDE C.04.3, 5.2.5).
func (r *reader) inferColours(order []*entrant) (swiss.Colours, bool) {
	arrived := make([]bool, len(order))
	for round := 1; round <= r.started; round++ {
		odd := false
		for i, e := range order {
			c := e.in(round)
			if arrived[i] = arrived[i] || c.tookPart(); arrived[i] {
				odd = !odd
			}
			if c.colour != 0 && odd == (c.colour == 'w') {
				return swiss.WhiteFirst, true
			} else if c.colour != 0 {
				return swiss.BlackFirst, true
			}
		}
	}
	return swiss.WhiteFirst, false
}
