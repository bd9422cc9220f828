package groups

import (
	"encoding/binary"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// kindGraph is the optimum that weighs all criteria at once. It describes players to
// the blossom algorithm as kinds less exceptions, so that no edge is stored. Vertex
// i is list[i]. Only with onlyLegality does it serve a round with rematches.
type kindGraph struct {
	matching.Matcher
	*round
	list []int32
	top  int32 // how many are in the top half, or none

	detail detail
	// distances holds for each group, ascending, the distances that the cost of a
	// pair-down tells apart. With more detail than onlyScores, no other
	// distance is allowed.
	distances [][]int32

	kindOf []int32
	kinds  []kind
	levels levels

	// strict forbids the games within an avoided group that the kinds do not
	// show.
	strict bool
	going  []bool // by vertex: must be paired down
	alone  []bool // by vertex: is a kind of its own, with all clubs shown
}

// detail is how much a graph's kinds show.
type detail uint8

const (
	onlyLegality detail = iota
	onlyScores          // the pair-downs
	largeClubs          // all costs, but for clubs that are small in their score group
	allClubs            // all costs
)

// kind is vertices whose games cost the same.
type kind struct {
	vertex      int32 // one of them
	bans, avoid []int32
}

// maxWork bounds the square of a graph's kinds times the words of a cost, which
// is about the work of one phase of the algorithm.
const maxWork = 1 << 27

func (r *round) newKindGraph(list []int32, top int32, d detail, distances [][]int32) (*kindGraph, error) {
	g := &kindGraph{round: r, list: list, top: top, detail: d, distances: distances, going: make([]bool, len(list))}
	g.sortIntoKinds()
	g.layOutLevels()
	kinds := int64(len(g.kinds))
	if work := kinds * kinds * int64(g.levels.Words+1); work > maxWork {
		return nil, tooConstrained("steps in each pass of the exact solver", work, maxWork)
	}
	return g, nil
}

// sortIntoKinds puts together the vertices that agree in all that the detail shows.
func (g *kindGraph) sortIntoKinds() {
	type key struct {
		alone, group, downs int32
		owed                pairing.Colour
		top                 bool
		clubs               string
	}
	shown := g.shownClubs()
	known := make(map[key]int32)
	g.kindOf = make([]int32, len(g.list))
	var clubs []byte
	var bans, avoid []int32
	for i, u := range g.list {
		k := key{alone: u}
		clubs, bans, avoid = clubs[:0], bans[:0], avoid[:0]
		alone := g.alone != nil && g.alone[i]
		if u != theBye {
			for c := range clubsOf(g.of(u)) {
				switch {
				case !alone && !shown(u, c):
					continue
				case c.isBan():
					bans = append(bans, int32(c))
				default:
					avoid = append(avoid, int32(c))
				}
				clubs = binary.AppendUvarint(clubs, uint64(c))
			}
		}
		if u != theBye && !alone {
			k = key{alone: none, clubs: string(clubs)}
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

// shownClubs returns the test of whether a player's kind shows a club. One
// that is left out is an exception, which is slow only for a large club.
func (g *kindGraph) shownClubs() func(u int32, c club) bool {
	const share = 8 // a club is large from an eighth of its group
	groupOf := func(u int32) int32 { return g.players[u].group * one(g.detail > onlyLegality) }
	sizes := make(map[[2]int32]int32)
	players := make([]int32, g.groups())
	for _, u := range g.list {
		if u != theBye {
			players[groupOf(u)]++
			for c := range clubsOf(g.of(u)) {
				sizes[[2]int32{groupOf(u), int32(c)}]++
			}
		}
	}
	return func(u int32, c club) bool {
		if !c.isBan() && g.detail != largeClubs {
			return g.detail == allClubs
		}
		return share*sizes[[2]int32{groupOf(u), int32(c)}] >= players[groupOf(u)]
	}
}

// levels gives each criterion its digit in the cost of a game.
type levels struct {
	matching.Digits
	distances                     [][]matching.Digit // for each group and distance: the games that go so far down
	downs, avoided, sides, halves matching.Digit
}

// layOutLevels adds the levels in the order of the criteria.
func (g *kindGraph) layOutLevels() {
	l, games := &g.levels, uint64(len(g.list)/2)
	if g.detail == onlyLegality {
		l.Next(0)
		return
	}
	var downs uint64
	for _, u := range g.list {
		if u != theBye {
			downs += uint64(g.players[u].downs)
		}
	}
	l.distances = make([][]matching.Digit, len(g.distances))
	for group, distances := range g.distances {
		for range distances {
			l.distances[group] = append(l.distances[group], l.Next(uint64(g.size(int32(group)))))
		}
	}
	l.downs, l.avoided, l.sides, l.halves = l.Next(downs), l.Next(games), l.Next(games), l.Next(games)
}

// price writes the cost of a game between two kinds.
func (g *kindGraph) price(a, b int32, words []uint64) bool {
	x, y := &g.kinds[a], &g.kinds[b]
	u, v := min(g.list[x.vertex], g.list[y.vertex]), max(g.list[x.vertex], g.list[y.vertex])
	if u == theBye {
		return v != theBye
	}
	p, q := &g.players[u], &g.players[v]
	distance := q.group - p.group
	unusedDistance := g.detail > onlyScores && distance > 0 && !slices.Contains(g.distances[p.group], distance)
	if unusedDistance || pairing.Share(x.bans, y.bans) {
		return false
	}
	l := &g.levels
	if g.detail == onlyLegality {
		return true
	}
	// A game counts for each distance up to its own: criterion 5 is the fewest games
	// that go at least one group down, then at least two, and so on.
	for i := 0; distance > 0 && i < len(g.distances[p.group]) && g.distances[p.group][i] <= distance; i++ {
		l.distances[p.group][i].Add(words, 1)
	}
	if g.detail == onlyScores {
		return true
	}
	l.downs.Add(words, uint64(int32(p.downs)*min(distance, 1)))
	l.avoided.Add(words, uint64(one(pairing.Share(x.avoid, y.avoid))))
	l.sides.Add(words, uint64(clash(p.owed, q.owed)))
	l.halves.Add(words, uint64(sameHalf(x.vertex, y.vertex, g.top)))
	return true
}

// allowed holds the exceptions to the kinds.
func (g *kindGraph) allowed(i, j int32) bool {
	if g.list[i] > g.list[j] {
		i, j = j, i
	}
	u, v := g.list[i], g.list[j]
	switch {
	case u == theBye && g.detail == onlyLegality:
		return g.rematching || !g.of(v).ByeBarred
	case u == theBye:
		return g.players[v].claimsBye && !g.going[j]
	case g.going[j] || g.going[i] && g.players[u].group == g.players[v].group: // v or u must go further down
		return false
	}
	banned, avoided := g.share(u, v)
	strictlyAvoided := g.strict && avoided && !pairing.Share(g.kinds[g.kindOf[i]].avoid, g.kinds[g.kindOf[j]].avoid)
	if banned || strictlyAvoided {
		return false
	}
	return g.rematching || g.meetings(u, v) == 0
}

func (g *kindGraph) describe() matching.Graph {
	return matching.Graph{N: len(g.list), Kind: g.kindOf, Cost: g.price, Levels: g.levels.Words, Allowed: g.allowed}
}
