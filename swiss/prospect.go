package swiss

import (
	"context"
	"math"
	"reflect"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
	"github.com/arbiter/arbiter/tiebreak"
)

// Prospect is what a player can still achieve, whatever the results to come.
type Prospect struct {
	Rank   int    `json:"rank"`
	Player ID     `json:"player"`
	Least  Points `json:"least"` // the fewest points that they can end on
	Most   Points `json:"most"`
	// Clinched says that the player's place is within Gibson.Places, and that no
	// results can change it or make them share it.
	Clinched bool `json:"clinched,omitempty"`
	// OutOfPrizes says that as many players as there are prizes will end ahead.
	OutOfPrizes bool `json:"outOfPrizes,omitempty"`
}

// Prospects says who has clinched a place and who is out of the prizes, in the
// order of the standings. The rule need not be the event's own. Withdrawn
// players count as rivals, since they may come back; adjustments and entries
// still to be made are not foreseen, and a bye that is granted or due stands. Once
// every result is in, the standings decide.
//
// It goes by points, unless Gibson.Exact is set and the last round is under way, or
// is next and has a built-in method. Then it goes by [Event.Outlooks], for that round
// as it stands or as [Event.Pair] would draft it now.
func (e *Event) Prospects(rule Gibson) ([]Prospect, error) {
	var faults core.Collector
	if rule == (Gibson{}) {
		faults.Add(invalid("Prizes", "the rule needs at least one prize"))
	}
	if rule.check(&e.rules, &faults); faults != nil {
		return nil, faults.Err()
	}
	table, err := e.Standings()
	if err != nil {
		return nil, err
	}
	list := e.prospects(rule, &table, true)
	if last := e.inLastRound(rule); last != nil && len(list) > 0 {
		err = last.markExactly(list, rule)
	}
	return list, err
}

// inLastRound returns the event with its last round under way, if the rule asks
// for that and there is such a round.
func (e *Event) inLastRound(rule Gibson) *Event {
	switch left := e.rules.Rounds - e.facts.Started(); {
	case !rule.Exact || left > 1:
		return nil
	case left == 0:
		return e
	case !isBuiltIn(reflect.TypeOf(e.rules.PairerFor(e.rules.Rounds))):
		return nil // a custom method may be the one who asks
	}
	next := e.Clone()
	if d, err := next.Pair(context.Background(), Request{}); err == nil && next.Start(d) == nil {
		return next
	}
	return nil // points still give a sound answer
}

// markExactly adds to the claims that points have proved.
func (e *Event) markExactly(list []Prospect, rule Gibson) error {
	q := tiebreak.Query{Places: max(rule.Prizes, rule.places()), Swing: rule.Swing}
	q.Players = core.IDs(list, func(p Prospect) ID { return p.Player })
	outlooks, err := e.outlooks(q)
	for i, o := range outlooks {
		list[i].Clinched = list[i].Clinched || o.Best == o.Worst && o.Worst <= rule.places()
		list[i].OutOfPrizes = list[i].OutOfPrizes || o.Best > rule.Prizes
	}
	return err
}

// prospects goes by points. Unless byes count, every round to come is taken for a
// game, which is how the rule pairs without Gibson.Exact.
func (e *Event) prospects(rule Gibson, table *tiebreak.Standings, byesCount bool) []Prospect {
	open, spreads, rounds := e.openRounds()
	awards := e.rules.awards()
	least, most := awards.span()
	later, adjustments := Points(e.rules.Rounds-e.facts.Started()), e.adjustmentsToCome()
	list, spread := make([]Prospect, 0, len(table.Rows)), make([]int64, 0, len(table.Rows))
	for _, row := range table.Rows {
		if p := e.known(row.Player); e.facts.Missed(p) <= e.facts.Started() {
			laterLeast, laterMost := later*least, later*most
			if byesCount {
				laterLeast, laterMost = e.pointsToCome(&awards, p)
			}
			n, sure := Points(open[p]), row.Points+adjustments[p]
			list = append(list, Prospect{Rank: row.Rank, Player: row.Player, Least: sure + n*least + laterLeast, Most: sure + n*most + laterMost})
			spread = append(spread, spreads[p])
		}
	}
	if len(list) == 0 {
		return nil
	}
	places := rule.places()
	if rounds == 0 {
		markFinal(list, places, rule.Prizes)
		return list
	}
	swing := int64(math.MaxInt64 / 2)
	if rule.Swing > 0 {
		swing = int64(rule.Swing) * int64(rounds)
	}
	markClinched(list, spread, swing, places)
	markOut(list, rule.Prizes)
	return list
}

// openRounds returns each player's number of pending games and spread so far,
// and the number of rounds that are undecided for anyone.
func (e *Event) openRounds() (open []int, spreads []int64, rounds int) {
	rounds = e.rules.Rounds - e.facts.Started()
	open, spreads = make([]int, e.facts.Len()), make([]int64, e.facts.Len())
	awards := e.rules.awards()
	for r := 1; r <= e.facts.Started(); r++ {
		if slices.ContainsFunc(e.facts.Games(r), func(g ledger.Game) bool { return g.Outcome == Pending }) {
			rounds++
		}
		for _, p := range e.facts.All() {
			entry := e.entry(&awards, r, p)
			spreads[p] += int64(entry.Scored - entry.Conceded)
			if entry.Outcome == Pending {
				open[p]++
			}
		}
	}
	return open, spreads, rounds
}

// finish is a possible end of the event for a player.
type finish struct {
	points Points
	spread int64
}

func (a finish) above(b finish) bool {
	return a.points > b.points || a.points == b.points && a.spread > b.spread
}

// markClinched compares each player with the worst finish of all above and the
// best of all below. The whole swing is credited to the one who chases.
func markClinched(list []Prospect, spread []int64, swing int64, places int) {
	worst := func(i int) finish { return finish{list[i].Least, spread[i]} }
	best := func(i int) finish { return finish{list[i].Most, spread[i] + swing} }
	chaser := finish{points: math.MinInt64}
	for i := len(list) - 1; i >= 0; i-- {
		list[i].Clinched = i < places && worst(i).above(chaser)
		if best(i).above(chaser) {
			chaser = best(i)
		}
	}
	target := finish{points: math.MaxInt64}
	for i := range list[:min(places, len(list))] {
		list[i].Clinched = list[i].Clinched && target.above(best(i))
		if target.above(worst(i)) {
			target = worst(i)
		}
	}
}

func markOut(list []Prospect, prizes int) {
	if prizes >= len(list) {
		return
	}
	floors := make([]Points, len(list))
	for i, p := range list {
		floors[i] = p.Least
	}
	slices.Sort(floors)
	for i := range list {
		list[i].OutOfPrizes = list[i].Most < floors[len(floors)-prizes]
	}
}

func markFinal(list []Prospect, places, prizes int) {
	for i := range list {
		p := &list[i]
		shared := i > 0 && list[i-1].Rank == p.Rank || i+1 < len(list) && list[i+1].Rank == p.Rank
		p.Clinched, p.OutOfPrizes = p.Rank <= places && !shared, p.Rank > prizes
	}
}

func ranksBySpread(list tiebreak.List) bool {
	return len(list) > 0 && list[0] == tiebreak.Spread
}
