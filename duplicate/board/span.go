package board

import (
	"math/bits"

	"github.com/arbiter/arbiter/duplicate/internal/anagram"
)

// span is the squares of a line that a word could cover: some gaps
// (empty squares) in a row, and the tiles between and next to them.
type span struct {
	from, to int // to is past the end
	gaps     int
	key      anagram.Key // of the tiles that lie there
	factor   int32       // the product of the word premiums

	// A move there scores base, plus factor times its tiles' values, plus what
	// they gain by counting again on letter premiums and in crossing words.
	base    int32
	gain    int32 // at most, with the best tile that fits on every gap at once
	repeats int32 // how many times tiles count again
}

// squares returns a bit for each square of the span.
func (sp *span) squares() uint16 { return 1<<sp.to - 1<<sp.from }

// prefixSums holds sums over a line from its start up to a gap, so that those of a
// span are differences.
type prefixSums struct {
	key          anagram.Key // of the tiles
	value        int32       // of the tiles
	crossValue   int32       // what the tiles of crossing words would score
	gain         int32       // the most that letter premiums could add
	crossGain    int32       // the most that new tiles could score in crossing words
	repeats      uint8       // how many times tiles count again in gain
	crossRepeats uint8       // and in crossGain
	factors      uint8       // the word premiums, as an index into products
	at           int8        // the gap's square
}

// factorSteps and products turn a product of word premiums into a sum. A line
// has at most two double words and three triple words, so two bits count each.
var (
	factorSteps = [...]uint8{DoubleWord: 1, TripleWord: 4}
	products    = [16]int32{1, 2, 4, 8, 3, 6, 12, 24, 9, 18, 36, 72, 27, 54, 108, 216}
)

// sumUp fills in a line's sums.
func (s *search) sumUp(l *line, anchors uint16) {
	l.sums[0].at = -1
	var key anagram.Key
	var value, crossValue, gain, crossGain, repeats, crossRepeats int32
	var factors uint8
	n := 1
	for at := 0; ; at, n = at+1, n+1 {
		for ; at < Size && l.cells[at] != 0; at++ {
			key += anagram.Weight(l.cells[at].letter())
			value += s.t.values[l.cells[at]]
		}
		m := &l.sums[n]
		m.key, m.value, m.crossValue, m.gain, m.crossGain = key, value, crossValue, gain, crossGain
		m.repeats, m.crossRepeats, m.factors, m.at = uint8(repeats), uint8(crossRepeats), factors, int8(at)
		if at == Size {
			return
		}
		l.open |= uint32(min(l.allowed[at], 1)) << n
		l.anchored |= uint32(anchors>>at&1) << n
		p, best := layout[l.index][at], s.rack.values[0]
		l.letterFactors[at] = letterFactor[p]
		if l.crossed>>at&1 != 0 {
			best = s.rack.best(l.allowed[at])
			crossValue += l.crossings[at].value * wordFactor[p]
			l.crossFactors[at] = letterFactor[p] * wordFactor[p]
			crossGain += best * l.crossFactors[at]
			crossRepeats += l.crossFactors[at]
		}
		gain += best * (letterFactor[p] - 1)
		repeats += letterFactor[p] - 1
		factors += factorSteps[p]
	}
}

// searchLine fills each span that has from fewest to most gaps, covers an anchor
// and could reach the floor.
func (s *search) searchLine(l *line, fewest, most int) {
	// A span starts at a gap with room for the fewest and an anchor within reach.
	// Bit n of these sets stands for the nth gap.
	var near uint32
	starts := l.open
	for i := range most {
		near |= l.anchored >> i
		if i < fewest {
			starts &= l.open >> i
		}
	}
	for starts &= near; starts != 0; starts &= starts - 1 {
		first := bits.TrailingZeros32(starts)
		before, start := &l.sums[first-1], &l.sums[first]
		from := int(before.at) + 1
		least := max(fewest, bits.TrailingZeros32(l.anchored>>first)+1)
		// A shorter span has a lower bound, so the first that fails ends the loop.
		for gaps := min(most, bits.TrailingZeros32(^l.open>>first)); gaps >= least; gaps-- {
			end := &l.sums[first+gaps]
			to, factor := int(end.at), products[(end.factors-start.factors)%16]
			base := (end.value-before.value)*factor + end.crossValue - start.crossValue + bonus(gaps)
			gain := (end.gain-start.gain)*factor + end.crossGain - start.crossGain
			if bound := base + s.rack.subracks[gaps][0].value*factor + gain; bound < s.floor {
				break
			}
			if gaps > 1 || l.namesMove(int(start.at), to-from) {
				repeats := int32(end.repeats-start.repeats)*factor + int32(end.crossRepeats-start.crossRepeats)
				s.fill(l, &span{from, to, gaps, end.key - before.key, factor, base, gain, repeats})
			}
		}
	}
}

// namesMove reports whether a single tile on a square goes by its word of the given
// length in this line. The longer word names the move, or else the one across.
func (l *line) namesMove(at, length int) bool {
	if l.crossed>>at&1 == 0 {
		return length > 1
	}
	crossing := int(l.crossings[at].to - l.crossings[at].from)
	return length > crossing || length == crossing && l.direction == Across
}

func bonus(placed int) int32 {
	if placed == RackSize {
		return FullRackBonus
	}
	return 0
}
