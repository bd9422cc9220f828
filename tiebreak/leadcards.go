package tiebreak

import (
	"math/bits"

	"github.com/arbiter/arbiter/tiebreak/internal/search"
)

// cardRule is a card-game tie-break taken apart: a sum or a mean of the players'
// own figures, perhaps rounded.
type cardRule struct {
	own      TieBreak
	of       Whose
	forfeits bool
	mean     bool
	ownBye   Value
	decimals uint8
	truncate bool
}

// cardRuleOf takes a tie-break apart. It builds the whole again from the fields
// that it knows, so that a field that it does not know is never ignored.
func cardRuleOf(tb TieBreak) (rule cardRule, ok bool) {
	var whole TieBreak
	known := func(k Counting) Counting {
		rule.forfeits = !k.SkipForfeits
		return Counting{SkipByes: k.SkipByes, SkipForfeits: k.SkipForfeits, AbsencesLose: k.AbsencesLose, SkipDoubleLosses: k.SkipDoubleLosses}
	}
	switch tb := tb.(type) {
	case WinLoss:
		own := WinLoss{Floor: tb.Floor, Counting: known(tb.Counting)}
		rule.own, rule.of, rule.ownBye = own, tb.Of, tb.OwnBye
		own.Of, own.OwnBye = tb.Of, tb.OwnBye
		whole = own
	case MatchWin:
		own := MatchWin{Floor: tb.Floor, Counting: known(tb.Counting)}
		rule.own, rule.of, rule.mean, rule.decimals, rule.truncate = own, tb.Of, true, tb.Decimals, tb.Truncate
		own.Of, own.Decimals, own.Truncate = tb.Of, tb.Decimals, tb.Truncate
		whole = own
	case GameWin:
		own := GameWin{Floor: tb.Floor, ByeGames: tb.ByeGames, Counting: known(tb.Counting)}
		rule.own, rule.of, rule.mean = own, tb.Of, true
		own.Of = tb.Of
		whole = own
	case WinRate:
		own := WinRate{Floor: tb.Floor, DroppedCap: tb.DroppedCap, Draw: tb.Draw, Counting: known(tb.Counting)}
		rule.own, rule.of, rule.mean = own, tb.Of, true
		own.Of = tb.Of
		whole = own
	}
	return rule, whole == tb
}

// stake is a player whose figure is part of another's tie-break, divided by per.
type stake struct {
	player int32
	per    int64
}

// stakes returns whose figures a player's tie-break takes, as often as it does.
func (q *question) stakes(i int32, of Whose, forfeits, mean bool) []stake {
	stakes := []stake{{i, 1}}
	for range of {
		next := make([]stake, 0, len(stakes)*q.rounds)
		for _, s := range stakes {
			from := len(next)
			for _, c := range q.ending(drawn).row(s.player) {
				if c.isGame(forfeits) {
					next = append(next, stake{c.opponent, s.per})
				}
			}
			for at := from; mean && at < len(next); at++ {
				next[at].per *= int64(len(next) - from)
			}
		}
		stakes = next
	}
	q.Steps -= 8 * len(stakes)
	return stakes
}

// maxGamesWon keeps the ways in which a match can end few enough to try.
const maxGamesWon = 7

func (d duel) cards(step int, tb TieBreak) search.Lead {
	rule, ok := cardRuleOf(tb)
	countsGames := d.countsGames(tb)
	switch wins := d.matchTallies()[Win]; {
	case !ok, countsGames && (!d.hasVariants(step) || wins[len(wins)-1].Won > maxGamesWon):
		return search.Unknown{}
	case rule.of == Own && !countsGames:
		return d.ownRounds(tb)
	}
	if lead := d.cardLead(step, rule); lead != nil {
		return lead
	}
	if countsGames {
		return search.Unknown{}
	}
	return d.awaited(tb, rule.of)
}

// cardLead returns the lead in whole numbers, or nil if they would be too large.
func (d duel) cardLead(step int, rule cardRule) search.Lead {
	ahead, behind := d.cardSum(step, rule, d.ahead.i), d.cardSum(step, rule, d.behind.i)
	if ahead == nil || behind == nil {
		return nil
	}
	if rule.mean && (len(ahead.terms) == 0 || len(behind.terms) == 0) { // the mean of nothing ranks last
		return search.Sum(int64(len(ahead.terms) - len(behind.terms)))
	}
	d.Steps -= 4 * (len(ahead.terms) + len(behind.terms))
	scale, whole := product(ahead.scale, behind.scale/gcd(ahead.scale, behind.scale))
	if _, fits := product(scale, ahead.size+behind.size); !whole || !fits {
		return nil
	}
	if rule.decimals == 0 {
		return search.Sum(0, search.Difference(ahead.terms, scale/ahead.scale, behind.terms, scale/behind.scale)...)
	}
	units := int64(1)
	for range rule.decimals {
		units *= 10
	}
	rounded := func(sum *cardSum) search.Curve {
		return search.Curve{Terms: search.Difference(sum.terms, scale/sum.scale, nil, 0), Value: func(amounts []int64) int64 {
			var total int64
			for _, amount := range amounts {
				total += amount
			}
			high, low := bits.Mul64(uint64(total), uint64(units))
			value, rest := bits.Div64(high, low, uint64(scale))
			if !rule.truncate && 2*rest >= uint64(scale) {
				value++
			}
			return int64(value)
		}}
	}
	return search.Gap(rounded(ahead), rounded(behind), scale/units)
}

func (f *forecast) byesWon(i int32) (n int) {
	for _, c := range f.row(i) {
		if c.opponent == nobody && c.verdict == Win {
			n++
		}
	}
	return n
}

// cardSum is a player's card-game tie-break before rounding, as merged terms.
type cardSum struct {
	terms []search.Term
	scale int64 // what 1 is in the terms
	size  int64 // a bound on the sum of the terms' sizes, over scale
}

// sumOf names a tie-break of the list, and a player.
type sumOf struct {
	step   int
	player int32
}

// cardSum works a player's sum out only once. It is nil if too large.
func (q *question) cardSum(step int, rule cardRule, i int32) *cardSum {
	sum, known := q.sums[sumOf{step, i}]
	if known {
		return sum
	}
	stakes, all := q.stakes(i, rule.of, rule.forfeits, rule.mean), q.figuresOf(rule.own)
	figures := make([]*outcomeValues, len(stakes))
	for at, s := range stakes {
		figures[at] = q.figure(all, s.player)
	}
	if rule.ownBye.Defined() {
		byes := []Value{rule.ownBye.Mul(Int(q.byesWon(i)))}
		stakes, figures = append(stakes, stake{i, 1}), append(figures, &outcomeValues{byes, byes, byes})
	}
	if sum = scaleOf(rule, stakes, figures); sum != nil {
		for at, s := range stakes {
			sum.terms = append(sum.terms, termOf(q.gameOf[s.player], figures[at], sum.scale/s.per))
			q.Steps -= 30 * len(figures[at][0])
		}
		sum.terms = search.Merge(sum.terms)
	}
	q.sums[sumOf{step, i}] = sum
	return sum
}

// scaleOf returns a sum with no terms yet, on the least scale that makes every
// stake's figure whole. It is nil if that needs more than 62 bits, or if figures
// below 0 or too many decimals are to be rounded.
func scaleOf(rule cardRule, stakes []stake, figures []*outcomeValues) *cardSum {
	const maxDecimals, maxFigure = 9, 1 << 30
	sum, largest := &cardSum{scale: 1}, int64(1)
	for at, s := range stakes {
		for _, values := range figures[at] {
			for _, v := range values {
				den, fits := product(v.den, s.per)
				if !fits || den == 0 || rule.decimals > 0 && v.num < 0 {
					return nil
				}
				if sum.scale, fits = product(sum.scale, den/gcd(sum.scale, den)); !fits {
					return nil
				}
				largest = max(largest, (abs(v.num)-1)/v.den+1)
			}
		}
	}
	if largest > maxFigure || rule.decimals > maxDecimals {
		return nil
	}
	sum.size = largest
	if !rule.mean { // the stakes of a mean add up to 1
		sum.size *= int64(len(stakes))
	}
	if _, fits := product(sum.scale, sum.size); !fits {
		return nil
	}
	return sum
}

// termOf returns a figure times a number that makes it whole.
func termOf(game int32, figure *outcomeValues, scale int64) search.Term {
	whole := func(v Value) int64 { return v.num * (scale / v.den) }
	if len(figure[0]) == 1 {
		return search.ByResult(game, [3]int64{whole(figure[0][0]), whole(figure[1][0]), whole(figure[2][0])})
	}
	var amounts [3][]int64
	for result, values := range figure {
		for _, v := range values {
			amounts[result] = append(amounts[result], whole(v))
		}
	}
	return search.ByVariant(game, amounts)
}
