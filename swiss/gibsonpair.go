package swiss

import (
	"context"
	"errors"
	"reflect"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
	"github.com/arbiter/arbiter/tiebreak"
)

// certainty is what is known of a claim before the round is paired.
type certainty uint8

const (
	no    certainty = iota
	maybe           // it depends on who meets whom
	yes
)

// gibsonRound is the Gibson rule at work on one round.
type gibsonRound struct {
	Gibson
	h             *history
	clinched, out []certainty // by member

	games    []Pair // given to the leaders above the one at hand
	left     []bool // by member: a leader who is left to the method
	trials   int    // rounds that may still be paired on the chance that they serve
	searched int    // long searches so far
	// wary is set by the first dead end. From then on an opponent is tried only if
	// the rest can be matched.
	wary bool

	crosstable tiebreak.Crosstable // with the round that was last judged
}

// gibson returns nil unless the rule may apply to a player of this round.
func (h *history) gibson() (*gibsonRound, error) {
	rule := h.event.rules.Gibson
	if rule == (Gibson{}) || h.Round < rule.From {
		return nil, nil
	}
	table, err := h.standings()
	if err != nil {
		return nil, err
	}
	n := len(h.who)
	g := &gibsonRound{Gibson: rule, h: h, clinched: make([]certainty, n), out: make([]certainty, n), left: make([]bool, n)}
	if rule.Exact && h.Round == h.Rounds {
		g.markChances(table)
	}
	for _, p := range h.event.prospects(rule, table, rule.Exact) {
		m := h.member(p.Player)
		if m != noMember && p.Clinched {
			g.clinched[m] = yes
		}
		if m != noMember && p.OutOfPrizes {
			g.out[m] = yes
		}
	}
	if n == 0 || slices.Max(g.clinched) == no {
		return nil, nil
	}
	g.trials = min(max(2048/n, 8), 64)
	return g, nil
}

// pairGibson finds the best-placed clinched player an opponent, and pairs the
// rest in the same way.
func (f *Field) pairGibson(ctx context.Context, g *gibsonRound) (Draft, error) {
	if g == nil || !slices.ContainsFunc(f.members, g.awaitsOpponent) {
		return f.h.pairer.Pair(ctx, f)
	}
	order, err := f.byStandings()
	if err != nil {
		return Draft{}, err
	}
	s := gibsonSearch{gibsonRound: g, field: f, order: order, leader: order[slices.IndexFunc(order, g.awaitsOpponent)]}
	if d, found, err := s.run(ctx); found || err != nil {
		return d, err
	}
	if g.clinched[s.leader] == yes && g.Fallback == FallbackLowest {
		d, err := s.byMethod(ctx)
		return g.reportUnserved(d), err
	}
	return s.leaveToMethod(ctx)
}

func (g *gibsonRound) awaitsOpponent(m member) bool {
	return !g.left[m] && (g.clinched[m] == yes || g.clinched[m] == maybe && g.trials > 0)
}

// gibsonSearch is the search for one leader's opponent.
type gibsonSearch struct {
	*gibsonRound
	field  *Field
	order  []member // the field by the standings
	leader member

	stuck    map[member]bool // opponents who leave the rest no pairing
	matched  bool            // stuck holds all whom a matching can show
	contends []member        // opponents who would not be out of the prizes
	own      *Draft          // the method's pairing of the whole field
}

// gibsonChoice is an opponent, and on what ground.
type gibsonChoice struct {
	opponent member
	reason   Reason
	holds    certainty
}

// choices returns the leader's opponents in the order of the rule.
func (s *gibsonSearch) choices() []gibsonChoice {
	var clinched, out, fallbacks []gibsonChoice
	for _, m := range s.order {
		breach := s.h.breach(s.leader, m)
		if m == s.leader || breach != "" && (!s.Rematches || s.h.banned(s.leader, m) || s.h.clash(s.leader, m)) {
			continue
		}
		if s.clinched[m] != no {
			clinched = append(clinched, gibsonChoice{m, ReasonBothClinched, s.clinched[m]})
		}
		if s.out[m] != no {
			out = append(out, gibsonChoice{m, ReasonOutOfPrizes, s.out[m]})
		}
		if breach == "" && s.Fallback == FallbackLowest {
			fallbacks = append(fallbacks, gibsonChoice{m, ReasonFallback, yes})
		}
	}
	slices.Reverse(fallbacks)
	return slices.Concat(clinched, out, fallbacks)
}

// run tries the choices in turn, and returns the first round that bears one out.
func (s *gibsonSearch) run(ctx context.Context) (d Draft, found bool, err error) {
	s.stuck = map[member]bool{}
	for _, c := range s.choices() {
		if err := s.findStuck(ctx); err != nil {
			return Draft{}, false, err
		}
		// Once the trials are spent, only an opponent who is sure to serve is tried.
		lastTry := s.trials <= 0 || c.reason == ReasonFallback
		if s.stuck[c.opponent] || s.trials <= 0 && c.holds == maybe {
			continue
		}
		d, err := s.pairWith(ctx, c.opponent)
		if errors.Is(err, ErrDeadEnd) {
			if err := s.meetDeadEnd(ctx, c.opponent, err); err != nil || s.Exact && s.trials < -maxDeadEnds {
				return Draft{}, false, err
			}
			continue
		} else if err != nil {
			return Draft{}, false, err
		}
		serves, err := s.bearsOut(d, c)
		if err != nil {
			return Draft{}, false, err
		}
		if serves {
			return s.explained(d, c)
		}
		s.trials--
		if lastTry {
			break
		}
	}
	return Draft{}, false, nil
}

// maxDeadEnds bounds, beyond the trials, the dead ends that no matching foresees,
// such as those of a custom method. Without Gibson.Exact every choice is tried.
const maxDeadEnds = 32

// pairWith pairs the field with the leader against an opponent.
func (s *gibsonSearch) pairWith(ctx context.Context, opponent member) (Draft, error) {
	game := s.h.pair(s.leader, opponent)
	s.games = append(s.games, game)
	rest, err := s.field.without(s.leader, opponent).pairGibson(ctx, s.gibsonRound)
	s.games = s.games[:len(s.games)-1]
	if err != nil {
		return Draft{}, err
	}
	return s.h.merge(Draft{Pairs: []Pair{game}}, rest)
}

// explained puts the notes of a choice before the others.
func (s *gibsonSearch) explained(d Draft, c gibsonChoice) (_ Draft, found bool, err error) {
	players := []ID{s.h.id(s.leader), s.h.id(c.opponent)}
	notes := []Note{{Code: NoteGibson, Reason: c.reason, Players: players}}
	if s.Exact && c.reason != ReasonBothClinched {
		notes[0].Others = s.passedOver(c)
	}
	if s.h.breach(s.leader, c.opponent) == ErrRematch {
		notes = append(notes, Note{Code: NoteRematch, Reason: ReasonStandings, Players: slices.Clone(players)})
	}
	d.Notes = append(notes, d.Notes...)
	if len(s.games) == 0 { // no leader above can turn the round down
		err = s.confirmPassedOver(d)
	}
	return d, err == nil, err
}

// meetDeadEnd notes an opponent who leaves the rest no pairing. It returns an
// error if the field has none whomever the leader meets.
func (s *gibsonSearch) meetDeadEnd(ctx context.Context, opponent member, deadEnd error) error {
	s.stuck[opponent], s.wary = true, true
	s.trials--
	if err := s.findStuck(ctx); err != nil {
		return err
	}
	if noPairing := s.matched && len(s.stuck) == len(s.order)-1; noPairing && len(s.games) > 0 {
		return deadEnd // the leader above chooses again, and needs no names
	}
	_, err := s.byMethod(ctx)
	return err
}

// byMethod returns the method's own pairing of the field.
func (s *gibsonSearch) byMethod(ctx context.Context) (Draft, error) {
	if s.own == nil {
		d, err := s.h.pairer.Pair(ctx, s.field)
		if err != nil {
			return Draft{}, err
		}
		s.own = &d
	}
	return *s.own, nil
}

// findStuck finds with one matching the opponents who would leave the rest no
// legal games, where trying them would take a pairing each. Without the leader the
// field and its bye are an odd number, and those whom a matching of all the others
// can leave out are the Exposable part of its Gallai-Edmonds decomposition.
func (s *gibsonSearch) findStuck(ctx context.Context) error {
	if !s.wary || s.matched || !isBuiltIn(reflect.TypeOf(s.h.pairer)) { // a custom method may own up to rematches
		return nil
	}
	rest := s.field.without(s.leader).members
	bye := int32(len(rest))
	var m matching.Matcher
	unmatched, err := m.Maximum(ctx, matching.Graph{N: len(rest) + len(s.order)%2, Allowed: func(u, v int32) bool {
		if u == bye || v == bye {
			return true
		}
		a, b := rest[u], rest[v]
		return s.h.breach(a, b) == "" || s.Rematches && max(s.clinched[a], s.clinched[b]) != no && !s.h.banned(a, b)
	}})
	if err != nil {
		return err
	}
	for v, opponent := range rest {
		if part, _ := m.Part(int32(v)); unmatched > 1 || part != matching.Exposable {
			s.stuck[opponent] = true
		}
	}
	s.matched = true
	return nil
}

// leaveToMethod pairs the field with no opponent set aside for the leader. If the
// leader has clinched for certain, a note says whom that gave them.
func (s *gibsonSearch) leaveToMethod(ctx context.Context) (Draft, error) {
	s.left[s.leader] = true
	d, err := s.field.pairGibson(ctx, s.gibsonRound)
	s.left[s.leader] = false
	id := s.h.id(s.leader)
	noted := slices.ContainsFunc(d.Notes, func(n Note) bool { return n.Code == NoteGibson && slices.Contains(n.Players, id) })
	at := slices.IndexFunc(d.Pairs, func(p Pair) bool { return p.First == id || p.Second == id })
	if at >= 0 && !noted {
		d.Notes = s.noteUnserved(d.Notes, d.Pairs[at])
	}
	return d, err
}

// reportUnserved adds a note for each game that the method itself had to give
// a clinched player.
func (g *gibsonRound) reportUnserved(d Draft) Draft {
	if g == nil {
		return d
	}
	for _, p := range d.Pairs {
		d.Notes = g.noteUnserved(d.Notes, p)
	}
	return d
}

func (g *gibsonRound) noteUnserved(notes []Note, game Pair) []Note {
	leader, opponent := g.h.member(game.First), g.h.member(game.Second)
	if leader == noMember || opponent == noMember {
		return notes // a custom method's mistake, which Event.Pair reports
	}
	if g.clinched[leader] != yes {
		leader, opponent = opponent, leader
	}
	if g.clinched[leader] != yes {
		return notes
	}
	n := Note{Code: NoteGibson, Reason: ReasonFallback, Players: []ID{g.h.id(leader), g.h.id(opponent)}}
	if g.clinched[opponent] == yes {
		n.Reason = ReasonBothClinched
	} else if g.out[opponent] == yes {
		n.Reason = ReasonOutOfPrizes
	}
	return append(notes, n)
}
