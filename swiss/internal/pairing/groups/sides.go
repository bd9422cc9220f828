package groups

import "github.com/arbiter/arbiter/swiss/internal/pairing"

// sideRecord sums up the sides of a player's games.
type sideRecord struct {
	// blacks has a bit for each of the last maxRecent games, the latest lowest.
	blacks  uint16
	balance int16 // games with White less those with Black
	recent  uint8 // the games in blacks
}

// maxRecent is how far back the rules compare two players' sides.
const maxRecent = 16

func recordOf(colours []pairing.Colour) (s sideRecord) {
	for _, c := range colours {
		black := one(c == pairing.Black)
		s.blacks = s.blacks<<1 | uint16(black)
		s.balance += int16(1 - 2*black)
	}
	s.recent = uint8(min(len(colours), maxRecent))
	return s
}

// owed returns the side that the player has had less often, if any.
func (s sideRecord) owed() pairing.Colour {
	return pairing.Colour(one(s.balance < 0))*pairing.White | pairing.Colour(one(s.balance > 0))*pairing.Black
}

// hasWhite reports whether u has White against the lower-ranked v, at a table
// counted from 0.
func (r *round) hasWhite(u, v int32, table int) bool {
	a, b := r.players[u].record, r.players[v].record
	differ := (a.blacks ^ b.blacks) & (1<<min(a.recent, b.recent) - 1)
	switch {
	case a.balance != b.balance:
		return a.balance < b.balance
	case differ != 0:
		return a.blacks&differ&-differ != 0 // the lowest bit is the latest difference
	case a.recent == 0 && b.recent > 0:
		return b.blacks&1 == 0
	case r.style == Random && (a.recent == 0 || b.recent > 0):
		return r.lots[u]&1 == 0 // a bit that leads no order
	case a.recent > 0:
		return a.blacks&1 == 1
	}
	return (r.f.Initial == pairing.White) == (table%2 == 0)
}
