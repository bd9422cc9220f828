package sheet

import (
	"io"
	"math"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/workbook"
	"github.com/arbiter/arbiter/rating"
)

// ReadScores reads the table of one contest, with the columns player and
// score, in the order of its rows. Each player stands once and has a score.
func ReadScores(r io.Reader) ([]rating.Score, error) {
	t, err := workbook.Layout{
		Sheets:  []string{"Scores", "Puntuacions", "Puntuaciones"},
		Columns: []table.Column{table.Required("player"), table.Required("score").Or("total")},
	}.Read(r)
	if err != nil {
		return nil, err
	}
	var scores []rating.Score
	lines := firstLines{}
	for row := range t.Rows() {
		id, _ := lines.player(row)
		if table.IsMaster(string(id)) {
			row.Fault("player", masterFault(id))
		}
		row.Need("score")
		score, _ := row.Float("score")
		scores = append(scores, rating.Score{Player: id, Score: score})
	}
	if err := t.Err(); err != nil {
		return nil, err
	}
	return scores, nil
}

func masterFault(id ID) *core.Fault {
	return core.Faultf(core.ErrAmbiguous, "%q could be a player or a duplicate game's master; read the table with package duplicate/sheet, or rename the player", id).For(id)
}

// WriteScores writes the table of one contest. It writes nothing if a score
// is not finite, or an ID is repeated or would not be read back as it is.
func WriteScores(w io.Writer, format Format, scores []rating.Score) error {
	var faults core.Faults
	ids := make([]core.ID, len(scores))
	seen := make(map[core.ID]bool, len(scores))
	for i, s := range scores {
		if seen[s.Player] {
			faults = append(faults, core.Faultf(core.ErrRepeatedPlayer, "%.40q has two scores", s.Player).For(s.Player))
		}
		if table.IsMaster(string(s.Player)) {
			faults = append(faults, masterFault(s.Player))
		}
		if math.IsNaN(s.Score) || math.IsInf(s.Score, 0) {
			faults = append(faults, core.Faultf(core.ErrInvalid, "the score of %.40q is %v", s.Player, s.Score).For(s.Player))
		}
		ids[i], seen[s.Player] = s.Player, true
	}
	if err := append(faults, checkPlayers(ids)...).Err(); err != nil {
		return err
	}
	rows := rowsOf(slices.Values(scores), func(s rating.Score) []table.Cell { return []table.Cell{idCell(s.Player), table.Float(s.Score)} })
	return page{"Scores", []string{"player", "score"}, rows}.write(w, format)
}
