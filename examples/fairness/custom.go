package main

import (
	"math"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sim"
)

// bestOfThree is a model of a match, whose games Magic's tie-breaks count.
type bestOfThree struct{}

func (bestOfThree) Name() string { return "best-of-three" }

func (bestOfThree) Play(g sim.Game, luck *sim.Luck) swiss.Result {
	var won, lost uint8
	for won < 2 && lost < 2 {
		if (sim.Elo{}).Play(g, luck).Winner == g.Stronger.ID {
			won++
		} else {
			lost++
		}
	}
	if won == 2 {
		return swiss.Win(g.Stronger.ID, g.Weaker.ID).WithGames(won, lost, 0)
	}
	return swiss.Win(g.Weaker.ID, g.Stronger.ID).WithGames(lost, won, 0)
}

// mismatches is the share of games between players over 300 points apart.
type mismatches struct{}

func (mismatches) Name() string { return "mismatches" }

func (mismatches) Value(t *sim.Trial) (float64, bool) {
	strength := map[sim.ID]float64{}
	for _, e := range t.Entrants() {
		strength[e.ID] = e.Strength
	}
	games, lopsided := t.Event().Record().Games, 0
	for _, g := range games {
		if math.Abs(strength[g.First]-strength[g.Second]) > 300 {
			lopsided++
		}
	}
	return float64(lopsided) / float64(len(games)), len(games) > 0
}
