package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/swiss"
)

// state describes what a form rests on: how far the event has come and, if the
// form is about a player, that player and their game in a round (0 is the
// current one). It leaves out the other tables, so that several people can
// enter results at once.
func state(ev event, round int, id swiss.ID) string {
	p, _ := ev.Player(id)
	game, _ := ev.Game(cmp.Or(round, ev.Round()), id)
	return fmt.Sprintf("%q, round %d of %d; rated %d, active %t; %q against %q %s",
		ev.Rules().Name, ev.Round(), ev.Rules().Rounds, p.Rating, ev.Active(id), game.First, game.Second, game.Notation())
}

func player(form url.Values) swiss.ID { return swiss.ID(form.Get("player")) }

// enter takes the name as the ID, so the library's notes and faults, which
// speak of IDs, can be shown as they are.
func enter(ev event, form url.Values) error {
	name := strings.Join(strings.Fields(form.Get("name")), " ")
	rating, err := strconv.Atoi(cmp.Or(form.Get("rating"), "0"))
	switch {
	case ev.NextRound() == 0:
		return errors.New("no round is left for a new player")
	case name == "":
		return errors.New("a player needs a name")
	case err != nil:
		return fmt.Errorf("the rating %q is not a whole number", form.Get("rating"))
	}
	return ev.Enter(swiss.Player{ID: swiss.ID(name), Name: name, Rating: rating})
}

func remove(ev event, form url.Values) error { return ev.Remove(player(form)) }

// errPlaying makes the page ask what becomes of the player's open game.
var errPlaying = errors.New("the player's game has no result")

func withdraw(ev event, form url.Values) error {
	game, paired := ev.Game(ev.Round(), player(form))
	open := paired && game.Outcome == swiss.Pending
	switch {
	case !open, form.Get("game") == "forfeit":
		return ev.Withdraw(player(form))
	case form.Get("game") == "finish":
		return ev.WithdrawAfter(ev.Round(), player(form))
	}
	return errPlaying
}

// reenter also opens the game of this round that the player forfeited by
// withdrawing. The library leaves that to the director.
func reenter(ev event, form url.Values) error {
	if err := ev.Reenter(player(form)); err != nil {
		return err
	}
	if game, _ := ev.Game(ev.Round(), player(form)); game.ByWithdrawal && game.Winner != player(form) {
		return ev.Correct(game.Round, swiss.NoResult(game.First, game.Second))
	}
	return nil
}

// start begins the very draft that the director saw. The library refuses it if
// the event has changed in any way since.
func start(ev event, form url.Values) error {
	var draft swiss.Draft
	if err := json.Unmarshal([]byte(form.Get("draft")), &draft); err != nil {
		return fmt.Errorf("the draft cannot be read: %w", err)
	}
	ev.Notes[draft.Round] = draft.Notes
	return ev.Start(draft)
}

func report(ev event, form url.Values) error {
	result, err := swiss.ParseResult(player(form), swiss.ID(form.Get("opponent")), form.Get("result"))
	if err != nil {
		return err
	}
	return ev.Report(number(form, "round"), result)
}

func takeBack(ev event, form url.Values) error {
	return ev.Correct(number(form, "round"), swiss.NoResult(player(form), swiss.ID(form.Get("opponent"))))
}

// end makes the round just played the last. It is the way out when no pairing
// is left, as for four players after three rounds.
func end(ev event, _ url.Values) error {
	if ev.Round() == 0 || len(ev.Outstanding()) > 0 {
		return errors.New("an event ends after a round that has all its results")
	}
	return setRounds(ev, ev.Round())
}

func addRound(ev event, _ url.Values) error { return setRounds(ev, ev.Rules().Rounds+1) }

func setRounds(ev event, rounds int) error {
	rules := ev.Rules()
	rules.Rounds = rounds
	return ev.SetRules(rules)
}
