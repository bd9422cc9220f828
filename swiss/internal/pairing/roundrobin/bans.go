package roundrobin

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// mostAroundBans limits the field, since every round works out the whole timetable.
const mostAroundBans = 100

// aroundBans returns the next round of a round robin that leaves out the banned
// games. It keeps to one timetable of all the others for as long as the rounds so
// far did, and after that makes a timetable of the games that are left.
func (m Method) aroundBans(f *pairing.Field, s pairing.Schedule, bans [][]int32) ([]pairing.Pair, error) {
	if len(s.Slots) > mostAroundBans {
		return nil, core.Limit("players in a round robin with bans", len(s.Slots), mostAroundBans)
	}
	games, round := allowedGames(len(s.Slots), bans), len(s.Drawn)
	if len(games) == 0 && round == 0 {
		return nil, nil // everyone rests
	}
	rounds := slices.Repeat(timetable(len(s.Slots), games), m.Cycles)
	if !keptTo(rounds, s.Drawn) {
		rounds = slices.Concat(s.Drawn, timetable(len(s.Slots), m.stillToPlay(s, games)))
	}
	if round >= len(rounds) {
		return nil, endsAfter(f, round)
	}
	return giveColours(s, rounds[round]), nil
}

// ordered returns a game with the better seed first, as a timetable has it.
func ordered(g pairing.Pair) pairing.Pair {
	return pairing.Pair{First: min(g.First, g.Second), Second: max(g.First, g.Second)}
}

func allowedGames(slots int, bans [][]int32) (games []pairing.Pair) {
	var banned [mostAroundBans][mostAroundBans]bool
	for _, set := range bans {
		for _, a := range set {
			for _, b := range set {
				banned[a][b] = true
			}
		}
	}
	// The best seeds come last, and so tend to meet late.
	for a := int32(slots) - 1; a >= 0; a-- {
		for b := int32(slots) - 1; b > a; b-- {
			if !banned[a][b] {
				games = append(games, pairing.Pair{First: a, Second: b})
			}
		}
	}
	return games
}

// keptTo reports whether every game drawn was in its round of a timetable.
func keptTo(rounds, drawn [][]pairing.Pair) bool {
	for r, games := range drawn {
		for _, g := range games {
			if r >= len(rounds) || !slices.Contains(rounds[r], ordered(g)) {
				return false
			}
		}
	}
	return true
}

// stillToPlay returns the games that the first incomplete cycle lacks. That of two
// who have both left is never drawn, so it is not waited for.
func (m Method) stillToPlay(s pairing.Schedule, games []pairing.Pair) (left []pairing.Pair) {
	meetings := map[pairing.Pair]int{}
	for _, g := range slices.Concat(s.Drawn...) {
		meetings[ordered(g)]++
	}
	for cycle := 0; cycle < m.Cycles && len(left) == 0; cycle++ {
		left = slices.DeleteFunc(slices.Clone(games), func(g pairing.Pair) bool {
			return meetings[g] > cycle || s.Slots[g.First].Left && s.Slots[g.Second].Left
		})
	}
	return left
}

// giveColours reverses those of two who have met. Otherwise White goes to the one
// who has had it less, and then to the one who had Black last.
func giveColours(s pairing.Schedule, games []pairing.Pair) []pairing.Pair {
	owed, last := make([]int, len(s.Slots)), make([]int, len(s.Slots))
	hadWhite := map[pairing.Pair]int32{}
	for _, g := range slices.Concat(s.Drawn...) {
		owed[g.First]--
		owed[g.Second]++
		last[g.First], last[g.Second], hadWhite[ordered(g)] = -1, 1, g.First
	}
	round := slices.Clone(games)
	slices.SortFunc(round, func(g, h pairing.Pair) int { return int(g.First - h.First) })
	for table, g := range round {
		turn := table%2 == 1
		switch white, met := hadWhite[g]; {
		case met:
			turn = white == g.First
		case owed[g.First] != owed[g.Second]:
			turn = owed[g.First] < owed[g.Second]
		case last[g.First] != last[g.Second]:
			turn = last[g.First] < last[g.Second]
		}
		if turn {
			round[table] = reversed(g)
		}
	}
	return round
}
