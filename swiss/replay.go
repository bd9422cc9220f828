package swiss

import (
	"github.com/arbiter/arbiter/swiss/internal/ledger"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/tiebreak"
)

// turn is what a past round means for a member's pairing, besides its points.
type turn uint16

const (
	turnWhite turn = 1 << iota // either colour stands for a played game
	turnBlack
	turnDown
	turnUp
	turnMet         // a game that bars a rematch
	turnBye         // one that counts in Byes
	turnBars        // from the pairing bye
	turnForfeitDown // a forfeited game against a lower score
	turnForfeitUp
)

// replay is the members' earlier rounds, a row each. The games reach their players
// in no order, so they are spread over these small cells, which stay in the
// processor's cache, and only then read into the players one by one.
type replay struct {
	*history
	awards    awards
	rounds    int
	opponents []int32 // a cell beside each turn: the member met, or pairing.Nobody
}

// replay fills in the members. It goes through the rounds in order, since a float
// depends on the scores before its round (FIDE C.04.3, 1.4).
func (h *history) replay() {
	e, cells := h.event, len(h.who)*(h.Round-1)
	h.turns = make([]turn, cells)
	t := replay{h, e.rules.awards(), h.Round - 1, make([]int32, cells)}
	penaltyCounts := e.rules.KOTHCountsPenalty && h.method.CountsPenalty()
	boosts := e.boosts()
	scores, virtual := make([]Points, e.facts.Len()), make([]Points, e.facts.Len())
	t.adjust(scores, 0)
	for r := range t.rounds {
		virtualPoints(virtual, boosts, r+1)
		games := e.facts.Games(r + 1)
		for i := range games {
			g := &games[i]
			a, b := g.Players[0], g.Players[1]
			lead := scores[a] - scores[b]
			if boosts != nil {
				lead += virtual[a] - virtual[b]
			}
			scores[a] += t.addGame(r, g, 0, lead)
			scores[b] += t.addGame(r, g, 1, -lead)
		}
		for p := range ledger.Index(len(scores)) {
			s, kind := e.facts.Seat(r+1, p), ZeroBye
			if s.IsGame() {
				continue
			}
			if s.IsBye() {
				kind = ByeKind(s.Bye())
			}
			var what turn
			if kind == PairingBye {
				what = turnBye | turnDown | turnBars
			} else if kind == PenaltyBye && penaltyCounts {
				what = turnBye
			}
			scores[p] += t.awards.bye[kind]
			if m := h.at[p]; m != noMember {
				t.turns[int(m)*t.rounds+r] = what | t.unplayed(t.awards.bye[kind])
			}
		}
		t.adjust(scores, r+1)
	}
	virtualPoints(virtual, boosts, h.Round)
	h.Past, h.Virtual = h.past, func(m int32) int64 { return int64(virtual[h.who[m]]) }
	colours := make([]pairing.Colour, cells)
	h.FewestByes = MaxRounds
	for m, p := range h.who {
		row := m * t.rounds
		t.fill(&h.Players[m], row, colours[row:row:row+t.rounds], scores[p]+virtual[p])
		h.FewestByes = min(h.FewestByes, h.Players[m].Byes)
	}
	if e.rules.GamePoints != nil {
		h.addSecondary()
	}
}

func (t *replay) adjust(scores []Points, round int) {
	for _, a := range t.event.facts.Adjustments() {
		if a.Round == round {
			scores[a.Player] += a.Points
		}
	}
}

// addGame notes one side of a game, whose player led the other by lead before
// it, and returns its points. A pending game is a draw (FIDE C.04.2, 3).
func (t *replay) addGame(r int, g *ledger.Game, side int, lead Points) Points {
	points := t.awards.game(g, side)
	if g.Outcome == Pending {
		points = t.awards.played[side][tiebreak.Draw]
	}
	m := t.at[g.Players[side]]
	if m == noMember {
		return points
	}
	what := turnMet | turnWhite<<side
	switch {
	case g.Outcome == Forfeit:
		what = t.forfeited(points, lead)
	case lead > 0:
		what |= turnDown
	case lead < 0:
		what |= turnUp
	}
	cell := int(m)*t.rounds + r
	t.turns[cell], t.opponents[cell] = what, int32(t.at[g.Players[1-side]])
	return points
}

func (t *replay) forfeited(points, lead Points) turn {
	what := t.unplayed(points)
	if t.event.rules.ForfeitIsMeeting {
		what |= turnMet
	}
	if lead > 0 {
		what |= turnForfeitDown
	} else if lead < 0 {
		what |= turnForfeitUp
	}
	return what
}

// unplayed returns what points won without playing mean: more than a loss is a
// downfloat (C.04.3, 1.4), and as much as a win bars from the bye (C2).
func (t *replay) unplayed(points Points) (what turn) {
	if points > t.awards.loss() {
		what |= turnDown
	}
	if points >= t.awards.win() {
		what |= turnBars
	}
	return what
}

// fill reads a row into its player. Met is closed up within the row's own cells.
func (t *replay) fill(p *pairing.Player, row int, colours []pairing.Colour, score Points) {
	met := t.opponents[row : row : row+t.rounds]
	for r, what := range t.turns[row : row+t.rounds] {
		p.Floats = [2]pairing.Float{pairing.NoFloat, p.Floats[0]}
		if what&turnDown != 0 {
			p.Floats[0] = pairing.Down
		} else if what&turnUp != 0 {
			p.Floats[0] = pairing.Up
		}
		if opponent := t.opponents[row+r]; what&turnMet != 0 && opponent != pairing.Nobody {
			met = append(met, opponent)
		}
		if what&(turnWhite|turnBlack) == 0 {
			p.Unplayed++
			p.ByeBarred = p.ByeBarred || what&turnBars != 0
			if what&turnBye != 0 {
				p.Byes++
			}
			continue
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

// past is pairing.Field.Past.
func (h *history) past(m int32) (past pairing.Past) {
	facts, earlier := &h.event.facts, h.Round-1
	note := func(floats *pairing.Floats, down, up bool) {
		floats.Last = pairing.NoFloat
		if down {
			floats.Last = pairing.Down
		} else if up {
			floats.Last = pairing.Up
			floats.Upfloats++
		}
	}
	var ratings, games int64
	for i, what := range h.turns[int(m)*earlier:][:earlier] {
		played := what&(turnWhite|turnBlack) != 0
		down, up := played && what&turnDown != 0, what&turnUp != 0
		note(&past.Played, down, up)
		note(&past.Paired, down || what&turnForfeitDown != 0, up || what&turnForfeitUp != 0)
		if played {
			g, side := facts.GameOf(i+1, h.who[m])
			ratings, games = ratings+int64(facts.Player(g.Players[1-side]).Rating), games+1
		}
	}
	if games > 0 {
		past.OpponentRating = int32((2*ratings + games) / (2 * games))
	}
	return past
}
