package engine

import (
	"context"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// witness pairs as the event does, and keeps what it was given and what it answered
// for the last round that it paired. So a checklist shows the very state that the
// pairing came from, and derives none of its own.
type witness struct {
	event  *swiss.Event
	pairer swiss.Pairer // the event's own

	round   int
	players []state
	draft   swiss.Draft
	deadEnd bool

	opponents map[swiss.ID][]swiss.ID // by round from 0, made when first needed
}

// state is a player's before a round.
type state struct {
	id         swiss.ID
	score      swiss.Points // with the virtual points
	colours    []tiebreak.Colour
	down, up   []int // the rounds with a float
	mayHaveBye bool
}

// watched returns a copy of an event that is paired by a witness.
func watched(event *swiss.Event) (*swiss.Event, *witness, error) {
	w := &witness{event: event, round: event.Round() + 1}
	rules, copied := event.Rules(), event.Clone()
	w.pairer, rules.Pairer = rules.PairerFor(1), w
	return copied, w, copied.SetRules(rules)
}

func (*witness) Name() string         { return "witness" }
func (w *witness) Like() swiss.Pairer { return w.pairer }

func (w *witness) Pair(ctx context.Context, f *swiss.Field) (swiss.Draft, error) {
	w.round, w.players = f.Round(), nil
	for _, p := range f.Players() {
		s := state{id: p.ID, score: p.Score, colours: p.Colours(), mayHaveBye: f.AllowedBye(p.ID)}
		s.down, s.up = p.Floats()
		w.players = append(w.players, s)
	}
	draft, err := w.pairer.Pair(ctx, f)
	w.draft, w.deadEnd = draft, err != nil
	return draft, err
}

// replay pairs a past round of the watched event again.
func (w *witness) replay(ctx context.Context, watched *swiss.Event, round int) error {
	w.round, w.players, w.draft, w.deadEnd = round, nil, swiss.Draft{}, false // in case nobody took part
	_, err := watched.CheckRound(ctx, round)
	return err
}

// opponent returns whom a player met over the board in a round, or "".
func (w *witness) opponent(player swiss.ID, round int) swiss.ID {
	if w.opponents == nil {
		w.opponents = map[swiss.ID][]swiss.ID{}
		for _, p := range w.event.Crosstable().Players {
			met := make([]swiss.ID, len(p.Rounds))
			for i, entry := range p.Rounds {
				if entry.Outcome != swiss.Forfeit {
					met[i] = entry.Opponent
				}
			}
			w.opponents[p.ID] = met
		}
	}
	return w.opponents[player][round-1]
}
