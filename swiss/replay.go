package swiss

import (
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/tiebreak"
)

// turn is what a past round means for a member's pairing, besides its points.
type turn uint8

const (
	turnWhite turn = 1 << iota // either colour stands for a meeting
	turnBlack
	turnDown
	turnUp
	turnPairingBye
	turnBars // from the pairing bye
)

// past is the members' earlier rounds, a row each. The games reach their players
// in no order, so they are spread over these small cells, which stay in the
// processor's cache, and only then read into the players one by one.
type past struct {
	*history
	awards    awards
	rounds    int
	turns     []turn
	opponents []int32 // the member met, or pairing.Nobody
}

// replay goes through the rounds in order, since a float depends on the scores
// before its round (FIDE C.04.3, 1.4).
func (h *history) replay() {
	e, cells := h.event, len(h.who)*(h.Round-1)
	t := past{h, e.rules.Scoring.awards(), h.Round - 1, make([]turn, cells), make([]int32, cells)}
	boosts := e.boosts()
	scores, virtual := make([]Points, e.size()), make([]Points, e.size())
	e.adjust(scores, 0)
	for r, round := range e.rounds[:t.rounds] {
		virtualPoints(virtual, boosts, r+1)
		for i := range round.games {
			g := &round.games[i]
			a, b := g.players[0], g.players[1]
			lead := scores[a] - scores[b]
			if boosts != nil {
				lead += virtual[a] - virtual[b]
			}
			scores[a] += t.addGame(r, g, 0, lead)
			scores[b] += t.addGame(r, g, 1, -lead)
		}
		for p := range int32(e.size()) {
			if s := round.seat(p); !s.isGame() {
				kind := ZeroBye
				if s.isBye() {
					kind = s.bye()
				}
				scores[p] += t.awards.bye[kind]
				t.addUnplayed(r, p, t.awards.bye[kind], kind == PairingBye)
			}
		}
		e.adjust(scores, r+1)
	}
	virtualPoints(virtual, boosts, h.Round)
	colours := make([]pairing.Colour, cells)
	for m, p := range h.who {
		row := m * t.rounds
		t.fill(&h.Players[m], row, colours[row:row:row+t.rounds], scores[p]+virtual[p])
	}
}

func (e *Event) adjust(scores []Points, round int) {
	for _, a := range e.adjustments {
		if a.Round == round {
			scores[e.roster.index[a.Player]] += a.Points
		}
	}
}

// addGame notes one side of a game, whose player led the other by lead before
// it, and returns its points. A pending game is a draw (FIDE C.04.2, 3).
func (t *past) addGame(r int, g *game, side int, lead Points) Points {
	points := t.awards.game(g, side)
	if g.outcome == Pending {
		points = t.awards.played[side][tiebreak.Draw]
	}
	if !g.isMeeting() {
		t.addUnplayed(r, g.players[side], points, false)
	} else if m := t.at[g.players[side]]; m != pairing.Nobody {
		what := turnWhite << side
		if lead > 0 {
			what |= turnDown
		} else if lead < 0 {
			what |= turnUp
		}
		cell := int(m)*t.rounds + r
		t.turns[cell], t.opponents[cell] = what, t.at[g.players[1-side]]
	}
	return points
}

func (t *past) addUnplayed(r int, player int32, points Points, pairingBye bool) {
	var what turn
	if pairingBye {
		what = turnPairingBye | turnDown | turnBars
	}
	if points > t.awards.loss() {
		what |= turnDown
	}
	if points >= t.awards.win() {
		what |= turnBars
	}
	if m := t.at[player]; m != pairing.Nobody {
		t.turns[int(m)*t.rounds+r] = what
	}
}

// fill reads a row into its player. Met is closed up within the row's own cells.
func (t *past) fill(p *pairing.Player, row int, colours []pairing.Colour, score Points) {
	met := t.opponents[row : row : row+t.rounds]
	for r, what := range t.turns[row : row+t.rounds] {
		p.Floats = [2]pairing.Float{pairing.NoFloat, p.Floats[0]}
		if what&turnDown != 0 {
			p.Floats[0] = pairing.Down
		} else if what&turnUp != 0 {
			p.Floats[0] = pairing.Up
		}
		if what&(turnWhite|turnBlack) == 0 {
			p.Unplayed++
			p.ByeBarred = p.ByeBarred || what&turnBars != 0
			if what&turnPairingBye != 0 {
				p.Byes++
			}
			continue
		}
		if opponent := t.opponents[row+r]; opponent != pairing.Nobody {
			met = append(met, opponent)
		}
		if t.Initial != pairing.NoColour {
			colours = append(colours, pairing.White+pairing.Colour(what&turnBlack/turnBlack))
		}
		if what&turnDown != 0 {
			p.Downs++
		}
	}
	p.Met, p.Colours, p.Score = met, colours, int64(score)
	p.Topscorer = t.Round == t.Rounds && 2*score > Points(t.rounds)*t.awards.win()
}
