package sim

import (
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/tiebreak"
)

// conduct is how an event's rounds were paired.
type conduct struct {
	floats, byes, rematches int
	sided                   bool // some game had sides
	imbalance               int  // summed over the players
	schedules               []schedule
}

// schedule is the opponents of known strength whom one entrant played.
type schedule struct {
	games    int
	strength float64
}

func (t *Trial) conduct() conduct {
	if t.reviewed == nil {
		return conduct{}
	}
	return t.reviewed()
}

func (t *Trial) review() conduct {
	c := conduct{schedules: make([]schedule, len(t.entrants))}
	leans := make([]int, len(t.entrants)) // games started less games not started
	for i := range t.parts {
		if p := &t.parts[i]; p.bracket != nil {
			t.reviewBracket(&c, p.bracket)
		} else {
			t.reviewRounds(&c, p, leans)
		}
	}
	for _, lean := range leans {
		c.imbalance += max(lean, -lean)
	}
	c.rematches /= 2 // both players counted each
	if t.competition != nil {
		c.rematches = t.rematchesAcrossStages()
	}
	return c
}

func (t *Trial) reviewRounds(c *conduct, of *part, leans []int) {
	rounds, seat := of.event.Round(), t.seats(of)
	before := scoresBefore(of.crosstable, rounds, seat)
	lastMet := make([]int32, len(of.crosstable.Players)) // 1 more than the last player reviewed who played each
	for _, row := range of.crosstable.Players {
		p, entrant := seat(row.ID), t.index(row.ID)
		for r := range row.Rounds {
			e := &row.Rounds[r]
			if e.Outcome == tiebreak.PairingBye {
				c.byes++
			}
			if e.Opponent == "" {
				continue
			}
			q := seat(e.Opponent)
			c.floats += oneIf(before[p*rounds+r] > before[q*rounds+r])
			if !e.Outcome.IsPlayed() {
				continue
			}
			c.rematches += oneIf(int(lastMet[q]) == p+1)
			lastMet[q] = int32(p + 1)
			leans[entrant] += oneIf(e.Colour == tiebreak.White) - oneIf(e.Colour == tiebreak.Black)
			c.sided = c.sided || e.Colour != tiebreak.NoColour
			c.schedules[entrant].add(&t.entrants[t.index(e.Opponent)])
		}
	}
}

// seats numbers the players of a part's event from 0.
func (t *Trial) seats(of *part) func(ID) int {
	if len(of.crosstable.Players) == len(t.entrants) {
		return t.index
	}
	seats := make(map[ID]int, len(of.crosstable.Players))
	for i, row := range of.crosstable.Players {
		seats[row.ID] = i
	}
	return func(id ID) int { return seats[id] }
}

func (t *Trial) rematchesAcrossStages() (rematches int) {
	met := map[[2]ID]bool{}
	for _, g := range t.Games() {
		if pair := [2]ID{min(g.First, g.Second), max(g.First, g.Second)}; g.Outcome.IsPlayed() {
			rematches += oneIf(met[pair] && !g.Knockout)
			met[pair] = true
		}
	}
	return rematches
}

// oneIf compiles without a branch, which would be mispredicted half the time.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (t *Trial) reviewBracket(c *conduct, b *bracket.Bracket) {
	for _, m := range b.Matches() {
		switch {
		case m.State == bracket.Bye && m.Round == 1 && m.Place == 1:
			c.byes++
		case m.State == bracket.Decided && m.Result.Outcome.IsPlayed():
			p, q := t.index(m.First), t.index(m.Second)
			c.schedules[p].add(&t.entrants[q])
			c.schedules[q].add(&t.entrants[p])
		}
	}
}

func (s *schedule) add(opponent *Entrant) {
	if opponent.TrueRank != 0 {
		s.games, s.strength = s.games+1, s.strength+opponent.Strength
	}
}

// scoresBefore returns each entrant's score before each round, entrant by entrant.
func scoresBefore(crosstable tiebreak.Crosstable, rounds int, index func(ID) int) []tiebreak.Points {
	before := make([]tiebreak.Points, len(crosstable.Players)*rounds)
	for _, row := range crosstable.Players {
		own := before[index(row.ID)*rounds:][:rounds]
		for _, a := range row.Adjustments {
			if a.Round < rounds {
				own[a.Round] += a.Points
			}
		}
		for r := 1; r < rounds; r++ {
			own[r] += own[r-1] + row.Rounds[r-1].Points
		}
	}
	return before
}
