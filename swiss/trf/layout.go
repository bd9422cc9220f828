package trf

import "github.com/arbiter/arbiter/swiss"

const (
	maxRank     = 9999
	maxRating   = 9999
	dataColumn  = 5
	pointsWidth = 4
)

// The columns of a player's record (FIDE C.04, Annex 2).
var (
	rankField       = span{5, 8}
	sexField        = span{10, 10}
	titleField      = span{11, 13}
	nameField       = span{15, 47}
	ratingField     = span{49, 52}
	federationField = span{54, 56}
	fideIDField     = span{58, 68}
	birthField      = span{70, 79}
	pointsField     = span{81, 84}
	placeField      = span{86, 89}
	playerGaps      = [...]int{9, 14, 48, 53, 57, 69, 80, 85}
	detailGaps      = [...]int{14, 48, 57, 69, 80} // those after text
	numberGaps      = [...]int{9, 53, 85}

	// Those of round 1; each later round stands roundWidth further on.
	opponentField = span{92, 95}
	colourField   = span{97, 97}
	resultField   = span{99, 99}
	roundGaps     = [...]int{90, 91, 96, 98}
)

const roundWidth = 10

func inRound(s span, round int) span { return s.shift(roundWidth * (round - 1)) }

// personal lists the fields that go to Player.Details.
var personal = [...]struct {
	key string
	span
}{{"sex", sexField}, {"federation", federationField}, {"fideId", fideIDField}, {"birthDate", birthField}}

// The keys of Rules.Details. All others that begin with keptPrefix end in a code.
const (
	keptPrefix = "trf."
	placesKey  = "trf.places" // the round, then the file's place for each seed
	orderKey   = "trf.order"  // "lines" after XXC rank
)

// openEnded is the comment that marks XXR as no announcement. Pairing engines
// insist on a number of rounds, and an event may have none.
const openEnded = "The event is open-ended: XXR only says that the next round is not the last."

// cell is a player's round. The zero value is blank.
type cell struct {
	opponent int16 // a starting rank, or 0
	colour   byte  // 'w', 'b' or 0
	result   byte  // in upper case
	blank    bool  // the Z was not written: "0000 -" has no result after it
}

// pending is the result of a game that has none yet.
const pending = '?'

// tookPart reports whether the player was in the round's pairing.
func (c cell) tookPart() bool { return c.seated() || c.result == 'U' }

// seated reports whether the player had a game or, in a team, faced an empty board.
func (c cell) seated() bool { return c.opponent != 0 || c.result == '+' }

func (c cell) forfeited() bool { return c.result == '+' || c.result == '-' }

func (c cell) absent() bool { return c.result == 0 || c.result == 'Z' }

// byeLetters gives the result code of each kind of bye.
var byeLetters = [...]byte{
	swiss.PairingBye: 'U', swiss.FullBye: 'F', swiss.HalfBye: 'H', swiss.ZeroBye: 'Z', swiss.PenaltyBye: 'Z', swiss.Rest: 'Z',
}

// endings lists the results of White and Black that make up a game.
var endings = [...]struct {
	white, black byte
	outcome      swiss.Outcome
	unrated      bool
}{
	{'1', '0', swiss.Played, false}, {'0', '1', swiss.Played, false}, {'=', '=', swiss.Played, false},
	{'+', '-', swiss.Forfeit, false}, {'-', '+', swiss.Forfeit, false}, {'-', '-', swiss.Forfeit, false},
	{'W', 'L', swiss.Played, true}, {'L', 'W', swiss.Played, true}, {'D', 'D', swiss.Played, true},
	{'0', '0', swiss.DoubleLoss, false}, {'L', 'L', swiss.DoubleLoss, true},
	{'=', '0', swiss.Played, false}, {'0', '=', swiss.Played, false}, {'D', 'L', swiss.Played, true}, {'L', 'D', swiss.Played, true},
	{pending, pending, swiss.Pending, false},
}

// resultOf returns the result of a game with one of the endings.
func resultOf(ending uint8, white, black swiss.ID) swiss.Result {
	end := endings[ending]
	r := swiss.Result{First: white, Second: black, Outcome: end.outcome, Unrated: end.unrated}
	switch {
	case isWin(end.white):
		r.Winner = white
	case isWin(end.black):
		r.Winner = black
	case isDraw(end.white) && !isDraw(end.black):
		r.Penalised = black
	case isDraw(end.black) && !isDraw(end.white):
		r.Penalised = white
	}
	return r
}

func isDraw(result byte) bool { return result == '=' || result == 'D' }

func isWin(result byte) bool { return result == '1' || result == 'W' || result == '+' }
