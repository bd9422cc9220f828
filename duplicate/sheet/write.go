package sheet

import (
	"cmp"
	"io"
	"slices"
	"strconv"

	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
)

// WriteScores writes games as [ReadScores] reads them. A game without a name
// gets its number. It writes nothing if a game is not valid, or if a name would
// not read back as the same game or player.
func WriteScores(w io.Writer, games []duplicate.Result) error {
	if err := (duplicate.Championship{Games: games}).Validate(); err != nil {
		return err
	}
	var names []string
	var players []duplicate.ID
	header := []string{"game", "turn", "player", "score"}
	for g, game := range games {
		names = append(names, cmp.Or(table.Clean(game.Name), strconv.Itoa(g+1)))
		for _, card := range game.Cards {
			players = append(players, card.Player)
			if card.Adjustment != 0 {
				header = append(header[:4], "adjustment")
			}
		}
	}
	if err := checkNames(names, players).Err(); err != nil {
		return err
	}
	out := table.NewWriter(w, ',')
	out.Header(header...)
	for g, game := range games {
		game.Master.Player = master
		for _, card := range slices.Concat([]duplicate.Card{game.Master}, game.Cards) {
			row := []table.Cell{table.Text(names[g]), {}, table.Text(string(card.Player)), table.Int(card.Total), table.Int(card.Adjustment)}
			if len(card.Turns) == 0 {
				out.Row(row[:len(header)]...)
			}
			for turn, points := range card.Turns {
				row[1], row[3] = table.Int(turn+1), table.Int(points)
				out.Row(row[:len(header)]...)
				row[4] = table.Cell{}
			}
		}
	}
	return out.Flush()
}

func checkNames(games []string, players []duplicate.ID) core.Faults {
	players = distinct(players)
	faults := table.CheckIDs(players)
	for _, player := range players {
		if table.IsMaster(string(player)) {
			faults = append(faults, core.Faultf(core.ErrAmbiguous, "the player %q would be read as the master", player).For(player))
		}
	}
	seen := map[string]bool{}
	for _, name := range games {
		key := table.Likeness(core.ID(name))
		if seen[key] {
			faults = append(faults, core.Faultf(core.ErrAmbiguous, "two games are named %.40q", name))
		}
		seen[key] = true
	}
	return faults
}

func distinct(ids []duplicate.ID) []duplicate.ID {
	return slices.Compact(slices.Sorted(slices.Values(ids)))
}

func noGame() error { return core.Faultf(core.ErrInvalid, "there is no game") }

// WriteMoves writes a game's racks and master moves as [ReadMoves] reads them.
// An open turn has only its rack.
func WriteMoves(w io.Writer, g *duplicate.Game) error {
	if g == nil {
		return noGame()
	}
	set := g.Setup().Rules.Tiles
	out := table.NewWriter(w, ',')
	out.Header("turn", "rack", "coord", "word", "score")
	for n := 1; n <= g.Turns(); n++ {
		turn, err := g.Turn(n)
		if err != nil {
			return err
		}
		row := []table.Cell{table.Int(n), table.Text(set.Format(turn.Rack)), {}, {}, {}}
		if m := turn.Master; m != nil {
			row[2], row[3], row[4] = table.Text(set.Notation.Format(m.Move.At)), table.Text(set.Format(m.Move.Word)), table.Int(m.Score)
		}
		out.Row(row...)
	}
	return out.Flush()
}

// WriteSlips writes a game's slips as [ReadSlips] reads them, by turn and then
// player. The score is the one that was awarded, and a further column holds the
// verdict. It is a report, not a saved game: warnings, solos and adjustments are
// left out, and [Record.Replay] rules on each slip anew, without any override.
func WriteSlips(w io.Writer, g *duplicate.Game) error {
	if g == nil {
		return noGame()
	}
	if err := table.CheckIDs(g.Setup().Players).Err(); err != nil {
		return err
	}
	out := table.NewWriter(w, ',')
	out.Header("turn", "player", "coord", "word", "score", "verdict")
	for n := 1; n <= g.Turns(); n++ {
		turn, err := g.Turn(n)
		if err != nil {
			return err
		}
		for _, r := range turn.Rulings {
			if r.Slip != nil {
				out.Row(table.Int(n), table.Text(string(r.Player)), table.Text(r.Slip.Coord), table.Text(r.Slip.Word), table.Int(r.Score), table.Text(r.Verdict()))
			}
		}
	}
	return out.Flush()
}
