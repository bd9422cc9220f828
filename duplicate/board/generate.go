package board

import (
	"sync"

	"github.com/arbiter/arbiter/duplicate/internal/anagram"
	"github.com/arbiter/arbiter/duplicate/lexicon"
	"github.com/arbiter/arbiter/internal/core"
)

// MaxMoves is the most moves that [Board.Moves] or [Board.Tops] returns; more
// give [ErrLimit]. A real position with two blanks has some tens of thousands.
const MaxMoves = 2_000_000

// ScoredMove is a legal move and its score. [Board.Score] gives the breakdown.
type ScoredMove struct {
	Move  Move `json:"move"`
	Score int  `json:"score"`
}

// Moves returns every legal move, each placement of tiles once: a single tile
// that forms two words is given as the longer, or else across; a blank in
// another place makes another move; on an empty board both directions count.
//
// The order is fixed for good: by falling score, then across before down, by
// row, by column, by the word's letters in the set's order, and last with a
// real tile before a blank. The order of the rack does not matter.
func (b Board) Moves(rack Rack, words *lexicon.Lexicon) ([]ScoredMove, error) {
	return b.generate(rack, words, false)
}

// Tops returns the legal moves of the highest score, or none if there is no
// legal move. They are the first of [Board.Moves], found many times faster.
func (b Board) Tops(rack Rack, words *lexicon.Lexicon) ([]ScoredMove, error) {
	return b.generate(rack, words, true)
}

// search is the state of one call of the generator, whose method is in the package
// comment.
type search struct {
	t        *tables
	words    *anagram.List
	rack     rackTables
	grids    [2]grid // by direction
	lines    [2 * Size]line
	topsOnly bool
	floor    int32 // the least score that is still wanted
	overflow bool  // more than MaxMoves moves have the wanted score
	newTiles [RackSize]newTile
	*buffers
}

// buffers is what a search allocates beside its result.
type buffers struct {
	found   []found
	queries []query
	lists   []uint8             // the words of spans, end to end
	listOf  map[uint64][2]int32 // by tiles and gaps, where each list starts and ends
	numbers []uint64            // for sorting
}

// spareBuffers saves each call from growing its own.
var spareBuffers = sync.Pool{New: func() any { return &buffers{listOf: map[uint64][2]int32{}} }}

func (b *Board) generate(rack Rack, words *lexicon.Lexicon, topsOnly bool) ([]ScoredMove, error) {
	if b.t == nil {
		return nil, noTileSet()
	}
	if err := b.t.checkRack(rack); err != nil {
		return nil, err
	}
	list, err := b.t.listOf(words)
	if err != nil {
		return nil, err
	}
	s := search{t: b.t, words: list, topsOnly: topsOnly}
	s.buffers, _ = spareBuffers.Get().(*buffers)
	defer spareBuffers.Put(s.buffers)
	s.found, s.lists = s.found[:0], s.lists[:0]
	clear(s.listOf)
	s.rack.set(b.t, rack)
	s.run(s.copyBoard(b))
	if s.overflow {
		return nil, core.Faultf(ErrLimit, "the position has more than %d such moves", MaxMoves)
	}
	return s.moves(), nil
}

// searchOrder puts first the lines with the best premiums, to raise the floor
// early.
var searchOrder = [Size]int{0, 14, 7, 1, 13, 5, 9, 3, 11, 2, 12, 4, 10, 6, 8}

// run searches every line that has an anchor: a square that connects a word.
// Moves of the whole rack go first, since their bonus rules out most others.
func (s *search) run(opening bool) {
	count := 0
	for _, index := range searchOrder {
		for d := Across; d <= Down; d++ {
			anchors := s.grids[d].anchors(index)
			if opening && index == middle {
				anchors = 1 << middle
			}
			if anchors != 0 {
				l := &s.lines[count]
				count++
				s.prepare(l, d, index, anchors)
				s.searchLine(l, RackSize, s.rack.size)
			}
		}
	}
	for i := range count {
		s.searchLine(&s.lines[i], 1, min(s.rack.size, RackSize-1))
	}
}

// keep records a move that reaches the floor.
func (s *search) keep(f *found) {
	if s.topsOnly && f.score > s.floor {
		s.floor, s.found, s.overflow = f.score, s.found[:0], false
	}
	if len(s.found) < MaxMoves {
		s.found = append(s.found, *f)
		return
	}
	s.overflow = true
	if !s.topsOnly {
		s.floor = unreachable
	}
}

// unreachable is more than any move scores.
const unreachable = 1 << 30
