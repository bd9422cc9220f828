package sim

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Trial is an event together with the truth about its players: what a [Measure]
// looks at. [Study.Replay] and [Audit] make one. It never changes, so it may be
// shared. The zero value has no players, and no built-in measure is defined on it.
type Trial struct {
	event     *swiss.Event
	entrants  []Entrant
	deadEnd   bool
	standings tiebreak.Standings
	tieBreaks []string // their names
	places    []swiss.Place
	cut       int // the players in the bracket

	finish   []finisher // those of known strength, by place
	pairs    pairCounts
	reviewed func() conduct // worked out when a measure first needs it
}

// finisher is a player's place and true rank.
type finisher struct{ rank, trueRank int }

// Event returns a copy of the event, with every game.
func (t *Trial) Event() *swiss.Event {
	if t.event == nil {
		return new(swiss.Event)
	}
	return t.event.Clone()
}

// Entrants returns the players in order of rating, or for an audited event in
// its seed order.
func (t *Trial) Entrants() []Entrant { return slices.Clone(t.entrants) }

// Standings returns the standings before any cut. Do not change their rows.
func (t *Trial) Standings() tiebreak.Standings { return t.standings }

// Places returns the final order, after any cut.
func (t *Trial) Places() []swiss.Place { return slices.Clone(t.places) }

// Audit makes a trial of a real event as it stands, so that the same measures
// judge it. The strengths stand for the truth; if there are none, the ratings
// do. A player with no strength is left out of the measures that need one. If
// a round is still to be paired, Audit pairs it to see whether that is a dead end.
func Audit(ctx context.Context, ev *swiss.Event, strengths map[ID]float64) (*Trial, error) {
	if ev == nil {
		return nil, faultf(ErrInvalid, "", "there is no event to audit")
	}
	t, index := &Trial{event: ev.Clone()}, map[ID]int{}
	for i, p := range ev.Players() {
		strength, known := strengths[p.ID]
		if len(strengths) == 0 {
			strength, known = float64(p.Rating), p.Rating != 0
		}
		t.entrants, index[p.ID] = append(t.entrants, Entrant{ID: p.ID, Rating: p.Rating, Strength: strength}), i
		if known {
			t.entrants[i].TrueRank = 1
		}
	}
	var faults core.Collector
	for _, id := range slices.Sorted(maps.Keys(strengths)) {
		if _, ok := index[id]; !ok {
			faults.Addf(ErrUnknownPlayer, "", "%q has a strength, and is not in the event", id)
		} else if core.Within(&faults, "", strengths[id], -maxValue, maxValue) {
			continue
		}
		faults[len(faults)-1].Players = []ID{id}
	}
	if faults != nil {
		return nil, faults.Err()
	}
	rankByStrength(t.entrants)
	rules := ev.Rules()
	t.tieBreaks = namesOf(rules.TieBreaks)
	if ev.Round() < rules.Rounds {
		_, err := ev.Pair(ctx, swiss.Request{})
		if _, refused := errors.AsType[*Fault](err); err != nil && !refused {
			return nil, err
		}
		t.deadEnd = errors.Is(err, swiss.ErrDeadEnd)
	}
	if err := t.settle(rules.TieBreaks, func(id ID) int { return index[id] }); err != nil {
		return nil, err
	}
	return t, nil
}

// settle works out what the built-in measures share. index finds an entrant.
func (t *Trial) settle(tieBreaks tiebreak.List, index func(ID) int) (err error) {
	crosstable := t.event.Crosstable()
	if t.standings, err = tiebreak.Rank(crosstable, tieBreaks); err != nil {
		return err
	}
	if b := t.event.Bracket(); b != nil {
		t.cut = len(b.Seeds())
		if t.places, err = t.event.Places(); err != nil {
			return err
		}
	} else {
		t.places = make([]swiss.Place, len(t.standings.Rows))
		for i, row := range t.standings.Rows {
			t.places[i] = swiss.Place{Rank: row.Rank, Player: row.Player}
		}
	}
	t.finish = make([]finisher, 0, len(t.places))
	for _, p := range t.places {
		if rank := t.entrants[index(p.Player)].TrueRank; rank != 0 {
			t.finish = append(t.finish, finisher{p.Rank, rank})
		}
	}
	t.pairs = countPairs(t.finish)
	t.reviewed = sync.OnceValue(func() conduct { return t.review(crosstable, index) })
	return nil
}
