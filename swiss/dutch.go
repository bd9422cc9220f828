package swiss

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/dutch"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

const dutchArticle = "FIDE C.04.3, "

// Dutch is the FIDE Dutch system (FIDE C.04.3, in force from 1 February 2026),
// complete and exact. It takes the score groups from the top. Each, with those
// who moved down to it, is a bracket, and gets the pairing that is best by these
// criteria in order:
//
//   - C1-C3: no rematch, no bye for a barred player, no game between two who must
//     have the same colour unless one is a topscorer in the last round.
//   - C4, C5: the round can be completed, with the bye on the lowest score possible.
//   - C6-C8: the fewest and lowest players move down, here and in the next bracket.
//   - C9: the bye goes to a player with the fewest unplayed rounds.
//   - C10-C13: the fewest colour preferences are denied.
//   - C14-C21: the fewest and smallest floats repeat those of the last two rounds.
//
// Among equals it takes the first in the rules' order of transpositions and
// exchanges, which begins with the top half against the bottom half.
type Dutch struct{}

// Name returns "dutch".
func (Dutch) Name() string { return "dutch" }

// Pair pairs the field.
func (Dutch) Pair(ctx context.Context, f *Field) (Draft, error) {
	v := f.view()
	res, err := dutch.Pair(ctx, &v.Field)
	if err != nil {
		return Draft{}, v.failure(err)
	}
	d := v.draft(res.Pairs, res.Bye)
	d.Notes = make([]Note, len(res.Notes))
	names := v.namer(len(res.Notes))
	for i, n := range res.Notes {
		note := dutchNote(n)
		if n.Kind == dutch.Completion && n.Other != pairing.Nobody {
			note.Instead, n.Other = v.id(n.Other), pairing.Nobody
		}
		if note.Reason == ReasonCompletion {
			n.Stuck = v.withForcedOpponent(n.Stuck, n.Score)
			note.Reason = v.obstacle(n.Stuck...)
		}
		note.Players, note.Others = names.of(n.Player, n.Other), names.of(n.Stuck...)
		d.Notes[i] = note
	}
	return d, nil
}

// withForcedOpponent adds to a lone stuck player, who has no legal opponent below
// a bracket, the nearest one there whom they have met.
func (v *view) withForcedOpponent(stuck []int32, bracket int64) []int32 {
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

// obstacle returns the reason that a stuck group stands for.
func (v *view) obstacle(stuck ...int32) Reason {
	return either(len(stuck) == 2 && slices.Contains(v.Players[stuck[0]].Met, stuck[1]), ReasonRematch, ReasonCompletion)
}

func dutchNote(n dutch.Note) Note {
	note := Note{Score: Points(n.Score), Article: criterionArticle(n.Criterion)}
	switch n.Kind {
	case dutch.OddBracket:
		note.Code, note.Reason, note.Article = NoteFloat, ReasonOdd, criterionArticle(6)
	case dutch.NoOpponent:
		note.Code, note.Reason, note.Article = NoteFloat, ReasonNoOpponent, criterionArticle(6)
	case dutch.NoMorePairs:
		note.Code, note.Reason = NoteFloat, ReasonNoMorePairs
	case dutch.Completion:
		note.Code, note.Reason = NoteFloat, lookingDown(n.Criterion)
	case dutch.Spared:
		note.Code, note.Reason = NoteSpared, lookingDown(n.Criterion)
	case dutch.Bye:
		note.Code, note.Reason = NoteBye, either(n.Criterion == 9, ReasonFewestUnplayed, ReasonLowestScore)
	case dutch.ByeBarred:
		note.Code, note.Reason = NotePassedOver, ReasonBarred
	case dutch.ByeNeeded:
		note.Code, note.Reason = NotePassedOver, ReasonCompletion
	case dutch.ColourDenied:
		note.Code = [...]Code{fide.Mild: NoteMildColour, fide.Strong: NoteStrongColour, fide.Absolute: NoteAbsoluteColour}[n.Strength]
		note.Reason = [...]Reason{2: ReasonStrongerPreference, 3: ReasonAlternation, 4: ReasonHigherRank, 5: ""}[n.Step]
	case dutch.RepeatedDownfloat:
		note.Code, note.Reason = NoteDownAgain, either(n.Criterion == 14, ReasonLastRound, ReasonEarlierRound)
	case dutch.RepeatedUpfloat:
		note.Code, note.Reason = NoteUpAgain, either(n.Criterion == 15, ReasonLastRound, ReasonEarlierRound)
	case dutch.Rematch:
		note.Code, note.Reason = NoteRematch, ReasonUnavoidable
	case dutch.SecondBye:
		note.Code, note.Reason = NoteSecondBye, ReasonUnavoidable
	case dutch.ColourClash:
		note.Code, note.Reason = NoteColourClash, ReasonUnavoidable
	}
	return note
}

func either(first bool, a, b Reason) Reason {
	if first {
		return a
	}
	return b
}

// lookingDown names the criteria by which a bracket gives way to those below it.
func lookingDown(criterion uint8) Reason {
	return either(criterion == 4, ReasonCompletion, either(criterion == 5, ReasonByeScore, ReasonNextBracket))
}

// criterionArticles saves making a string for each note. Article 4, the order of
// candidates, stands in the place of criterion 0.
var criterionArticles = func() (articles [22]string) {
	articles[0] = dutchArticle + "4"
	for c := 1; c < len(articles); c++ {
		articles[c] = dutchArticle + "C" + strconv.Itoa(c)
	}
	return articles
}()

func criterionArticle(criterion uint8) string { return criterionArticles[criterion] }

// explainDutch finds the first bracket in which a legal round departs from the
// Dutch answer, and gives that difference the criterion on which it is worse.
func (h *history) explainDutch(ctx context.Context, laid layout, differences Faults) error {
	rules := &h.event.rules
	if len(differences) == 0 || !h.isDutch() || rules.Gibson != (Gibson{}) || rules.Bye != ByeByMethod && len(laid.byes) > 0 {
		return nil
	}
	pairs, bye := make([]pairing.Pair, len(laid.games)), pairing.Nobody
	for i, g := range laid.games {
		pairs[i] = pairing.Pair{First: h.at[g.players[0]], Second: h.at[g.players[1]]}
	}
	for _, b := range laid.byes {
		bye = h.at[b.player]
	}
	notes, err := dutch.Judge(ctx, &h.Field, pairs, bye)
	for _, n := range notes {
		i := slices.IndexFunc(differences, func(f *Fault) bool { return f.Code == ErrDiffers && slices.Contains(f.Players, h.id(n.Player)) })
		if n.Kind != dutch.Departure || i < 0 {
			continue
		}
		f, cause := differences[i], "is worse by criterion C"+strconv.Itoa(int(n.Criterion))
		if n.Criterion == 0 {
			cause = "is as good, but comes later in the order of candidates"
		}
		f.Message += "; the bracket on " + Points(n.Score).String() + " " + cause
		f.Article = criterionArticle(n.Criterion)
	}
	return err
}
