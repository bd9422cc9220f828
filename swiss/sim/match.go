package sim

import (
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// maxReplays bounds the draws in a game that needs a winner.
const maxReplays = 100

// decide adds the result of a game, or of a match of several, to those of the round.
func (h *hall) decide(g *Game, first, second ID, rule swiss.MatchRule) error {
	a, b := number(first), number(second)
	h.results = append(h.results, swiss.Result{})
	r := &h.results[len(h.results)-1]
	switch noA, noB := happens(h.NoShowRate, h.noShows, g.Round, a), happens(h.NoShowRate, h.noShows, g.Round, b); {
	case noA && noB:
		*r = swiss.BothAbsent(first, second)
	case noA:
		*r = swiss.WinByForfeit(second, first)
	case noB:
		*r = swiss.WinByForfeit(first, second)
	default:
		h.seat(g, min(a, b), max(a, b))
		if h.playOut(r, g, rule); !g.endsIn(r) {
			return faultf(ErrInvalid, "Model", "the model %q gave no result for %s against %s", h.model.Name(), first, second)
		}
	}
	return nil
}

// endsIn reports whether r is a result of this game.
func (g *Game) endsIn(r *swiss.Result) bool {
	x, y := g.Stronger.ID, g.Weaker.ID
	return r.Outcome != swiss.Pending && (r.First == x && r.Second == y || r.First == y && r.Second == x)
}

// seat gives a game its players, a before b, and the luck of their next meeting.
func (h *hall) seat(g *Game, a, b int) {
	meetings := 0
	for _, opponent := range h.met[a] {
		if int(opponent) == b {
			meetings++
		}
	}
	h.met[a] = append(h.met[a], int32(b))
	h.game = h.games.forkAt(uint64(meetings)<<40 | uint64(a)<<20 | uint64(b))
	stronger, weaker := &h.entrants[a], &h.entrants[b]
	if weaker.TrueRank < stronger.TrueRank {
		stronger, weaker = weaker, stronger
	}
	g.Stronger, g.Weaker = *stronger, *weaker
}

// playOut plays the round's game or match, and plays it again while it needs a winner.
func (h *hall) playOut(r *swiss.Result, g *Game, rule swiss.MatchRule) {
	for range maxReplays {
		if rule.Games > 1 || rule.BestOf > 1 {
			*r = h.playMatch(*g, rule)
		} else {
			*r = h.model.Play(*g, &h.game)
		}
		if !g.NeedsWinner || r.Outcome != swiss.Played || r.Winner != "" {
			return
		}
	}
	*r = g.decide(&h.game, 0.5, 0)
	if rule.Games > 1 { // the lot stands for one of the games
		r.Games = tiebreak.Tally{Won: 1, Drawn: rule.Games - 1}
	}
}

// playMatch plays the games of a round, which the players start in turn.
func (h *hall) playMatch(g Game, rule swiss.MatchRule) swiss.Result {
	var games tiebreak.Tally // the stronger player's
	for !isOver(games, rule) {
		r := h.model.Play(g, &h.game)
		isOneGame := g.endsIn(&r) && r.Games == tiebreak.Tally{} && r.Outcome.IsPlayed() && r.Outcome != swiss.DoubleLoss
		if !isOneGame {
			return r // the model has decided the whole round
		}
		switch r.Winner {
		case g.Stronger.ID:
			games.Won++
		case g.Weaker.ID:
			games.Lost++
		default:
			games.Drawn++
		}
		switch g.Starter {
		case g.Stronger.ID:
			g.Starter = g.Weaker.ID
		case g.Weaker.ID:
			g.Starter = g.Stronger.ID
		}
	}
	return swiss.Match(g.Stronger.ID, g.Weaker.ID, games.Won, games.Lost, games.Drawn)
}

// isOver reports whether a match has had its games. A best of N counts only decisive
// ones. Assumed: N draws use up its time, and it then ends as it stands.
func isOver(games tiebreak.Tally, rule swiss.MatchRule) bool {
	if rule.Games > 1 {
		return games.Won+games.Lost+games.Drawn == rule.Games
	}
	return max(games.Won, games.Lost) > rule.BestOf/2 || games.Won+games.Lost == rule.BestOf || games.Drawn == rule.BestOf
}
