package groups

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// graph describes some players to the blossom algorithm, as kinds less
// exceptions. Vertex i is list[i], where resting stands for the bye.
type graph struct {
	matching.Matcher
	*round
	list []int32
	top  int32 // how many are in the top half, or none

	detail detail
	// drops holds for each group, ascending, the distances that the cost of a
	// pair-down tells apart. With more detail than onlyScores, no other
	// distance is allowed.
	drops [][]int32

	kindOf []int32
	kinds  []kind
	levels levels

	// strict forbids the games within an avoided group that the kinds do not
	// show.
	strict bool
	going  []bool // by vertex: must be paired down
	alone  []bool // by vertex: is a kind of its own, with all circles shown
}

// detail is how much a graph's kinds show.
type detail uint8

const (
	onlyLegality  detail = iota
	onlyRematches        // and legality
	onlyScores           // the costs down to the pair-downs
	largeCircles         // all costs, but for circles that are small in their score group
	allCircles
)

// kind is vertices whose games cost the same.
type kind struct {
	vertex      int32 // one of them
	bans, avoid []int32
}

// maxWork bounds the square of a graph's kinds times the words of a cost, which
// is about the work of one phase of the algorithm.
const maxWork = 1 << 27

func (r *round) newGraph(list []int32, top int32, d detail, drops [][]int32) (*graph, error) {
	g := &graph{round: r, list: list, top: top, detail: d, drops: drops}
	g.sortIntoKinds()
	g.layOutLevels()
	kinds := int64(len(g.kinds))
	if work := kinds * kinds * int64(g.levels.words+1); work > maxWork {
		f := core.Limit("steps in each pass of the exact solver", work, maxWork)
		f.Message = "the round is too constrained to pair at this size: " + f.Message
		return nil, f
	}
	return g, nil
}

func (g *graph) sortIntoKinds() {
	type key struct {
		alone, group, downs int32
		owed                pairing.Colour
		top                 bool
		circles             string
	}
	shown := g.shownCircles()
	known := make(map[key]int32)
	g.kindOf = make([]int32, len(g.list))
	var circles []byte
	var bans, avoid []int32
	for i, u := range g.list {
		k := key{alone: u}
		circles, bans, avoid = circles[:0], bans[:0], avoid[:0]
		alone := g.rematching && g.detail > onlyLegality || g.alone != nil && g.alone[i]
		if u != resting {
			for c := range circlesOf(g.of(u)) {
				switch {
				case !alone && !shown(u, c):
					continue
				case c.isBan():
					bans = append(bans, int32(c))
				default:
					avoid = append(avoid, int32(c))
				}
				circles = binary.AppendUvarint(circles, uint64(c))
			}
		}
		if u != resting && !alone {
			k = key{alone: none, circles: string(circles)}
			if p := &g.players[u]; g.detail == onlyScores {
				k.group = p.group
			} else if g.detail > onlyScores {
				k.group, k.downs, k.owed, k.top = p.group, int32(p.downs), p.owed, int32(i) < g.top
			}
		}
		id, ok := known[k]
		if !ok {
			id = int32(len(g.kinds))
			known[k] = id
			g.kinds = append(g.kinds, kind{int32(i), slices.Clone(bans), slices.Clone(avoid)})
		}
		g.kindOf[i] = id
	}
}

// shownCircles returns the test of whether a player's kind shows a circle. One
// that is left out is an exception, which is slow only for a large circle.
func (g *graph) shownCircles() func(u int32, c circle) bool {
	const share = 8 // a circle is large from an eighth of its group
	groupOf := func(u int32) int32 { return g.players[u].group * one(g.detail > onlyRematches) }
	sizes := make(map[[2]int32]int32)
	players := make([]int32, g.groups())
	for _, u := range g.list {
		if u != resting {
			players[groupOf(u)]++
			for c := range circlesOf(g.of(u)) {
				sizes[[2]int32{groupOf(u), int32(c)}]++
			}
		}
	}
	return func(u int32, c circle) bool {
		if !c.isBan() && g.detail != largeCircles {
			return g.detail == allCircles
		}
		return share*sizes[[2]int32{groupOf(u), int32(c)}] >= players[groupOf(u)]
	}
}

// levels packs the levels of a cost into words. Each gets the bits that its
// greatest total needs, so no sum of lesser costs reaches a greater one.
type levels struct {
	rematches, meetings           level
	drops                         [][]level // for each group and distance: the games that go so far down
	downs, avoided, sides, halves level

	words, used int
}

type level struct{ word, shift int }

const wordBits = 50 // see matching.MaxTotal

func (l *levels) add(most int64) level {
	width := bits.Len64(uint64(most))
	if l.words == 0 || l.used+width > wordBits {
		l.words, l.used = l.words+1, 0
	}
	l.used += width
	return level{l.words - 1, wordBits - l.used}
}

func (l level) add(words []uint64, n int32) { words[l.word] += uint64(n) << l.shift }

func (g *graph) layOutLevels() {
	l, games := &g.levels, int64(len(g.list)/2)
	l.rematches = l.add(games)
	if g.detail <= onlyRematches {
		return
	}
	var meetings, downs int64
	for _, u := range g.list {
		if u != resting {
			meetings, downs = meetings+int64(len(g.of(u).Met)), downs+int64(g.players[u].downs)
		}
	}
	l.meetings = l.add(meetings)
	l.drops = make([][]level, len(g.drops))
	for group, distances := range g.drops {
		for range distances {
			l.drops[group] = append(l.drops[group], l.add(int64(g.size(int32(group)))))
		}
	}
	l.downs, l.avoided, l.sides, l.halves = l.add(downs), l.add(games), l.add(games), l.add(games)
}

// price writes the cost of a game between two kinds.
func (g *graph) price(a, b int32, words []uint64) bool {
	x, y := &g.kinds[a], &g.kinds[b]
	u, v := min(g.list[x.vertex], g.list[y.vertex]), max(g.list[x.vertex], g.list[y.vertex])
	if u == resting {
		return v != resting
	}
	p, q := &g.players[u], &g.players[v]
	distance := q.group - p.group
	if g.detail > onlyScores && distance > 0 && !slices.Contains(g.drops[p.group], distance) || pairing.Share(x.bans, y.bans) {
		return false
	}
	l := &g.levels
	var meetings int32
	if g.rematching {
		meetings = g.meetings(u, v)
		l.rematches.add(words, min(meetings, 1))
	}
	if g.detail <= onlyRematches {
		return true
	}
	l.meetings.add(words, meetings)
	for i := 0; distance > 0 && i < len(g.drops[p.group]) && g.drops[p.group][i] <= distance; i++ {
		l.drops[p.group][i].add(words, 1)
	}
	if g.detail == onlyScores {
		return true
	}
	l.downs.add(words, int32(p.downs)*min(distance, 1))
	l.avoided.add(words, one(pairing.Share(x.avoid, y.avoid)))
	l.sides.add(words, clash(p.owed, q.owed))
	l.halves.add(words, sameHalf(x.vertex, y.vertex, g.top))
	return true
}

// allowed holds the exceptions to the kinds.
func (g *graph) allowed(i, j int32) bool {
	if g.list[i] > g.list[j] {
		i, j = j, i
	}
	u, v := g.list[i], g.list[j]
	switch {
	case u == resting && g.detail <= onlyRematches:
		return g.rematching || !g.of(v).ByeBarred
	case u == resting:
		return g.players[v].mayRest && (g.going == nil || !g.going[j])
	case g.going != nil && (g.going[j] || g.going[i] && g.players[u].group == g.players[v].group):
		return false
	}
	banned, avoided := g.share(u, v)
	if banned || avoided && g.strict && !pairing.Share(g.kinds[g.kindOf[i]].avoid, g.kinds[g.kindOf[j]].avoid) {
		return false
	}
	return g.rematching || g.meetings(u, v) == 0
}

func (g *graph) describe() matching.Graph {
	return matching.Graph{N: len(g.list), Kind: g.kindOf, Cost: g.price, Levels: g.levels.words, Allowed: g.allowed}
}

// total returns the cost of the matching.
func (g *graph) total() []uint64 {
	words := make([]uint64, g.levels.words)
	for i := range int32(len(g.list)) {
		if j := g.Mate(i); j > i {
			g.price(g.kindOf[i], g.kindOf[j], words)
		}
	}
	return words
}

// fix gives a vertex the mate of least rank that it has in a cheapest matching,
// and takes both out of the graph.
func (g *graph) fix(i int32, rank func(int32) int) (int32, error) {
	j, err := g.Prefer(g.ctx, i, rank)
	if err != nil {
		return none, err
	}
	return j, g.Remove(g.ctx, i)
}
