package swiss

import (
	"context"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// Gibson is the rule that keeps a player who can no longer be caught from
// deciding the other prizes. Those who have clinched meet each other first. One
// who is left meets the best-placed legal opponent who is out of the prizes, or
// if there is none the lowest-placed legal opponent, which a note reports. The
// zero value is off. It needs Rules.Rounds.
type Gibson struct {
	// Prizes is the number of places that win one.
	Prizes int `json:"prizes"`
	// Places is the number of top places that can be clinched; 0 is 1.
	Places int `json:"places,omitempty"`
	// Swing, if above 0, is the most by which the spread between two players
	// can close in a round. It settles whether an exact catch-up on points is
	// enough, so spread must be the first tie-break.
	Swing int `json:"swing,omitempty"`
	// From is the first round in which the rule applies; 0 is 1.
	From int `json:"from,omitempty"`
	// Rematches lets a clinched player meet again one who has clinched or is out
	// of the prizes, which the draft flags.
	Rematches bool `json:"rematches,omitempty"`
}

func (g Gibson) check(rules *Rules, faults *core.Collector) {
	if g == (Gibson{}) {
		return
	}
	if g.Prizes < 1 || g.Places < 0 || g.Swing < 0 || g.Swing > 4*maxGameScore || g.From < 0 {
		faults.Add(invalid("Gibson", "the rule needs at least one prize, no negative number and a swing up to %d", 4*maxGameScore))
	}
	if rules.Rounds == 0 {
		faults.Add(invalid("Gibson", "nobody can clinch a place unless the rounds are announced"))
	}
	if g.Swing > 0 && !ranksBySpread(rules.TieBreaks) {
		faults.Add(invalid("Gibson.Swing", "a bound on spread needs spread as the first tie-break"))
	}
}

// gibsonRound is who has clinched and who is out of the prizes, by member.
type gibsonRound struct{ clinched, out []bool }

// gibson returns nil unless the rule applies to a player of this round.
func (h *history) gibson() (*gibsonRound, error) {
	rule := h.event.rules.Gibson
	if rule == (Gibson{}) || h.Round < rule.From {
		return nil, nil
	}
	table, err := h.standings()
	if err != nil {
		return nil, err
	}
	g := &gibsonRound{clinched: make([]bool, len(h.who)), out: make([]bool, len(h.who))}
	for _, p := range h.event.prospects(rule, table) {
		if m := h.member(p.Player); m >= 0 {
			g.clinched[m], g.out[m] = p.Clinched, p.OutOfPrizes
		}
	}
	if !slices.Contains(g.clinched, true) {
		return nil, nil
	}
	return g, nil
}

// pairGibson finds the best-placed clinched player an opponent, and pairs the
// rest in the same way.
func (f *Field) pairGibson(ctx context.Context, g *gibsonRound) (Draft, error) {
	h := f.h
	if g == nil || !slices.ContainsFunc(f.members, func(m member) bool { return g.clinched[m] }) {
		return h.pairer.Pair(ctx, f)
	}
	order, err := f.byStandings()
	if err != nil {
		return Draft{}, err
	}
	leader := order[slices.IndexFunc(order, func(m member) bool { return g.clinched[m] })]
	var clinched, out, contenders []member
	for _, m := range order {
		switch {
		case m == leader || !g.allows(h, leader, m):
		case g.clinched[m]:
			clinched = append(clinched, m)
		case g.out[m]:
			out = append(out, m)
		default:
			contenders = append(contenders, m)
		}
	}
	slices.Reverse(contenders)
	d, fits, err := f.firstThatFits(ctx, slices.Concat(clinched, out, contenders), func(m member) (Draft, error) {
		rest, err := f.without(leader, m).pairGibson(ctx, g)
		if err != nil {
			return Draft{}, err
		}
		notes := []Note{g.note(h, leader, m)}
		if h.breach(leader, m) == ErrRematch {
			notes = append(notes, Note{Code: NoteRematch, Reason: ReasonStandings, Players: []ID{h.id(leader), h.id(m)}})
		}
		return h.merge(Draft{Pairs: []Pair{h.pair(leader, m)}, Notes: notes}, rest)
	})
	if !fits {
		d = g.reportUnserved(f, d)
	}
	return d, err
}

// allows reports whether the rule may give a clinched player this opponent.
func (g *gibsonRound) allows(h *history, leader, m member) bool {
	if h.event.rules.Gibson.Rematches && (g.clinched[m] || g.out[m]) {
		return !h.banned(leader, m) && !h.clash(leader, m)
	}
	return h.breach(leader, m) == ""
}

func (g *gibsonRound) note(h *history, leader, opponent member) Note {
	n := Note{Code: NoteGibson, Reason: ReasonFallback, Players: []ID{h.id(leader), h.id(opponent)}}
	if g.clinched[opponent] {
		n.Reason = ReasonBothClinched
	} else if g.out[opponent] {
		n.Reason = ReasonOutOfPrizes
	}
	return n
}

// reportUnserved adds a note for each game that the method itself had to give
// a clinched player.
func (g *gibsonRound) reportUnserved(f *Field, d Draft) Draft {
	if g == nil {
		return d
	}
	for _, p := range d.Pairs {
		switch a, b := f.h.member(p.First), f.h.member(p.Second); {
		case a < 0 || b < 0: // a custom method's mistake, which Event.Pair reports
		case g.clinched[a]:
			d.Notes = append(d.Notes, g.note(f.h, a, b))
		case g.clinched[b]:
			d.Notes = append(d.Notes, g.note(f.h, b, a))
		}
	}
	return d
}
