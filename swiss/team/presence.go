package team

import (
	"slices"

	"github.com/arbiter/arbiter/swiss"
)

// Seat puts a team into the round under way, as [swiss.Event.Seat] does.
func (e *Event) Seat(team swiss.ID) error { return e.teams.Seat(team) }

// Withdraw takes a team out of the event now, as [swiss.Event.Withdraw] does. If its
// match is under way, the finished boards stand and it forfeits the others; a
// report replaces such a forfeit.
func (e *Event) Withdraw(team swiss.ID) error { return e.leave(team, (*swiss.Event).Withdraw) }

// WithdrawAfter notes that a team will leave after a round.
func (e *Event) WithdrawAfter(round int, team swiss.ID) error {
	return e.teams.WithdrawAfter(round, team)
}

// Reenter brings a team back, as [swiss.Event.Reenter] does.
func (e *Event) Reenter(team swiss.ID) error {
	return e.change(func(next *Event) error { return next.teams.Reenter(team) })
}

// Disqualify expels a team, as [swiss.Event.Disqualify] does. A match under way ends
// as for [Event.Withdraw].
func (e *Event) Disqualify(team swiss.ID) error { return e.leave(team, (*swiss.Event).Disqualify) }

// UndoDisqualify takes back a disqualification, as [swiss.Event.UndoDisqualify] does.
// Boards that it forfeited stay so until they are reported.
func (e *Event) UndoDisqualify(team swiss.ID) error {
	return e.change(func(next *Event) error { return next.teams.UndoDisqualify(team) })
}

// leave ends a team's match if some of its boards have results, since the derived
// event would forfeit the whole, and then takes the team out.
func (e *Event) leave(team swiss.ID, takeOut func(*swiss.Event, swiss.ID) error) error {
	return e.change(func(next *Event) error {
		for number := e.Round(); number <= len(e.rounds); number++ {
			if err := next.forfeitRest(number, team); err != nil {
				return err
			}
		}
		return takeOut(&next.teams, team)
	})
}

// forfeitRest gives a team's opponents every board that has no result, and the match
// if it is then level and needs a winner.
func (e *Event) forfeitRest(round int, team swiss.ID) error {
	old := e.round(round).sheets[team]
	if old == nil {
		return nil
	}
	match := e.matchesByTeam(round)[team]
	if match.Outcome != swiss.Pending {
		return nil
	}
	other := 1 - slices.Index(old.teams[:], team)
	s := old.clone()
	for i := range s.boards {
		if b := &s.boards[i]; b.Outcome == swiss.Pending {
			b.Outcome, b.Winner, b.ByWithdrawal = swiss.Forfeit, teamsOf(*b)[other], true
		}
	}
	e.ownRound(round)
	if err := e.settle(round, match, s, true); err != nil {
		return err
	}
	if result := s.result(&e.rules); e.needsDecider(round, result) {
		result.Winner = s.teams[other]
		return e.enterMatch(round, result, true)
	}
	return nil
}
