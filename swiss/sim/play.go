package sim

import (
	"context"
	"errors"

	"github.com/arbiter/arbiter/swiss"
)

// hall plays events, one after another, and keeps its buffers between them.
type hall struct {
	*plan
	model    Model // that of the format in hand
	entrants []Entrant
	players  []swiss.Player
	// The event's streams, and that of the game in hand.
	lots, games, drops, noShows, game Luck
	// met lists for each player the later-numbered ones whom they have played.
	met     [][]int32
	results []swiss.Result
	// before counts the rounds of the earlier stages.
	before  int
	deadEnd bool
}

func (p *plan) newHall() *hall {
	return &hall{plan: p, players: swiss.Players(p.ids...), met: make([][]int32, len(p.ids))}
}

// draw sets the field and the luck with which a format plays an event.
func (h *hall) draw(event, format int) {
	luck := Luck{h.Seed}.fork(event)
	if h.Independent {
		luck = luck.fork(forFormats).fork(format)
	}
	h.lots, h.games, h.drops, h.noShows = luck.fork(forLots), luck.fork(forGames), luck.fork(forDrops), luck.fork(forNoShows)
	h.entrants = h.Field.draw(luck.fork(forField), h.ids)
	for i := range h.players {
		h.players[i].Rating = h.entrants[i].Rating
	}
}

// number returns the index of a simulated player, whose ID counts from 1.
func number(id ID) int {
	n := 0
	for i := range len(id) {
		n = 10*n + int(id[i]-'0')
	}
	return n - 1
}

func (h *hall) play(ctx context.Context, format int) (*Trial, error) {
	h.model, h.before, h.deadEnd = h.models[format], 0, false
	for i := range h.met {
		h.met[i] = h.met[i][:0]
	}
	if stages := h.Formats[format].Stages; len(stages) > 0 {
		return h.playStages(ctx, stages)
	}
	rules := h.rules[format]
	rules.Seed = h.lots.state
	event, err := swiss.New(rules, h.players)
	if err != nil {
		return nil, err
	}
	if h.Formats[format].Knockout != nil {
		err = h.playKnockout(ctx, event, &rules)
	} else if err = h.playRounds(ctx, event, &rules, h.ids); err == nil && rules.Cut.Size > 0 {
		err = h.playCut(ctx, event, &rules)
	}
	if err != nil {
		return nil, err
	}
	t := &Trial{event: event, entrants: h.entrants, index: number, tieBreaks: h.tieBreaks[format], deadEnd: h.deadEnd}
	return t, t.settle(rules.TieBreaks)
}

// playRounds plays an event until it has no round left that can be paired.
func (h *hall) playRounds(ctx context.Context, event *swiss.Event, rules *swiss.Rules, players []ID) (err error) {
	for err == nil && event.NextRound() != 0 {
		err = h.playRound(ctx, event, rules, players)
	}
	deadEnd := errors.Is(err, swiss.ErrDeadEnd)
	h.deadEnd = h.deadEnd || deadEnd
	if deadEnd || errors.Is(err, swiss.ErrFinished) { // drops can shorten a late round robin
		return nil
	}
	return err
}

// callOff ends an event whose later rounds cannot be paired, and with them what
// counts on their number.
func callOff(event *swiss.Event) error {
	rules := event.Rules()
	rules.Rounds, rules.Baku, rules.Gibson = event.Round(), false, swiss.Gibson{}
	return event.SetRules(rules)
}

func (h *hall) playRound(ctx context.Context, event *swiss.Event, rules *swiss.Rules, players []ID) error {
	round := event.Round() + 1
	if round > 1 {
		leave := func(id ID) error {
			if event.GoneThrough(id) {
				return nil // they have no round to leave before
			}
			return withdraw(event)(id)
		}
		if err := h.drop(round, players, leave); err != nil {
			return err
		}
	}
	draft, err := h.pair(event, ctx, swiss.Request{})
	if err != nil {
		return err
	}
	if err := event.Start(draft); err != nil {
		return err
	}
	h.results = h.results[:0]
	soFar := &Scoreboard{event: event, rounds: round - 1}
	for _, p := range draft.Pairs {
		if h.DropRate > 0 || h.NoShowRate > 0 {
			if g, _ := event.Game(round, p.First); g.Outcome != swiss.Pending {
				continue // a round robin has forfeited it
			}
		}
		g := Game{Round: h.before + round, Starter: p.First, NeedsWinner: rules.NoDraws, SoFar: soFar}
		if rules.Colours == swiss.NoColours {
			g.Starter = ""
		}
		if err := h.decide(&g, p.First, p.Second, rules.Match); err != nil {
			return err
		}
	}
	return event.Report(round, h.results...)
}

// drop lets those of some players leave who do so before a round of this stage.
func (h *hall) drop(round int, players []ID, leave func(ID) error) error {
	if h.DropRate == 0 {
		return nil
	}
	for _, id := range players {
		if happens(h.DropRate, h.drops, h.before+round, number(id)) {
			if err := leave(id); err != nil {
				return err
			}
		}
	}
	return nil
}

// withdraw returns the way to leave an event, for whoever is still in it.
func withdraw(event *swiss.Event) func(ID) error {
	return func(id ID) error {
		if !event.Active(id) || event.Eliminated(id) {
			return nil
		}
		return event.Withdraw(id)
	}
}

func happens(rate float64, luck Luck, round, player int) bool {
	if rate == 0 {
		return false
	}
	luck = luck.fork(round).fork(player)
	return luck.Uniform() < rate
}
