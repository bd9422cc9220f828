package bracket

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/tiebreak"
)

// This file moves players through the draw. A change touches only the matches
// that rest on it, so its cost does not grow with the field.

// What a seat holds if not a player's index.
const (
	nobody  int32 = -1
	unknown int32 = -2
)

// node is what has happened at one link of the draw.
type node struct {
	seats  [2]int32
	winner int32 // unknown until the node is settled
	report report
}

func (n *node) isSeated() bool { return n.seats[0] != unknown && n.seats[1] != unknown }

func (n *node) isMatch() bool { return n.seats[0] >= 0 && n.seats[1] >= 0 }

func (n *node) isEmpty() bool { return n.seats == [2]int32{nobody, nobody} }

func (n *node) isReported() bool { return n.report != report{} }

// pair returns the seats with the better seed, or the only player, first.
func (n *node) pair() [2]int32 {
	if x, y := n.seats[0], n.seats[1]; x < 0 || 0 <= y && y < x {
		return [2]int32{y, x}
	}
	return n.seats
}

// report is a Result without its players' names, from the better seed's side.
type report struct {
	winner  int32 // or nobody
	outcome tiebreak.Outcome
	unrated bool
	games   tiebreak.Tally
	scores  [2]int
}

// progress is how far a player has come.
type progress struct {
	node int32 // the last that they reached
	left int32 // 1 + the index of their first departure, or 0

	withdrawn, disqualified bool
}

// meeting is two players, the better seed first, at a match.
type meeting struct {
	pair  [2]int32
	match int // always 0 where two players can meet only once
}

func (b *Bracket) meeting(pair [2]int32, n int) meeting {
	if b.rules.Elimination != Double {
		n = 0
	}
	return meeting{pair, n}
}

// pending holds reports that wait for their players to meet.
type pending map[meeting]pendingReport

type pendingReport struct {
	report
	from int // the match that it was taken from
}

// replay derives everything from the departures and the given reports. It
// leaves in reports those that belong to no match.
func (b *Bracket) replay(reports pending) {
	b.open = len(b.links)
	b.nodes = make([]node, len(b.links))
	for n := range b.nodes {
		b.nodes[n] = node{seats: [2]int32{unknown, unknown}, winner: unknown}
	}
	b.players = make([]progress, len(b.seeds))
	b.setDepartures(b.departures)
	for seed, s := range b.entry {
		p := int32(seed)
		if seed >= len(b.seeds) {
			p = nobody
		}
		b.seat(s, p, reports)
	}
}

// seat brings a player, or nobody, to a match.
func (b *Bracket) seat(s seat, p int32, reports pending) {
	if s == nowhere {
		return
	}
	b.nodes[s.match()].seats[s.slot()] = p
	if p >= 0 {
		b.players[p].node = int32(s.match())
	}
	b.decide(s.match(), reports)
}

// decide settles an open match, unless it awaits a player or has to be played.
func (b *Bracket) decide(n int, reports pending) {
	nd := &b.nodes[n]
	if !nd.isSeated() {
		return
	}
	pair := nd.pair()
	first, second := pair[0], pair[1]
	if second == nobody {
		b.settle(n, first, reports)
		return
	}
	if r, ok := reports[b.meeting(pair, n)]; ok {
		delete(reports, b.meeting(pair, n))
		nd.report = r.report
		b.settle(n, r.winner, reports)
		return
	}
	if len(b.departures) == 0 {
		return
	}
	// The first to leave forfeits, so a later departure rewrites nothing.
	switch x, y := b.players[first].left, b.players[second].left; {
	case x != 0 && (y == 0 || x < y):
		b.settle(n, second, reports)
	case y != 0:
		b.settle(n, first, reports)
	}
}

// settle ends a match and sends its players on. With no winner, both are out.
func (b *Bracket) settle(n int, winner int32, reports pending) {
	nd, l := &b.nodes[n], &b.links[n]
	nd.winner = winner
	b.open--
	loser := nobody
	switch winner {
	case nobody:
	case nd.seats[0]:
		loser = nd.seats[1]
	default:
		loser = nd.seats[0]
	}
	// A grand final leads to its reset only if the upper bracket's winner, who
	// has the first seat, has now lost once as well.
	if needsReset := loser >= 0 && loser == nd.seats[0]; l.section == Finals && !needsReset {
		winner, loser = nobody, nobody
	}
	b.seat(l.winnerTo, winner, reports)
	b.seat(l.loserTo, loser, reports)
}

// retract opens a match again, and all that rest on it. It moves their reports
// to taken.
func (b *Bracket) retract(n int, taken pending) {
	nd := &b.nodes[n]
	if nd.winner == unknown {
		return
	}
	for _, s := range [2]seat{b.links[n].winnerTo, b.links[n].loserTo} {
		if s == nowhere {
			continue
		}
		b.retract(s.match(), taken)
		held := &b.nodes[s.match()].seats[s.slot()]
		if *held >= 0 {
			b.players[*held].node = int32(n)
		}
		*held = unknown
	}
	if nd.isReported() {
		taken[b.meeting(nd.pair(), n)] = pendingReport{nd.report, n}
	}
	nd.winner, nd.report = unknown, report{}
	b.open++
}

// revise plays on again from match n, after change has altered the facts that
// bear on it. If that leaves a report without its match, it puts the facts back
// and returns a fault for each such report, the latest first.
func (b *Bracket) revise(n int, change func(reports pending)) error {
	before, departures := pending{}, b.departures
	b.retract(n, before)
	reports := maps.Clone(before)
	change(reports)
	b.decide(n, reports)
	if len(reports) == 0 {
		return nil
	}
	b.retract(n, pending{})
	b.setDepartures(departures)
	b.decide(n, before)

	var faults Faults
	latestFirst := func(x, y meeting) int { return cmp.Compare(reports[y].from, reports[x].from) }
	for _, m := range slices.SortedFunc(maps.Keys(reports), latestFirst) {
		first, second := b.seeds[m.pair[0]], b.seeds[m.pair[1]]
		f := core.Faultf(ErrDependent, "%q and %q would no longer meet; clear their result first", first, second)
		faults = append(faults, f.For(first, second).InRound(b.matchID(reports[m].from).Round))
	}
	return faults
}

// path yields the matches that a player has reached, in order.
func (b *Bracket) path(p int32) iter.Seq[int] {
	return func(yield func(int) bool) {
		if len(b.links) == 0 {
			return
		}
		n := b.entry[p].match()
		for yield(n) && n != int(b.players[p].node) {
			if b.nodes[n].winner == p {
				n = b.links[n].winnerTo.match()
			} else {
				n = b.links[n].loserTo.match()
			}
		}
	}
}
