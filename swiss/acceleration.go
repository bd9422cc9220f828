package swiss

import (
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
)

// VirtualPoints are points that some players have for pairing only, in each of
// a run of rounds. They never accumulate, and never reach the standings. The
// players are named in one of three ways; where entries overlap, they add up.
type VirtualPoints struct {
	From   int    `json:"from"` // the first round
	To     int    `json:"to"`   // the last round
	Points Points `json:"points"`

	Players []ID `json:"players,omitempty"`
	// Top is a number of top seeds of round 1. A late entry who sorts above
	// the last of them joins the group (FIDE C.04.7, 1.3).
	Top int `json:"top,omitempty"`
	// TopPercent is Top as a share of the players of round 1, rounded down.
	TopPercent int `json:"topPercent,omitempty"`
	// ByRating takes the top from the order of ratings, for an event whose
	// round 1 is seeded in another way.
	ByRating bool `json:"byRating,omitempty"`
}

func (v VirtualPoints) check(i int, faults *core.Collector) {
	field := fmt.Sprintf("VirtualPoints[%d]", i)
	ways := 0
	for _, used := range []bool{len(v.Players) > 0, v.Top != 0, v.TopPercent != 0} {
		if used {
			ways++
		}
	}
	if ways > 1 || v.Top < 0 || v.TopPercent < 0 || v.TopPercent > 100 {
		faults.Add(invalid(field, "give one of Players, a Top above 0 and a TopPercent up to 100"))
	}
	if v.From < 1 || v.To < v.From {
		faults.Add(invalid(field, "%d to %d is no run of rounds", v.From, v.To))
	}
	if v.Points < -maxPoints || v.Points > maxPoints {
		faults.Add(invalid(field, "%v points are beyond ±%v", v.Points, maxPoints))
	}
	faults.Add(checkDistinct(field, v.Players))
}

// Accelerated returns the rules with the usual acceleration for their scoring, in
// place of any other. That is the Baku method, which needs Rounds, wherever a win is
// worth two draws and a loss nothing. Assumed: otherwise the top half by rating has
// a virtual win in rounds 1 and 2.
func (r Rules) Accelerated() Rules {
	a := r.awards()
	r.Baku, r.VirtualPoints = a.win() == 2*a.draw() && a.loss() == 0, nil
	if !r.Baku {
		r.VirtualPoints = []VirtualPoints{{From: 1, To: 2, Points: a.win(), TopPercent: 50, ByRating: true}}
	}
	return r
}

// Acceleration returns the virtual points that the rules come to for the
// players entered so far, Baku's included, each with its players by name.
func (e *Event) Acceleration() []VirtualPoints {
	var table []VirtualPoints
	for _, b := range e.boosts() {
		table = append(table, VirtualPoints{From: b.from, To: b.to, Points: b.points, Players: e.facts.IDs(b.players)})
	}
	return table
}

// boost is an entry of virtual points with its players found.
type boost struct {
	from, to int
	points   Points
	players  []ledger.Index
}

func (e *Event) boosts() []boost {
	if !e.rules.Baku && len(e.rules.VirtualPoints) == 0 {
		return nil
	}
	seeds := e.seedOrder(1)
	seedStarters := e.starters(seeds)
	var boosts []boost
	for _, v := range slices.Concat(e.rules.baku(len(seedStarters)), e.rules.VirtualPoints) {
		order, starters := seeds, seedStarters
		if v.ByRating {
			order = slices.Clone(seeds)
			e.facts.SortByRating(order, 0)
			starters = e.starters(order)
		}
		b := boost{from: v.From, to: v.To, points: v.Points}
		if top := min(v.Top+len(starters)*v.TopPercent/100, len(starters)); top > 0 {
			b.players = order[:starters[top-1]+1]
		}
		for _, id := range v.Players {
			// The rules do not mean a namesake of one who was removed.
			if p, entered := e.facts.Find(id); entered && !e.facts.WasStruck(id) {
				b.players = append(b.players, p)
			}
		}
		if b.from <= b.to && len(b.players) > 0 {
			boosts = append(boosts, b)
		}
	}
	return boosts
}

// starters returns the places in order of those entered for round 1.
func (e *Event) starters(order []ledger.Index) []int {
	var places []int
	for i, p := range order {
		if !e.facts.Away(p, 1) {
			places = append(places, i)
		}
	}
	return places
}

// baku returns the table of FIDE C.04.7, 1.2 and 1.4, if the rules ask for it.
func (r *Rules) baku(players int) []VirtualPoints {
	if !r.Baku {
		return nil
	}
	a := r.awards()
	group := 2 * ((players + 3) / 4)
	accelerated := (r.Rounds + 1) / 2
	full := (accelerated + 1) / 2
	return []VirtualPoints{
		{From: 1, To: full, Points: a.win(), Top: group},
		{From: full + 1, To: accelerated, Points: a.draw(), Top: group},
	}
}

// virtualPoints fills points with each player's virtual points in a round.
func virtualPoints(points []Points, boosts []boost, round int) {
	clear(points)
	for _, b := range boosts {
		if b.from <= round && round <= b.to {
			for _, p := range b.players {
				points[p] += b.points
			}
		}
	}
}
