package sheet

import (
	"cmp"
	"io"
	"slices"

	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/duplicate/board"
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/workbook"
)

// Move is a row of a table of master moves.
type Move struct {
	Turn int        `json:"turn"`
	Rack board.Rack `json:"rack"`
	// Master has no word if the turn is still open.
	Master board.Move `json:"master,omitzero"`
	Score  int        `json:"score,omitempty"` // as recorded; 0 for none
	Line   int        `json:"line,omitempty"`  // in the file, for messages
}

// Slip is a row of a table of slips. The column score is its Claimed.
type Slip struct {
	duplicate.Slip
	Line int `json:"line,omitempty"` // in the file, for messages
}

// ReadMoves reads one game's racks and master moves from a table with the
// columns turn, rack, coord, word and optionally score, and returns them by
// turn. No turn may be missing, and only the last may be a rack without a move.
// The signs + and - in a rack are skipped.
func ReadMoves(r io.Reader, tiles board.TileSet) ([]Move, error) {
	if err := tiles.Validate(); err != nil {
		return nil, err
	}
	t, err := workbook.Layout{
		Sheets: []string{"Moves", "Jugades", "Jugadas"},
		Columns: []table.Column{
			turnColumn(table.Required("turn")), table.Required("rack"), table.Required("coord"), table.Required("word"), table.Optional("score"),
		},
	}.Read(r)
	if err != nil {
		return nil, err
	}
	var moves []Move
	lines := map[int]int{}
	for row := range t.Rows() {
		row.Need("turn", "rack")
		turn, ok := row.IntIn("turn", 1, duplicate.MaxTurns)
		move := readMove(row, tiles)
		if line, repeated := lines[turn]; repeated {
			row.Faultf("turn", core.ErrInvalid, "turn %d stands on line %d already; a table holds one game", turn, line)
		} else if ok {
			move.Turn, lines[turn] = turn, row.Line
			moves = append(moves, move)
		}
	}
	if err := t.Err(); err != nil {
		return nil, err
	}
	slices.SortFunc(moves, func(a, b Move) int { return cmp.Compare(a.Turn, b.Turn) })
	if err := checkSequence(moves).Err(); err != nil {
		return nil, err
	}
	return moves, nil
}

func readMove(row table.Row, tiles board.TileSet) Move {
	move := Move{Line: row.Line}
	move.Score, _ = row.IntIn("score", 0, duplicate.MaxScore)
	var err error
	if text := row.Text("rack"); text != "" {
		move.Rack, err = tiles.ParseRack(text)
		for _, f := range core.FaultsOf(err) {
			row.Fault("rack", f)
		}
	}
	coord, word := row.Text("coord"), row.Text("word")
	if coord+word != "" && row.Need("coord", "word") {
		move.Master, err = tiles.ParseMove(coord, word)
		for _, f := range core.FaultsOf(err) {
			row.Fault(f.Field, f)
		}
	}
	return move
}

// checkSequence wants the turns 1, 2, 3..., and all but the last closed.
func checkSequence(moves []Move) core.Faults {
	var faults core.Faults
	next := 1
	for i, move := range moves {
		if move.Turn != next {
			faults = append(faults, core.Faultf(core.ErrInvalid, "turn %d is missing before turn %d", next, move.Turn).InField("turn").At(move.Line, 0))
		}
		if len(move.Master.Word) == 0 && i < len(moves)-1 {
			faults = append(faults, core.Faultf(core.ErrInvalid, "turn %d has no master move and is not the last", move.Turn).InField("word").At(move.Line, 0))
		}
		next = move.Turn + 1
	}
	return faults
}

// ReadSlips reads one game's slips from a table with the columns turn, player,
// coord, word and optionally score, and returns them in the file's order. The
// coordinate and word are kept as written, for the game to rule on.
func ReadSlips(r io.Reader) ([]Slip, error) {
	t, err := workbook.Layout{
		Sheets: []string{"Slips", "Paperetes", "Papeletas"},
		Columns: []table.Column{
			turnColumn(table.Required("turn")), table.Required("player"), table.Required("coord"), table.Required("word"), table.Optional("score"),
		},
	}.Read(r)
	if err != nil {
		return nil, err
	}
	var slips []Slip
	for row := range t.Rows() {
		row.Need("turn", "player")
		slip := duplicate.Slip{Coord: row.Text("coord"), Word: row.Text("word")}
		slip.Turn, _ = row.IntIn("turn", 1, duplicate.MaxTurns)
		slip.Player, _ = row.ID("player")
		slip.Claimed, _ = row.IntIn("score", 0, duplicate.MaxScore)
		slips = append(slips, Slip{slip, row.Line})
	}
	if err := t.Err(); err != nil {
		return nil, err
	}
	return slips, nil
}
