package swiss

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
)

// Record is all the facts of an event as plain lists, like the tables of a
// database. [Event.Record] takes an event apart; [FromRecord] builds one, also
// one that was paired elsewhere. Only the order of Players has a meaning.
type Record struct {
	Rules   Rules    `json:"rules"`
	Players []Player `json:"players"` // in order of entry
	// Round is the last round started. It is raised to the last that has a
	// game, a pairing bye or a rest, so it may be left 0.
	Round int `json:"round"`
	// Games with the table 0 take the free tables of their round in order.
	Games []Game `json:"games,omitempty"`
	// Byes may lie in rounds to come, if they are granted ones. A player who
	// is in the event and has no game or bye in a round has a zero-point bye.
	Byes []Bye `json:"byes,omitempty"`
	// Lapsed holds the byes that had been granted for a round when it started, to
	// players who had left or had a penalty to serve. They count for nothing, and
	// are kept only so that [Event.Undo] can bring them back.
	Lapsed      []Bye        `json:"lapsed,omitempty"`
	Moves       []Move       `json:"moves,omitempty"`
	Adjustments []Adjustment `json:"adjustments,omitempty"`
	Waivers     []Waiver     `json:"waivers,omitempty"`
	// Cut is the knockout, or nil before it starts. [CutRecord] has it as lists.
	Cut *bracket.Bracket `json:"cut,omitempty"`
}

// Move is a coming or a going, in force from Round on. A player with no
// LateEntry is in the event from round 1.
type Move struct {
	Round  int      `json:"round"`
	Player ID       `json:"player"`
	Kind   MoveKind `json:"kind"`
	// Announced says that the move was made for this very round, and not for
	// whichever came next; [Event.Undo] brings the others forward.
	Announced bool `json:"announced,omitempty"`
}

// MoveKind is a kind of coming or going.
type MoveKind uint8

// The kinds of move.
const (
	LateEntry MoveKind = iota
	Withdrawal
	Reentry
	Disqualification
)

var moveKinds = core.Enum[MoveKind]{What: "kind of move", Names: []string{"late-entry", "withdrawal", "reentry", "disqualification"}}

// Record returns a copy of the event's facts, each list in order of rounds.
func (e *Event) Record() Record {
	facts := &e.facts
	rec := Record{Rules: e.Rules(), Round: facts.Started(), Cut: e.Bracket(), Moves: exportMoves(facts)}
	rec.Players = make([]Player, facts.Count())
	for i, p := range facts.All() {
		rec.Players[i] = Player(*facts.Player(p)).clone()
	}
	for _, a := range facts.Adjustments() {
		rec.Adjustments = append(rec.Adjustments, Adjustment{Round: a.Round, Player: facts.ID(a.Player), Points: a.Points, Reason: a.Reason, Secondary: a.Secondary})
	}
	slices.SortStableFunc(rec.Adjustments, func(a, b Adjustment) int { return a.Round - b.Round })
	games := 0
	for round := 1; round <= facts.Started(); round++ {
		games += len(facts.Games(round))
	}
	rec.Games = slices.Grow(rec.Games, games)
	for round := 1; round <= facts.Rounds(); round++ {
		rec.Games = appendGames(rec.Games, facts, round)
		for _, b := range facts.Byes(round) {
			rec.Byes = append(rec.Byes, exportBye(facts, round, b))
		}
		for _, b := range facts.Lapsed(round) {
			rec.Lapsed = append(rec.Lapsed, exportBye(facts, round, b))
		}
		for _, w := range facts.Waivers(round) {
			if !slices.ContainsFunc(w.Players, facts.WasStruck) {
				rec.Waivers = append(rec.Waivers, Waiver(w).in(round))
			}
		}
	}
	return rec
}

func exportMoves(facts *ledger.Ledger) []Move {
	var moves []Move
	for _, p := range facts.Movers() {
		id := facts.ID(p)
		if missed := facts.Missed(p); missed > 0 {
			moves = append(moves, Move{Round: missed + 1, Player: id, Kind: LateEntry})
		}
		for _, m := range facts.Moves(p) {
			kind := Reentry
			if m.Out {
				kind = Withdrawal
			}
			moves = append(moves, Move{Round: m.Round, Player: id, Kind: kind, Announced: m.Announced})
		}
		if from := facts.Disqualified(p); from != 0 {
			moves = append(moves, Move{Round: from, Player: id, Kind: Disqualification})
		}
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(a.Round, b.Round) })
	return moves
}
