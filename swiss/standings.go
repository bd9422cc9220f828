package swiss

import (
	"github.com/arbiter/arbiter/swiss/internal/ledger"
	"github.com/arbiter/arbiter/tiebreak"
)

// Standings returns the standings by Rules.TieBreaks, with the results in so far.
// Withdrawn players are in them, and disqualified ones in a list of their own.
// The cut and virtual points play no part.
func (e *Event) Standings() (tiebreak.Standings, error) { return e.StandingsAfter(e.facts.Started()) }

// StandingsAfter returns the standings as of the end of a round that has
// started, or as of round 0.
func (e *Event) StandingsAfter(round int) (tiebreak.Standings, error) {
	if f := e.checkStarted(round); f != nil && round != 0 {
		return tiebreak.Standings{}, f
	}
	return tiebreak.Rank(e.crosstable(round, e.seedOrder(max(round, 1))), e.rules.TieBreaks)
}

// Crosstable returns the rounds so far, to rank by other tie-breaks or to print.
// The players are in the seed order of the current round.
func (e *Event) Crosstable() tiebreak.Crosstable {
	return e.crosstable(e.facts.Started(), e.seedOrder(max(e.facts.Started(), 1)))
}

func (e *Event) crosstable(rounds int, order []ledger.Index) tiebreak.Crosstable {
	awards := e.rules.awards()
	ct := tiebreak.Crosstable{
		Players: make([]tiebreak.Player, len(order)), Seed: e.rules.Seed, RoundRobin: e.rules.scheduled(1),
		GamesPerRound: e.rules.Match.Games,
		Scoring:       tiebreak.Scoring{Win: awards.win(), Draw: awards.draw(), Loss: awards.loss()},
	}
	ct.Unfinished = rounds < max(e.rules.Rounds, e.facts.Started())
	for r := 2; r <= rounds; r++ {
		ct.RoundRobin = ct.RoundRobin && e.rules.scheduled(r)
	}
	entries, row := make([]tiebreak.Entry, len(order)*rounds), make([]int32, e.facts.Len())
	for i, p := range order {
		own := entries[i*rounds : (i+1)*rounds : (i+1)*rounds]
		for r := range own {
			if g, side := e.facts.GameOf(r+1, p); g != nil {
				e.fillGame(&own[r], &awards, g, side)
			} else {
				own[r] = e.entry(&awards, r+1, p)
			}
		}
		ct.Players[i], row[p] = tiebreak.Player{ID: e.facts.ID(p), Rating: e.facts.Player(p).Rating, Rounds: own}, int32(i)
	}
	for _, p := range e.facts.Movers() {
		// One who is out from round r was disqualified during the round before.
		from := e.facts.Disqualified(p)
		ct.Players[row[p]].Disqualified = from != 0 && from-1 <= rounds
	}
	for _, a := range e.facts.Adjustments() {
		if a.Round <= rounds {
			p := &ct.Players[row[a.Player]]
			p.Adjustments = append(p.Adjustments, tiebreak.Adjustment{Round: a.Round, Points: a.Points, Secondary: a.Secondary})
		}
	}
	if e.rules.GamePoints != nil {
		e.addSecondary(&ct, order)
	}
	return ct
}

// entry returns a player's round, which has started.
func (e *Event) entry(awards *awards, round int, p ledger.Index) (entry tiebreak.Entry) {
	if g, side := e.facts.GameOf(round, p); g != nil {
		e.fillGame(&entry, awards, g, side)
		return entry
	}
	entry = tiebreak.Entry{Outcome: tiebreak.RequestedBye, Points: awards.bye[ZeroBye]}
	switch s := e.facts.Seat(round, p); {
	case !s.TookPart() && e.finishedBefore(p, round):
		return tiebreak.Entry{}
	case s.IsBye():
		entry.Outcome, entry.Verdict = ByeKind(s.Bye()).outcome()
		entry.Points, entry.Scored = awards.bye[s.Bye()], e.facts.Bye(round, p).Score
		if entry.Scored == 0 && entry.Verdict == tiebreak.Win {
			entry.Scored = e.rules.Scoring.ByeScore
		}
	case round <= e.facts.Missed(p):
		entry.Outcome = tiebreak.NotEntered
	case e.facts.IsOut(p, round):
		entry.Outcome = tiebreak.Withdrawn
	}
	return entry
}

// fillGame writes in place, which spares a crosstable from copying each entry.
func (e *Event) fillGame(entry *tiebreak.Entry, awards *awards, g *ledger.Game, side int) {
	scores := g.Scores
	if g.Outcome == Forfeit && g.Winner != 0 && scores == [2]int32{} {
		scores[g.Winner-1] = int32(e.rules.Scoring.ForfeitScore)
	}
	entry.Opponent, entry.Points, entry.Outcome, entry.Verdict = e.facts.ID(g.Players[1-side]), awards.game(g, side), g.Outcome, g.Verdict(side)
	entry.Scored, entry.Conceded, entry.Games = int(scores[side]), int(scores[1-side]), g.Tally
	if side == 1 {
		entry.Games.Won, entry.Games.Lost = g.Tally.Lost, g.Tally.Won
	}
	if e.rules.Colours != NoColours {
		entry.Colour = tiebreak.White + tiebreak.Colour(side)
	}
}
