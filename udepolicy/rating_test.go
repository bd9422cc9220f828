package udepolicy

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
)

func cValue(t tester, planned Tournament) int {
	t.Helper()
	c, err := Official().CValue(planned)
	ok(t, err)
	return c
}

func TestEveryRowOfSection19(t *testing.T) {
	listed := 0
	for want, kinds := range map[int][]Kind{
		10: {Local, SneakPreview},
		20: {CityChampionship, StateChampionship, ComicBookChallenge},
		30: {RegionalChampionship, ProCircuitQualifier, ScholarshipCircuit},
		40: {NationalChampionship, ShonenJumpChampionship, TenThousandChampionship},
		50: {WorldChampionship, ProCircuit},
	} {
		for _, kind := range kinds {
			equal(t, kind.String(), cValue(t, Tournament{Kind: kind}), want)
			listed++
		}
	}
	equal(t, "kinds", listed, len(kindNames.Names))
}

func TestTheJudgeAddsFiveAndThree(t *testing.T) {
	judge := Person{Certification: Certification{PlayerManagement: 2, Rules: map[Game]int{VsSystem: 1, YuGiOh: 3}}}
	equal(t, "Yu-Gi-Oh!", cValue(t, Tournament{Game: YuGiOh, HeadJudge: judge}), 10+5)
	equal(t, "Vs. System", cValue(t, Tournament{Game: VsSystem, HeadJudge: judge}), 10+3)
	_, err := Official().CValue(Tournament{HeadJudge: judge})
	wantError(t, err, "required")
	judge.Certification.PlayerManagement, judge.Certification.Rules[YuGiOh] = -1, 6
	_, err = Official().CValue(Tournament{Game: YuGiOh, HeadJudge: judge})
	wantError(t, err, "invalid, invalid")
}

func TestOnlyTwoSpecialitiesOfTheHeadJudgeCount(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		person := func() Person {
			l := rapid.SliceOfN(rapid.IntRange(0, 5), 6, 6).Draw(t, "levels")
			return Person{Certification: Certification{l[0], map[Game]int{YuGiOh: l[1], VsSystem: l[2]}, l[3], l[4], l[5]}}
		}
		planned := Tournament{Game: "Yu-Gi-Oh!", Kind: WorldChampionship, HeadJudge: person(), Organiser: person(), Judges: []Person{person()}}
		head := planned.HeadJudge.Certification
		equal(t, "C-value", cValue(t, planned), 50+head.PlayerManagement+head.Rules[YuGiOh])
	})
}

func rate(t tester, ev *swiss.Event, c int, list rating.List) map[ID]float64 {
	t.Helper()
	update, err := Official().Rate(list, c, ev.RatingGames())
	ok(t, err)
	ratings := map[ID]float64{}
	for _, p := range update.List {
		ratings[p.ID] = p.Rating
	}
	return ratings
}

func TestJasmineBeatsCarl(t *testing.T) {
	planned := tournament(4)
	planned.Players[0].ID, planned.Players[1].ID = "carl", "jasmine"
	ev, err := Official().NewEvent(planned, 1)
	ok(t, err)
	start(t, ev, "", swiss.Win("jasmine", "carl"))
	equal(t, "ratings", rate(t, ev, cValue(t, planned), nil), map[ID]float64{"carl": 2495, "jasmine": 2505})
}

func TestRatingsFollowThePlainFormula(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ev, c := playAtRandom(t), rapid.IntRange(10, 60).Draw(t, "C")
		var list rating.List
		want := map[ID]float64{}
		for _, p := range ev.Players() {
			want[p.ID] = float64(rapid.IntRange(2000, 3200).Draw(t, "rating"))
			list = append(list, rating.Player{ID: p.ID, Rating: want[p.ID]})
		}
		for _, g := range ev.Record().Games {
			if g.Outcome == swiss.Played || g.Outcome == swiss.Resignation { // First won each
				gain := math.Floor(float64(c)/(1+math.Pow(10, (want[g.First]-want[g.Second])/400)) + 0.5 + 1e-9)
				want[g.First] += gain
				want[g.Second] -= gain
			}
		}
		equal(t, "ratings", rate(t, ev, c, list), want)
	})
}

func TestCollinsRanks(t *testing.T) {
	home := Area{Country: "US", State: "Oregon", City: "Portland"}
	list, homes := rating.List{{ID: "collin", Rating: 3100}}, map[ID]Area{"collin": home}
	add := func(n int, r float64, area Area) {
		for range n {
			id := ID(fmt.Sprint("p", len(list)))
			list, homes[id] = append(list, rating.Player{ID: id, Rating: r}), area
		}
	}
	add(9, 3101, Area{Country: " us", State: "Maine", City: "Portland"})
	add(20, 3200, Area{Country: "Spain"})
	add(2, 3100, home)
	add(5, 2500, home)
	ranks, err := Official().Ranks(list, homes, "collin")
	ok(t, err)
	equal(t, "ranks", ranks, Ranks{World: 30, Country: 10, State: 1, City: 1})

	ranks, err = Official().Ranks(list, nil, "collin")
	ok(t, err)
	equal(t, "ranks without a home", ranks, Ranks{World: 30})
	_, err = Official().Ranks(list, homes, "nobody")
	wantError(t, err, "unknown-player")
	_, err = Official().Ranks(append(list, list[0]), homes, "collin")
	wantError(t, err, "repeated-player")
}

func TestRanksAgreeWithEachRanking(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var list rating.List
		homes, name := map[ID]Area{}, rapid.SampledFrom([]string{"León", "LEO\u0301N ", "Lugo"})
		for i, r := range rapid.SliceOfN(rapid.IntRange(2498, 2502), 1, 20).Draw(t, "ratings") {
			list = append(list, rating.Player{ID: member(i).ID, Rating: float64(r)})
			homes[list[i].ID] = Area{name.Draw(t, "country"), name.Draw(t, "state"), name.Draw(t, "city")}
		}
		home := homes["p0"]
		ranks, err := Official().Ranks(list, homes, "p0")
		ok(t, err)
		for area, want := range map[Area]int{
			{}: ranks.World, {Country: home.Country}: ranks.Country, {Country: home.Country, State: home.State}: ranks.State, home: ranks.City,
		} {
			ranking, err := Official().Rank(list, homes, area)
			ok(t, err)
			equal(t, "rank", ranking[slices.IndexFunc(ranking, func(s rating.Standing) bool { return s.ID == "p0" })].Rank, want)
		}
	})
	equal(t, "spellings", Area{City: "León"}.folded(), Area{City: " LEO\u0301N"}.folded())
}

func TestRankingsAreUpdatedOnWednesdays(t *testing.T) {
	wednesday := day(2007, 1, 24)
	equal(t, "from Tuesday night", Official().NextUpdate(wednesday.Add(-time.Nanosecond)), wednesday)
	equal(t, "from Wednesday", Official().NextUpdate(wednesday), day(2007, 1, 31))
	rapid.Check(t, func(t *rapid.T) {
		now := instant(t)
		next := Official().NextUpdate(now)
		equal(t, "weekdays", []time.Weekday{next.Add(-time.Nanosecond).Weekday(), next.Weekday()}, []time.Weekday{time.Tuesday, time.Wednesday})
		days := daysBetween(now, next)
		equal(t, "within a week", 1 <= days && days <= 7, true)
	})
}

func TestBothEdgesOfEveryRowOfSection21(t *testing.T) {
	for level, edges := range [][2]int{
		{0, 0}, {1, 4}, {5, 9}, {10, 14}, {15, 19}, {20, 29}, {30, 44}, {45, 59}, {60, 74}, {75, 99}, {100, 124},
		{125, 149}, {150, 174}, {175, 199}, {200, 249}, {250, 299}, {300, 399}, {400, 499}, {500, 749}, {750, 999},
		{1000, math.MaxInt},
	} {
		for _, points := range edges {
			equal(t, fmt.Sprint("level of ", points), Official().Level(points), level)
		}
	}
}

func TestStephaniesLevels(t *testing.T) {
	history := slices.Concat(
		slices.Repeat([]Participation{{Game: "Yu-Gi-Oh!", Reported: true}}, 48),
		slices.Repeat([]Participation{{Game: VsSystem, Reported: true}}, 32),
	)
	equal(t, "experience", Official().Experience(history), Experience{
		Overall: Progress{Points: 80, Level: 9},
		Games:   map[Game]Progress{YuGiOh: {Points: 48, Level: 7}, VsSystem: {Points: 32, Level: 6}},
	})
}

func TestExperienceCountsEachReportedTournamentOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var history []Participation
		reported, before := map[int]bool{}, Progress{}
		for _, n := range rapid.SliceOf(rapid.IntRange(0, 30)).Draw(t, "tournaments") {
			a := Participation{Tournament: fmt.Sprint(n), Game: []Game{YuGiOh, "Winx", "WINX"}[n%3], Reported: rapid.Bool().Draw(t, "reported")}
			if history = append(history, a); a.Reported {
				reported[n] = true
			}
			exp, sum := Official().Experience(history), 0
			for _, game := range exp.Games {
				sum += game.Points
			}
			equal(t, "points", []int{exp.Overall.Points, sum}, []int{len(reported), len(reported)})
			equal(t, "no fall, and two games at most", exp.Overall.Level >= before.Level && len(exp.Games) <= 2, true)
			before = exp.Overall
		}
	})
}

func TestAMemberWhoHasNotPlayedRanksAt2500(t *testing.T) {
	list := rating.List{{ID: "above", Rating: 2501}, {ID: "new"}, {ID: "below", Rating: 2499}}
	ranking, err := Official().Rank(list, nil, Area{})
	ok(t, err)
	equal(t, "second", ranking[1], rating.Standing{Rank: 2, Player: rating.Player{ID: "new", Rating: 2500}})
	for id, want := range map[ID]int{"new": 2, "below": 3} {
		ranks, err := Official().Ranks(list, nil, id)
		ok(t, err)
		equal(t, string(id), ranks.World, want)
	}
	equal(t, "the caller's list", list[1].Rating, 0)
}

func TestAnUnofficialEventMovesNoRating(t *testing.T) {
	planned := tournament(4)
	planned.Unofficial = true
	ev := newEvent(t, 4, 1)
	start(t, ev, "", swiss.Win("p1", "p2"))
	equal(t, "ratings", rate(t, ev, cValue(t, planned), rating.List{{ID: "p1", Rating: 2600}}), map[ID]float64{"p1": 2600})
	_, err := Official().Rate(nil, -1, nil)
	wantError(t, err, "invalid")
}

func TestKNeedNotBeTheCValue(t *testing.T) {
	p := Official()
	p.Elo.K = []rating.KRule{{K: 2}}
	update, err := p.Rate(nil, 10, []rating.Game{{First: "a", Second: "b"}})
	ok(t, err)
	equal(t, "rating", update.List[0].Rating, 2510)
}
