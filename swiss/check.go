package swiss

import (
	"context"
	"errors"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// Check judges a draft of the next round, such as a hand-made one, and returns
// every fault that the draft does not waive. [Event.Start] refuses the draft for
// exactly those that are not warnings. The warnings, [ErrDiffers] and
// [ErrWrongColours], are the games and the bye in which it departs from the
// rules' own pairing; under a random style of [Groups], a round that other lots
// could have given has none. The error is ctx's, a custom pairer's or the
// [ErrLimit] of Groups.
func (e *Event) Check(ctx context.Context, d Draft) (Faults, error) {
	e = e.compact()
	if f := e.checkDraft(&d); f != nil {
		return Faults{f}, nil
	}
	faults, _, err := e.history().judge(ctx, &d)
	return faults, err
}

// CheckRound judges a round that has started as Check would have, given the
// results as they stand now. What was waived then, or what the rules themselves
// would have had to waive, is no fault.
func (e *Event) CheckRound(ctx context.Context, round int) (Faults, error) {
	if f := e.checkStarted(round); f != nil {
		return nil, f
	}
	e = e.compact()
	var d Draft
	for _, w := range e.facts.Waivers(round) {
		d.Waivers = append(d.Waivers, Waiver(w))
	}
	for _, g := range e.facts.Games(round) {
		d.Pairs = append(d.Pairs, Pair{First: e.facts.ID(g.Players[0]), Second: e.facts.ID(g.Players[1])})
	}
	for _, b := range e.facts.Byes(round) {
		if !b.Kind.Grantable() {
			d.Byes = append(d.Byes, exportBye(&e.facts, round, b))
		}
	}
	faults, own, err := e.before(round).history().judge(ctx, &d)
	return unwaived(faults, own.Waivers), err
}

// before returns the event as it stood when a round was to be paired.
func (e *Event) before(round int) *Event {
	return &Event{rules: e.rules, rulesDigest: e.rulesDigest, facts: e.facts.Before(round), boards: e.boards}
}

// judge returns the faults of a draft, and the rules' own pairing if it has one.
func (h *history) judge(ctx context.Context, d *Draft) (Faults, Draft, error) {
	given, faults := h.event.resolve(d)
	complete := faults == nil
	breaches := h.breaches(given)
	faults = append(faults, breaches...)
	if !complete {
		return unwaived(faults, d.Waivers), Draft{}, nil
	}
	h.judged = &given
	own, err := h.draft(ctx, Request{})
	if errors.Is(err, ErrDeadEnd) || errors.Is(err, ErrFinished) {
		return unwaived(faults, d.Waivers), Draft{}, nil
	} else if err != nil {
		return nil, Draft{}, err
	}
	h.flag(&own, slices.Clone(breaches))
	differences := h.differences(d, &own)
	if breaches == nil {
		if err := h.explain(ctx, differences); err != nil {
			return nil, Draft{}, err
		}
	}
	return unwaived(append(faults, differences...), d.Waivers), own, nil
}

// differences returns a warning for each game and bye of d that own lacks.
func (h *history) differences(d, own *Draft) Faults {
	games := make(map[ID]Pair, 2*len(own.Pairs))
	for _, p := range own.Pairs {
		games[p.First], games[p.Second] = p, p
	}
	var faults core.Collector
	differs := func(players []ID, what string) {
		f := core.Warningf(ErrDiffers, "%s, where the rules give %s the bye", what, players[0])
		if g, ok := games[players[0]]; ok {
			other := g.First
			if other == players[0] {
				other = g.Second
			}
			f = core.Warningf(ErrDiffers, "%s, where the rules pair %s with %s", what, players[0], other)
			f.Want = string(other)
		}
		faults.Add(h.placed(f.For(players...)))
	}
	for _, p := range d.Pairs {
		switch g := games[p.First]; {
		case g.First != p.Second && g.Second != p.Second:
			differs([]ID{p.First, p.Second}, string(p.First+" meets "+p.Second))
		case g.First != p.First && h.event.rules.Colours != NoColours:
			f := core.Warningf(ErrWrongColours, "%s has White against %s, where the rules give the colours the other way round", p.First, p.Second)
			faults.Add(h.placed(f.For(p.First, p.Second)))
		}
	}
	for _, bye := range d.Byes {
		if _, ok := games[bye.Player]; ok {
			differs([]ID{bye.Player}, string(bye.Player+" has the bye"))
		}
	}
	return Faults(faults)
}

// explain adds to the first of the differences why the method rejects it, where the
// method can say so and paired the whole round by itself.
func (h *history) explain(ctx context.Context, differences Faults) error {
	rules := &h.event.rules
	byeByStandings := rules.Bye != ByeByMethod && len(h.judged.byes) > 0
	if len(differences) == 0 || rules.Gibson != (Gibson{}) || byeByStandings {
		return nil
	}
	v := h.whole().view()
	if v.Given == nil {
		return nil
	}
	departure, err := h.method.Departure(ctx, &v.Field, *v.Given)
	if departure == nil {
		return err
	}
	for _, f := range differences {
		if f.Code == ErrDiffers && slices.Contains(f.Players, v.id(departure.Player)) {
			f.Message += "; the bracket on " + Points(departure.Score).String() + " " + departure.Cause
			f.Article = departure.Article
			break
		}
	}
	return nil
}
