package upfloat

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

// Note adds one to the round's explanation.
func (r *Round) Note(code core.Code, reason pairing.Reason, player, other int32, article string) {
	n := pairing.NewNote(code, reason, player, other)
	n.Score, n.Article = r.score(player), article
	r.notes = append(r.notes, n)
}

// explainBracket says why each upfloater is needed, and owns up to what was forgiven.
func (r *Round) explainBracket(residents []int32, upfloaters int, pairs []pairing.Pair) {
	reason := pairing.ReasonOdd
	if upfloaters > 1 && r.unmatched(residents) == upfloaters {
		reason = pairing.ReasonNoMorePairs
	} else if upfloaters > 1 {
		reason = pairing.ReasonCompletion
	}
	for _, p := range pairs {
		high, low := fide.ByRank(r.f, p.First, p.Second)
		if r.score(high) != r.score(low) {
			r.Note(pairing.NotePairedDown, reason, high, low, r.Articles.Fewest)
		}
		if r.forgiven != nil && r.f.Meetings(high, low) > 0 {
			r.Note(pairing.NoteRematch, pairing.ReasonUnavoidable, high, low, r.Articles.Rematch)
		}
		if r.clash(high, low) {
			r.Note(pairing.NoteColourClash, pairing.ReasonUnavoidable, high, low, r.Articles.Clash)
		}
	}
}

func (r *Round) explainBye(bye int32) {
	if bye == pairing.Nobody {
		return
	}
	own, reason := &r.f.Players[bye], pairing.ReasonLowestScore
	playedFewer := func(p pairing.Player) bool { return p.Score == own.Score && !p.ByeBarred && p.Unplayed > own.Unplayed }
	if slices.ContainsFunc(r.f.Players, playedFewer) {
		reason = pairing.ReasonFewestUnplayed
	}
	r.Note(pairing.NoteBye, reason, bye, pairing.Nobody, r.Articles.Bye)
	if own.ByeBarred {
		r.Note(pairing.NoteSecondBye, pairing.ReasonUnavoidable, bye, pairing.Nobody, r.Articles.Barred)
		return
	}
	for _, v := range slices.Backward(r.order) {
		switch {
		case r.compareForBye(v, bye) >= 0:
		case r.f.Players[v].ByeBarred:
			r.Note(pairing.NotePassedOver, pairing.ReasonBarred, v, bye, r.Articles.Barred)
		default:
			r.Note(pairing.NotePassedOver, pairing.ReasonCompletion, v, bye, r.Articles.Bye)
		}
	}
}

// Departure is pairing.Rules.Departure.
func (r *Round) Departure(given pairing.Result) (*pairing.Departure, error) {
	own, err := r.Pair()
	if err != nil {
		return nil, err
	}
	if own.Bye != given.Bye {
		return &pairing.Departure{Player: given.Bye, Score: r.score(given.Bye), Cause: "gives the bye out of turn", Article: r.Articles.Bye}, nil
	}
	right, got := r.opponents(own), r.opponents(given)
	at := slices.IndexFunc(r.order, func(v int32) bool { return right[v] != got[v] })
	if at < 0 {
		return nil, nil
	}
	// All above are paired alike, so the first who differs is a resident.
	d := &pairing.Departure{Player: r.order[at], Score: r.score(r.order[at])}
	want, have := r.upfloatersOf(d.Score, right), r.upfloatersOf(d.Score, got)
	switch {
	case len(want) != len(have):
		d.Cause, d.Article = "has more upfloaters than it needs", r.Articles.Fewest
	case !slices.EqualFunc(want, have, func(a, b int32) bool { return r.score(a) == r.score(b) }):
		d.Cause, d.Article = "has upfloaters on lower scores than it could", r.Articles.Scores
	case !slices.Equal(want, have):
		d.Cause, d.Article = "does not have the first of the best sets of upfloaters", r.Articles.Choice
	default:
		d.Cause, d.Article = "does not have the first of its best pairings", r.Articles.Bracket
	}
	return d, nil
}

func (r *Round) opponents(res pairing.Result) []int32 {
	opponents := slices.Repeat([]int32{pairing.Nobody}, len(r.order))
	for _, p := range res.Pairs {
		opponents[p.First], opponents[p.Second] = p.Second, p.First
	}
	return opponents
}

// upfloatersOf returns, in order, those who meet a player on a higher score.
func (r *Round) upfloatersOf(score int64, opponents []int32) []int32 {
	return slices.DeleteFunc(slices.Clone(r.order), func(v int32) bool {
		return r.score(v) >= score || opponents[v] == pairing.Nobody || r.score(opponents[v]) != score
	})
}

// Cite is pairing.Rules.Article for the absolute criteria, or else colours.
func (a Articles) Cite(code core.Code, colours string) string {
	switch code {
	case pairing.ErrRematch:
		return a.Rematch
	case pairing.ErrSecondBye:
		return a.Barred
	case pairing.ErrColourClash:
		return a.Clash
	case pairing.ErrColourLimit, pairing.ErrWrongColours:
		return colours
	default:
		return ""
	}
}
