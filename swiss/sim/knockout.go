package sim

import (
	"cmp"
	"context"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
)

// knockout is a bracket to play: an event's cut, or a pool of a stage.
type knockout struct {
	view   func() *bracket.Bracket
	report func(...swiss.Result) error
	leave  func(ID) error
	soFar  Scoreboard // with the rounds before the bracket
	match  swiss.MatchRule
}

// playKnockout puts the whole field into an event's bracket, in seed order.
func (h *hall) playKnockout(ctx context.Context, event *swiss.Event, rules *swiss.Rules) error {
	var cut swiss.Cut
	for _, p := range event.Players() {
		cut.Players = append(cut.Players, p.ID)
	}
	return h.playCutOf(ctx, event, rules, cut)
}

// playCut plays the bracket that follows an event's rounds.
func (h *hall) playCut(ctx context.Context, event *swiss.Event, rules *swiss.Rules) (err error) {
	if event.NextRound() != 0 {
		err = callOff(event)
	} else {
		err = h.drop(event.Round()+1, h.ids, withdraw(event))
	}
	if err != nil {
		return err
	}
	cut, err := event.Cut()
	if err != nil || len(cut.Players) == 0 {
		return err
	}
	return h.playCutOf(ctx, event, rules, cut)
}

func (h *hall) playCutOf(ctx context.Context, event *swiss.Event, rules *swiss.Rules, cut swiss.Cut) error {
	if err := event.StartCut(cut); err != nil {
		return err
	}
	return h.playBracket(ctx, &knockout{
		view: event.Bracket, report: event.ReportCut, leave: withdraw(event),
		soFar: Scoreboard{event: event, rounds: event.Round()},
		match: swiss.MatchRule{BestOf: cmp.Or(rules.Cut.Bracket.BestOf, rules.Match.BestOf)},
	})
}

// playBracket plays each match in the earliest round that it can be played in.
func (h *hall) playBracket(ctx context.Context, k *knockout) error {
	drawn := k.view()
	players := drawn.Seeds()
	for round := 1; round <= drawn.Rounds(); round++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if round > 1 {
			if err := h.drop(k.soFar.rounds+round, players, k.leave); err != nil {
				return err
			}
		}
		h.results = h.results[:0]
		for _, m := range k.view().Ready() {
			if m.Round != round {
				continue
			}
			g := Game{Round: h.before + k.soFar.rounds + round, NeedsWinner: true, SoFar: &k.soFar}
			if err := h.decide(&g, m.First, m.Second, k.match); err != nil {
				return err
			}
		}
		if err := k.report(h.results...); err != nil {
			return err
		}
	}
	return nil
}
