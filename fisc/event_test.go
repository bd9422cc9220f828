package fisc_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

func TestDOT3_2TieBreaksGoByTheRoundsAnnounced(t *testing.T) {
	for rounds, want := range map[int]string{0: "BH-C1", 3: "BH-C1", 6: "BH-C1", 7: "BH-C2", 21: "BH-C2"} {
		rules, err := official.Rules(fisc.Plan{Rounds: rounds}, 0)
		ok(t, err)
		equal(t, fmt.Sprint(rules.TieBreaks), want+",SB,SPREAD,TOTAL")
	}
}

func TestDOT3_4_1DebutantsSortAsZeroAndThenAsAThousand(t *testing.T) {
	list := rating.List{{ID: "high", Rating: 1001}, {ID: "level", Rating: 1000, Games: 1}, {ID: "low", Rating: 999}}
	ev, err := official.NewEvent(fisc.Tournament{
		Plan: fisc.Plan{Kind: fisc.Concurs, Rounds: 3}, Players: swiss.Players("debut", "low", "level", "high"), List: list,
	}, 1)
	ok(t, err)
	equal(t, order(ev), "high level low debut")
	equal(t, boards(start(t, ev)), "high-low level-debut")
	equal(t, order(ev), "high level debut low")
}

func TestDOT3_10_1EqualRatingsGoByGamesAndThenByTheCatalanAlphabet(t *testing.T) {
	names := []string{
		"season", "total", "few", // by games
		"Ana Vidal", "Anabel", "Àngel", "Anna", "caça", "cadena", "cella", "Cel·la", "cel.les", "Celma", "Dalmau", "D'Alòs",
		"Eric", "Èric", "Llull", "López", "Òscar", "Pau", "Zoe",
	}
	list := rating.List{
		{ID: "id0", Rating: 900, SeasonGames: 10, Games: 10}, {ID: "id1", Rating: 900, SeasonGames: 9, Games: 100},
		{ID: "id2", Rating: 900, SeasonGames: 9, Games: 99},
	}
	var players []swiss.Player
	for i, name := range names {
		players = append(players, swiss.Player{ID: fisc.ID(fmt.Sprint("id", i)), Name: name, Rating: 900})
	}
	rapid.Check(t, func(t *rapid.T) {
		shuffled := rapid.Permutation(players).Draw(t, "order")
		split := rapid.IntRange(0, len(players)).Draw(t, "entered at first")
		ev, err := official.NewEvent(fisc.Tournament{Plan: fisc.Plan{Kind: fisc.Concurs}, Players: shuffled[:split], List: list}, 1)
		ok(t, err)
		late, err := official.Entrants(shuffled[split:], list)
		ok(t, err)
		ok(t, ev.Enter(late...))
		var got []string
		for _, p := range ev.Players() {
			got = append(got, p.Name)
		}
		equal(t, got, names)
		equal(t, shuffled[0].SeedKey, "")
	})
}

func TestDOT3_2TheByeGoesToTheLowestStarterAndScoresFifty(t *testing.T) {
	ev := club(t, fisc.Plan{Rounds: 5}, 6)
	equal(t, boards(start(t, ev)), "A-D B-E C-F")
	finish(t, ev)
	ok(t, ev.Enter(swiss.Player{ID: "late"}))
	equal(t, start(t, ev).Byes[0].Player, "F")
	entry := entryOf(ev, "F", 2)
	equal(t, []int{int(entry.Points), entry.Scored, entry.Conceded}, []int{int(swiss.Point), 50, 0})
}

func entryOf(ev *swiss.Event, id fisc.ID, round int) tiebreak.Entry {
	rows := ev.Crosstable().Players
	return rows[slices.IndexFunc(rows, func(p tiebreak.Player) bool { return p.ID == id })].Rounds[round-1]
}

func TestDOT3_2_4Acceleration(t *testing.T) {
	equal(t, boards(start(t, club(t, fisc.Plan{Rounds: 5, Accelerated: true}, 12))), "A-D B-E C-F G-J H-K I-L")
	for want, plan := range map[string]fisc.Plan{
		"ABCDE": {Rounds: 9, Accelerated: true, RandomOrder: true},
		"ABCD":  {Rounds: 5, AcceleratedGroup: 4},
	} {
		var group []fisc.ID
		for _, r := range want {
			group = append(group, fisc.ID(r))
		}
		equal(t, club(t, plan, 11).Acceleration(), []swiss.VirtualPoints{{From: 1, To: 2, Points: swiss.Point, Players: group}})
	}
}

func TestDOT3_4_1ARandomOrderLastsOneRound(t *testing.T) {
	const byRating = "A B C D E F G H I J K L"
	ev := club(t, fisc.Plan{Rounds: 9, RandomOrder: true}, 12)
	if order(ev) == byRating {
		t.Errorf("round 1 is seeded by rating")
	}
	start(t, ev)
	equal(t, order(ev), byRating)
	equal(t, ev.Rules().Seeding[1].Unrated, 1000)
}

func TestDOT3_2_1EveryoneMeetsOnceInALeagueThatEndsOnTheHill(t *testing.T) {
	for _, n := range []int{6, 7} {
		league := n - 1 + n%2
		ev, met := club(t, fisc.Plan{Rounds: league + 1, RoundRobin: true, KingOfTheHill: 1}, n), map[[2]fisc.ID]bool{}
		for range league {
			for _, p := range start(t, ev).Pairs {
				met[[2]fisc.ID{min(p.First, p.Second), max(p.First, p.Second)}] = true
			}
			finish(t, ev)
		}
		equal(t, len(met), n*(n-1)/2)
		table, err := ev.Standings()
		ok(t, err)
		top := start(t, ev).Pairs[0]
		equal(t, []fisc.ID{top.First, top.Second}, []fisc.ID{table.Rows[0].Player, table.Rows[1].Player})
	}
}

// outcomes plays an event and returns D's four rounds. The script is called
// before and after each draw.
func outcomes(t *testing.T, script func(ev *swiss.Event, step string)) string {
	ev := club(t, fisc.Plan{Rounds: 4}, 12)
	var got []string
	for round := 1; round <= 4; round++ {
		script(ev, fmt.Sprint("before ", round))
		start(t, ev)
		script(ev, fmt.Sprint("during ", round))
		finish(t, ev)
	}
	for round := 1; round <= 4; round++ {
		got = append(got, entryOf(ev, "D", round).Outcome.String())
	}
	return strings.Join(got, " ")
}

func TestDOT3_4_2ComingsAndGoings(t *testing.T) {
	type action func(*swiss.Event) error
	report := func(r swiss.Result) action { return func(ev *swiss.Event) error { return ev.Report(1, r) } }
	leave := func(ev *swiss.Event) error { return ev.Withdraw("D") }
	back := func(ev *swiss.Event) error { return ev.Reenter("D") }
	absent, excused := swiss.WinByForfeit("J", "D"), swiss.WinByForfeit("J", "D")
	excused.Excused = true
	for _, c := range []struct {
		reason string
		steps  map[string]action
		want   string
	}{
		{"leaving before the draw costs nothing", map[string]action{"before 2": leave}, "played withdrawn withdrawn withdrawn"},
		{"leaving after it is a no-show", map[string]action{"during 1": leave}, "forfeit penalty-bye withdrawn withdrawn"},
		{"and coming back does not dodge the penalty", map[string]action{"during 1": leave, "before 2": back}, "forfeit penalty-bye played played"},
		{"a no-show is out unless readmitted", map[string]action{"during 1": report(absent)}, "forfeit penalty-bye withdrawn withdrawn"},
		{"readmitted at once", map[string]action{"during 1": report(absent), "before 2": back}, "forfeit penalty-bye played played"},
		{"readmitted after a draw", map[string]action{"during 1": report(absent), "during 3": back}, "forfeit penalty-bye withdrawn played"},
		{"both absent", map[string]action{"during 1": report(swiss.BothAbsent("D", "J"))}, "forfeit penalty-bye withdrawn withdrawn"},
		{"a justified absence", map[string]action{"during 1": report(excused)}, "forfeit played played played"},
		{"justified leave ends at the next draw", map[string]action{"before 2": leave, "during 3": back}, "played withdrawn withdrawn played"},
		{"a resignation", map[string]action{"during 1": report(swiss.WinByResignation("J", "D"))}, "resignation played played played"},
		{"a prolonged absence", map[string]action{"during 1": report(swiss.WinByAbandonment("J", "D"))}, "abandonment penalty-bye withdrawn withdrawn"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			equal(t, outcomes(t, func(ev *swiss.Event, step string) {
				if act := c.steps[step]; act != nil {
					ok(t, act(ev))
				}
			}), c.want)
		})
	}
}

func TestDOT3_4_2_2AForfeitScoresFiftyAndAPenaltyByeIsALoss(t *testing.T) {
	ev := club(t, fisc.Plan{Rounds: 3}, 8)
	start(t, ev)
	ok(t, ev.Withdraw("E"))
	ok(t, ev.Report(1, swiss.BothAbsent("B", "F")))
	finish(t, ev)
	start(t, ev)
	equal(t, entryOf(ev, "A", 1), tiebreak.Entry{Opponent: "E", Points: swiss.Point, Outcome: tiebreak.Forfeit, Verdict: tiebreak.Win, Scored: 50})
	equal(t, entryOf(ev, "B", 1), tiebreak.Entry{Opponent: "F", Outcome: tiebreak.Forfeit})
	equal(t, entryOf(ev, "B", 2), tiebreak.Entry{Outcome: tiebreak.PenaltyBye, Verdict: tiebreak.Loss})
}

func TestDOT3_4_3_1AResultIsCorrectedOnlyUntilTheNextRoundStarts(t *testing.T) {
	ev := club(t, fisc.Plan{Rounds: 3}, 5)
	equal(t, boards(start(t, ev)), "A-C B-D E")
	finish(t, ev)
	check := func(round int, partial bool, players ...fisc.ID) string {
		return summary(official.CheckClaim(ev, fisc.Claim{Round: round, Players: players, Partial: partial}))
	}
	equal(t, check(1, false, "C", "A"), "")
	equal(t, check(1, true, "C"), "one-sided-claim@3.4.3.1 partial-claim@3.4.3.1")
	equal(t, check(1, false, "A", "B"), "not-paired:")
	equal(t, check(1, false, "E"), "absent-player:")
	equal(t, check(2, false), "invalid:Round required:Players")
	equal(t, check(1, false, "A", "A", "Z"), "repeated-player:Players[1] unknown-player:Players")
	equal(t, summary(official.CheckClaim(nil, fisc.Claim{})), "required:ev")
	ok(t, ev.Correct(1, swiss.Win("C", "A")))
	start(t, ev)
	equal(t, check(1, false, "A", "C"), "final-result@3.4.3.1")
	equal(t, faultsOf(ev.Correct(1, swiss.Win("A", "C"))), "final-result@3.4.3.1")
}

// TestDOT3_2Championships plays random events under every variation.
func TestDOT3_2Championships(t *testing.T) {
	gibsons := 0
	rapid.Check(t, func(t *rapid.T) {
		plan := fisc.Plan{
			Rounds: rapid.IntRange(4, 7).Draw(t, "rounds"), KingOfTheHill: rapid.IntRange(0, 2).Draw(t, "hill"),
			GibsonPrizes: rapid.IntRange(0, 3).Draw(t, "prizes"), Accelerated: rapid.Bool().Draw(t, "accelerated"),
			RandomOrder: rapid.Bool().Draw(t, "random"),
		}
		ev := club(t, plan, rapid.IntRange(9, 13).Draw(t, "players"))
		byes, points := map[fisc.ID]int{}, map[fisc.ID]swiss.Points{}
		for round := 1; round <= plan.Rounds; round++ {
			draft, err := ev.Pair(context.Background(), swiss.Request{})
			if errors.Is(err, swiss.ErrDeadEnd) {
				break
			}
			ok(t, err)
			ok(t, ev.Start(draft))
			for _, note := range draft.Notes {
				if note.Code == swiss.NoteGibson {
					gibsons++
					checkGibson(t, ev, note, points, plan)
				}
			}
			for _, bye := range draft.Byes {
				points[bye.Player] += swiss.Point
				byes[bye.Player]++
				equal(t, byes[bye.Player], 1)
			}
			playAtRandom(t, ev, points)
			table, err := ev.Standings()
			ok(t, err)
			for _, row := range table.Rows { // no virtual point among them
				equal(t, row.Points, points[row.Player])
			}
			ev = reloaded(t, ev)
		}
	})
	if gibsons == 0 {
		t.Errorf("no event had a Gibson round")
	}
}

// playAtRandom lets A win, so that somebody clinches, and draws the rest.
func playAtRandom(t *rapid.T, ev *swiss.Event, points map[fisc.ID]swiss.Points) {
	for _, g := range ev.Outstanding() {
		share := swiss.Points(rapid.IntRange(0, 2).Draw(t, "result")) * swiss.HalfPoint
		switch fisc.ID("A") {
		case g.First:
			share = swiss.Point
		case g.Second:
			share = 0
		}
		points[g.First] += share
		points[g.Second] += swiss.Point - share
		ok(t, ev.Report(g.Round, swiss.Score(g.First, 300+int(share), g.Second, 350)))
	}
}

// checkGibson tries every result of the round that has started. In each round
// after it, it lets every rival gain a point on the player concerned. In the last
// round Buchholz and Berger count too; spread can go either way.
func checkGibson(t *rapid.T, ev *swiss.Event, note swiss.Note, before map[fisc.ID]swiss.Points, plan fisc.Plan) {
	equal(t, note.Article, "DOT 3.2.3")
	leader, opponent := note.Players[0], note.Players[1]
	games, later := ev.Games(ev.Round()), swiss.Points(plan.Rounds-ev.Round())*swiss.Point
	points := map[fisc.ID]swiss.Points{}
	for _, bye := range ev.Byes(ev.Round()) {
		points[bye.Player] = before[bye.Player] + swiss.Point
	}
	results := make([]swiss.Result, len(games))
	var try func(i int)
	try = func(i int) {
		if i < len(games) {
			for _, share := range []swiss.Points{0, swiss.HalfPoint, swiss.Point} {
				g := games[i]
				results[i] = swiss.Score(g.First, int(share), g.Second, int(swiss.HalfPoint))
				points[g.First], points[g.Second] = before[g.First]+share, before[g.Second]+swiss.Point-share
				try(i + 1)
			}
			return
		}
		var end tiebreak.Standings
		winsTie := func(a, b fisc.ID) bool {
			if later > 0 || points[a] != points[b] {
				return false
			}
			if end.Rows == nil {
				over := ev.Clone()
				ok(t, over.Report(ev.Round(), results...))
				var err error
				end, err = tiebreak.Rank(over.Crosstable(), ev.Rules().TieBreaks[:2])
				ok(t, err)
			}
			by, err := end.Separation(a, b)
			ok(t, err)
			return !by.Level && by.Ahead == a
		}
		ahead := 0
		for id, p := range points {
			if id != leader && p+later >= points[leader] && !winsTie(leader, id) {
				t.Fatalf("%s can catch %s", id, leader)
			}
			if p > points[opponent]+later || id != opponent && winsTie(id, opponent) {
				ahead++
			}
		}
		if note.Reason != swiss.ReasonFallback && ahead < plan.GibsonPrizes {
			t.Fatalf("%s can reach a prize", opponent)
		}
	}
	try(0)
}

func reloaded(t tb, ev *swiss.Event) *swiss.Event {
	data, err := json.Marshal(ev)
	ok(t, err)
	loaded, err := swiss.Load(data)
	ok(t, err)
	again, err := json.Marshal(loaded)
	ok(t, err)
	equal(t, string(again), string(data))
	return loaded
}

func BenchmarkNewEvent(b *testing.B) {
	for _, n := range []int{30, 1000, 100_000} {
		players, list := field(n)
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				ok(b, second(official.NewEvent(fisc.Tournament{Plan: fisc.Plan{Rounds: 9}, Players: players, List: list}, 1)))
			}
		})
	}
}

// Neither the new seeding of round 2 nor a leader who has clinched may upset a
// league's schedule.
func TestDOT3_2_1ALeagueKeepsItsSchedule(t *testing.T) {
	for n := 9; n <= 10; n++ {
		for _, random := range []bool{false, true} {
			players, list := field(n)
			list[0].Rating, list[1].Rating = 900, 950
			plan := fisc.Plan{Kind: fisc.Concurs, Rounds: 9, RoundRobin: true, RandomOrder: random, GibsonPrizes: 1}
			ev, err := official.NewEvent(fisc.Tournament{Plan: plan, Players: players, List: list[:5]}, 1)
			ok(t, err)
			met := map[[2]fisc.ID]bool{}
			for round := 1; round <= plan.Rounds; round++ {
				for _, p := range start(t, ev).Pairs {
					pair := [2]fisc.ID{min(p.First, p.Second), max(p.First, p.Second)}
					met[pair] = true
					result := swiss.Draw(pair[0], pair[1])
					if pair[0] == "A" {
						result = swiss.Win(pair[0], pair[1])
					}
					ok(t, ev.Report(round, result))
				}
			}
			equal(t, len(met), n*(n-1)/2)
		}
	}
}
