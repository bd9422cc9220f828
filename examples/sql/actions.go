package main

import (
	"slices"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
)

var (
	errNoAction = &swiss.Fault{Code: "no-action", Message: "there is no such action"}
	errStale    = &swiss.Fault{Code: "stale", Message: "the request does not name the event's present revision; look at it again"}
)

// request is the body of POST /events/{id}/{action}. Each action reads its own fields.
type request struct {
	Revision int64 `json:"revision"` // the one that the sender was looking at

	Round   int             `json:"round"`
	Table   int             `json:"table"`
	Match   bracket.MatchID `json:"match"` // of the cut, in place of Round
	Result  swiss.Result    `json:"result"`
	Player  swiss.ID        `json:"player"`
	Other   swiss.ID        `json:"other"`
	Waivers []swiss.Waiver  `json:"waivers"`
	Draft   swiss.Draft     `json:"draft"`
	Entrant swiss.Player    `json:"entrant"`
}

// apply makes a change. The transaction keeps two requests from mixing, but not a
// scorekeeper from acting on a page that is out of date. For that there are two rules:
//
//   - A report never replaces a result that someone entered, so it needs no revision,
//     and scorekeepers at different tables never get in each other's way.
//   - Anything else must have been meant for the event as it is now.
func apply(st stored, action string, r request) error {
	if action == "report" {
		return report(st.event, r)
	}
	do, known := actions[action]
	switch {
	case !known:
		return errNoAction
	case r.Revision != st.revision:
		return errStale
	}
	return do(st.event, r)
}

var actions = map[string]func(*swiss.Event, request) error{
	"start":      func(ev *swiss.Event, r request) error { return ev.Start(r.Draft) },
	"undo":       func(ev *swiss.Event, r request) error { return ev.Undo(r.Round) },
	"enter":      func(ev *swiss.Event, r request) error { return ev.Enter(r.Entrant) },
	"withdraw":   func(ev *swiss.Event, r request) error { return ev.Withdraw(r.Player) },
	"disqualify": func(ev *swiss.Event, r request) error { return ev.Disqualify(r.Player) },
	"set-table":  func(ev *swiss.Event, r request) error { return ev.SetTable(r.Round, r.Player, r.Table) },
	"swap-seats": func(ev *swiss.Event, r request) error { return ev.SwapSeats(r.Round, r.Player, r.Other, r.Waivers...) },
	"correct":    correct,
	"start-cut":  startCut,
}

func report(ev *swiss.Event, r request) error {
	if r.Match == (bracket.MatchID{}) {
		return ev.Report(r.Round, r.Result)
	}
	// In double elimination two players may meet again, so the match goes by its name.
	cut, before := ev.Bracket(), ev.CutRecord().Games
	if err := ev.CorrectCutMatch(r.Match, r.Result); err != nil {
		return err
	}
	if cut.Reported(r.Match) && !slices.Equal(before, ev.CutRecord().Games) {
		return &swiss.Fault{Code: swiss.ErrReported, Players: []swiss.ID{r.Result.First, r.Result.Second}}
	}
	return nil
}

func correct(ev *swiss.Event, r request) error {
	if r.Match == (bracket.MatchID{}) {
		return ev.Correct(r.Round, r.Result)
	}
	return ev.CorrectCutMatch(r.Match, r.Result)
}

func startCut(ev *swiss.Event, _ request) error {
	cut, err := ev.Cut()
	if err != nil {
		return err
	}
	return ev.StartCut(cut)
}
