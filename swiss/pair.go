package swiss

import (
	"context"
	"errors"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// Request is the director's wishes for one round. The zero value has none.
type Request struct {
	// Pinned lists games that must be played. The rules give their colours.
	Pinned []Pair `json:"pinned,omitempty"`
	// Bye pins the pairing bye. The number of players must be odd.
	Bye ID `json:"bye,omitempty"`
	// Waivers accepts faults of the pins, such as a rematch.
	Waivers []Waiver `json:"waivers,omitempty"`
	// Adjourned pairs though results are outstanding. Those games count as
	// draws for this pairing (FIDE C.04.2, 3).
	Adjourned bool `json:"adjourned,omitempty"`
}

// Pair returns a draft of the next round, and changes nothing. The draft depends
// only on the event's facts and the request. In order:
//
//  1. Whoever has withdrawn, has reached Rules.Threshold or has a bye for the round
//     is left out.
//  2. The request's pinned games and bye are set aside.
//  3. If Rules.Bye says so, the bye is chosen from the standings.
//  4. If Rules.Gibson says so, each player who has clinched gets an opponent.
//  5. The round's method pairs the rest. Steps 3 and 4 take their first choice
//     that lets it.
//  6. If that is a dead end and Rules.Rematches is set, the method pairs all
//     who are not pinned with the fewest rematches.
//  7. The games get their tables: fixed ones first, the rest in the method's order.
//
// A [RoundRobin] has a fixed schedule, so takes no pins and skips steps 3, 4
// and 6. With nobody to pair the draft is empty; a lone player gets the bye.
//
// The error is ctx's if that ends first, [ErrDeadEnd] if no legal pairing
// exists, [ErrOutstanding] if results are missing, and [ErrFinished] after the
// last round.
func (e *Event) Pair(ctx context.Context, req Request) (Draft, error) {
	if f := e.checkNext(req.Adjourned); f != nil {
		return Draft{}, f
	}
	e = e.compact()
	h := e.history()
	d, err := h.draft(ctx, req)
	if err != nil {
		return Draft{}, err
	}
	round, faults := e.resolve(&d, h.seated...)
	if faults != nil {
		return Draft{}, faults
	}
	if faults := h.flag(&d, h.breaches(round)); faults != nil {
		return Draft{}, faults
	}
	d.Round, d.Adjourned, d.Basis = h.Round, req.Adjourned, e.basis()+round.seal(d.Waivers)
	d.Pairs = make([]Pair, len(round.games))
	for i, g := range round.games {
		d.Pairs[i] = Pair{Table: int(g.Table), First: e.facts.ID(g.Players[0]), Second: e.facts.ID(g.Players[1])}
	}
	for i := range d.Byes {
		d.Byes[i].Round = d.Round
	}
	for i := range d.Notes {
		n := &d.Notes[i]
		if article, ok := e.rules.Articles[n.Code]; ok {
			n.Article = article
		}
	}
	return d, nil
}

// checkNext returns why the event can have no next round now.
func (e *Event) checkNext(adjourned bool) *Fault {
	if f := e.beforeCut(); f != nil {
		return f
	}
	if e.rules.Rounds > 0 && e.facts.Started() >= e.rules.Rounds {
		return core.Faultf(ErrFinished, "all %d rounds have been paired", e.rules.Rounds)
	}
	if e.allFinished() {
		return core.Faultf(ErrFinished, "the threshold has left nobody to pair")
	}
	if f := checkSize(e.facts.Count(), e.facts.Started()+1); f != nil || adjourned {
		return f
	}
	return e.checkComplete()
}

// flag waives the faults that the draft's notes own up to, and returns the
// others that are not waived.
func (h *history) flag(d *Draft, faults Faults) Faults {
	if faults = unwaived(faults, d.Waivers); faults == nil {
		return nil
	}
	noted := map[subject]bool{}
	for _, n := range d.Notes {
		noted[subjectOf(n.Code, n.Players)] = true
	}
	for _, f := range faults {
		if noted[subjectOf(f.Code, f.Players)] {
			d.Waive(f)
		}
	}
	return unwaived(faults, d.Waivers)
}

// draft takes steps 2 to 6 of Event.Pair.
func (h *history) draft(ctx context.Context, req Request) (Draft, error) {
	if err := ctx.Err(); err != nil {
		return Draft{}, err
	}
	pins, f, err := h.pin(req)
	if err != nil {
		return Draft{}, err
	}
	h.pinned = pins.Pairs
	d, err := f.pairByRules(ctx)
	if err != nil {
		return Draft{}, err
	}
	d.Waivers = slices.Concat(d.Waivers, req.Waivers)
	return h.merge(pins, d)
}

func (f *Field) pairByRules(ctx context.Context) (Draft, error) {
	h := f.h
	rules := &h.event.rules
	if h.method.Scheduled() {
		return h.pairer.Pair(ctx, f)
	}
	gibson, err := h.gibson()
	if err != nil {
		return Draft{}, err
	}
	byeFirst := rules.Bye != ByeByMethod && len(f.members)%2 == 1
	f.fewestByes = byeFirst
	if byeFirst || gibson != nil {
		var d Draft
		if byeFirst {
			d, err = f.pairByeFirst(ctx, gibson)
		} else {
			d, err = f.pairGibson(ctx, gibson)
		}
		if !rules.Rematches || !errors.Is(err, ErrDeadEnd) {
			return d, err
		}
	}
	f.lenient = rules.Rematches
	d, err := h.pairer.Pair(ctx, f)
	return gibson.reportUnserved(d), err
}

// pin returns the pinned part of the round and the field without it.
func (h *history) pin(req Request) (Draft, *Field, error) {
	f := h.whole()
	if len(req.Pinned) == 0 && req.Bye == "" {
		return Draft{}, f, nil
	}
	if h.method.Scheduled() {
		return Draft{}, nil, invalid("Pinned", "a round robin has a fixed schedule, and takes no pins").InRound(h.Round)
	}
	var pins Draft
	var ids []ID
	for _, p := range req.Pinned {
		pair := f.Pair(p.First, p.Second)
		pair.Table = p.Table
		pins.Pairs, ids = append(pins.Pairs, pair), append(ids, p.First, p.Second)
		pins.Notes = append(pins.Notes, Note{Code: NotePinned, Players: []ID{pair.First, pair.Second}})
	}
	if req.Bye != "" {
		pins.Byes, ids = []Bye{{Player: req.Bye}}, append(ids, req.Bye)
		pins.Notes = append(pins.Notes, Note{Code: NoteBye, Reason: ReasonPinned, Players: []ID{req.Bye}})
	}
	round, faults := h.event.resolve(&pins)
	faults = slices.DeleteFunc(faults, func(f *Fault) bool { return f.Code == ErrMissingPlayer })
	if len(faults) == 0 {
		faults = unwaived(h.breaches(round), req.Waivers)
	}
	if req.Bye != "" && len(f.members)%2 == 0 {
		even := core.Faultf(ErrExtraBye, "the number of players is even, so %s's bye would force another", req.Bye)
		faults = append(faults, even.For(req.Bye).InRound(h.Round))
	}
	return pins, f.Without(ids...), faults.Err()
}

// merge joins a part of the round that was set aside with the rest, and puts
// the games in the method's order. A custom method's come last.
func (h *history) merge(part, rest Draft) (Draft, error) {
	rest.Byes, rest.Notes = slices.Concat(part.Byes, rest.Byes), slices.Concat(part.Notes, rest.Notes)
	if len(part.Pairs) == 0 {
		return rest, nil
	}
	rest.Pairs = slices.Concat(part.Pairs, rest.Pairs)
	boards, byFirst := make([]pairing.Pair, len(rest.Pairs)), make([]Pair, len(h.who))
	for i, p := range rest.Pairs {
		first, second := h.member(p.First), h.member(p.Second)
		if first == noMember || second == noMember || byFirst[first].First != "" {
			return rest, nil // a custom pairer's mistake, which Event.Pair reports
		}
		boards[i], byFirst[first] = pairing.Pair{First: int32(first), Second: int32(second)}, p
	}
	err := h.method.SortBoards(&h.whole().view().Field, boards)
	for i, b := range boards {
		rest.Pairs[i] = byFirst[b.First]
	}
	return rest, err
}
