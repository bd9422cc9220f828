package ledger

// ByeKind has the values of swiss.ByeKind, which explains them.
type ByeKind uint8

// The kinds of bye.
const (
	PairingBye ByeKind = iota
	FullBye
	HalfBye
	ZeroBye
	PenaltyBye
	Rest
)

// Grantable reports whether the kind is granted, and not given by the pairing.
func (k ByeKind) Grantable() bool { return k >= FullBye && k <= PenaltyBye }

// Bye is a player's round without an opponent.
type Bye struct {
	Player Index
	Kind   ByeKind
	Score  int
}

// Seat is a player's place in a round: a game, a bye or neither.
type Seat int32

// NoSeat is neither. Games count up from it, and kinds of bye down.
const NoSeat Seat = 0

func gameSeat(index int) Seat   { return Seat(index + 1) }
func byeSeat(kind ByeKind) Seat { return -1 - Seat(kind) }

// IsGame reports whether the player has a game.
func (s Seat) IsGame() bool { return s > NoSeat }

// IsBye reports whether the player has a bye.
func (s Seat) IsBye() bool { return s < NoSeat }

// Game returns the game's place in [Ledger.Games].
func (s Seat) Game() int { return int(s) - 1 }

// Bye returns the kind of bye.
func (s Seat) Bye() ByeKind { return ByeKind(-1 - s) }

// TookPart reports whether the player was in the round's pairing.
func (s Seat) TookPart() bool { return s.IsGame() || s.IsBye() && !s.Bye().Grantable() }
