package fisc

import (
	"time"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// Attendance is who came to a table, and when (3.4.2.2). It is a plain value.
type Attendance struct {
	// First is the one who stands first in the pairings.
	First  ID `json:"first"`
	Second ID `json:"second"`
	// Start is the judge's signal to start the round.
	Start time.Time `json:"start"`
	// Each arrival is zero if the player has not come. Whoever was at the table
	// for the signal arrived at Start, or before.
	FirstArrived  time.Time `json:"firstArrived,omitzero"`
	SecondArrived time.Time `json:"secondArrived,omitzero"`
}

// Ground is the part of 3.4.2.2 that applies to a table.
type Ground uint8

// The grounds.
const (
	Waiting   Ground = iota // somebody is missing, and still in time
	Present                 // both came in time, so the game is played
	OneAbsent               // one was there for the signal, and the other did not come in time
	CaseA                   // both missed the signal; the first came in time, and then the second did not
	CaseB                   // both missed the signal, and only the second came in time
	CaseC                   // neither came in time
)

var groundNames = core.Enum[Ground]{What: "ground", Bare: true, Names: []string{"waiting", "present", "one-absent", "case-a", "case-b", "case-c"}}

// NoShowRuling is the answer of [Policy.NoShow]. It is a plain value.
type NoShowRuling struct {
	Ground Ground `json:"ground"`
	// Result is the forfeit for [swiss.Event.Report]; set its Excused if the
	// absence was justified. With Waiting and Present it is pending.
	Result swiss.Result `json:"result"`
	// With Waiting, Awaited is the player whose clock runs, and Until the last
	// instant at which they are in time.
	Awaited ID        `json:"awaited,omitempty"`
	Until   time.Time `json:"until,omitzero"`
	// Used is what the wait has taken off the clocks of First and Second.
	Used [2]time.Duration `json:"used"`
}

// NoShow rules on a table as it stands now (3.4.2.2); an arrival after now has
// not happened. A player loses by being more than Policy.NoShowWait late. If
// both miss the signal the first one's clock runs, the second's wait begins when
// the first arrives, and each must come before their wait is up.
//
// The event does the rest: the loser has a penalty bye in the next round, and is
// then out unless [swiss.Event.Reenter] readmits them.
func (p Policy) NoShow(a Attendance, now time.Time) (NoShowRuling, error) {
	faults := p.faults()
	faults.Opponents("First", a.First, "Second", a.Second)
	if a.Start.IsZero() {
		faults.Required("Start")
	} else if now.Before(a.Start) {
		faults.Invalid("now", instant(now), "≥ "+instant(a.Start))
	}
	if faults != nil {
		return NoShowRuling{}, faults.Err()
	}
	t := table{
		players: [2]ID{a.First, a.Second}, arrived: [2]time.Time{a.FirstArrived, a.SecondArrived}, now: now,
		wait: p.NoShowWait, score: p.Swiss.Scoring.ForfeitScore, ruling: NoShowRuling{Ground: Present, Result: swiss.NoResult(a.First, a.Second)},
	}
	const first, second, nobody = 0, 1, -1
	wait := p.NoShowWait
	if p.StrictWait && wait > 0 && !t.cameBy(first, a.Start) && !t.cameBy(second, a.Start) {
		wait -= time.Nanosecond
	}
	limit := a.Start.Add(wait)
	switch {
	case t.cameBy(first, a.Start):
		t.await(second, a.Start, limit, OneAbsent, first)
	case t.cameBy(second, a.Start):
		t.await(first, a.Start, limit, OneAbsent, second)
	case t.cameBy(first, limit):
		t.ruling.Used[first] = a.FirstArrived.Sub(a.Start)
		t.await(second, a.FirstArrived, a.FirstArrived.Add(wait), CaseA, first)
	case t.cameBy(second, limit):
		t.await(first, a.Start, limit, CaseB, second)
	default:
		t.await(first, a.Start, limit, CaseC, nobody)
	}
	return t.ruling, nil
}

// table is a ruling in the making. Its sides are 0 and 1.
type table struct {
	players [2]ID
	arrived [2]time.Time
	now     time.Time
	wait    time.Duration
	score   int
	ruling  NoShowRuling
}

func (t *table) cameBy(side int, limit time.Time) bool {
	at := t.arrived[side]
	return !at.IsZero() && !at.After(limit) && !at.After(t.now)
}

// await runs a side's clock from an instant. If the side is not there by the
// limit, the winner, if any, takes the game on the given ground.
func (t *table) await(side int, from, limit time.Time, ground Ground, winner int) {
	r := &t.ruling
	switch {
	case t.cameBy(side, limit):
		r.Used[side] = max(0, t.arrived[side].Sub(from))
	case !t.now.After(limit):
		r.Ground, r.Awaited, r.Until, r.Used[side] = Waiting, t.players[side], limit, t.now.Sub(from)
	default:
		r.Ground, r.Result.Outcome, r.Used[side] = ground, swiss.Forfeit, t.wait
		if winner >= 0 {
			r.Result.Winner, r.Result.Scores[winner] = t.players[winner], t.score
		}
	}
}
