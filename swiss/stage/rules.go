package stage

import (
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
)

// The limits of a competition, beside those of its events and brackets. Players
// times rounds, over all its events, may come to swiss.MaxPlayerRounds.
const (
	maxStages = 64
	maxPools  = 10_000 // in a stage
	// maxRankedRows bounds pools times players where each pool is ranked apart with
	// carried games, since its tie-breaks may reach any player's results.
	maxRankedRows = 1_000_000
)

// Rules is everything that is decided before a competition.
type Rules struct {
	Name string `json:"name,omitempty"`
	// Seed decides every lot, and with an event's own Seed the lots within it.
	Seed   uint64  `json:"seed,string"`
	Stages []Stage `json:"stages"` // 1 to 64
}

// Stage is the rules of one stage. It needs Events or Bracket.
type Stage struct {
	Name string `json:"name,omitempty"`
	// Events has the rules of the pools: one for all, or one for each. Each needs
	// Rounds, unless it is a round robin or has a threshold. With no Seeding of its
	// own, an event keeps the order of the draw. Its Cut plays no part.
	Events []swiss.Rules `json:"events,omitempty"`
	// Bracket makes each pool a knockout.
	Bracket *bracket.Rules `json:"bracket,omitempty"`

	// Pools is their number, up to 10,000. PoolSize asks instead for as few as will
	// hold the players, as for draft pods. With neither there is one, or one for
	// each of Events.
	Pools    int  `json:"pools,omitempty"`
	PoolSize int  `json:"poolSize,omitempty"`
	Deal     Deal `json:"deal,omitempty"`

	// Entrants are players who skip the stages before this one. They are seeded
	// above those who come through, in this order.
	Entrants []swiss.ID `json:"entrants,omitempty"`
	// Carry says which results of the stage before count in this one.
	Carry Carry `json:"carry,omitempty"`
	// NoRematches bans a game between two who were paired in any earlier stage.
	// A round robin then plays only the other games; in a Swiss, Rules.Rematches does
	// not lift a ban. Without it, as in a draft pod, those meetings are forgotten.
	NoRematches bool `json:"noRematches,omitempty"`

	// Advance says who goes on to the next stage.
	Advance Advance `json:"advance,omitzero"`
}

// Advance says who goes on from a stage: whoever meets any of Top, Points and
// Best. With none of them everyone does, or from an event with a threshold those
// who have gone through. A player who has left, or whom a threshold has eliminated,
// is passed over. For the best of all draft pods, use Best: Top is for each pod.
type Advance struct {
	Top    int          `json:"top,omitempty"`    // the first so many of each pool
	Points swiss.Points `json:"points,omitempty"` // whoever has at least so many, with those carried
	Best   int          `json:"best,omitempty"`   // the best so many of the rest, from all pools
	// WithoutLast compares pools of unequal size without the games against the
	// last of the larger ones. Otherwise they are compared per game.
	WithoutLast bool `json:"withoutLast,omitempty"`
}

func (a Advance) takesEveryone() bool { return a.Top == 0 && a.Points == 0 && a.Best == 0 }

// Deal is a way to put the players, in seed order, into pools. Sizes differ by
// at most one. For pools that are given, edit the [Draw].
type Deal uint8

// The deals.
const (
	Snake   Deal = iota // there and back: of four pools, the first has 1, 8, 9, 16
	ByLot               // at random, from Rules.Seed
	InOrder             // the best fill the first pool, as draft pods do
)

var deals = core.Enum[Deal]{What: "deal", Names: []string{"snake", "lot", "in-order"}}

// Carry says which results a stage of events takes over from another. Their
// points count for pairing. In [Competition.Standings] the games count in the
// tie-breaks too, as earlier rounds. Colours, floats and byes start afresh.
type Carry uint8

// The choices of what to carry.
const (
	NoResults     Carry = iota
	AllResults          // also those that the stage before had carried
	MutualResults       // only the games between players who are both in this stage
)

var carries = core.Enum[Carry]{What: "carry", Names: []string{"none", "all", "mutual"}}

// Validate returns every fault of the rules as swiss.Faults, or nil.
func (r Rules) Validate() error {
	var faults core.Collector
	if !faults.Count("Stages", "stages", len(r.Stages), 1, maxStages) {
		return faults.Err()
	}
	for s, st := range r.Stages {
		var before *Stage
		if s > 0 {
			before = &r.Stages[s-1]
		}
		faults.Nest(fmt.Sprintf("Stages[%d]", s), st.validate(before))
	}
	return faults.Err()
}

func (st *Stage) validate(before *Stage) error {
	var faults core.Collector
	invalid := func(is bool, field, message string) {
		if is {
			faults.Addf(swiss.ErrInvalid, field, "%s", message)
		}
	}
	if !faults.Count("Events", "pools", len(st.Events), 0, maxPools) {
		return faults.Err()
	}
	isKnockout := st.Bracket != nil
	invalid(isKnockout == (len(st.Events) > 0), "", "a stage needs the rules of events or of a bracket, and not both")
	if isKnockout {
		faults.Nest("Bracket", st.Bracket.Validate())
	}
	for i, rules := range st.Events {
		field := fmt.Sprintf("Events[%d]", i)
		faults.Nest(field, rules.Validate())
		invalid(!hasEnd(rules), field+".Rounds", "an event of a stage needs a number of rounds")
		rr, isRoundRobin := soleRoundRobin(rules)
		_, isBuiltIn := rules.Pairer.(swiss.RoundRobin)
		playsEveryGame := isRoundRobin && !isBuiltIn && !rr.SkipBanned
		invalid(playsEveryGame && st.NoRematches, "NoRematches", "a custom round robin can leave games out only if it is like one with SkipBanned")
	}

	faults.Count("Pools", "pools", st.Pools, 0, maxPools)
	core.Within(&faults, "PoolSize", st.PoolSize, 0, swiss.MaxPlayers)
	deals.Check(&faults, "Deal", st.Deal)
	invalid(st.Pools > 0 && st.PoolSize > 0, "PoolSize", "give the number of pools or their size, and not both")
	otherNumber := st.PoolSize > 0 || st.Pools > 0 && st.Pools != len(st.Events)
	invalid(len(st.Events) > 1 && otherNumber, "Events", "give one set of rules for all pools, or one for each")

	carries.Check(&faults, "Carry", st.Carry)
	betweenEvents := before != nil && before.Bracket == nil && !isKnockout
	invalid(st.Carry != NoResults && !betweenEvents, "Carry", "results are carried only from one stage of events to another")
	if st.Carry != NoResults && betweenEvents && len(st.Events) > 0 {
		// One crosstable cannot hold rounds of one game beside rounds of two.
		differs := func(r swiss.Rules) bool { return max(1, r.Match.Games) != max(1, st.Events[0].Match.Games) }
		invalid(slices.ContainsFunc(slices.Concat(before.Events, st.Events), differs), "Carry", "results are carried only between events with as many games in a round")
		scoresDiffer := func(r swiss.Rules) bool {
			return (r.GamePoints == nil) != (st.Events[0].GamePoints == nil) || r.GamePointsFirst != st.Events[0].GamePointsFirst
		}
		invalid(slices.ContainsFunc(slices.Concat(before.Events, st.Events), scoresDiffer), "Carry", "results are carried only between events that keep the same scores")
	}
	invalid(st.NoRematches && isKnockout, "NoRematches", "a bracket cannot ban a rematch")

	core.Within(&faults, "Advance.Top", st.Advance.Top, 0, swiss.MaxPlayers)
	core.Within(&faults, "Advance.Best", st.Advance.Best, 0, swiss.MaxPlayers)
	invalid(st.Advance.Points < 0, "Advance.Points", "the points to go on cannot be negative")
	invalid(st.Advance.Points > 0 && isKnockout, "Advance.Points", "a bracket gives no points")
	return faults.Err()
}

func hasEnd(rules swiss.Rules) bool {
	_, isRoundRobin := soleRoundRobin(rules)
	return rules.Rounds > 0 || isRoundRobin || rules.Threshold != swiss.Threshold{}
}

// soleRoundRobin returns the method of an event that is nothing but a round robin.
func soleRoundRobin(rules swiss.Rules) (swiss.RoundRobin, bool) {
	rr, ok := swiss.KindOf(rules.Pairer).(swiss.RoundRobin)
	return rr, ok && len(rules.Phases) == 0
}

// poolsFor returns the number of pools for so many players. None is empty.
func (st *Stage) poolsFor(players int) int {
	if st.PoolSize > 0 {
		return (players + st.PoolSize - 1) / st.PoolSize
	}
	return min(players, max(1, st.Pools, len(st.Events)))
}
