package swiss

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/tiebreak"
)

// In the last round, what tie-breaks and the other games can do depends on the
// pairing. Gibson.Exact first finds by points who may have clinched and who may be
// out of the prizes, and then judges each such claim on a whole round.

// Nearly every claim is settled by a short search. A round may have a few long
// ones besides, which bounds the steps of all its trials together.
const (
	shortSearch  = 100_000
	longSearch   = 1_500_000
	longSearches = 6
)

// decisionsIn returns whether the places of some members are decided in a round,
// searching further if that stays open.
func (g *gibsonRound) decisionsIn(round *Event, places int, members []member) ([]tiebreak.Decision, error) {
	ct, list := g.crosstableOf(round), round.rules.TieBreaks
	q := round.query(tiebreak.Query{Places: places, Players: core.IDs(members, g.h.id), Swing: g.Swing, Steps: shortSearch})
	decisions, err := tiebreak.Decisions(ct, list, q)
	for i, d := range decisions {
		if d.Exact || g.searched == longSearches {
			continue
		}
		g.searched++
		q.Players, q.Steps = []ID{d.Player}, longSearch
		further, err := tiebreak.Decisions(ct, list, q)
		if err != nil {
			return nil, err
		}
		decisions[i] = further[0]
	}
	return decisions, err
}

// crosstableOf returns that of a trial, good until the next call. The trials share
// one, since they differ only in its last round.
func (g *gibsonRound) crosstableOf(round *Event) tiebreak.Crosstable {
	ofTeams := round.rules.GamePoints != nil // whose round has more to it than an entry
	if g.crosstable.Players == nil || ofTeams {
		g.crosstable = round.Crosstable()
		return g.crosstable
	}
	awards, last := round.rules.awards(), g.h.Round
	for _, p := range g.crosstable.Players {
		p.Rounds[last-1] = round.entry(&awards, last, round.known(p.ID))
	}
	return g.crosstable
}

// markChances marks the members who have clinched, or are out of the prizes,
// under some pairing of the last round as far as points can tell. It errs on the
// side of a chance.
func (g *gibsonRound) markChances(table *tiebreak.Standings) {
	h := g.h
	e := h.event
	awards := e.rules.awards()
	// Where the two sides of a game score differently, each bound takes the side
	// that leaves the chance open.
	var low, high [3]Points
	for v := range low {
		low[v], high[v] = min(awards.played[0][v], awards.played[1][v]), max(awards.played[0][v], awards.played[1][v])
	}
	if e.rules.NoDraws {
		high[tiebreak.Draw] = high[tiebreak.Win]
	}
	// Everyone's final points after each result, sorted.
	var lost, drawn, won, wonAtLeast []Points
	sure, adjustments := make([]Points, len(h.who)), e.adjustmentsToCome()
	for _, row := range table.Rows {
		p := e.known(row.Player)
		points, gain, gainAtLeast := row.Points+adjustments[p], high, low[tiebreak.Win]
		if m := h.at[p]; m != noMember {
			sure[m] = points
		} else {
			gainAtLeast = awards.bye[ZeroBye]
			if kind, ok := e.byeToCome(p, h.Round); ok {
				gainAtLeast = awards.bye[kind]
			}
			gain = [3]Points{gainAtLeast, gainAtLeast, gainAtLeast}
		}
		lost, drawn = append(lost, points+gain[tiebreak.Loss]), append(drawn, points+gain[tiebreak.Draw])
		won, wonAtLeast = append(won, points+gain[tiebreak.Win]), append(wonAtLeast, points+gainAtLeast)
	}
	for _, list := range [][]Points{lost, drawn, won, wonAtLeast} {
		slices.Sort(list)
	}
	reach := func(sorted []Points, points Points) int {
		below, _ := slices.BinarySearch(sorted, points)
		return len(sorted) - below
	}
	// The pairing bye can keep one more player above a contender. It can also keep
	// one from passing a leader, or from being passed by one.
	byes := len(h.who) % 2
	spared := 0
	if awards.bye[PairingBye] < high[tiebreak.Win] || g.places() > 1 {
		spared = byes
	}
	for m, points := range sure {
		least, most := points+high[tiebreak.Loss], points+low[tiebreak.Win]
		// Of the others who can end above the member, some never end below. The rest
		// can do either, and so change the member's place.
		canBeAbove, above := reach(wonAtLeast, least+1)-1-spared, reach(lost, most)
		if canBeAbove <= above && canBeAbove < g.places() {
			g.clinched[m] = maybe
		}
		// A game keeps one player up with a winning member, whatever its result,
		// only if a win takes either there and a draw one of them.
		if above+min(reach(drawn, most)-above, (reach(won, most)-above)/2)+byes >= g.Prizes {
			g.out[m] = maybe
		}
	}
}

// bearsOut reports whether, in the round that a choice leads to, the leader has
// clinched and the opponent is what the choice takes them for.
func (s *gibsonSearch) bearsOut(d Draft, c gibsonChoice) (bool, error) {
	if s.clinched[s.leader] == yes && c.holds == yes {
		return true, nil
	}
	round, ok := s.started(d)
	if !ok {
		return true, nil // a custom method's mistake, which Event.Pair reports
	}
	if c.holds == maybe && c.reason == ReasonOutOfPrizes {
		out, err := s.outOfPrizes(round, []member{c.opponent})
		if len(out) == 0 {
			s.contends = append(s.contends, c.opponent)
			return false, err
		}
	}
	leaders := []member{s.leader}
	if c.reason == ReasonBothClinched {
		leaders = append(leaders, c.opponent)
	}
	if leaders = slices.DeleteFunc(leaders, func(m member) bool { return s.clinched[m] == yes }); len(leaders) == 0 {
		return true, nil
	}
	decisions, err := s.decisionsIn(round, s.places(), leaders)
	return !slices.ContainsFunc(decisions, func(d tiebreak.Decision) bool { return d.Place == 0 }), err
}

// outOfPrizes returns those of some members who are out of the prizes in a round.
func (s *gibsonSearch) outOfPrizes(round *Event, members []member) (out []member, err error) {
	decisions, err := s.decisionsIn(round, s.Prizes, members)
	for i, d := range decisions {
		if d.Out {
			out = append(out, members[i])
		}
	}
	return out, err
}

// started returns the event with a round under way: a pairing of the field, and
// what was set aside before it. Whoever has no game has the bye.
func (s *gibsonSearch) started(field Draft) (*Event, bool) {
	h := s.h
	d := Draft{Pairs: slices.Concat(h.pinned, s.games, field.Pairs)}
	plays := make([]bool, len(h.who))
	for _, p := range d.Pairs {
		for _, id := range [...]ID{p.First, p.Second} {
			if m := h.member(id); m != noMember {
				plays[m] = true
			}
		}
	}
	for m := range member(len(plays)) {
		if !plays[m] {
			d.Byes = append(d.Byes, Bye{Player: h.id(m)})
		}
	}
	round, faults := h.event.resolve(&d)
	if faults != nil {
		return nil, false
	}
	next := h.event.Clone()
	next.facts.Start(round.games, round.byes)
	return next, true
}

// passedOver returns those who may be out of the prizes and would have come before
// the opponent chosen, had the leader been free to meet them.
func (s *gibsonSearch) passedOver(c gibsonChoice) (ids []ID) {
	before := s.order
	if c.reason == ReasonOutOfPrizes {
		before = before[:slices.Index(before, c.opponent)]
	}
	for _, m := range before {
		if m != s.leader && m != c.opponent && s.out[m] != no && !slices.Contains(s.contends, m) {
			ids = append(ids, s.h.id(m))
		}
	}
	return ids
}

// confirmPassedOver strikes from the notes of a whole round those who are not out of
// the prizes in it. Most trials are thrown away, so only the one that stands is asked.
func (s *gibsonSearch) confirmPassedOver(d Draft) error {
	var doubtful []member
	unproved := map[ID]bool{}
	for _, n := range d.Notes {
		for _, id := range n.Others {
			if m := s.h.member(id); n.Code == NoteGibson && m != noMember && s.out[m] == maybe && !unproved[id] {
				doubtful, unproved[id] = append(doubtful, m), true
			}
		}
	}
	if len(doubtful) == 0 {
		return nil
	}
	round, ok := s.started(d)
	if !ok {
		return nil // a custom method's mistake, which Event.Pair reports
	}
	out, err := s.outOfPrizes(round, doubtful)
	for _, m := range out {
		delete(unproved, s.h.id(m))
	}
	for i, n := range d.Notes {
		if n.Code == NoteGibson {
			kept := slices.DeleteFunc(n.Others, func(id ID) bool { return unproved[id] })
			d.Notes[i].Others = append([]ID(nil), kept...) // nil if none is left
		}
	}
	return err
}
