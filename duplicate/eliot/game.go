package eliot

import (
	"slices"
	"strings"

	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/duplicate/board"
	"github.com/arbiter/arbiter/internal/core"
)

// FromGame returns a game as Eliot has it. The players are named by their IDs,
// and the dictionary has only its type and letters.
//
// Eliot scores each move anew and has no overrides. So that totals stay right
// there, a slip that was overridden to 0 is written as invalid, and any other
// override as a penalty of the difference. The judge's reasons and the seed are
// lost.
func FromGame(g *duplicate.Game) (Record, error) {
	if g == nil {
		return Record{}, core.Faultf(core.ErrInvalid, "there is no game")
	}
	setup := g.Setup()
	set := setup.Rules.Tiles
	record := Record{Dictionary: Dictionary{Type: "dawg", Letters: append(set.Alphabet(), string(board.Blank))}}
	for i, id := range setup.Players {
		record.Players = append(record.Players, Player{ID: id, Name: string(id), Table: i + 1})
	}
	for n := 1; n <= g.Turns(); n++ {
		turn, err := g.Turn(n)
		if err != nil {
			return Record{}, err
		}
		t := Turn{Rack: rackText(set, turn), Open: turn.Master == nil}
		if !t.Open {
			t.Master = validMove(set, turn.Master)
		}
		for _, ruling := range turn.Rulings {
			t.Entries = append(t.Entries, entryOf(set, ruling))
		}
		record.Turns = append(record.Turns, t)
	}
	if err := record.Validate(); err != nil {
		return Record{}, err
	}
	return record, nil
}

func entryOf(set board.TileSet, r duplicate.Ruling) Entry {
	e := Entry{Player: r.Player, Warnings: r.Warnings, Solo: r.Solo}
	switch {
	case r.Play != nil:
		if e.Move = validMove(set, r.Play); r.Score == 0 && r.Play.Score > 0 {
			e.Move.Kind, e.Move.Points = Invalid, 0
		}
	case r.Slip != nil:
		e.Move = Move{Kind: Invalid, Coord: recode(r.Slip.Coord, set.Notation, board.LetteredRows), Word: r.Slip.Word}
	}
	e.Penalty = r.Adjustment + r.Score - e.Move.score()
	return e
}

func validMove(set board.TileSet, play *board.Play) Move {
	word := spell(play.Move.Word)
	if back, err := set.ParseWord(word); err != nil || !slices.Equal(back, play.Move.Word) {
		word = set.Format(play.Move.Word)
	}
	return Move{Kind: Valid, Coord: board.LetteredRows.Format(play.Move.At), Word: word, Points: play.Score}
}

func rackText(set board.TileSet, turn duplicate.Turn) string {
	kept, sign := turn.Kept, "+"
	drawn, err := turn.Rack.Without(kept...)
	switch {
	case turn.Redrawn || err != nil:
		kept, sign, drawn = nil, "-", turn.Rack
	case len(kept) == 0 || len(drawn) == 0:
		sign = ""
	}
	text := spell(kept) + sign + spell(drawn)
	if back, err := set.ParseRack(text); err != nil || !slices.Equal(back, slices.Concat(kept, drawn)) {
		return set.Format(kept) + sign + set.Format(drawn)
	}
	return text
}

// spell writes digraphs out, as Eliot does. That cannot tell the Spanish RR
// from R and R, so its callers fall back on brackets where it would be misread.
func spell(tiles []board.Tile) string {
	var b strings.Builder
	for _, t := range tiles {
		b.WriteString(string(t))
	}
	return b.String()
}

// recode writes a coordinate in another notation, if it can be read.
func recode(coord string, from, to board.Notation) string {
	at, err := from.Parse(coord)
	if err != nil || from == to {
		return coord
	}
	return to.Format(at)
}
