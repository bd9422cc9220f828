package swiss

import (
	"context"
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// The limits of [Weighted]. Past one, pairing returns ErrLimit.
const (
	maxWeightedPlayers = 500 // to pair in a round
	maxCosts           = 16
	maxCost            = 1_000_000_000 // of a game or a bye, above or below 0
)

// Weighted is a pairing method made of the caller's own costs. Of all pairings
// that have no rematch, break no ban and give the bye to a player who may have it,
// it takes the best by the first difference:
//
//  1. If no [Cost] prices the bye, it goes to the last of [Field.Players] who can
//     take it.
//  2. The least total of the first cost, then of the second, and so on. No amount
//     of a later cost outweighs one unit of an earlier, so none needs scaling.
//  3. Each of Field.Players in turn meets the earliest that they can.
//
// Under Rules.Rematches a further bye is avoided before all that, and then the
// rematches are the fewest. Colours are those of [Field.Pair], and the tables go
// by the earlier player of each game.
//
// To an event it is a custom [Pairer]: it is saved by its Key, and passed again
// to [Load]. A round takes milliseconds for dozens of players, and may take
// seconds for more than 256. The limits are 500 players to pair, 16 costs, and
// ±1,000,000,000 for the cost of a game or a bye; past one, pairing returns
// [ErrLimit].
type Weighted struct {
	Key string // its name
	// Costs is asked for each field to pair, so they may depend on the round, the
	// score groups or [Field.Rand]. The most important comes first.
	Costs func(*Field) []Cost
}

// Cost is one criterion of a [Weighted] method. A function that is nil charges
// nothing. Each is called once for each game or bye that is possible, in a fixed
// order, and may return a negative number as a reward.
type Cost struct {
	Game func(a, b Contender) int // a comes before b in Field.Players
	Bye  func(Contender) int
}

// Name returns the key.
func (w Weighted) Name() string { return w.Key }

// Pair pairs the field.
func (w Weighted) Pair(ctx context.Context, f *Field) (Draft, error) {
	if fault := f.check(); fault != nil {
		return Draft{}, fault
	}
	if len(f.members) > maxWeightedPlayers {
		return Draft{}, core.Limit("players", len(f.members), maxWeightedPlayers)
	}
	var costs []Cost
	if w.Costs != nil {
		costs = w.Costs(f)
	}
	if len(costs) > maxCosts {
		return Draft{}, core.Limit("costs", len(costs), maxCosts)
	}
	list := newPriceList(f, costs)
	if err := list.fill(ctx); err != nil {
		return Draft{}, err
	}
	var m matching.Matcher
	perfect, err := m.Cheapest(ctx, list.graph())
	if err != nil {
		return Draft{}, err
	}
	if !perfect {
		return Draft{}, list.deadEnd(ctx)
	}
	return list.draft(ctx, &m)
}

// priceList is a field as a graph. Its vertices are the players in order, and in an
// odd field one more, whose mate has the bye.
type priceList struct {
	field    *Field
	players  []Contender
	costs    []Cost // the method's own, then the caller's from index own
	own      int
	vertices int32
	// By edge: whether it may be used, and a run of prices, one for each cost.
	open   []bool
	prices []int32
}

func newPriceList(f *Field, costs []Cost) *priceList {
	h, players := f.h, f.Players()
	var own []Cost
	if f.lenient {
		own = append(own,
			Cost{Bye: func(c Contender) int { return oneIf(h.barredFromBye(c.m)) }},
			Cost{Game: func(a, b Contender) int { return oneIf(h.metTooOften(a.m, b.m)) }})
	}
	if !slices.ContainsFunc(costs, func(c Cost) bool { return c.Bye != nil }) {
		own = append(own, Cost{Bye: func(c Contender) int { return -slices.Index(players, c) }})
	}
	n := len(players) + len(players)%2
	l := &priceList{field: f, players: players, costs: append(own, costs...), own: len(own), vertices: int32(n)}
	l.open = make([]bool, n*(n-1)/2)
	l.prices = make([]int32, len(l.open)*len(l.costs))
	return l
}

func oneIf(is bool) int {
	if is {
		return 1
	}
	return 0
}

// edge numbers the pairs of different vertices.
func (*priceList) edge(u, v int32) int { return int(max(u, v)*(max(u, v)-1)/2 + min(u, v)) }

func (l *priceList) isBye(v int32) bool { return int(v) == len(l.players) }

// allows reports whether a player may have a later vertex as mate.
func (l *priceList) allows(u, v int32) bool {
	h, a := l.field.h, l.players[u].m
	if l.isBye(v) {
		return l.field.lenient || !h.barredFromBye(a)
	}
	b := l.players[v].m
	return (l.field.lenient || !h.metTooOften(a, b)) && !h.banned(a, b) && !h.clash(a, b)
}

// fill asks for every price.
func (l *priceList) fill(ctx context.Context) error {
	for u := range int32(len(l.players)) {
		if err := ctx.Err(); err != nil {
			return err
		}
		for v := u + 1; v < l.vertices; v++ {
			if !l.allows(u, v) {
				continue
			}
			edge := l.edge(u, v)
			l.open[edge] = true
			for i, cost := range l.costs {
				price := 0
				if l.isBye(v) && cost.Bye != nil {
					price = cost.Bye(l.players[u])
				} else if !l.isBye(v) && cost.Game != nil {
					price = cost.Game(l.players[u], l.players[v])
				}
				if price < -maxCost || price > maxCost {
					f := core.Faultf(ErrLimit, "a cost of %d is outside ±%d", price, maxCost)
					return f.For(l.players[u].ID).InField(fmt.Sprintf("Costs[%d]", i-l.own))
				}
				l.prices[edge*len(l.costs)+i] = int32(price)
			}
		}
	}
	return nil
}

// graph raises all prices by maxCost, since the matcher takes none below 0. Every
// pairing has as many edges, so their order stays.
func (l *priceList) graph() matching.Graph {
	// Naming each vertex's kind lets the matcher start a field of up to 256 from the
	// fractional matching, which saves most of the work on costs without a pattern.
	kinds := make([]int32, l.vertices)
	for v := range kinds {
		kinds[v] = int32(v)
	}
	return matching.Graph{N: int(l.vertices), Kind: kinds, Levels: len(l.costs), ManyExceptions: true, Cost: func(u, v int32, cost []uint64) bool {
		if u == v || !l.open[l.edge(u, v)] {
			return false
		}
		for i, price := range l.prices[l.edge(u, v)*len(cost):][:len(cost)] {
			cost[i] = uint64(int64(price) + maxCost)
		}
		return true
	}}
}

// draft picks one of the cheapest matchings, from the top down, so that the answer
// does not depend on how the matcher found its first.
func (l *priceList) draft(ctx context.Context, m *matching.Matcher) (d Draft, err error) {
	h, paired := l.field.h, make([]bool, l.vertices)
	ownUp := func(code Code, players ...ID) {
		d.Notes = append(d.Notes, Note{Code: code, Reason: ReasonUnavoidable, Players: players})
	}
	for i, a := range l.players {
		if paired[i] {
			continue
		}
		mate, err := m.Prefer(ctx, int32(i), func(v int32) int { return int(v) })
		if err == nil {
			err = m.Remove(ctx, int32(i))
		}
		if err != nil {
			return Draft{}, err
		}
		paired[mate] = true
		if l.isBye(mate) {
			d.Byes = []Bye{{Player: a.ID}}
			if h.barredFromBye(a.m) {
				ownUp(NoteSecondBye, a.ID)
			}
			continue
		}
		b := l.players[mate]
		d.Pairs = append(d.Pairs, h.pair(a.m, b.m))
		if h.metTooOften(a.m, b.m) {
			ownUp(NoteRematch, a.ID, b.ID)
		}
	}
	return d, nil
}

// deadEnd names the players whom some largest set of games leaves out. They have
// too few opponents between them (Gallai and Edmonds).
func (l *priceList) deadEnd(ctx context.Context) error {
	var m matching.Matcher
	if _, err := m.Maximum(ctx, l.graph()); err != nil {
		return err
	}
	view := l.field.view()
	var stuck []int32
	for v, c := range l.players {
		if part, _ := m.Part(int32(v)); part == matching.Exposable {
			stuck = append(stuck, view.number(c.m))
		}
	}
	slices.Sort(stuck)
	return view.deadEnd(stuck)
}
