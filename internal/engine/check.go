package engine

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// checkEvent pairs each round of the input again. A difference is no error: it
// goes into the report.
func (j *job) checkEvent(ctx context.Context) error {
	event, err := j.read()
	if err != nil {
		return err
	}
	if event, err = ended(event); err != nil {
		return core.InFile(j.Input, err)
	}
	first, last := 1, event.Round()
	if j.Round != nil {
		first, last = *j.Round, *j.Round
	}
	var report []byte
	if j.Report == nil || j.list != "" {
		if report, err = j.replayRounds(ctx, event, first, last); err != nil {
			return core.InFile(j.Input, err)
		}
	}
	if j.Report != nil {
		return j.Report(j.Input, event, first, last)
	}
	_, err = j.Out.Write(report)
	return err
}

// ended returns an open-ended event as one that ends with the last round it holds.
func ended(event *swiss.Event) (*swiss.Event, error) {
	if event.Rules().Rounds != 0 {
		return event, nil
	}
	rec := event.Record()
	rec.Rules.Rounds = LastRoundNamed(&rec)
	return swiss.FromRecord(rec)
}

// LastRoundNamed returns the last round that has started, or has a bye or an
// adjustment. An open-ended event that is taken as played ends with it.
func LastRoundNamed(rec *swiss.Record) int {
	last := rec.Round
	for _, bye := range rec.Byes {
		last = max(last, bye.Round)
	}
	for _, a := range rec.Adjustments {
		last = max(last, a.Round)
	}
	return last
}

// replayRounds returns the checker's report on a run of rounds, and writes their
// checklists if those are asked for.
func (j *job) replayRounds(ctx context.Context, event *swiss.Event, first, last int) ([]byte, error) {
	copied, w, err := watched(event)
	if err != nil {
		return nil, err
	}
	var report, tables []byte
	for round := first; round <= last; round++ {
		if err := w.replay(ctx, copied, round); err != nil {
			return nil, err
		}
		report = fmt.Appendf(report, "%s: Round #%d\n", stem(filepath.Base(j.Input)), round)
		report = w.appendDifferences(report)
		if j.list != "" {
			tables = w.appendTable(fmt.Appendf(tables, "Round #%d\n", round))
		}
	}
	if j.list != "" {
		err = j.writeChecklist(ctx, append(tables, j.Release()...))
	}
	return append(report, '\n'), err
}

// board is White and Black, or the player with the bye and "0".
type board [2]swiss.ID

func boardsOf(pairs []swiss.Pair, byes []swiss.Bye) []board {
	var boards []board
	for _, p := range pairs {
		boards = append(boards, board{p.First, p.Second})
	}
	for _, bye := range byes {
		if bye.Kind == swiss.PairingBye {
			boards = append(boards, board{bye.Player, "0"})
		}
	}
	return boards
}

// without returns the boards that are not among others, in their order.
func without(boards, others []board) []board {
	shared := core.Set(others)
	return slices.DeleteFunc(slices.Clone(boards), func(b board) bool { return shared[b] })
}

// appendDifferences appends, side by side, the boards of the replayed round that
// only the rules have and those that only the event has.
func (w *witness) appendDifferences(out []byte) []byte {
	if w.deadEnd {
		return fmt.Appendf(out, "%s for round %d.\n\n", noPairing, w.round)
	}
	var pairs []swiss.Pair
	for _, g := range w.event.Games(w.round) {
		pairs = append(pairs, swiss.Pair{First: g.First, Second: g.Second})
	}
	byRules, played := boardsOf(w.draft.Pairs, w.draft.Byes), boardsOf(pairs, w.event.Byes(w.round))
	left, right := without(byRules, played), without(played, byRules)
	if len(left)+len(right) == 0 {
		return out
	}
	cell := func(boards []board, i int) string {
		if i >= len(boards) {
			return ""
		}
		return fmt.Sprintf("%3s - %3s", boards[i][0], boards[i][1])
	}
	out = append(out, "  Checker pairings        Tournament pairings \n"...)
	for i := range max(len(left), len(right)) {
		out = fmt.Appendf(out, "%13s%25s\n", cell(left, i), cell(right, i))
	}
	return append(out, '\n')
}
