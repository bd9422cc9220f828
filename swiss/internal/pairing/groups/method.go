package groups

import (
	"context"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

// Method is pairing by score groups as a [pairing.Method].
type Method struct {
	fide.Basic
	Style Style
}

// SortBoards orders them as FIDE does.
func (Method) SortBoards(f *pairing.Field, pairs []pairing.Pair) error {
	fide.SortBoards(f, pairs)
	return nil
}

// Pair is the function [Pair], with the bye going to one of those with the fewest.
func (m Method) Pair(ctx context.Context, f *pairing.Field) (pairing.Result, error) {
	own := *f
	if len(f.Players)%2 == 1 {
		own = *f.ByFewestByes()
	}
	if f.Partial {
		own.Rounds = own.Round // no look-ahead: those set aside are opponents in later rounds
	}
	var res Result
	var err error
	if f.Given != nil {
		res, err = PairAs(ctx, &own, m.Style, f.Given.Pairs, f.Given.Bye)
	} else {
		res, err = Pair(ctx, &own, m.Style)
	}
	notes := make([]pairing.Note, 0, len(res.Notes))
	for _, n := range res.Notes {
		if n.Kind == ByePassedOn || n.Kind == ByeForLater {
			passed := pairing.NewNote(pairing.NotePassedOver, pairing.ReasonLaterRounds, n.Other, n.Player)
			if passed.Score = f.Players[n.Other].Score; n.Kind == ByePassedOn {
				passed.Reason = pairing.ReasonCompletion
			}
			notes = append(notes, passed)
			n.Kind, n.Other = ByeLowest, pairing.Nobody
		}
		notes = append(notes, groupsNote(f, n))
	}
	return pairing.Result{Pairs: res.Pairs, Bye: res.Bye, Notes: notes}, err
}

func groupsNote(f *pairing.Field, n Note) pairing.Note {
	note := pairing.NewNote("", "", n.Player, n.Other)
	if n.Player != pairing.Nobody {
		note.Score = f.Players[n.Player].Score
	}
	switch n.Kind {
	case DownOdd:
		note.Code, note.Reason = pairing.NotePairedDown, pairing.ReasonOdd
	case DownNoOpponent:
		note.Code, note.Reason = pairing.NotePairedDown, pairing.ReasonNoOpponent
	case DownNoMorePairs:
		note.Code, note.Reason = pairing.NotePairedDown, pairing.ReasonNoMorePairs
	case DownToComplete:
		note.Code, note.Reason = pairing.NotePairedDown, pairing.ReasonCompletion
	case DownToSpare:
		note.Code, note.Others = pairing.NotePairedDown, []int32{n.Forced.First, n.Forced.Second}
		note.Others = slices.DeleteFunc(note.Others, func(v int32) bool { return v == pairing.Nobody })
		note.Reason = f.Obstacle(note.Others...)
		if other := n.Instead.First + n.Instead.Second - n.Player; n.Instead.First == n.Player || n.Instead.Second == n.Player {
			note.Instead = other
		}
	case DownForLater:
		note.Code, note.Reason = pairing.NotePairedDown, pairing.ReasonLaterRounds
	case DownAgain:
		note.Code, note.Reason = pairing.NoteDownAgain, pairing.ReasonEarlierRound
	case Rematch:
		note.Code, note.Reason = pairing.NoteRematch, pairing.ReasonUnavoidable
	case Avoided:
		note.Code, note.Reason = pairing.NoteSameGroup, pairing.ReasonUnavoidable
	case SideYielded:
		note.Code = pairing.NoteSide
	case ByeLowest:
		note.Code, note.Reason = pairing.NoteBye, pairing.ReasonLowestScore
	case ByeAgain:
		note.Code, note.Reason = pairing.NoteSecondBye, pairing.ReasonUnavoidable
	case LookAhead:
		note.Code = pairing.NoteLookAhead
	}
	return note
}
