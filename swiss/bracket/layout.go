package bracket

import (
	"fmt"
	"slices"
)

// layout is where the matches of a draw stand in its picture. The picture is
// made of bands, one below the other, each a tree whose edges are the winners'.
// A match that the size of the field makes a bye is left out.
type layout struct {
	boxes   []box // one for each link
	bands   []band
	columns int
	rows    float64 // the height so far, in boxes
}

type box struct {
	shown  bool
	slots  [2]source
	column int
	row    float64
}

// source is what fills a slot, seen through any byes.
type source struct {
	filled bool // by somebody, if every match has a winner
	seed   int  // from 1, or 0 if a match fills it
	match  int
	loser  bool
}

func (s source) isWinner() bool { return s.filled && s.seed == 0 && !s.loser }

type band struct {
	title  string
	row    float64
	rounds []int // that of each column
}

// bandHeading is the height of a band's title and of its columns', in boxes.
const bandHeading = 1

func (b *Bracket) layOut() *layout {
	lay := &layout{boxes: b.traceSlots()}
	feedsAnother := make([]bool, len(lay.boxes))
	for _, bx := range lay.boxes {
		for _, s := range bx.slots {
			if bx.shown && s.isWinner() && b.links[s.match].section != Finals {
				feedsAnother[s.match] = true
			}
		}
	}
	var roots, finals []int
	for n, bx := range lay.boxes {
		switch {
		case !bx.shown:
		case b.links[n].section == Finals:
			finals = append(finals, n)
			for _, s := range bx.slots {
				if s.isWinner() && b.links[s.match].section != Finals {
					roots = append(roots, s.match)
				}
			}
		case !feedsAnother[n]:
			roots = append(roots, n)
		}
	}
	slices.SortStableFunc(roots, func(x, y int) int { return int(b.links[x].best - b.links[y].best) })
	for _, root := range roots {
		lay.addBand(b, root)
	}
	// The grand final and its reset stand to the right, between the two brackets.
	for _, n := range finals {
		lay.boxes[n].column = lay.columns
		lay.boxes[n].row = (lay.boxes[roots[0]].row + lay.boxes[roots[len(roots)-1]].row) / 2
		lay.columns++
	}
	return lay
}

// traceSlots returns the boxes, with what fills each slot and whether they are shown.
func (b *Bracket) traceSlots() []box {
	boxes := make([]box, len(b.links))
	fill := func(s seat, from source) {
		if s != nowhere {
			boxes[s.match()].slots[s.slot()] = from
		}
	}
	for seed, s := range b.entry {
		fill(s, source{filled: seed < len(b.seeds), seed: seed + 1})
	}
	for n, l := range b.links {
		switch slots := boxes[n].slots; {
		case slots[0].filled && slots[1].filled:
			unneededReset := n > b.title && l.section == Finals && b.nodes[n].isEmpty()
			boxes[n].shown = !unneededReset
			fill(l.winnerTo, source{filled: true, match: n})
			fill(l.loserTo, source{filled: true, match: n, loser: true})
		case slots[0].filled:
			fill(l.winnerTo, slots[0])
		default:
			fill(l.winnerTo, slots[1])
		}
	}
	return boxes
}

// addBand places the tree of matches that leads to root.
func (lay *layout) addBand(b *Bracket, root int) {
	bd := band{title: b.bandTitle(root), row: lay.rows}
	lay.rows += bandHeading
	var tree []int
	// A match stands midway between those that send it a winner. One without any
	// takes the next free row.
	var place func(n int) float64
	place = func(n int) float64 {
		tree = append(tree, n)
		sum, feeders := 0.0, 0.0
		for _, s := range lay.boxes[n].slots {
			if s.isWinner() {
				sum += place(s.match)
				feeders++
			}
		}
		if feeders == 0 {
			sum, feeders = lay.rows, 1
			lay.rows++
		}
		lay.boxes[n].row = sum / feeders
		return sum / feeders
	}
	place(root)
	for _, n := range tree {
		bd.rounds = append(bd.rounds, int(b.links[n].round))
	}
	slices.Sort(bd.rounds)
	bd.rounds = slices.Compact(bd.rounds)
	for _, n := range tree {
		lay.boxes[n].column, _ = slices.BinarySearch(bd.rounds, int(b.links[n].round))
	}
	lay.columns = max(lay.columns, len(bd.rounds))
	lay.bands = append(lay.bands, bd)
}

func (b *Bracket) bandTitle(root int) string {
	switch l := b.links[root]; {
	case l.section == Lower:
		return "Lower bracket"
	case b.rules.Elimination == Double:
		return "Upper bracket"
	case b.rules.Elimination == Stepladder:
		return "Stepladder"
	case l.best > 0:
		return fmt.Sprint("For place ", l.best+1)
	}
	return "Knockout"
}
