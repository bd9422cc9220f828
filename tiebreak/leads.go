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
		return d.buchholz(reading{tb.Unplayed, tb.Fore, tb.Forfeits, tb.SkipAdjustments}, false, tb.CutLow, tb.CutHigh)
	case SonnebornBerger:
		if tb.CutLow != 0 || tb.CutHigh != 0 { // a higher score can move the cut to a larger share
			return d.awaited(tb, Opponents)
		}
		if tb.Unplayed == SwissPerfect {
			tb.Unplayed = FaceValue
		}
		return d.buchholz(reading{tb.Unplayed, false, tb.Forfeits, tb.SkipAdjustments}, true, 0, 0)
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

// buchholz is the lead in Sonneborn-Berger if weighted, and else in Buchholz.
func (d duel) buchholz(rd reading, weighted bool, cutLow, cutHigh uint8) search.Lead {
	ahead, behind := d.shares(d.ahead, rd, weighted, cutLow, cutHigh), d.shares(d.behind, rd, weighted, cutLow, cutHigh)
	if cutLow != 0 || cutHigh != 0 {
		return search.Gap(ahead, behind, 1)
	}
	return search.Sum(0, search.Difference(search.Merge(ahead.Terms), 1, search.Merge(behind.Terms), 1)...)
}

// shares is view.total as a curve, with a term for each round. Given the player's
// own result, a round's share depends only on the game of that round's opponent.
func (d duel) shares(p finisher, rd reading, weighted bool, cutLow, cutHigh uint8) search.Curve {
	own := d.ending(p.result).view(rd)
	row := own.row(p.i)
	terms, shares := make([]search.Term, len(row)), make([]share, len(row))
	for r := range row {
		c, game := own.cell(row, r), d.noGame()
		if c.opponent != nobody {
			game = d.gameOf[c.opponent]
		}
		var amounts [3]int64
		for result := range search.Result(len(amounts)) {
			mixed := *own
			mixed.opposing = d.ending(result).view(rd).opposing
			if c.isGame(mixed.forfeits) {
				shares[r] = share{kind: gameShare, score: mixed.opposing[c.opponent]}
			} else {
				shares[r] = mixed.unplayedShare(p.i, r, c)
			}
			if amounts[result] = int64(shares[r].score); weighted {
				amounts[result] *= int64(c.points)
			}
		}
		terms[r] = search.ByResult(game, amounts)
	}
	d.Steps -= 8 * len(row)
	return search.Curve{Terms: terms, Value: func(amounts []int64) (sum int64) {
		for r, amount := range amounts {
			shares[r].score, shares[r].amount, shares[r].cut = Points(amount), amount, false
			sum += amount
		}
		sum -= cutEnds(shares, cutLow, cutHigh)
		d.Steps -= len(shares) * min(int(cutLow)+int(cutHigh), len(shares)) / 2
		return sum
	}}
}
