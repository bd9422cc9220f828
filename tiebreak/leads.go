package tiebreak

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/tiebreak/internal/search"
)

// duel is a rival and the player asked about, level on points, in the order in
// which a tie-break's values are subtracted: the rival counts if ahead's value is
// the higher.
type duel struct {
	*question
	rival         int32
	ahead, behind finisher
}

// finisher is a player with the result of their own game.
type finisher struct {
	i      int32
	result search.Result
}

// lead returns how a tie-break of the list depends on the pending games. A
// tie-break that is not named here is never taken to separate two players.
func (q *question) lead(step int, rival int32, result search.Result) search.Lead {
	tb := q.list[step]
	d := duel{q, rival, finisher{rival, result}, finisher{q.player, q.own}}
	if lowerFirst(tb) != (q.side < 0) {
		d.ahead, d.behind = d.behind, d.ahead
	}
	const setUp = 50 // about what making a lead costs, its terms aside
	q.Steps -= setUp
	switch tb := tb.(type) {
	case Count:
		return d.count(step, tb)
	case Progressive, LostRounds, PairingNumber, AverageRating, OwnRating:
		return d.ownRounds(tb)
	case Performance:
		if tb.Opponents {
			return d.awaited(tb, Opponents)
		}
		return d.ownRounds(tb)
	case Buchholz:
		return d.buchholz(step, reading{tb.Unplayed, tb.Fore, tb.Forfeits, tb.SkipAdjustments}, false, tb.CutLow, tb.CutHigh)
	case SonnebornBerger:
		if tb.CutLow != 0 || tb.CutHigh != 0 { // a higher score can move the cut to a larger share
			return d.awaited(tb, Opponents)
		}
		if tb.Unplayed == SwissPerfect {
			tb.Unplayed = FaceValue
		}
		return d.buchholz(step, reading{tb.Unplayed, false, tb.Forfeits, tb.SkipAdjustments}, true, 0, 0)
	case Koya:
		return d.awaited(tb, Opponents)
	case AverageBuchholz, KonamiNumber:
		return d.awaited(tb, OpponentsOpponents)
	case WinLoss, MatchWin, GameWin, WinRate:
		return d.cards(step, tb)
	case DirectEncounter:
		return d.directEncounter(step, tb)
	case Lots:
		a, b := d.ahead.i, d.behind.i
		return search.Sum(int64(cmp.Or(cmp.Compare(q.lot(a), q.lot(b)), strings.Compare(string(q.ids[a]), string(q.ids[b])))))
	}
	return search.Unknown{}
}

// compare returns the sign of ahead's value less behind's. An undefined value
// ranks last, also where the lower ranks first.
func (d duel) compare(tb TieBreak, ahead, behind Value) int64 {
	if lowerFirst(tb) && ahead.Defined() != behind.Defined() {
		return int64(behind.Compare(ahead))
	}
	return int64(ahead.Compare(behind))
}

// ownRounds is the lead in a tie-break that the two players' results settle.
func (d duel) ownRounds(tb TieBreak) search.Lead {
	all := d.figuresOf(tb)
	value := func(p finisher) Value { return d.figure(all, p.i)[p.result][0] }
	return search.Sum(d.compare(tb, value(d.ahead), value(d.behind)))
}

// awaited is the lead in a tie-break that is simply worked out, once the games
// of the players that it reads have results.
func (d duel) awaited(tb TieBreak, of Whose) search.Lead {
	var games []int32
	for nearer := range of + 1 {
		for _, s := range slices.Concat(d.stakes(d.ahead.i, nearer, true, false), d.stakes(d.behind.i, nearer, true, false)) {
			games = append(games, d.gameOf[s.player])
		}
	}
	slices.Sort(games)
	return search.Awaited(slices.Compact(games), func() int64 {
		g := d.try()
		if g.views == nil && g.columns == nil {
			d.Steps -= 4 * len(d.cells)
		}
		d.Steps -= 8 * d.rounds
		return d.compare(tb, tb.Value(Subject{stage: g, i: d.ahead.i}), tb.Value(Subject{stage: g, i: d.behind.i}))
	})
}

func (d duel) directEncounter(step int, de DirectEncounter) search.Lead {
	// Scores are tried only where they change a rival's own lead, and not where
	// they change who else is in the group.
	if slices.ContainsFunc(d.list[:step], readsScores) {
		return search.Unknown{}
	}
	return search.InGroup(step, func(rivals []int32) int64 {
		if de.OnlyTwo && len(rivals) > 1 {
			return 0
		}
		group := []contender{{player: d.player}}
		for _, i := range rivals {
			group = append(group, contender{player: i})
		}
		n := len(d.ids)
		d.Steps -= n + 8*len(group)*d.rounds
		e := encounters{table: d.try().table, forfeits: de.Forfeits || d.roundRobin, places: make([]int32, n), marks: make([]int, n)}
		e.order(group, 1)
		return int64(e.places[d.ahead.i] - e.places[d.behind.i])
	})
}
