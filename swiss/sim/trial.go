package sim

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/stage"
	"github.com/arbiter/arbiter/tiebreak"
)

// Trial is an event together with the truth about its players: what a [Measure]
// looks at. [Study.Replay] and [Audit] make one. It never changes, so it may be
// shared. The zero value has no players, and no built-in measure is defined on it.
type Trial struct {
	// One of the two is set.
	event       *swiss.Event
	competition *stage.Competition

	parts     []part
	entrants  []Entrant
	index     func(ID) int // finds an entrant
	deadEnd   bool
	standings tiebreak.Standings
	tieBreaks []string // their names
	places    []swiss.Place
	paired    bool // some round was, outside a bracket
	cut       int  // the players in the cut after rounds, or in the last of several stages

	finish []finisher // those of known strength, by place
	pairs  pairCounts
	// These are worked out when a measure first needs them.
	reviewed func() conduct
	listed   func() []PlayerRow
}

// part is the rounds of an event or the matches of a bracket.
type part struct {
	stage, pool int
	before      int // the rounds of the parts before it
	event       *swiss.Event
	crosstable  tiebreak.Crosstable
	bracket     *bracket.Bracket
}

// finisher is a player's place and true rank.
type finisher struct{ rank, trueRank int }

// Event returns a copy of the event, with every game. For stages it is empty.
func (t *Trial) Event() *swiss.Event {
	if t.event == nil {
		return new(swiss.Event)
	}
	return t.event.Clone()
}

// Competition returns a copy of the stages, or nil for a format without any.
func (t *Trial) Competition() *stage.Competition { return t.competition.Clone() }

// Entrants returns the players in order of rating, or for an audited event in
// its seed order.
func (t *Trial) Entrants() []Entrant { return slices.Clone(t.entrants) }

// Standings returns the standings before any cut; stages have none. Do not change
// their rows.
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
	t.index = func(id ID) int { return index[id] }
	if err := t.settle(rules.TieBreaks); err != nil {
		return nil, err
	}
	return t, nil
}

// settle ranks the trial of one event.
func (t *Trial) settle(tieBreaks tiebreak.List) (err error) {
	crosstable := t.event.Crosstable()
	if t.standings, err = tiebreak.Rank(crosstable, tieBreaks); err != nil {
		return err
	}
	t.parts, t.paired = []part{{stage: 1, pool: 1, event: t.event, crosstable: crosstable}}, t.standings.Round > 0
	if b := t.event.Bracket(); b != nil {
		t.parts = append(t.parts, part{stage: 1, pool: 1, before: t.event.Round(), bracket: b})
		if t.paired {
			t.cut = len(b.Seeds())
		}
		if t.places, err = t.event.Places(); err != nil {
			return err
		}
	} else {
		t.places = make([]swiss.Place, len(t.standings.Rows))
		for i, row := range t.standings.Rows {
			t.places[i] = swiss.Place{Rank: row.Rank, Player: row.Player}
		}
	}
	t.compare()
	return nil
}

// compare works out, from the places, what the built-in measures share.
func (t *Trial) compare() {
	t.finish = make([]finisher, 0, len(t.places))
	for _, p := range t.places {
		if rank := t.entrants[t.index(p.Player)].TrueRank; rank != 0 {
			t.finish = append(t.finish, finisher{p.Rank, rank})
		}
	}
	if len(t.places) < len(t.entrants) {
		closeRanks(t.finish)
	}
	t.pairs = countPairs(t.finish)
	t.reviewed, t.listed = sync.OnceValue(t.review), sync.OnceValue(t.list)
}

// closeRanks ranks the finishers among themselves, where some player has no place:
// one who is disqualified, or who was to enter a stage that was never drawn.
func closeRanks(finish []finisher) {
	ranks := make([]int, len(finish))
	for i, f := range finish {
		ranks[i] = f.trueRank
	}
	slices.Sort(ranks)
	for i, f := range finish {
		stronger, _ := slices.BinarySearch(ranks, f.trueRank)
		finish[i].trueRank = stronger + 1
	}
}
