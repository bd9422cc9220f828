package tiebreak

import (
	"math/bits"
	"slices"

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
		var next []stake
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
	if lead := d.cardSum(rule); lead != nil {
		return lead
	}
	if countsGames {
		return search.Unknown{}
	}
	return d.awaited(tb, rule.of)
}

// cardSum returns the lead in whole numbers, or nil if they would be too large.
func (d duel) cardSum(rule cardRule) search.Lead {
	ahead, behind := d.stakes(d.ahead.i, rule.of, rule.forfeits, rule.mean), d.stakes(d.behind.i, rule.of, rule.forfeits, rule.mean)
	if rule.mean && (len(ahead) == 0 || len(behind) == 0) { // the mean of nothing ranks last
		return search.Sum(int64(len(ahead) - len(behind)))
	}
	byes := Int(0)
	if rule.ownBye.Defined() {
		byes = rule.ownBye.Mul(Int(d.byesWon(d.ahead.i) - d.byesWon(d.behind.i)))
	}
	scale, ok := d.commonScale(rule, slices.Concat(ahead, behind), byes)
	if !ok {
		return nil
	}
	if rule.decimals == 0 {
		return search.Sum(byes.num*(scale/byes.den), slices.Concat(d.terms(rule, ahead, scale), d.terms(rule, behind, -scale))...)
	}
	unit := int64(1)
	for range rule.decimals {
		unit *= 10
	}
	rounded := func(amounts []int64) int64 {
		var sum int64
		for _, amount := range amounts {
			sum += amount
		}
		high, low := bits.Mul64(uint64(sum), uint64(unit))
		units, rest := bits.Div64(high, low, uint64(scale))
		if !rule.truncate && 2*rest >= uint64(scale) {
			units++
		}
		return int64(units)
	}
	return search.Gap(
		search.Curve{Terms: search.Merge(d.terms(rule, ahead, scale)), Value: rounded},
		search.Curve{Terms: search.Merge(d.terms(rule, behind, scale)), Value: rounded}, scale/unit)
}

func (f *forecast) byesWon(i int32) (n int) {
	for _, c := range f.row(i) {
		if c.opponent == nobody && c.verdict == Win {
			n++
		}
	}
	return n
}

// commonScale returns the least number that makes every stake's figure and one
// more value whole, and whether all sums of them then fit in 62 bits. Rounding
// also needs them to be 0 or more.
func (q *question) commonScale(rule cardRule, stakes []stake, more Value) (scale int64, ok bool) {
	const maxDecimals, maxRounded = 9, 1 << 30
	scale, ok = 1, rule.decimals <= maxDecimals
	largest := int64(1)
	include := func(v Value, per int64) {
		den, fits := product(v.den, per)
		if ok = ok && fits && den != 0 && (rule.decimals == 0 || v.num >= 0); !ok {
			return
		}
		if scale%den != 0 {
			scale, ok = product(scale, den/gcd(scale, den))
		}
		if abs(v.num) > v.den {
			largest = max(largest, abs(v.num)/v.den+1)
		}
	}
	include(more, 1)
	for _, s := range stakes {
		for _, values := range q.figure(rule.own, s.player) {
			q.Steps -= 4 * len(values)
			for _, v := range values {
				include(v, s.per)
			}
		}
	}
	parts := int64(len(stakes) + 1)
	if rule.mean {
		parts = 2 // the stakes of a mean add up to 1
	}
	if !ok || largest > maxRounded {
		return 0, false
	}
	_, ok = product(scale, largest*parts)
	return scale, ok
}

// terms returns each stake's figure, times a scale that makes it whole.
func (q *question) terms(rule cardRule, stakes []stake, scale int64) []search.Term {
	terms := make([]search.Term, len(stakes))
	for at, s := range stakes {
		figure := q.figure(rule.own, s.player)
		whole := func(v Value) int64 { return v.num * (scale / (v.den * s.per)) }
		if len(figure[0]) == 1 {
			terms[at] = search.ByResult(q.gameOf[s.player], [3]int64{whole(figure[0][0]), whole(figure[1][0]), whole(figure[2][0])})
			continue
		}
		var amounts [3][]int64
		for result, values := range figure {
			for _, v := range values {
				amounts[result] = append(amounts[result], whole(v))
			}
		}
		terms[at] = search.ByVariant(q.gameOf[s.player], amounts)
	}
	return terms
}
