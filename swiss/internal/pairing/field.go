package pairing

import (
	"errors"
	"slices"
)

// Colour is a side of the board, or who starts.
type Colour uint8

// The colours.
const (
	NoColour Colour = iota
	White
	Black
)

// Float says how a player was paired in an earlier round (FIDE C.04.3, 1.4).
type Float uint8

// The floats.
const (
	NoFloat Float = iota
	Down
	Up
)

// Nobody stands in place of a player's index.
const Nobody int32 = -1

// Player is the state of one player before the round. Engines only read it.
type Player struct {
	Score int64 // in hundredths, virtual points included; may be negative

	// Met holds the index of the opponent of each earlier meeting, in no
	// order and once a meeting. Opponents outside the field are left out.
	Met []int32
	// Bans and Avoid hold, ascending, the numbers of the groups that the
	// player is in. Two players of one ban may never meet; two of one avoided
	// group should not.
	Bans, Avoid []int32

	Colours []Colour // of the games played, oldest first; empty without colours

	Number   int32 // the pairing number among those who have arrived, from 1
	Issued   int32 // the same among all who have entered
	Unplayed int32 // earlier rounds without a played game
	Downs    int32 // earlier games against an opponent on a lower score
	Byes     int32 // earlier pairing byes

	Floats    [2]Float // in the last round, and in the one before it
	ByeBarred bool     // had a pairing bye, or a win's points without playing
	Topscorer bool     // only ever in the last round
}

// Field is the input of an engine.
type Field struct {
	Players []Player // those to pair, in seed order

	// Initial is the colour of the first seed in round 1. NoColour means that
	// the game has no colours.
	Initial Colour

	// Rematches lets a round that has no legal pairing take the fewest
	// rematches, and a further bye if every possible taker is barred.
	Rematches bool

	Round  int // the round to pair, from 1
	Rounds int // the rounds announced; 0 is open-ended
	From   int // the first round that this method pairs
	Seed   uint64

	// Partial says that others are due in the round, and have been set aside.
	Partial bool
	// FewestByes is the least Byes of anyone due in the round, set aside or not.
	FewestByes int32
	// Given is the pairing that is being checked, if any. A method that draws
	// lots lets them fall as in it where they could have, so that chance is no
	// departure from the rules.
	Given *Result

	// Standings returns the players by the event's standings, best first, and
	// Schedule the field as a round robin sees it. They are functions since few
	// methods need them, and they take longer than most pairings.
	Standings func() ([]int32, error)
	Schedule  func() Schedule
	// Past and Virtual likewise give more of one player: what only some of FIDE's
	// systems ask about, and the virtual points in their Score.
	Past    func(v int32) Past
	Virtual func(v int32) int64
	// Secondary gives a team's other score, in hundredths and without virtual points.
	// It is nil unless the event keeps one.
	Secondary func(v int32) int64
}

// Past is more of a player's earlier rounds.
type Past struct {
	// OpponentRating is the mean over the games played, rounded with halves up; 0 with none.
	OpponentRating int32
	// Played counts the games played, and Paired the forfeited ones too.
	Played, Paired Floats
}

// Floats is a player's games against other scores. Byes are none.
type Floats struct {
	Upfloats int32
	Last     Float // in the last round
}

// Part returns a copy of the field with some of its players, in the order given.
// What refers to the old indexes is left out: Given, Standings and Schedule.
func (f *Field) Part(players []int32) *Field {
	part := *f
	part.Players, part.Partial = make([]Player, len(players)), f.Partial || len(players) < len(f.Players)
	part.Given, part.Standings, part.Schedule = nil, nil, nil
	part.Past = func(v int32) Past { return f.Past(players[v]) }
	part.Virtual = func(v int32) int64 { return f.Virtual(players[v]) }
	if f.Secondary != nil {
		part.Secondary = func(v int32) int64 { return f.Secondary(players[v]) }
	}
	place := slices.Repeat([]int32{Nobody}, len(f.Players))
	for i, v := range players {
		place[v] = int32(i)
	}
	met := make([]int32, 0, len(players)*(f.Round-1))
	for i, v := range players {
		p, start := f.Players[v], len(met)
		for _, opponent := range p.Met {
			if place[opponent] != Nobody {
				met = append(met, place[opponent])
			}
		}
		p.Met = slices.Clip(met[start:])
		part.Players[i] = p
	}
	return &part
}

// ByFewestByes returns a copy of the field in which a player is barred from the
// bye just if another has had fewer.
func (f *Field) ByFewestByes() *Field {
	next := *f
	next.Players = slices.Clone(f.Players)
	for v := range next.Players {
		next.Players[v].ByeBarred = f.Players[v].Byes > f.FewestByes
	}
	return &next
}

// Meetings returns how often two players have met.
func (f *Field) Meetings(a, b int32) (n int) {
	for _, v := range f.Players[a].Met {
		if v == b {
			n++
		}
	}
	return n
}

// Schedule is the players of a round robin and what they have played of it.
type Schedule struct {
	// Slots holds those who were in the event in round Field.From, by seed.
	Slots []Slot
	// Drawn holds their games of each round since, forfeited ones too, as indexes
	// of Slots.
	Drawn [][]Pair
	// Bans returns the sets of slots whose players may not meet in this round.
	Bans func() [][]int32
}

// Slot is a player's place in a schedule.
type Slot struct {
	// Player is an index of Field.Players or, for one who is not due in this
	// round, a number past its end by which a Result may name them.
	Player int32
	// Left says that the player has left the event, and forfeits their games.
	Left bool
}

// Pair is a game between two indexes of Field.Players. First has White, or
// without colours is the higher-ranked.
type Pair struct{ First, Second int32 }

// DeadEnd is the error of a field that has no legal pairing.
type DeadEnd struct {
	// Stuck is a small group, ascending, that cannot all be given a legal
	// opponent or the bye.
	Stuck []int32
}

func (*DeadEnd) Error() string { return "no legal pairing exists" }

// MetBit hashes a player to one of 64 bits, by Fibonacci hashing. The bits of past
// opponents make a Bloom filter of one word: a clear bit proves that two have not met.
func MetBit(v int32) uint64 { return 1 << (uint32(v) * 0x9e3779b1 >> 26) }

// Share reports whether two ascending lists of groups have one in common.
func Share(a, b []int32) bool {
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] == b[0]:
			return true
		case a[0] < b[0]:
			a = a[1:]
		default:
			b = b[1:]
		}
	}
	return false
}

// Renumber turns a dead end of f.Part(players) into one of f, with the stuck
// players in the same order. Any other error passes.
func Renumber(err error, players []int32) error {
	if dead, ok := errors.AsType[*DeadEnd](err); ok {
		for i, v := range dead.Stuck {
			dead.Stuck[i] = players[v]
		}
	}
	return err
}
