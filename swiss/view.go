package swiss

import (
	"context"
	"errors"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// view is a [Field] as a method sees it: its players are numbered from 0.
type view struct {
	pairing.Field
	of *Field
	// who holds the player behind each number, and then any absent players that
	// the schedule names.
	who []ledger.Index
}

// view shares the history's players where it can, which a method only reads.
func (f *Field) view() *view {
	h := f.h
	v := &view{Field: h.Field, of: f, who: slices.Clip(h.who)}
	if len(f.members) < len(h.who) {
		part := make([]int32, len(f.members))
		v.who = make([]ledger.Index, len(f.members))
		for i, m := range f.members {
			part[i], v.who[i] = int32(m), h.who[m]
		}
		v.Field = *h.Part(part)
	}
	if f.fewestByes {
		v.Field = *v.ByFewestByes()
	}
	v.Rematches, v.Standings, v.Schedule, v.Given = f.lenient, v.standings, v.schedule, v.given()
	return v
}

// number returns that of a member, or pairing.Nobody if they are not in the field.
func (v *view) number(m member) int32 {
	if !v.Partial {
		return int32(m)
	}
	if i, found := slices.BinarySearch(v.of.members, m); found {
		return int32(i)
	}
	return pairing.Nobody
}

func (v *view) id(number int32) ID { return v.of.h.event.facts.ID(v.who[number]) }

func (v *view) standings() ([]int32, error) {
	ranked, err := v.of.h.ranking()
	order := make([]int32, 0, len(v.Players))
	for _, m := range ranked {
		if i := v.number(m); i != pairing.Nobody {
			order = append(order, i)
		}
	}
	return order, err
}

// given returns the field's part of the round that is being checked, if that part
// pairs the field among itself.
func (v *view) given() *pairing.Result {
	h := v.of.h
	if h.judged == nil {
		return nil
	}
	given, byes := pairing.Result{Bye: pairing.Nobody}, 0
	for _, g := range h.judged.games {
		if a, b := v.number(h.at[g.Players[0]]), v.number(h.at[g.Players[1]]); a != pairing.Nobody && b != pairing.Nobody {
			given.Pairs = append(given.Pairs, pairing.Pair{First: a, Second: b})
		}
	}
	for _, b := range h.judged.byes {
		if i := v.number(h.at[b.Player]); i != pairing.Nobody {
			given.Bye, byes = i, byes+1
		}
	}
	if byes > 1 || 2*len(given.Pairs)+byes != len(v.Players) {
		return nil
	}
	return &given
}

// pairBy is the Pair method of every built-in.
func (f *Field) pairBy(ctx context.Context, method pairing.Method) (Draft, error) {
	if fault := f.check(); fault != nil {
		return Draft{}, fault
	}
	v := f.view()
	res, err := method.Pair(ctx, &v.Field)
	if dead, ok := errors.AsType[*pairing.DeadEnd](err); ok {
		return Draft{}, v.deadEnd(dead.Stuck)
	} else if err != nil {
		return Draft{}, err
	}
	d := Draft{Pairs: make([]Pair, len(res.Pairs)), Notes: v.notes(res.Notes)}
	facts, seated := &f.h.event.facts, make([]ledger.Index, 0, 2*len(res.Pairs))
	for _, p := range res.Pairs {
		seated = append(seated, v.who[p.First], v.who[p.Second])
	}
	for i := range d.Pairs {
		d.Pairs[i] = Pair{First: facts.ID(seated[2*i]), Second: facts.ID(seated[2*i+1])}
	}
	f.h.seated = seated
	addByes := func(kind ByeKind, players ...int32) {
		for _, id := range v.appendIDs(nil, players...) {
			d.Byes = append(d.Byes, Bye{Player: id, Kind: kind})
		}
	}
	addByes(PairingBye, res.Bye)
	addByes(PairingBye, res.Unopposed...)
	addByes(Rest, res.Resting...)
	return d, nil
}

// appendIDs passes over pairing.Nobody.
func (v *view) appendIDs(ids []ID, numbers ...int32) []ID {
	for _, i := range numbers {
		if i != pairing.Nobody {
			ids = append(ids, v.id(i))
		}
	}
	return ids
}

func (v *view) notes(notes []pairing.Note) []Note {
	if len(notes) == 0 {
		return nil
	}
	list, block := make([]Note, len(notes)), make([]ID, 0, 2*len(notes)) // one block holds all the Players
	for i, n := range notes {
		list[i] = Note{Code: n.Code, Reason: Reason(n.Reason), Others: v.appendIDs(nil, n.Others...), Score: Points(n.Score), Article: n.Article}
		start := len(block)
		block = v.appendIDs(block, n.Player, n.Other)
		if len(block) > start {
			list[i].Players = slices.Clip(block[start:])
		}
		if n.Instead != pairing.Nobody {
			list[i].Instead = v.id(n.Instead)
		}
	}
	return list
}

func (v *view) deadEnd(numbers []int32) *Fault {
	h, stuck := v.of.h, v.appendIDs(nil, numbers...)
	mayHaveBye := func(m member) bool { return !h.barredFromBye(m) }
	f := core.Faultf(ErrDeadEnd, "no legal pairing exists: %s cannot all be given an opponent or the bye", listIDs(stuck))
	switch {
	case len(stuck) == 1:
		f.Message = "no legal pairing exists: " + string(stuck[0]) + " can be given neither an opponent nor the bye"
	case len(v.Players)%2 == 1 && !slices.ContainsFunc(v.of.members, mayHaveBye):
		f.Message, f.Want = "no legal pairing exists: the round needs a bye, and every player is barred from the bye", "bye"
	}
	return h.event.rules.cite(f.For(stuck...).InRound(v.Round))
}
