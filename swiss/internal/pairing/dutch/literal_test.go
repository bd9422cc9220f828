package dutch

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

// literal is the handbook read word for word: it generates every candidate of a
// bracket in the order of articles 3 and 4, and keeps the first of the best. It
// shares only Colours and Clash with the engine, and suits a dozen players.
type literal struct {
	f       *pairing.Field
	groups  [][]int32
	lenient bool
	least   map[uint32]*debt // the best completion of each set; nil if none
}

// debt is what a completion costs: a barred player's bye, rematches, breaches of
// C3, earlier meetings, earlier rematches, and last the score of the bye.
type debt [6]int64

type candidate struct {
	pairs    [][2]int32
	floaters []int32
}

func newLiteral(f *pairing.Field) *literal {
	l := &literal{f: f, least: map[uint32]*debt{}}
	for _, v := range slices.SortedStableFunc(slices.Values(everyone(f)), func(a, b int32) int { return cmp.Compare(l.score(b), l.score(a)) }) {
		if n := len(l.groups); n == 0 || l.score(l.groups[n-1][0]) != l.score(v) {
			l.groups = append(l.groups, nil)
		}
		l.groups[len(l.groups)-1] = append(l.groups[len(l.groups)-1], v)
	}
	if l.complete(everyone(f)) == nil && f.Rematches {
		l.lenient, l.least = true, map[uint32]*debt{}
	}
	return l
}

func everyone(f *pairing.Field) (all []int32) {
	for v := range f.Players {
		all = append(all, int32(v))
	}
	return all
}

func (l *literal) score(v int32) int64 { return l.f.Players[v].Score }

func (d debt) plus(e debt) debt {
	for i := range d {
		d[i] += e[i]
	}
	return d
}

// pairDebt reports false for a pair that may not be made.
func (l *literal) pairDebt(a, b int32) (d debt, ok bool) {
	if fide.Clash(l.f, a, b) {
		d[2] = 1
	}
	if times := int64(len(l.f.Players[a].Met) - len(without(l.f.Players[a].Met, b))); times > 0 {
		d[1], d[3] = 1, times*times
		for _, v := range []int32{a, b} {
			for i, w := range l.f.Players[v].Met {
				d[4] += int64(count[int](slices.Contains(l.f.Players[v].Met[:i], w)))
			}
		}
	}
	return d, !pairing.Share(l.f.Players[a].Bans, l.f.Players[b].Bans) && (l.lenient || d == debt{})
}

func without(list []int32, gone ...int32) []int32 {
	return slices.DeleteFunc(slices.Clone(list), func(v int32) bool { return slices.Contains(gone, v) })
}

func (l *literal) complete(players []int32) *debt {
	if len(players) == 0 {
		return &debt{}
	}
	var key uint32
	for _, v := range players {
		key |= 1 << v
	}
	best, ok := l.least[key]
	if ok {
		return best
	}
	try := func(d debt, gone ...int32) {
		if rest := l.complete(without(players, gone...)); rest != nil {
			if d = d.plus(*rest); best == nil || slices.Compare(d[:], best[:]) < 0 {
				best = &d
			}
		}
	}
	a := players[0]
	if p := l.f.Players[a]; len(players)%2 == 1 && (l.lenient || !p.ByeBarred) {
		try(debt{0: int64(count[int32](p.ByeBarred) * (p.Byes + 1)), 5: p.Score}, a)
	}
	for _, b := range players[1:] {
		if d, ok := l.pairDebt(a, b); ok {
			try(d, a, b)
		}
	}
	l.least[key] = best
	return best
}

// admits checks C1 to C5 for a candidate of the bracket of scoregroup g.
func (l *literal) admits(g int, c candidate) bool {
	below := slices.Concat(l.groups[g+1:]...)
	rest := l.complete(slices.Concat(c.floaters, below))
	if rest == nil || len(below) == 0 && len(c.floaters) > 1 {
		return false
	}
	sum, all := *rest, slices.Concat(c.floaters, below)
	for _, p := range c.pairs {
		d, ok := l.pairDebt(p[0], p[1])
		if !ok {
			return false
		}
		sum, all = sum.plus(d), append(all, p[:]...)
	}
	return sum == *l.complete(all)
}

// choices returns the ways to take k of list, the one with the earliest first.
func choices(list []int32, k int) (all [][]int32) {
	if k == 0 {
		return [][]int32{nil}
	}
	for i, v := range list {
		for _, rest := range choices(list[i+1:], k-1) {
			all = append(all, append([]int32{v}, rest...))
		}
	}
	return all
}

// transpositions yields the legal ways to give s1 opponents from s2 (4.2).
func (l *literal) transpositions(s1, s2 []int32, pairs [][2]int32, yield func(pairs [][2]int32, rest []int32)) {
	if len(s1) == 0 {
		yield(slices.Clone(pairs), s2)
		return
	}
	for _, v := range s2 {
		if _, ok := l.pairDebt(s1[0], v); ok {
			l.transpositions(s1[1:], without(s2, v), append(slices.Clone(pairs), [2]int32{s1[0], v}), yield)
		}
	}
}

// exchanges returns the sequence numbers of each S1 in turn (4.3).
func exchanges(n, p int) (all [][]int32) {
	type exchange struct{ out, in []int32 }
	numbers := everyone(&pairing.Field{Players: make([]pairing.Player, n)})
	var list []exchange
	for size := 0; size <= p; size++ {
		for _, out := range choices(numbers[:p], size) {
			slices.Reverse(out)
			for _, in := range choices(numbers[p:], size) {
				list = append(list, exchange{out, in})
			}
		}
	}
	difference := func(x exchange) (d int32) {
		for i := range x.in {
			d += x.in[i] - x.out[i]
		}
		return d
	}
	slices.SortFunc(list, func(x, y exchange) int {
		return cmp.Or(len(x.in)-len(y.in), int(difference(x)-difference(y)), slices.Compare(y.out, x.out), slices.Compare(x.in, y.in))
	})
	for _, x := range list {
		all = append(all, append(without(numbers[:p], x.out...), x.in...))
	}
	return all
}

// candidates returns, in order, those of a bracket that meet C1 to C5 and have
// the most pairs.
func (l *literal) candidates(g int, mdps []int32) (all []candidate) {
	residents := l.groups[g]
	for total := (len(mdps) + len(residents)) / 2; total >= 0 && all == nil; total-- {
		for m := min(len(mdps), total); m >= 0 && 2*total-m <= len(residents); m-- {
			order := exchanges(len(residents)-m, total-m)
			for _, s1 := range choices(mdps, m) {
				l.transpositions(s1, residents, nil, func(upper [][2]int32, remainder []int32) {
					for _, numbers := range order {
						var r1 []int32
						for _, n := range numbers {
							r1 = append(r1, remainder[n])
						}
						l.transpositions(r1, without(remainder, r1...), upper, func(pairs [][2]int32, rest []int32) {
							if c := (candidate{pairs, append(without(mdps, s1...), rest...)}); l.admits(g, c) {
								all = append(all, c)
							}
						})
					}
				})
			}
		}
	}
	return all
}

// verdict holds a list for each criterion; a count is a list of one.
type verdict [22][]int64

func (v *verdict) worseOn(w *verdict) (criterion int, worse bool) {
	for c := range v {
		if order := slices.Compare(v[c], w[c]); order != 0 {
			return c, order > 0
		}
	}
	return 0, false
}

func (l *literal) floatList(c candidate) []int64 {
	list := []int64{int64(len(c.floaters))}
	for _, v := range c.floaters {
		list = append(list, l.score(v))
	}
	return list
}

func (l *literal) lookAhead(g int, floaters []int32) (best []int64) {
	if g+1 < len(l.groups) {
		for _, next := range l.candidates(g+1, floaters) {
			if list := l.floatList(next); best == nil || slices.Compare(list, best) < 0 {
				best = list
			}
		}
	}
	return best
}

func (l *literal) judge(g int, c candidate, ahead []int64) *verdict {
	var v verdict
	var counts [18]int64
	score := l.score(l.groups[g][0])
	if len(l.f.Players)%2 == 1 && len(c.floaters) == 1 && score <= l.complete(everyone(l.f))[5] {
		counts[9] = int64(l.f.Players[c.floaters[0]].Unplayed)
	}
	for _, p := range c.pairs {
		seats := fide.Colours(l.f, p[0], p[1])
		top := l.f.Players[p[0]].Topscorer || l.f.Players[p[1]].Topscorer
		l.countColours(&counts, seats.First, pairing.White, top)
		l.countColours(&counts, seats.Second, pairing.Black, top)
	}
	for round := range 2 {
		for _, w := range c.floaters {
			if down := l.f.Players[w].Floats[round] == pairing.Down; down && l.score(w) == score {
				counts[14+2*round]++
			} else if down {
				v[18+2*round] = append(v[18+2*round], l.score(w))
			}
		}
		for _, p := range c.pairs {
			if l.score(p[0]) > score && l.f.Players[p[1]].Floats[round] == pairing.Up {
				counts[15+2*round]++
				v[19+2*round] = append(v[19+2*round], l.score(p[0]))
			}
		}
	}
	for i, n := range counts {
		v[i] = []int64{n}
	}
	v[6], v[7], v[8] = l.floatList(c)[:1], l.floatList(c)[1:], ahead
	return &v
}

func (l *literal) countColours(counts *[18]int64, v int32, gets pairing.Colour, top bool) {
	p := fide.PreferenceOf(l.f, v)
	if p.Strength == fide.NoPreference {
		return
	}
	after, diff := append(slices.Clone(l.f.Players[v].Colours), gets), 0
	for _, c := range after {
		diff += 2*count[int](c == pairing.White) - 1
	}
	third := len(after) > 2 && after[len(after)-2] == gets && after[len(after)-3] == gets
	for i, fault := range []bool{top && (diff > 2 || diff < -2), top && third, p.Want != gets, p.Want != gets && p.Strength == fide.Strong} {
		counts[10+i] += int64(count[int](fault))
	}
}

// best returns the candidate that the rules choose.
func (l *literal) best(g int, mdps []int32) (best candidate, value *verdict) {
	ahead := map[uint32][]int64{}
	for _, c := range l.candidates(g, mdps) {
		var key uint32
		for _, v := range c.floaters {
			key |= 1 << v
		}
		if _, ok := ahead[key]; !ok {
			ahead[key] = l.lookAhead(g, c.floaters)
		}
		v := l.judge(g, c, ahead[key])
		if value == nil {
			best, value = c, v
		} else if _, worse := value.worseOn(v); worse {
			best, value = c, v
		}
	}
	return best, value
}

// pair reports false at a dead end.
func (l *literal) pair() (pairs []pairing.Pair, bye int32, ok bool) {
	if l.complete(everyone(l.f)) == nil {
		return nil, nobody, false
	}
	var c candidate
	for g := range l.groups {
		c, _ = l.best(g, c.floaters)
		for _, p := range c.pairs {
			pairs = append(pairs, fide.Colours(l.f, p[0], p[1]))
		}
	}
	fide.SortBoards(l.f, pairs)
	return pairs, append(c.floaters, nobody)[0], true
}
