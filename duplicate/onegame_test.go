package duplicate_test

import (
	"testing"

	"github.com/arbiter/arbiter/duplicate"
)

// Both total 150. Ana won a game and Bo never did, but only Bo found a top.
func TestDOT4_2AsOneGameLeavesOut4_9_1(t *testing.T) {
	card := func(player duplicate.ID, a, b int) duplicate.Card {
		return duplicate.Card{Player: player, Total: a + b, Turns: []int{a, b}}
	}
	game := func(cards ...duplicate.Card) duplicate.Result {
		return duplicate.Result{Master: card("", 50, 50), Cards: cards}
	}
	c := duplicate.Championship{Games: []duplicate.Result{
		game(card("ana", 45, 45), card("bo", 50, 25), card("cy", 40, 40)),
		game(card("ana", 30, 30), card("bo", 40, 35), card("cy", 40, 40)),
	}}
	for want, tieBreaks := range map[duplicate.ID][]duplicate.TieBreak{"ana": nil, "bo": duplicate.AsOneGame()} {
		c.Ranking.TieBreaks = tieBreaks
		table, err := c.Standings()
		if err != nil {
			t.Fatal(err)
		}
		if second := table.Rows[1]; second.Player != want || !second.Tie.Broken {
			t.Errorf("by %v the second is %+v, want %s", tieBreaks, second, want)
		}
	}
}
