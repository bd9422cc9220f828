// Package board holds the tiles and the board of a crossword game: it reads
// moves as people type them, scores them, says why one is illegal, and finds
// the best.
//
//	tiles := board.Catalan()
//	words, err := lexicon.Read(file, tiles)
//	b, err := board.New(tiles)
//	rack, err := tiles.ParseRack("IJEENOA")
//	tops, err := b.Tops(rack, words)       // all moves of the highest score
//	slip, err := tiles.ParseMove("H4", "JEIEN")
//	play, err := b.Judge(slip, rack, words) // its score by word, or why it is illegal
//	b, err = b.Place(tops[0].Move)
//
// # Tiles
//
// A [TileSet] is [Catalan], [Spanish], [French], [English] or your own. It reads
// and writes a [Rack], a [Word] and a [Move], which are plain values made of
// [Tile] strings, and its [Notation] says whether H8 is across or down.
//
// # The board
//
// A [Board] is immutable. [Board.Score] needs only the move; [Board.Judge] also
// checks the rack and the words. [Board.Moves] finds every legal move and
// [Board.Tops] the best. [Board.String] and [Board.WriteSVG] draw it.
//
// The board does not count the tiles that are left. Package duplicate has the
// bag, the turns and the slips.
//
// # How moves are found
//
// The lexicon is an index of anagrams, not a graph of letters such as a GADDAG.
// Each letter has a random weight, and a multiset of letters is keyed by their sum.
//
//  1. Each row and column gets its anchors and cross-checks, as in Appel and
//     Jacobson, "The world's fastest Scrabble program" (1988).
//  2. A span is a run of its squares that a word could cover, with an anchor; its
//     empty squares are its gaps. Prefix sums give each span's key and a bound on
//     its score by subtraction.
//  3. A subrack is some of the rack's tiles. One with a tile for each gap makes a
//     multiset with the span's tiles, and a Bloom filter rejects most of those in one
//     read of memory. A blank is tried as each letter of which the subrack leaves out
//     no real tile. Spans with the same tiles share their words.
//  4. Each word is checked letter by letter against the board, the crossing words and
//     the rack, and kept with every choice of blanks that the rack allows.
//
// A legal move covers exactly one span, and its word comes of exactly one subrack:
// that with as many real tiles as the word can use. A filter never rejects a word, so
// each move is found once, and by step 4 none rests on a hash. [Board.Tops] tries the
// whole rack first, and skips each span and subrack whose bound is below the floor,
// the best score so far. No value is negative and a blank has none, so that
// subrack's bound holds for every choice of blanks.
//
// # Errors
//
// Every error is a [*Fault] or [Faults], apart from those of a writer. Test for
// a reason with errors.Is(err, [ErrNotAWord]), and use errors.As for the detail.
package board
