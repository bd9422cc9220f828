package groups

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// note returns one on a player and another, who may be none.
func (r *round) note(code core.Code, reason pairing.Reason, u, v int32) pairing.Note {
	n := pairing.NewNote(code, reason, r.players[u].index, pairing.Nobody)
	n.Score = r.of(u).Score
	if v != none {
		n.Other = r.players[v].index
	}
	return n
}

// result lists the games group by group: those within it, then those down.
func (r *round) result() pairing.Result {
	res := pairing.Result{Pairs: make([]pairing.Pair, 0, len(r.players)/2), Bye: pairing.Nobody}
	res.Notes = make([]pairing.Note, 0, min(len(r.players), int(r.groups())+1))
	if r.unproven {
		res.Notes = append(res.Notes, pairing.NewNote(pairing.NoteLookAhead, pairing.ReasonSearchLimit, pairing.Nobody, pairing.Nobody))
	} else if r.overruled != nil {
		res.Notes = append(res.Notes, pairing.NewNote(pairing.NoteLookAhead, "", pairing.Nobody, pairing.Nobody))
	}
	bye := none
	leavers := make([]int32, 0, maxTaken)
	for g := range r.groups() {
		leavers = leavers[:0]
		for u, end := r.starts[g], r.starts[g+1]; u < end; u++ {
			switch v := r.mates[u]; {
			case v >= end:
				leavers = append(leavers, u)
			case v > u:
				r.addGame(&res, u, v)
			case v == theBye:
				bye = u
			}
		}
		reason := r.whySoMany(g, len(leavers))
		for _, u := range leavers {
			r.explainDown(&res, u, leavers, reason)
			r.addGame(&res, u, r.mates[u])
		}
	}
	if bye != none {
		r.addBye(&res, bye)
	}
	return res
}

// addGame adds a game and its flaws; u is the higher-ranked.
func (r *round) addGame(res *pairing.Result, u, v int32) {
	if r.rematching && r.meetings(u, v) > 0 {
		res.Notes = append(res.Notes, r.note(pairing.NoteRematch, pairing.ReasonUnavoidable, u, v))
	}
	if _, avoided := r.share(u, v); avoided {
		res.Notes = append(res.Notes, r.note(pairing.NoteSameGroup, pairing.ReasonUnavoidable, u, v))
	}
	if r.f.Initial != pairing.NoColour && !r.hasWhite(u, v, len(res.Pairs)) {
		u, v = v, u
	}
	res.Pairs = append(res.Pairs, pairing.Pair{First: r.players[u].index, Second: r.players[v].index})
	if owed := r.players[u].owed; clash(owed, r.players[v].owed) > 0 {
		if owed == pairing.White {
			u, v = v, u // the note is about the one who gave way
		}
		res.Notes = append(res.Notes, r.note(pairing.NoteSide, "", u, v))
	}
}

// isResident reports whether a player has neither the bye nor an opponent above.
func (r *round) isResident(u int32) bool { return r.mates[u] >= r.starts[r.players[u].group] }

// whySoMany says why a group sends down so many, where no two of them could meet.
func (r *round) whySoMany(g int32, leavers int) pairing.Reason {
	if leavers < 2 {
		return pairing.ReasonOdd
	}
	strict := *r
	strict.rematching = false
	end := r.starts[g+1]
	residents := slices.DeleteFunc(span(r.starts[g], end), func(u int32) bool { return !r.isResident(u) })
	switch _, unmatched, err := strict.maximum(residents); {
	case err == nil && unmatched >= leavers:
		return pairing.ReasonNoMorePairs
	case r.overruled != nil && !slices.Equal(r.overruled[:end], r.mates[:end]):
		return pairing.ReasonLaterRounds
	}
	return pairing.ReasonCompletion
}

// hasOpponent reports whether u may meet one of their group's residents.
func (r *round) hasOpponent(u int32) bool {
	g := r.players[u].group
	for v := r.starts[g]; v < r.starts[g+1]; v++ {
		if v != u && r.isResident(v) && r.legal(u, v) {
			return true
		}
	}
	return false
}

// explainDown says why u, one of a group's leavers, goes down. If two leavers
// could have met, only a bar between their opponents or the look-ahead can have
// kept them apart, as the exchange would save two pair-downs.
func (r *round) explainDown(res *pairing.Result, u int32, leavers []int32, reason pairing.Reason) {
	v := r.mates[u]
	n := r.note(pairing.NotePairedDown, reason, u, v)
	if len(leavers) > 1 && !r.hasOpponent(u) {
		n.Reason = pairing.ReasonNoOpponent
	}
	if at := slices.IndexFunc(leavers, func(w int32) bool { return w != u && r.legal(u, w) }); at >= 0 {
		n.Reason = pairing.ReasonLaterRounds
		if w := leavers[at]; !r.legal(v, r.mates[w]) {
			n.Instead = r.players[w].index
			n.Others = []int32{r.players[min(v, r.mates[w])].index, r.players[max(v, r.mates[w])].index}
			n.Reason = r.f.Obstacle(n.Others...)
		}
	}
	res.Notes = append(res.Notes, n)
	if r.players[u].downs > 0 {
		res.Notes = append(res.Notes, r.note(pairing.NoteDownAgain, pairing.ReasonEarlierRound, u, v))
	}
}

// addBye gives the bye to u, and names a player with a better claim if there is one.
func (r *round) addBye(res *pairing.Result, u int32) {
	res.Bye = r.players[u].index
	if passed := r.bestClaimant(); r.claim(passed) != r.claim(u) {
		reason := pairing.ReasonCompletion
		if first := int32(slices.Index(r.overruled, theBye)); first != none && r.claim(first) != r.claim(u) {
			passed, reason = first, pairing.ReasonLaterRounds
		}
		res.Notes = append(res.Notes, r.note(pairing.NotePassedOver, reason, passed, u))
	}
	res.Notes = append(res.Notes, r.note(pairing.NoteBye, pairing.ReasonLowestScore, u, none))
	if r.of(u).ByeBarred {
		res.Notes = append(res.Notes, r.note(pairing.NoteSecondBye, pairing.ReasonUnavoidable, u, none))
	}
}
