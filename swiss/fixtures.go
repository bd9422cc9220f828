package swiss

import (
	"context"
	"errors"
)

// Fixtures returns a draft of every round of a round robin that is still to be
// paired, so before round 1 the whole fixture list. It changes nothing. No result
// bears on them, unless it brings a penalty; a withdrawal or a granted bye does.
// The error is [ErrInvalid] if the next round is not one of a round robin.
func (e *Event) Fixtures(ctx context.Context) ([]Draft, error) {
	if next := e.NextRound(); next != 0 && !e.rules.scheduled(next) {
		return nil, invalid("Pairer", "only a round robin has its games fixed beforehand").InRound(next)
	}
	var rounds []Draft
	for ahead := e.Clone(); ahead.NextRound() != 0 && ahead.rules.scheduled(ahead.NextRound()); {
		d, err := ahead.Pair(ctx, Request{Adjourned: true})
		// With fewer than two players a round robin has no games, and no last round.
		noGames := err == nil && len(ahead.scheduledFrom(ahead.rules.phase(d.Round).From)) < 2
		if noGames || errors.Is(err, ErrFinished) {
			break
		}
		if err == nil {
			err = ahead.Start(d)
		}
		if err != nil {
			return nil, err
		}
		d.Adjourned, d.Basis = false, ""
		rounds = append(rounds, d)
	}
	return rounds, nil
}
