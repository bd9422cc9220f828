package swiss

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
	"github.com/arbiter/arbiter/tiebreak"
)

// Threshold ends a player's event at so many wins or losses. They are paired no
// more, but have not withdrawn: see [Event.GoneThrough] and [Event.Eliminated].
// The event ends when nobody is left to play, so it needs no Rules.Rounds. The
// zero value is none.
//
// A forfeit counts like a game, a pairing or full-point bye as a win, and a
// penalty bye as a loss. In the crosstable the rounds after a player's last are
// tiebreak.NotEntered, and bring no points. So that 3-0 ranks above 3-2, an event
// puts tiebreak.WinLoss first among its tie-breaks if it is not there.
//
// A correction that leaves a player short of the threshold has them paired again,
// so it can add a round, and change how many go through.
type Threshold struct {
	Wins   int `json:"wins,omitempty"`   // to go through; 0 is no limit
	Losses int `json:"losses,omitempty"` // to be eliminated; 0 is no limit
}

func (t Threshold) check(rules *Rules, faults *core.Collector) {
	core.Within(faults, "Threshold.Wins", t.Wins, 0, MaxRounds)
	core.Within(faults, "Threshold.Losses", t.Losses, 0, MaxRounds)
	isScheduled := func(p Phase) bool { return rulesOf(p.Pairer).Scheduled() }
	if t != (Threshold{}) && (rules.scheduled(1) || slices.ContainsFunc(rules.Phases, isScheduled)) {
		faults.Add(invalid("Threshold", "a round robin has a fixed schedule, and takes no threshold"))
	}
}

// rank returns the tie-breaks with one in front that puts fewer losses first.
func (t Threshold) rank(list tiebreak.List) tiebreak.List {
	byRecord := tiebreak.WinLoss{}
	if usualFloor := 3; t.Losses < 1 || t.Losses > usualFloor {
		byRecord.Floor = tiebreak.Int(-MaxRounds)
	}
	if t == (Threshold{}) || len(list) > 0 && list[0] == tiebreak.TieBreak(byRecord) {
		return list
	}
	return slices.Concat(tiebreak.List{byRecord}, list)
}

// GoneThrough reports whether a player has reached the wins of Rules.Threshold.
func (e *Event) GoneThrough(player ID) bool {
	p, ok := e.facts.Find(player)
	if !ok {
		return false
	}
	_, through := e.facts.Finish(p)
	return through
}

// Eliminated reports whether a player has reached the losses of Rules.Threshold.
func (e *Event) Eliminated(player ID) bool {
	p, ok := e.facts.Find(player)
	if !ok {
		return false
	}
	round, through := e.facts.Finish(p)
	return round > 0 && !through
}

// finishedBefore reports whether a player reached the threshold before a round.
func (e *Event) finishedBefore(p ledger.Index, round int) bool {
	last, _ := e.facts.Finish(p)
	return last > 0 && last < round
}

// allFinished reports whether the threshold has left nobody to pair. A last player
// goes on taking byes only if there are wins to reach.
func (e *Event) allFinished() bool {
	t, next := e.rules.Threshold, e.facts.Started()+1
	if t == (Threshold{}) || next == 1 {
		return false
	}
	playing := 0
	for _, p := range e.facts.All() {
		if e.facts.IsIn(p, next) && !e.finishedBefore(p, next) {
			playing++
		}
	}
	return playing == 0 || playing == 1 && t.Wins == 0
}
