package main

import (
	"bytes"
	"io"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/duplicate/board"
	"github.com/arbiter/arbiter/duplicate/lexicon"
	duplicatesheet "github.com/arbiter/arbiter/duplicate/sheet"
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/safefile"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/swiss"
)

type duplicateCommand struct {
	Standings duplicateStandingsCommand `cmd:"" help:"Rank a championship."`
	Tops      topsCommand               `cmd:"" help:"Find the top score of each turn."`
	Score     scoreCommand              `cmd:"" help:"Score each slip."`
}

// rankingFlags say how a duplicate championship is ranked.
type rankingFlags struct {
	Criterion duplicate.Criterion `default:"differential" placeholder:"C" help:"For duplicate standings: differential, or mean (of percentages)."`
	DropWorst bool                `help:"For duplicate standings: leave out each player's worst game."`
}

type duplicateStandingsCommand struct {
	Scores []string `arg:"" help:"Tables of game,turn,player,score, in order; the player \"master\" is the master move."`
	rankingFlags
	Explain bool `help:"Say how each tie was broken."`
}

// readScores reads a table of duplicate games, and prints the reader's warnings.
func (s *session) readScores(path string, r io.Reader) ([]duplicate.Result, error) {
	games, warnings, err := duplicatesheet.ReadScoresWithWarnings(r)
	s.warn(path, warnings)
	return games, err
}

func (s *session) rankDuplicate(paths []string, flags rankingFlags) (duplicate.Standings, error) {
	championship := duplicate.Championship{Ranking: duplicate.Ranking{Criterion: flags.Criterion}}
	if flags.DropWorst {
		championship.Ranking.Drop = duplicate.DropWorst
	}
	for _, path := range paths {
		games, err := readInput(s, path, func(r io.Reader) ([]duplicate.Result, error) { return s.readScores(path, r) })
		if err != nil {
			return duplicate.Standings{}, err
		}
		championship.Games = append(championship.Games, games...)
	}
	all := strings.Join(paths, ", ")
	s.warnNamesakes(all, championship.Games)
	standings, err := championship.Standings()
	return standings, inFile(all, err)
}

func (c *duplicateStandingsCommand) Run(s *session) error {
	if err := checkDistinct(c.Scores); err != nil {
		return err
	}
	standings, err := s.rankDuplicate(c.Scores, c.rankingFlags)
	if err != nil {
		return err
	}
	g := newGrid("rank", "player", "value", "score", "tops", "unbroken_rank")
	g.heading = []string{s.phrase("Criterion: %s", c.Criterion)}
	for _, row := range standings.Rows {
		g.add(table.Int(row.Rank), idCell(row.Player), table.Number(row.Value.String()), table.Int(row.Score), table.Int(row.Tops), table.Int(row.UnbrokenRank))
		if c.Explain && row.Tie != nil {
			g.explain("%s: %s", row.Player, s.describer().Tie(*row.Tie))
		}
	}
	return answer(s, g, standings)
}

type gameFlags struct {
	Moves string `arg:"" help:"A table of turn,rack,coord,word,score: the master moves."`
	Words string `required:"" placeholder:"FILE" help:"The word list, plain or gzip."`
	Tiles string `default:"catalan" enum:"catalan,spanish,french,english" help:"The tile set: ${enum}."`
}

// replay plays the master moves, and the slips if a file of them is named.
func (f *gameFlags) replay(s *session, slips string) (*duplicate.Game, error) {
	tiles, err := board.Preset(f.Tiles)
	if err != nil {
		return nil, err
	}
	record := duplicatesheet.Record{MovesFile: f.Moves, SlipsFile: slips}
	readMoves := func(r io.Reader) ([]duplicatesheet.Move, error) { return duplicatesheet.ReadMoves(r, tiles) }
	if record.Moves, err = readInput(s, f.Moves, readMoves); err != nil {
		return nil, err
	}
	if slips != "" {
		if record.Slips, err = readInput(s, slips, duplicatesheet.ReadSlips); err != nil {
			return nil, err
		}
	}
	words, err := readInput(s, f.Words, func(r io.Reader) (*lexicon.Lexicon, error) { return lexicon.Read(r, tiles) })
	if err != nil {
		return nil, err
	}
	s.warnSkipped(f.Words, words)
	game, warnings, err := record.Replay(duplicate.Rules{Tiles: tiles, Lenient: true}, words)
	s.warn(f.Moves, warnings)
	return game, err
}

type topsCommand struct {
	gameFlags
	Name  bool   `name:"name-moves" help:"In CSV too, name the top moves in a last column."`
	Board bool   `help:"Draw the board after the last master move."`
	SVG   string `name:"svg" placeholder:"FILE" help:"Write that board as a picture."`
}

type topsRow struct {
	Turn       int                `json:"turn"`
	TopScore   int                `json:"topScore"`
	Tops       []board.ScoredMove `json:"tops"`
	LegalMoves int                `json:"legalMoves"`
}

func (c *topsCommand) Run(s *session) error {
	if err := checkExtension("--svg", c.SVG, ".svg"); err != nil {
		return err
	}
	game, err := c.replay(s, "")
	if err != nil {
		return err
	}
	tiles := game.Setup().Rules.Tiles
	g, rows := newGrid("turn", "top_score", "tops", "legal_moves"), []topsRow{}
	if c.Name || s.format == formatText {
		g.headings = append(g.headings, "moves")
	}
	for number := 1; number <= game.Turns(); number++ {
		moves, err := game.Moves(number)
		if err != nil {
			return inFile(c.Moves, err)
		}
		row := topsRow{Turn: number, LegalMoves: len(moves), Tops: []board.ScoredMove{}}
		var names []string
		for _, m := range moves {
			if m.Score == moves[0].Score {
				row.TopScore, row.Tops, names = m.Score, append(row.Tops, m), append(names, tiles.FormatMove(m.Move))
			}
		}
		cells := []table.Cell{table.Int(number), table.Int(row.TopScore), table.Int(len(row.Tops)), table.Int(row.LegalMoves), table.Text(strings.Join(names, ", "))}
		g.add(cells[:len(g.headings)]...)
		rows = append(rows, row)
	}
	if err := c.draw(s, g, game.Board()); err != nil {
		return err
	}
	return answer(s, g, rows)
}

func (c *topsCommand) draw(s *session, g *grid, b board.Board) error {
	if c.Board {
		if g.explainLines(b.String()); s.format == formatJSON {
			s.explain(g)
		}
	}
	if c.SVG == "" {
		return nil
	}
	var picture bytes.Buffer
	if err := b.WriteSVG(&picture, board.SVGOptions{}); err != nil {
		return err
	}
	return s.write(safefile.File{Path: c.SVG, Data: picture.Bytes()})
}

type scoreCommand struct {
	gameFlags
	Slips      string `arg:"" help:"A table of turn,player,coord,word: the slips."`
	WithMaster bool   `help:"Add the master's rows, so that the CSV is a table of scores for standings and rate."`
}

func (c *scoreCommand) Run(s *session) error {
	game, err := c.replay(s, c.Slips)
	if err != nil {
		return err
	}
	players := game.Setup().Players
	for _, id := range players {
		if table.IsMaster(string(id)) && c.WithMaster {
			return inFile(c.Slips, core.Faultf(core.ErrAmbiguous, "the player %q would be read as the master", id).For(id))
		}
	}
	s.warnNamesakes(c.Slips, []duplicate.Result{game.Result()})
	g, rulings := newGrid("turn", "player", "score", "verdict"), []duplicate.Ruling{}
	missing := map[swiss.ID][]int{} // the turns that are over, and in which a player has no row
	for number := 1; number <= game.Turns(); number++ {
		turn, err := game.Turn(number)
		if err != nil {
			return err
		}
		for _, id := range absentees(turn, players) {
			missing[id] = append(missing[id], number)
		}
		switch {
		case c.WithMaster && turn.Master == nil:
			s.warn(c.Moves, swiss.Faults{core.Warningf(core.ErrInvalid, "turn %d has no master move yet, so is left out", number)})
			continue
		case c.WithMaster:
			turn.Rulings = slices.Insert(turn.Rulings, 0, duplicate.Ruling{Turn: number, Player: "master", Play: turn.Master, Score: turn.Master.Score})
		}
		for i, r := range turn.Rulings {
			verdict := r.Verdict()
			if c.WithMaster && i == 0 {
				verdict = "ok"
			}
			g.add(table.Int(number), idCell(r.Player), table.Int(r.Score), table.Text(verdict))
		}
		rulings = append(rulings, turn.Rulings...)
	}
	var warnings swiss.Faults
	for _, id := range players {
		if turns := missing[id]; turns != nil {
			f := core.Warningf(core.ErrAmbiguous, "%q has no slip for turn %d (%d missing in this game), so scores 0 there", id, turns[0], len(turns))
			warnings = append(warnings, f.For(id))
		}
	}
	s.warn(c.Slips, warnings)
	return answer(s, g, rulings)
}

// absentees returns the players who have nothing on record in a turn that is over.
func absentees(turn duplicate.Turn, players []swiss.ID) []swiss.ID {
	ruled := map[swiss.ID]bool{}
	for _, r := range turn.Rulings {
		ruled[r.Player] = true
	}
	return slices.DeleteFunc(slices.Clone(players), func(id swiss.ID) bool { return ruled[id] || turn.Master == nil })
}

func (s *session) warnSkipped(path string, words *lexicon.Lexicon) {
	const shown = 5
	first, total := words.Skipped()
	s.warn(path, first[:min(len(first), shown)])
	if total > shown {
		s.warn(path, swiss.Faults{core.Warningf(core.ErrInvalid, "%d lines in all were not used", total)})
	}
}
