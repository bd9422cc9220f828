package tiebreak

import "github.com/arbiter/arbiter/internal/core"

// ID is the caller's own name for a player: a string type, the same in every
// package of the library. The empty ID is nobody.
type ID = core.ID

// Crosstable is the results of an event, a row for each player. Functions of
// this package only read it.
type Crosstable struct {
	// Players is in the order of the pairing numbers.
	Players []Player `json:"players"`
	// Scoring says what a win, a draw and a loss are worth.
	Scoring Scoring `json:"scoring,omitzero"`
	// RoundRobin says that the schedule was fixed beforehand, which changes
	// how unplayed rounds count (FIDE C.07, 15.2).
	RoundRobin bool `json:"roundRobin,omitempty"`
	// Unfinished says that the event's last round is not among these. Fore
	// Buchholz then has no round to draw, and equals Buchholz (FIDE C.07, 8.3).
	Unfinished bool `json:"unfinished,omitempty"`
	// GamesPerRound, if above 1, says that each round is so many games against one
	// opponent, with alternating colours, and that each game scores. Entry.Games
	// must then count those of a played round. Scoring and Entry.Points are those
	// of a whole round, so Sonneborn-Berger has each game's points. The counts of
	// wins and of games with Black, and performances, go by single games; wins
	// with Black are undefined.
	GamesPerRound uint8 `json:"gamesPerRound,omitempty"`
	// Secondary, unless it is zero, makes the rows teams, which have two scores:
	// match points and game points. Scoring and Entry.Points are in the primary
	// score, and Secondary and Player.Matches in the other. In game points, a win
	// and a draw are those on every board.
	Secondary Scoring `json:"secondary,omitzero"`
	// GamePointsFirst says that game points are the primary score.
	GamePointsFirst bool `json:"gamePointsFirst,omitempty"`
	// Seed decides lots.
	Seed uint64 `json:"seed,string,omitempty"`
}

// Scoring is a point system. The zero value means 1, ½, 0.
type Scoring struct {
	Win  Points `json:"win"`
	Draw Points `json:"draw"`
	Loss Points `json:"loss"`
}

// Player is one row of a crosstable.
type Player struct {
	ID     ID  `json:"id"`
	Rating int `json:"rating,omitempty"` // 0 is unrated
	// Rounds holds round 1 first. The event has as many rounds as its longest
	// row; those missing at the end of a shorter one count as Withdrawn.
	Rounds      []Entry      `json:"rounds"`
	Adjustments []Adjustment `json:"adjustments,omitempty"`
	// Matches holds the rest of each of a team's Rounds.
	Matches []Match `json:"matches,omitempty"`
	// Disqualified takes away the player's place, so that everyone below moves
	// up. The games stand in the opponents' points and tie-breaks, but the
	// player is tied with nobody, and so takes no part in a direct encounter.
	Disqualified bool `json:"disqualified,omitempty"`
}

// Adjustment is points that an arbiter added or took away, which count from a
// round on.
type Adjustment struct {
	Round  int    `json:"round"`
	Points Points `json:"points"`
	// Secondary is added to a team's secondary score.
	Secondary Points `json:"secondary,omitempty"`
}

// Entry is one player's round. The zero value is a round before the player
// entered.
type Entry struct {
	Opponent ID      `json:"opponent,omitempty"` // empty for a bye or an absence
	Points   Points  `json:"points,omitempty"`   // what the round brought
	Outcome  Outcome `json:"outcome"`
	Verdict  Verdict `json:"verdict"`
	Colour   Colour  `json:"colour,omitempty"`
	// Scored and Conceded are the game's own scores, as in Scrabble.
	Scored   int `json:"scored,omitempty"`
	Conceded int `json:"conceded,omitempty"`
	// Games counts the games within a match, as in a best of three.
	Games Tally `json:"games,omitzero"`
}

// Tally counts the games of a match from one player's side.
type Tally struct {
	Won   uint8 `json:"won,omitempty"`
	Lost  uint8 `json:"lost,omitempty"`
	Drawn uint8 `json:"drawn,omitempty"`
}

func (t Tally) total() int { return int(t.Won) + int(t.Lost) + int(t.Drawn) }
