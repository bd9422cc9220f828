package tiebreak_test

import (
	"errors"
	"fmt"
	"log"
	"slices"
	"testing"

	"pgregory.net/rapid"

	tb "github.com/arbiter/arbiter/tiebreak"
)

// league is a crosstable of teams that is being filled in.
type league struct{ tb.Crosstable }

func newLeague(teams, rounds, boards int, gamePointsFirst bool) league {
	matches, games := tb.Scoring{Win: 200, Draw: 100}, tb.Scoring{Win: tb.Points(boards) * 100, Draw: tb.Points(boards) * 50}
	l := league{tb.Crosstable{Scoring: matches, Secondary: games, GamePointsFirst: gamePointsFirst}}
	if gamePointsFirst {
		l.Scoring, l.Secondary = games, matches
	}
	for i := range teams {
		l.Players = append(l.Players, tb.Player{ID: tb.ID(fmt.Sprint(i)), Rounds: make([]tb.Entry, rounds), Matches: make([]tb.Match, rounds)})
	}
	return l
}

// play enters a match with the points of the first team on each board, or a pending one.
func (l league) play(r, a, b int, boards ...tb.Points) {
	for side, i := range []int{a, b} {
		entry, match := tb.Entry{Opponent: l.Players[a+b-i].ID, Outcome: tb.Pending}, tb.Match{}
		for _, p := range boards {
			match.Boards = append(match.Boards, [2]tb.Points{p, 100 - p}[side])
			match.Secondary += match.Boards[len(match.Boards)-1]
		}
		if boards != nil {
			lead := 2*match.Secondary - tb.Points(100*len(boards))
			entry.Outcome, entry.Verdict = tb.Played, tb.Verdict(1+min(max(lead, -1), 1))
			entry.Points = tb.Points(entry.Verdict) * 100
		}
		if l.GamePointsFirst {
			entry.Points, match.Secondary = match.Secondary, entry.Points
		}
		l.Players[i].Rounds[r], l.Players[i].Matches[r] = entry, match
	}
}

// anyLeague has two boards, and so many ties. Teams may meet twice.
func anyLeague(t *rapid.T) (l league, lastRound []int) {
	teams, rounds := 2*rapid.IntRange(2, 3).Draw(t, "teams"), rapid.IntRange(1, 6).Draw(t, "rounds")
	l = newLeague(teams, rounds, 2, rapid.Bool().Draw(t, "game points first"))
	board := rapid.SampledFrom([]tb.Points{50, 0, 100})
	for r := range rounds {
		lastRound = rapid.Permutation([]int{0, 1, 2, 3, 4, 5}[:teams]).Draw(t, "pairing")
		for two := range slices.Chunk(lastRound, 2) {
			l.play(r, two[0], two[1], board.Draw(t, "board 1"), board.Draw(t, "board 2"))
		}
	}
	return l, lastRound
}

// made returns a team's points in a round: 0 in the primary score, 1 in the secondary.
func (l league) made(i, r, score int) tb.Points {
	return [2]tb.Points{l.Players[i].Rounds[r].Points, l.Players[i].Matches[r].Secondary}[score]
}

// splitBy returns a group in parts, by descending key.
func splitBy(group []int, key func(i int) float64) (parts [][]int) {
	group = slices.Clone(group)
	slices.SortStableFunc(group, func(a, b int) int { return int(1000 * (key(b) - key(a))) })
	for at, i := range group {
		if at == 0 || key(group[at-1])-key(i) > 0.01 {
			parts = append(parts, nil)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], i)
	}
	return parts
}

// encounterStep applies FIDE C.07, 6.2 or 6.3, once.
func (l league) encounterStep(group []int, score int) [][]int {
	total, missing := map[int]float64{}, map[int]float64{}
	complete := true
	for _, i := range group {
		for _, j := range group {
			var sum, n float64
			for r, e := range l.Players[i].Rounds {
				if e.Opponent == l.Players[j].ID {
					sum, n = sum+float64(l.made(i, r, score)), n+1
				}
			}
			if n > 0 {
				total[i] += sum / n
			} else if i != j {
				missing[i], complete = missing[i]+float64([2]tb.Scoring{l.Scoring, l.Secondary}[score].Win), false
			}
		}
	}
	parts := splitBy(group, func(i int) float64 { return total[i] })
	if complete {
		return parts
	}
	rest := slices.Concat(parts...)
	parts = nil
	for len(rest) > 1 && !slices.ContainsFunc(rest[1:], func(j int) bool { return total[j]+missing[j] > total[rest[0]]-0.01 }) {
		parts, rest = append(parts, rest[:1]), rest[1:]
	}
	return append(parts, rest)
}

func (l league) sum(i int, of func(r int) tb.Points) (sum float64) {
	for r := range l.Players[i].Rounds {
		sum += float64(of(r))
	}
	return sum
}

// slowEDEBT orders a group as articles 13.3, 12.1 and 12.2 read.
func (l league) slowEDEBT(group []int) (order [][]int) {
	for score := range 2 {
		if parts := l.encounterStep(group, score); len(parts) > 1 {
			for _, part := range parts {
				order = append(order, l.slowEDEBT(part)...)
			}
			return order
		}
	}
	onBoard := func(i, board int) float64 {
		return l.sum(i, func(r int) tb.Points { return l.Players[i].Matches[r].Boards[board] })
	}
	second := func(i int) float64 { return l.sum(i, func(r int) tb.Points { return l.made(i, r, 1) }) }
	if len(group) == 2 && second(group[0]) == second(group[1]) {
		return splitBy(group, func(i int) float64 { return onBoard(i, 0) - 10_000*(onBoard(i, 0)+2*onBoard(i, 1)) })
	}
	return [][]int{group}
}

func TestExtendedEncounterEqualsItsText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			l, teams := anyLeague(t)
			table, place := rank(t, l.Crosstable, parse(t, "EDEBT")...), 1
			for _, level := range splitBy(teams, func(i int) float64 { return l.sum(i, func(r int) tb.Points { return l.made(i, r, 0) }) }) {
				for _, part := range l.slowEDEBT(level) {
					for _, i := range part {
						if row, _ := table.Row(l.Players[i].ID); row.Rank != place {
							t.Fatalf("team %d has rank %d, want %d", i, row.Rank, place)
						}
					}
					place += len(part)
				}
			}
		}
	})
}

func TestTermsOfTeamsAddUp(t *testing.T) {
	list := parse(t, "MPvGP,GPTS,EMGSB-C1,EGMSB,BH:GP-M1,PS:MP,SSSC-K3-EXACT,BC")
	rapid.Check(t, func(t *rapid.T) {
		l, _ := anyLeague(t)
		l.Players[0].Adjustments = []tb.Adjustment{{Round: 1, Points: 100, Secondary: -50}}
		explanations, err := rank(t, l.Crosstable, list...).Explain("0")
		for _, e := range explanations {
			sum := tb.Int(0)
			for _, term := range e.Terms {
				if !term.Cut {
					sum = sum.Add(term.Amount)
				}
			}
			if sum != e.Value {
				t.Fatalf("the terms add up to %v: %v", sum, e)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}

// A verdict fixes neither the game points nor the boards, so every ending of the boards
// must stay within the outlook for its verdict.
func TestOutlooksOfTeamsAreSound(t *testing.T) {
	names := []string{"MPvGP", "EDE", "DE", "BH", "BH:GP", "SB", "EMGSB", "WON", "TBR", "BC", "SSSC"}
	rapid.Check(t, func(t *rapid.T) {
		l, pairing := anyLeague(t)
		last := len(l.Players[0].Rounds) - 1
		list := parse(t, rapid.SampledFrom(names).Draw(t, "first")+","+rapid.SampledFrom(names).Draw(t, "second"))
		l.play(last, pairing[0], pairing[1])
		l.play(last, pairing[2], pairing[3])
		outlooks, err := tb.Outlooks(l.Crosstable, list, tb.Query{})
		if err != nil {
			t.Fatal(err)
		}
		for n := range tb.Points(81) {
			l.play(last, pairing[0], pairing[1], n%3*50, n/3%3*50)
			l.play(last, pairing[2], pairing[3], n/9%3*50, n/27*50)
			table := rank(t, l.Crosstable, list...)
			for i, o := range outlooks {
				reach := o.Reach
				if slices.Contains(pairing[:4], i) {
					reach = [...]tb.Reach{o.Loss, o.Draw, o.Win}[l.Players[i].Rounds[last].Verdict]
				}
				row, _ := table.Row(o.Player)
				notAhead := slices.IndexFunc(append(slices.Clone(table.Rows), tb.Row{Rank: 99}), func(r tb.Row) bool { return r.Rank > row.Rank })
				if row.Rank < reach.Best || notAhead > reach.Worst {
					t.Fatalf("team %d ends on %d to %d, outside %+v", i, row.Rank, notAhead, reach)
				}
			}
		}
	})
}

func TestBoardCountNeedsEqualGamePoints(t *testing.T) {
	l := newLeague(4, 1, 3, false)
	l.play(0, 0, 1, 100, 100, 100) // a count of 6
	l.play(0, 2, 3, 100, 100, 0)   // and of 3, with fewer game points
	table := rank(t, l.Crosstable, tb.BoardCount, tb.GamePoints)
	if sep, err := table.Separation("2", "0"); err != nil || sep.Ahead != "0" || sep.By != "GPTS" {
		t.Errorf("got %+v, %v", sep, err)
	}
	// A team whose boards are unknown leaves its group as it is.
	l.play(0, 0, 1, 0, 100, 100)
	for boards, want := range map[bool]int{true: 2, false: 1} {
		ct := l.AsOf(1)
		if !boards {
			ct.Players[2].Matches = []tb.Match{{Secondary: 200}}
		}
		for _, rule := range []tb.TieBreak{tb.BoardCount, tb.TopBoards, tb.BottomBoardElimination} {
			row, _ := rank(t, ct, rule).Row("0")
			if warned := len(tb.Check(ct, tb.List{rule})) > 0; row.Rank != want || warned == boards {
				t.Errorf("%v, boards %v: rank %d, warned %v", rule, boards, row.Rank, warned)
			}
		}
	}
}

// house has the name of a tie-break for teams, as it could before there were any.
type house struct{}

func (house) Name() string              { return "BC" }
func (house) Value(tb.Subject) tb.Value { return tb.Int(1) }

func TestNamesOfTeams(t *testing.T) {
	const names = "MPTS,GPTS,MPvGP,EMMSB,EMGSB-C2,EGMSB-P-2024,EGGSB,SSSC-F-K4,EDE-P,EDEBT,EDEBB,EDET,EDEB,BC,TBR,BBE,BH:GP-C1,KS:MP-L-1,DE:GP"
	if list := parse(t, names); list.String() != names || list.Validate() != nil || !list.ForTeams() {
		t.Errorf("got %v, %v", list, list.Validate())
	}
	if got := parse(t, "mpvgp bh:gp/c1").String(); got != "MPvGP,BH:GP-C1" {
		t.Errorf("got %s", got)
	}
	for _, name := range []string{"BH:", "BH:XP", "EDE:GP", "BH:GP:MP", "BH:GP-X", "EDEX"} {
		if _, err := tb.Parse(name); !errors.Is(err, tb.ErrUnknownName) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	for _, bad := range []tb.TieBreak{
		tb.OnScore{}, tb.OnScore{Of: house{}}, tb.OnScore{Score: tb.SecondaryScore, Of: tb.Wins}, tb.TeamScore(9), tb.BoardRule(0),
		tb.ExtendedBerger{Made: tb.SecondaryScore}, tb.ExtendedEncounter{Then: [2]tb.BoardRule{tb.BoardCount}},
	} {
		if !errors.Is(tb.List{bad}.Validate(), tb.ErrInvalid) {
			t.Errorf("%#v is taken", bad)
		}
	}
	if list, err := tb.Parse("BC", house{}); err != nil || list[0] != (house{}) || list.Validate() != nil || list.ForTeams() {
		t.Errorf("a custom BC: got %v, %v", list, err)
	}
}

func TestFaultsOfTeams(t *testing.T) {
	for code, spoil := range map[tb.Code]func(p *tb.Player){
		tb.ErrInvalid:  func(p *tb.Player) { p.Matches = nil },
		tb.ErrMismatch: func(p *tb.Player) { p.Matches[0].Secondary++ },
		tb.ErrLimit:    func(p *tb.Player) { p.Matches[0].Boards = make([]tb.Points, 101) },
	} {
		l := newLeague(2, 1, 2, false)
		l.play(0, 0, 1, 100, 50)
		if spoil(&l.Players[1]); !errors.Is(l.Validate(), code) {
			t.Errorf("got %v, want %s", l.Validate(), code)
		}
	}
}

// A crosstable of teams has a second score, and a match beside each entry.
func Example_teams() {
	drawn := func(opponent tb.ID) []tb.Entry {
		return []tb.Entry{{Opponent: opponent, Outcome: tb.Played, Verdict: tb.Draw, Points: tb.Point}}
	}
	ct := tb.Crosstable{
		Scoring:   tb.Scoring{Win: 2 * tb.Point, Draw: tb.Point}, // match points
		Secondary: tb.Scoring{Win: 2 * tb.Point, Draw: tb.Point}, // game points, on two boards
		Players: []tb.Player{
			{ID: "vic", Rounds: drawn("reus"), Matches: []tb.Match{{Secondary: tb.Point, Boards: []tb.Points{0, tb.Point}}}},
			{ID: "reus", Rounds: drawn("vic"), Matches: []tb.Match{{Secondary: tb.Point, Boards: []tb.Points{tb.Point, 0}}}},
		},
	}
	table, err := tb.Rank(ct, tb.List{tb.GamePoints, tb.BoardCount})
	if err != nil {
		log.Fatal(err)
	}
	terms, _ := table.Explain("vic")
	fmt.Println(table.Rows[0].Player, "wins")
	fmt.Println(terms[1])
	// Output:
	// reus wins
	// BC = 2 (FIDE C.07 12.1)
	//   board 1: 0 (board, times 1)
	//   board 2: 2 (board, times 2)
}
