package swiss

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
	"github.com/arbiter/arbiter/tiebreak"
)

// Outlooks returns the best and the worst place in which each of some players can
// end, in all and after a win, a draw and a loss in their game under way. With no
// players it answers for all, in the order of the standings. places is the number
// that matter, such as the prizes or the cut; 0 is all.
//
// Once the last round has started the answers are exact, as [tiebreak.Outlooks]
// describes. Before that they are bounds from points, in which a bye that is
// granted or due counts for what it is worth and a withdrawn player may come back.
// To ask about a draft, start it on a copy from [Event.Clone]. Outlooks needs
// Rules.Rounds. Rules.Gibson.Swing, if set, limits how far the spread can move.
func (e *Event) Outlooks(places int, players ...ID) ([]tiebreak.Outlook, error) {
	if e.rules.Rounds == 0 {
		return nil, invalid("Rounds", "nobody can clinch a place unless the rounds are announced")
	}
	if len(players) == 0 {
		table, err := e.Standings()
		if err != nil {
			return nil, err
		}
		players = core.IDs(table.Rows, func(row tiebreak.Row) ID { return row.Player })
	}
	return e.outlooks(tiebreak.Query{Places: places, Players: players, Swing: e.rules.Gibson.Swing})
}

func (e *Event) outlooks(q tiebreak.Query) ([]tiebreak.Outlook, error) {
	return tiebreak.Outlooks(e.Crosstable(), e.rules.TieBreaks, e.query(q))
}

// query adds to q what the rules and the facts say of the games to come.
func (e *Event) query(q tiebreak.Query) tiebreak.Query {
	awards := e.rules.awards()
	q.NoDraws, q.BestOf, q.Places = e.rules.NoDraws, e.rules.Match.BestOf, min(q.Places, MaxPlayers)
	q.Worth = func(player ID, round int) tiebreak.Scoring {
		_, side := e.facts.GameOf(round, e.known(player))
		worth := awards.played[side]
		return tiebreak.Scoring{Win: worth[tiebreak.Win], Draw: worth[tiebreak.Draw], Loss: worth[tiebreak.Loss]}
	}
	if e.facts.Started() < e.rules.Rounds {
		adjustments := e.adjustmentsToCome()
		q.Later = func(player ID) (least, most Points) {
			p := e.known(player)
			least, most = e.pointsToCome(&awards, p)
			return least + adjustments[p], most + adjustments[p]
		}
	}
	return q
}

// adjustmentsToCome returns those that count from a round that has not started.
func (e *Event) adjustmentsToCome() map[ledger.Index]Points {
	sums := map[ledger.Index]Points{}
	for _, a := range e.facts.Adjustments() {
		if a.Round > e.facts.Started() {
			sums[a.Player] += a.Points
		}
	}
	return sums
}

// pointsToCome returns the least and the most that the rounds that have not
// started can bring a player.
func (e *Event) pointsToCome(awards *awards, p ledger.Index) (least, most Points) {
	next := e.facts.Started() + 1
	open := Points(e.rules.Rounds - e.facts.Started())
	if e.rules.Threshold != (Threshold{}) { // a player may finish early, and then scores nothing
		if e.finishedBefore(p, next) {
			return 0, 0
		}
		low, high := awards.span()
		return open * min(low, 0), open * max(high, 0)
	}
	for round := next; round <= min(max(next, e.facts.Rounds()), e.rules.Rounds); round++ {
		if kind, ok := e.byeToCome(p, round); ok {
			open, least, most = open-1, least+awards.bye[kind], most+awards.bye[kind]
		}
	}
	low, high := awards.span()
	return least + open*low, most + open*high
}

// byeToCome returns the bye that a player will have in a round that has not
// started, if one is due as a penalty, or granted and not to lapse.
func (e *Event) byeToCome(p ledger.Index, round int) (ByeKind, bool) {
	if round == e.facts.Started()+1 && e.facts.PenaltyDue(p, round) {
		return PenaltyBye, true
	}
	if seat := e.facts.Seat(round, p); seat.IsBye() && !e.facts.IsOut(p, round) {
		return ByeKind(seat.Bye()), true
	}
	return 0, false
}
