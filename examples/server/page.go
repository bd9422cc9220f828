package main

import (
	"cmp"
	"crypto/rand"
	_ "embed"
	"encoding/json"
	"errors"
	"html/template"
	"log"
	"net/http"
	"net/url"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

//go:embed page.html
var pageHTML string

// Package html/template escapes every name for the place where it stands.
var pageTemplate = template.Must(template.New("page").Funcs(template.FuncMap{
	"json": func(d *swiss.Draft) (string, error) { data, err := json.Marshal(d); return string(data), err },
}).Parse(pageHTML))

type page struct {
	Event     event
	Standings tiebreak.Standings
	Rounds    []int // those that have started
	Round     int   // the one shown
	Draft     *swiss.Draft
	Leaving   swiss.ID // whose withdrawal is to be confirmed
	Problem   error
	Sent      url.Values // a form that was refused, to fill in again
}

// Player returns a player, who has a name even in a file that gives only IDs.
func (p page) Player(id swiss.ID) swiss.Player {
	player, _ := p.Event.Player(id)
	player.Name = cmp.Or(player.Name, string(id))
	return player
}

// DeadEnd reports whether the next round was asked for and has no legal pairing.
func (p page) DeadEnd() bool { return errors.Is(p.Problem, swiss.ErrDeadEnd) }

// Hidden returns the hidden fields of a form; see [state] for its arguments. The
// random one tells a form sent twice from the same form on a later page.
func (p page) Hidden(round int, id swiss.ID) map[string]string {
	return map[string]string{"player": string(id), "state": state(p.Event, round, id), "once": rand.Text()}
}

// show writes the page of a round, or the draft of the next, under any problem.
func show(w http.ResponseWriter, r *http.Request, s *store, problem error) {
	ev, err := s.view()
	p := page{Event: ev, Problem: problem, Sent: r.PostForm}
	if err == nil {
		p.Standings, err = ev.Standings()
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	for round := range ev.Round() {
		p.Rounds = append(p.Rounds, round+1)
	}
	if errors.Is(problem, errPlaying) {
		p.Leaving, p.Problem = player(r.Form), nil
	}
	p.Round = ev.Round()
	switch asked := number(r.URL.Query(), "round"); {
	case asked >= 1 && asked <= ev.Round():
		p.Round = asked
	case asked >= 1 && asked == ev.NextRound() && problem == nil:
		// Pair changes nothing, so a GET may call it.
		if draft, err := ev.Pair(r.Context(), swiss.Request{}); err != nil {
			p.Problem = refusal{err}
		} else {
			p.Round, p.Draft = asked, &draft
		}
	}

	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	if errors.As(p.Problem, new(refusal)) {
		w.WriteHeader(http.StatusUnprocessableEntity)
	} else if p.Problem != nil {
		w.WriteHeader(http.StatusInternalServerError)
	}
	if err := pageTemplate.Execute(w, p); err != nil {
		log.Print(err)
	}
}
