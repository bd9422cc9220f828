package team

import (
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Standings returns the teams by the primary score and then by the tie-breaks. A
// match counts once it has its result.
func (e *Event) Standings() (tiebreak.Standings, error) {
	return tiebreak.Rank(e.Crosstable(), e.teams.Rules().TieBreaks)
}

// StandingsAfter returns the standings as of the end of a round that has started, or
// as of round 0.
func (e *Event) StandingsAfter(round int) (tiebreak.Standings, error) {
	then, err := e.teams.StandingsAfter(round)
	if err != nil {
		return then, err
	}
	ct := e.Crosstable().AsOf(round)
	for i := range ct.Players {
		if p := &ct.Players[i]; p.Disqualified {
			_, placedThen := then.Row(p.ID)
			p.Disqualified = !placedThen
		}
	}
	return tiebreak.Rank(ct, then.TieBreaks)
}

// Crosstable returns the rounds so far with both scores and the boards, to rank by
// other tie-breaks or to print.
func (e *Event) Crosstable() tiebreak.Crosstable {
	ct := e.teams.Crosstable()
	for _, team := range ct.Players {
		for i, entry := range team.Rounds {
			s := e.round(i + 1).sheets[team.ID]
			// A match that one team forfeited is the same on every board, whoever was there.
			if s == nil || entry.Outcome != swiss.Played && entry.Scored == 0 && entry.Conceded == 0 {
				continue
			}
			side := 0
			if s.teams[1] == team.ID {
				side = 1
			}
			boards := make([]swiss.Points, len(s.boards))
			for b := range boards {
				boards[b] = e.rules.points(&s.boards[b])[side]
			}
			team.Matches[i].Boards = boards
		}
	}
	return ct
}

// Cut returns the teams that go on to the knockout, as [swiss.Event.Cut] does.
func (e *Event) Cut() (swiss.Cut, error) {
	ranked, err := e.ranked()
	if err != nil {
		return swiss.Cut{}, err
	}
	return ranked.Cut()
}

// StartCut ends the Swiss rounds and draws the bracket. Its matches are reported like
// any others, in rounds that are numbered on from the last Swiss round.
func (e *Event) StartCut(cut swiss.Cut) error { return e.teams.StartCut(cut) }

// UndoCut takes back the cut, unless it has results.
func (e *Event) UndoCut() error {
	return e.change(func(next *Event) error { return next.teams.UndoCut() })
}

// Places returns the teams of the cut by how far they have come, then the others by
// the standings.
func (e *Event) Places() ([]swiss.Place, error) {
	ranked, err := e.ranked()
	if err != nil {
		return nil, err
	}
	return ranked.Places()
}

// ranked returns the derived event with one tie-break in place of its own, which puts
// the teams in the order that they have once the boards are counted too.
func (e *Event) ranked() (*swiss.Event, error) {
	table, err := e.Standings()
	if err != nil {
		return nil, err
	}
	ranked := e.Swiss()
	rules := ranked.Rules()
	rules.TieBreaks, rules.Gibson = tiebreak.List{byRank{&table}}, swiss.Gibson{}
	return ranked, ranked.SetRules(rules)
}

// byRank is a team's rank in a table, as a tie-break.
type byRank struct{ table *tiebreak.Standings }

func (byRank) Name() string     { return "rank-with-boards" }
func (byRank) LowerFirst() bool { return true }

func (b byRank) Value(s tiebreak.Subject) tiebreak.Value {
	row, _ := b.table.Row(s.ID())
	return tiebreak.Int(row.Rank)
}
