package matching

import "math/bits"

// Digits packs criteria into the words of a cost, the most important first. Each
// digit is wide enough for its total over a matching, so that none carries, and
// comparing words compares criteria. The zero value has none.
type Digits struct {
	Words    int // so far; the Levels of a [Graph]
	freeBits int
}

// Digit is the place of one criterion in a cost.
type Digit struct{ Word, Shift int }

// Next returns a new digit, below all so far, for totals up to most.
func (d *Digits) Next(most uint64) Digit {
	width := bits.Len64(most)
	if d.Words == 0 || width > d.freeBits {
		d.Words, d.freeBits = d.Words+1, bits.Len64(MaxTotal-1)
	}
	d.freeBits -= width
	return Digit{d.Words - 1, d.freeBits}
}

// EndWord makes the next digit start a word.
func (d *Digits) EndWord() { d.freeBits = 0 }

// Add adds n to the digit of a cost.
func (d Digit) Add(cost []uint64, n uint64) { cost[d.Word] += n << d.Shift }
