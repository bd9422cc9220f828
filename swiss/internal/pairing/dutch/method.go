package dutch

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

const article = "FIDE C.04.3, "

// Method is the Dutch system as a [pairing.Method].
type Method struct{ fide.Swiss }

// Pair is the function [Pair].
func (Method) Pair(ctx context.Context, f *pairing.Field) (pairing.Result, error) {
	res, err := Pair(ctx, f)
	if err != nil {
		return pairing.Result{}, err
	}
	notes := make([]pairing.Note, len(res.Notes))
	for i, n := range res.Notes {
		note := dutchNote(n)
		if n.Kind == Completion && n.Other != nobody {
			note.Instead, n.Other = n.Other, nobody
		}
		if note.Reason == pairing.ReasonCompletion {
			n.Stuck = withForcedOpponent(f, n.Stuck, n.Score)
			note.Reason = f.Obstacle(n.Stuck...)
		}
		note.Player, note.Other, note.Others = n.Player, n.Other, n.Stuck
		notes[i] = note
	}
	return pairing.Result{Pairs: res.Pairs, Bye: res.Bye, Notes: notes}, nil
}

// Article cites the absolute criteria and the allocation of colours.
func (Method) Article(code core.Code) string {
	switch code {
	case pairing.ErrRematch:
		return criterionArticle(1)
	case pairing.ErrSecondBye:
		return criterionArticle(2)
	case pairing.ErrColourClash:
		return criterionArticle(3)
	case pairing.ErrColourLimit, pairing.ErrWrongColours:
		return article + "5.2"
	default:
		return ""
	}
}

// Departure names the criterion on which the first bracket that differs is worse.
func (Method) Departure(ctx context.Context, f *pairing.Field, given pairing.Result) (*pairing.Departure, error) {
	notes, err := Judge(ctx, f, given.Pairs, given.Bye)
	if len(notes) == 0 || notes[0].Kind != Departure {
		return nil, err
	}
	n := notes[0]
	cause := "is worse by criterion C" + strconv.Itoa(int(n.Criterion))
	if n.Criterion == 0 {
		cause = "is as good, but comes later in the order of candidates"
	}
	return &pairing.Departure{Player: n.Player, Score: n.Score, Cause: cause, Article: criterionArticle(n.Criterion)}, nil
}

// withForcedOpponent adds to a lone stuck player, who has no legal opponent below
// a bracket, the nearest one there whom they have met.
func withForcedOpponent(v *pairing.Field, stuck []int32, bracket int64) []int32 {
	if len(stuck) != 1 {
		return stuck
	}
	own := &v.Players[stuck[0]]
	gap := func(m int32) int64 { return max(v.Players[m].Score-own.Score, own.Score-v.Players[m].Score) }
	below := slices.DeleteFunc(slices.Clone(own.Met), func(m int32) bool { return v.Players[m].Score >= bracket })
	if len(below) == 0 {
		return stuck
	}
	return []int32{stuck[0], slices.MinFunc(below, func(a, b int32) int { return cmp.Compare(gap(a), gap(b)) })}
}

func dutchNote(n Note) pairing.Note {
	note := pairing.Note{Score: n.Score, Article: criterionArticle(n.Criterion), Instead: nobody}
	switch n.Kind {
	case OddBracket:
		note.Code, note.Reason, note.Article = pairing.NoteFloat, pairing.ReasonOdd, criterionArticle(6)
	case NoOpponent:
		note.Code, note.Reason, note.Article = pairing.NoteFloat, pairing.ReasonNoOpponent, criterionArticle(6)
	case NoMorePairs:
		note.Code, note.Reason = pairing.NoteFloat, pairing.ReasonNoMorePairs
	case Completion:
		note.Code, note.Reason = pairing.NoteFloat, lookingDown(n.Criterion)
	case Spared:
		note.Code, note.Reason = pairing.NoteSpared, lookingDown(n.Criterion)
	case Bye:
		note.Code, note.Reason = pairing.NoteBye, either(n.Criterion == 9, pairing.ReasonFewestUnplayed, pairing.ReasonLowestScore)
	case ByeBarred:
		note.Code, note.Reason = pairing.NotePassedOver, pairing.ReasonBarred
	case ByeNeeded:
		note.Code, note.Reason = pairing.NotePassedOver, pairing.ReasonCompletion
	case ColourDenied:
		note.Code = [...]core.Code{fide.Mild: pairing.NoteMildColour, fide.Strong: pairing.NoteStrongColour, fide.Absolute: pairing.NoteAbsoluteColour}[n.Strength]
		note.Reason = [...]pairing.Reason{2: pairing.ReasonStrongerPreference, 3: pairing.ReasonAlternation, 4: pairing.ReasonHigherRank, 5: ""}[n.Step]
	case RepeatedDownfloat:
		note.Code, note.Reason = pairing.NoteDownAgain, either(n.Criterion == 14, pairing.ReasonLastRound, pairing.ReasonEarlierRound)
	case RepeatedUpfloat:
		note.Code, note.Reason = pairing.NoteUpAgain, either(n.Criterion == 15, pairing.ReasonLastRound, pairing.ReasonEarlierRound)
	case Rematch:
		note.Code, note.Reason = pairing.NoteRematch, pairing.ReasonUnavoidable
	case SecondBye:
		note.Code, note.Reason = pairing.NoteSecondBye, pairing.ReasonUnavoidable
	case ColourClash:
		note.Code, note.Reason = pairing.NoteColourClash, pairing.ReasonUnavoidable
	}
	return note
}

func either(first bool, a, b pairing.Reason) pairing.Reason {
	if first {
		return a
	}
	return b
}

// lookingDown names the criteria by which a bracket gives way to those below it.
func lookingDown(criterion uint8) pairing.Reason {
	return either(criterion == 4, pairing.ReasonCompletion, either(criterion == 5, pairing.ReasonByeScore, pairing.ReasonNextBracket))
}

// criterionArticles saves making a string for each note. Article 4, the order of
// candidates, stands in the place of criterion 0.
var criterionArticles = func() (articles [22]string) {
	articles[0] = article + "4"
	for c := 1; c < len(articles); c++ {
		articles[c] = article + "C" + strconv.Itoa(c)
	}
	return articles
}()

func criterionArticle(criterion uint8) string { return criterionArticles[criterion] }
