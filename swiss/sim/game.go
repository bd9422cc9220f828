package sim

import (
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Game is a game for a [Model] to decide. The players stand in order of
// strength, so that the same luck favours the same one whoever starts.
type Game struct {
	// Round counts on through the cut and the stages.
	Round    int     `json:"round"`
	Stronger Entrant `json:"stronger"`
	Weaker   Entrant `json:"weaker"`
	// Starter has White, or moves first. It is empty in a knockout, and under
	// swiss.NoColours.
	Starter ID `json:"starter,omitempty"`
	// NeedsWinner says that the round cannot end in a draw.
	NeedsWinner bool `json:"needsWinner,omitempty"`
	// SoFar has the scores before the round.
	SoFar *Scoreboard `json:"-"`
}

// lead returns the stronger player's advantage, where starting is worth edge.
func (g *Game) lead(edge float64) float64 {
	lead := g.Stronger.Strength - g.Weaker.Strength
	switch g.Starter {
	case "":
		return lead
	case g.Stronger.ID:
		return lead + edge
	}
	return lead - edge
}

// decide draws a result from the stronger player's chances.
func (g *Game) decide(luck *Luck, win, draw float64) swiss.Result {
	switch u := luck.Uniform(); {
	case u < win:
		return swiss.Win(g.Stronger.ID, g.Weaker.ID)
	case u < win+draw:
		return swiss.Draw(g.Stronger.ID, g.Weaker.ID)
	}
	return swiss.Win(g.Weaker.ID, g.Stronger.ID)
}

// Scoreboard is an event before a round, for a [Model] whose players mind the
// score. In a cut it is the end of the Swiss rounds. It is good until Play returns,
// on one goroutine. A knockout has no scores, and nor has a nil Scoreboard.
type Scoreboard struct {
	event  *swiss.Event
	rounds int
	scores map[ID]swiss.Points // worked out when a model first asks, as few do
}

// Score returns a player's points, with any carried from an earlier stage and
// without virtual ones.
func (s *Scoreboard) Score(player ID) swiss.Points {
	if s == nil || s.event == nil {
		return 0
	}
	if s.scores == nil {
		rows := s.event.Crosstable().Players
		s.scores = make(map[ID]swiss.Points, len(rows))
		for i := range rows {
			s.scores[rows[i].ID] = scoreAfter(&rows[i], s.rounds)
		}
	}
	return s.scores[player]
}

// Standings returns the table, which it works out at each call.
func (s *Scoreboard) Standings() (tiebreak.Standings, error) {
	if s == nil || s.event == nil {
		return tiebreak.Standings{}, nil
	}
	return s.event.StandingsAfter(s.rounds)
}

func scoreAfter(row *tiebreak.Player, rounds int) (score swiss.Points) {
	for _, a := range row.Adjustments {
		if a.Round <= rounds {
			score += a.Points
		}
	}
	for r := range min(rounds, len(row.Rounds)) {
		score += row.Rounds[r].Points
	}
	return score
}
