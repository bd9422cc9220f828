package view

import (
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
)

// Round is the pairings of a round or a draft.
type Round struct {
	Round int    `json:"round"`
	Games []Game `json:"games"` // by table
	Byes  []Bye  `json:"byes"`
	// Notes explains a draft. An event stores none, so a started round has none:
	// keep the draft's, and show them with [View.Notes].
	Notes []Message `json:"notes"`
}

// Game is a game of a round or a match of the cut.
type Game struct {
	Round   int           `json:"round"`
	Table   int           `json:"table"`
	First   Player        `json:"first"` // has White, or is the better seed
	Second  Player        `json:"second"`
	Outcome swiss.Outcome `json:"outcome"`
	Winner  swiss.ID      `json:"winner"` // or ""
	// Result is that of [swiss.Result.Notation], such as "1-0", or "" if there is none.
	Result string `json:"result"`
	Scores [2]int `json:"scores"` // the game scores of First and Second
	Games  [3]int `json:"games"`  // those of a match that First won, lost and drew
}

// Bye is a player's round without an opponent.
type Bye struct {
	Player Player        `json:"player"`
	Kind   swiss.ByeKind `json:"kind"`
}

// Match is a match of the cut. One that is waiting, or is a bye, lacks a player.
type Match struct {
	Game
	Section bracket.Section `json:"section"`
	State   bracket.State   `json:"state"`
	Place   int             `json:"place"` // the best that its winner can still reach
}

// Round returns a round's games and byes. A round to come has only the byes
// granted for it.
func (v View) Round(round int) Round {
	ev := v.event()
	return Round{Round: round, Games: each(ev.Games(round), v.game), Byes: each(ev.Byes(round), v.bye), Notes: []Message{}}
}

// Draft returns a round that is yet to start, with its notes and the byes granted
// for it. Keep the draft itself to give to [swiss.Event.Start].
func (v View) Draft(d swiss.Draft) Round {
	game := func(p swiss.Pair) Game {
		return v.game(swiss.Game{Round: d.Round, Table: p.Table, Result: swiss.NoResult(p.First, p.Second)})
	}
	round := Round{Round: d.Round, Games: each(d.Pairs, game), Byes: each(d.Byes, v.bye), Notes: v.Notes(d.Notes)}
	if ev := v.event(); d.Round > ev.Round() {
		round.Byes = append(round.Byes, each(ev.Byes(d.Round), v.bye)...)
	}
	return round
}

// Cut returns the whole draw of the cut by round and table, or no matches before it
// has started.
func (v View) Cut() []Match {
	cut := v.event().Bracket()
	if cut == nil {
		return []Match{}
	}
	return each(cut.Matches(), func(m bracket.Match) Match {
		r := swiss.NoResult(m.First, m.Second)
		if m.State == bracket.Decided {
			r.Outcome, r.Winner, r.Scores, r.Games = m.Result.Outcome, m.Result.Winner, m.Result.Scores, m.Result.Games
		}
		return Match{Game: v.game(swiss.Game{Round: m.Round, Table: m.Table, Result: r}), Section: m.Section, State: m.State, Place: m.Place}
	})
}

func (v View) game(g swiss.Game) Game {
	return Game{
		Round: g.Round, Table: g.Table, First: v.player(g.First), Second: v.player(g.Second),
		Outcome: g.Outcome, Winner: g.Winner, Result: g.Notation(), Scores: g.Scores,
		Games: [3]int{int(g.Games.Won), int(g.Games.Lost), int(g.Games.Drawn)},
	}
}

func (v View) bye(b swiss.Bye) Bye { return Bye{Player: v.player(b.Player), Kind: b.Kind} }
