package board

import (
	"slices"

	"github.com/arbiter/arbiter/duplicate/lexicon"
	"github.com/arbiter/arbiter/internal/core"
)

// Play is a move with its score explained. The caller owns its slices.
type Play struct {
	Move   Move        `json:"move"`            // with the tiles on the board in their true case
	Score  int         `json:"score"`           // the words' scores and the bonus
	Words  []WordScore `json:"words"`           // the move's own word, then those that cross it, in order
	Bonus  int         `json:"bonus,omitempty"` // FullRackBonus or 0
	Placed []Placement `json:"placed"`          // the new tiles; two plays are the same if these are equal
}

// Tiles returns the tiles that the play takes from the rack.
func (p Play) Tiles() Rack {
	tiles := make(Rack, len(p.Placed))
	for i, placed := range p.Placed {
		tiles[i] = placed.Tile.OnRack()
	}
	return tiles
}

// WordScore is one word that a move forms.
type WordScore struct {
	At     Coord `json:"at"`
	Word   Word  `json:"word"`
	Points []int `json:"points"` // of each tile, with its letter premium
	Factor int   `json:"factor"` // the product of the word premiums
	Score  int   `json:"score"`  // the sum of Points, times Factor
}

// Score scores a move without a rack or a word list, as for a recorded game.
// A tile that is on the board already may be written in either case.
//
// A move that cannot lie there gives the first of these that applies:
// [ErrUnknownTile], [ErrOffBoard], [ErrConflict] (for each square),
// [ErrIncomplete], [ErrNothingPlaced], [ErrUnconnected], and [ErrNotOnRack] if
// it places more tiles than a rack holds.
func (b Board) Score(m Move) (Play, error) {
	if b.t == nil {
		return Play{}, noTileSet()
	}
	placed, err := b.newTiles(m)
	if err != nil {
		return Play{}, err
	}
	after := b
	for _, p := range placed {
		after.cells[p.Square.Row-1][p.Square.Column-1] = b.t.cells[p.Tile]
	}
	own := b.scoreWord(&after, m.At.Square(), m.At.Direction)
	play := Play{Move: Move{own.At, slices.Clone(own.Word)}, Words: []WordScore{own}, Placed: placed}
	for _, p := range placed {
		if cross := b.scoreWord(&after, p.Square, m.At.Direction.other()); len(cross.Word) > 1 {
			play.Words = append(play.Words, cross)
		}
	}
	if fault := b.checkPosition(m, play); fault != nil {
		return Play{}, fault
	}
	if len(placed) == RackSize {
		play.Bonus = FullRackBonus
	}
	play.Score = play.Bonus
	for _, w := range play.Words {
		play.Score += w.Score
	}
	return play, nil
}

// Judge scores a move and applies every rule. After the reasons of
// [Board.Score], it gives [ErrNotOnRack], then [ErrNotAWord] for each word that
// the list lacks, the move's own word first; these come together. With a nil
// list any word stands.
func (b Board) Judge(m Move, rack Rack, words *lexicon.Lexicon) (Play, error) {
	if b.t == nil {
		return Play{}, noTileSet()
	}
	if err := b.t.checkRack(rack); err != nil {
		return Play{}, err
	}
	list, err := b.t.listOf(words)
	if words != nil && err != nil {
		return Play{}, err
	}
	play, err := b.Score(m)
	if err != nil {
		return Play{}, err
	}
	_, err = rack.Without(play.Tiles()...)
	faults := core.FaultsOf(err)
	for _, w := range play.Words {
		if list != nil && !list.Has(b.t.lettersOf(w.Word)) {
			faults = append(faults, faultOf(ErrNotAWord, w.Word.Plain(), "%s, at %s, is not in the word list",
				b.t.set.Format(w.Word), b.t.set.Notation.Format(w.At)))
		}
	}
	if faults != nil {
		return Play{}, faults
	}
	return play, nil
}

func (t *tables) lettersOf(w Word) []uint8 {
	letters := make([]uint8, len(w))
	for i, tile := range w {
		letters[i] = t.cells[tile].letter()
	}
	return letters
}

// newTiles returns the tiles of a move that fall on empty squares.
func (b *Board) newTiles(m Move) ([]Placement, error) {
	for _, t := range m.Word {
		if b.t.cells[t] == 0 {
			return nil, unknownTile(t)
		}
	}
	start, at := m.At.Square(), b.t.set.Notation.Format(m.At)
	switch {
	case !directions.Valid(m.At.Direction):
		return nil, core.Faultf(ErrInvalid, "%d is no direction", m.At.Direction)
	case !start.OnBoard():
		return nil, faultOf(ErrOffBoard, at, "%s is off the board", at)
	case len(m.Word) == 0:
		return nil, core.Faultf(ErrIncomplete, "the move at %s has no word", at)
	case !start.step(m.At.Direction, len(m.Word)-1).OnBoard():
		return nil, faultOf(ErrOffBoard, at, "%.60s runs off the board from %s", m.Word, at)
	}
	var placed []Placement
	var faults Faults
	for i, t := range m.Word {
		s := start.step(m.At.Direction, i)
		if held := b.at(s); held == 0 {
			placed = append(placed, Placement{s, t})
		} else if held.letter() != b.t.cells[t].letter() {
			faults = append(faults, b.conflict(s, t))
		}
	}
	return placed, faults.Err()
}

// scoreWord scores the run of tiles through a square of the board after a move.
func (b *Board) scoreWord(after *Board, s Square, d Direction) WordScore {
	for after.at(s.step(d, -1)) != 0 {
		s = s.step(d, -1)
	}
	w := WordScore{At: Coord{s.Row, s.Column, d}, Factor: 1}
	for ; after.at(s) != 0; s = s.step(d, 1) {
		points := int(b.t.values[after.at(s)])
		if b.at(s) == 0 {
			points *= int(letterFactor[s.Premium()])
			w.Factor *= int(wordFactor[s.Premium()])
		}
		w.Word, w.Points = append(w.Word, b.t.tiles[after.at(s)]), append(w.Points, points)
		w.Score += points
	}
	w.Score *= w.Factor
	return w
}

// checkPosition applies the rules of position to a move as written and as it lies.
func (b *Board) checkPosition(m Move, p Play) *Fault {
	set := &b.t.set
	touches := len(p.Words) > 1 || len(p.Placed) < len(m.Word)
	opens := slices.ContainsFunc(p.Placed, func(t Placement) bool { return t.Square == centre })
	switch {
	case len(p.Move.Word) > len(m.Word):
		f := faultOf(ErrIncomplete, m.Word.String(), "%s adjoins other tiles: the whole word is %s", set.FormatMove(m), set.FormatMove(p.Move))
		f.Want = p.Move.Word.String()
		return f
	case len(m.Word) == 1:
		return faultOf(ErrIncomplete, m.Word.String(), "%s is one tile; a word has at least two", set.FormatMove(m))
	case len(p.Placed) == 0:
		return core.Faultf(ErrNothingPlaced, "%s is on the board already", set.FormatMove(m))
	case b.IsEmpty() && !opens:
		return core.Faultf(ErrUnconnected, "%s is the first word and does not cover the centre, H8", set.FormatMove(m))
	case !b.IsEmpty() && !touches:
		return core.Faultf(ErrUnconnected, "%s touches no tile on the board", set.FormatMove(m))
	case len(p.Placed) > RackSize:
		return core.Faultf(ErrNotOnRack, "%s needs %d tiles; a rack holds %d", set.FormatMove(m), len(p.Placed), RackSize)
	}
	return nil
}
