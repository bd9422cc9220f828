package fisc_test

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/swiss"
)

func TestDOT3_2CheckPlan(t *testing.T) {
	type plan = fisc.Plan
	for _, c := range []struct {
		reason  string
		plan    plan
		players int
		want    string
	}{
		{"the smallest campionat", plan{Rounds: 5}, 10, ""},
		{"one short of each", plan{Rounds: 4}, 9, "few-rounds@3.2 few-players@3.2"},
		{"a field set ad hoc", plan{Rounds: 4, Approved: true}, 9, "few-rounds@3.2 ?few-players@3.2"},
		{"a club is only warned", plan{Rounds: 4, Unofficial: true}, 9, "?few-rounds@3.2 ?few-players@3.2"},
		{"the smallest torneig", plan{Kind: fisc.Torneig, Rounds: 3, Length: 6 * time.Hour}, 6, ""},
		{"no torneig", plan{Kind: fisc.Torneig, Rounds: 2, Length: 7 * time.Hour, ShortGames: true, Approved: true}, 5,
			"few-rounds@1.1 few-players@1.1 too-long@1.1 short-games@1.1"},
		{"a concurs has no conditions", plan{Kind: fisc.Concurs, Rounds: 2, KingOfTheHill: 2, RandomOrder: true}, 3, ""},
		{"as many rounds as opponents", plan{Rounds: 11, KingOfTheHill: 2}, 10, ""},
		{"more rounds than opponents", plan{Rounds: 10}, 10, "?many-rounds@3.2"},
		{"one player more than rounds", plan{Rounds: 9, RoundRobin: true}, 10, ""},
		{"an odd league needs a round more", plan{Rounds: 10, RoundRobin: true}, 11, "round-robin@3.2.1"},
		{"an odd league", plan{Rounds: 11, RoundRobin: true}, 11, ""},
		{"a league and a last round", plan{Rounds: 10, RoundRobin: true, KingOfTheHill: 1, GibsonPrizes: 3}, 10, ""},
		{"a schedule is fixed", plan{Rounds: 9, RoundRobin: true, Accelerated: true, GibsonPrizes: 3}, 10, "?no-effect@3.2.1 ?no-effect@3.2.1"},
		{"no hill in five", plan{Rounds: 5, KingOfTheHill: 1}, 10, "king-of-the-hill@3.2.2"},
		{"the last of six", plan{Rounds: 6, KingOfTheHill: 1}, 10, ""},
		{"two of six", plan{Rounds: 6, KingOfTheHill: 2}, 10, "king-of-the-hill@3.2.2"},
		{"two of seven", plan{Rounds: 7, KingOfTheHill: 2}, 10, ""},
		{"three of twenty", plan{Rounds: 20, KingOfTheHill: 3}, 40, "king-of-the-hill@3.2.2"},
		{"three, approved", plan{Rounds: 20, KingOfTheHill: 3, Approved: true}, 40, "?king-of-the-hill@3.2.2"},
		{"half of an odd field", plan{Rounds: 5, AcceleratedGroup: 15}, 31, ""},
		{"more than half", plan{Rounds: 5, AcceleratedGroup: 16}, 31, "?large-group@3.2.4"},
		{"ten may accelerate", plan{Rounds: 5, Accelerated: true}, 10, ""},
		{"nine should not", plan{Kind: fisc.Torneig, Rounds: 3, Accelerated: true}, 9, "?small-field@3.2.4"},
		{"random in eight", plan{Rounds: 8, RandomOrder: true}, 20, "random-order@3.4.1"},
		{"random in nine", plan{Rounds: 9, RandomOrder: true}, 20, ""},
		{"bad input is never softened", plan{Kind: 9, Rounds: 3, KingOfTheHill: 4, GibsonPrizes: -1, AcceleratedGroup: -1, Length: -1, Unofficial: true}, -1,
			"invalid:Kind invalid:KingOfTheHill invalid:GibsonPrizes invalid:AcceleratedGroup invalid:Length invalid:Players"},
		{"nobody clinches an open-ended event", plan{GibsonPrizes: 3}, 10, "required:Rounds"},
		{"past the limit", plan{Rounds: 501}, 10, "limit:Rounds"},
	} {
		t.Run(c.reason, func(t *testing.T) { equal(t, summary(official.CheckPlan(c.plan, c.players)), c.want) })
	}
}

func officials() fisc.Officials {
	return fisc.Officials{HeadJudge: "j", Committee: []fisc.Member{
		{ID: "x", Seat: fisc.Organisation, Club: "Vic"},
		{ID: "y", Seat: fisc.TechnicalCommission, Club: "Mataró"},
		{ID: "z", Seat: fisc.Directors, Club: "Mataró"},
	}}
}

// faultless returns a campionat that meets every condition at its very limit. It
// is played on a Saturday.
func faultless() fisc.Tournament {
	players, list := field(11)
	return fisc.Tournament{
		Plan: fisc.Plan{Rounds: 8}, Players: players, List: list, Officials: officials(), Capacity: 11, Clocks: new(5),
		Calendar: fisc.Calendar{
			Announced: on("03-17"), Approved: on("04-03"), Called: on("04-03"), EntriesOpen: on("04-10"),
			Start: on("04-17"), Reported: on("04-20").Add(23 * time.Hour),
		},
	}
}

func TestDOT3_1And3_3Check(t *testing.T) {
	type event = fisc.Tournament
	standIn := func(e *event, i int, club string) {
		e.Officials.Committee[i].Seat, e.Officials.Committee[i].Club = fisc.StandIn, club
	}
	for _, c := range []struct {
		reason string
		change func(*event)
		want   string
	}{
		{"all in order", func(*event) {}, ""},
		{"announced a day late", func(e *event) { e.Calendar.Announced = on("03-18") }, "short-notice@3.1"},
		{"the day is the local one", func(e *event) {
			e.Calendar.Announced = time.Date(2027, 3, 18, 0, 30, 0, 0, time.FixedZone("CET", 3600))
		}, "short-notice@3.1"},
		{"called before approval", func(e *event) { e.Calendar.Called = on("04-02") }, "early-call@3.1"},
		{"entries open a day early", func(e *event) { e.Calendar.EntriesOpen = on("04-09") }, "early-entries@3.1"},
		{"entries open a day late", func(e *event) { e.Calendar.EntriesOpen = on("04-11") }, "late-entries@3.1"},
		{"results on the third working day", func(e *event) { e.Calendar.Reported = on("04-21") }, "late-results@3.1"},
		{"a holiday is no working day", func(e *event) {
			e.Calendar.Reported, e.Calendar.Holidays = on("04-21"), []time.Time{on("04-19")}
		}, ""},
		{"results are due from the last day", func(e *event) { e.Calendar.End, e.Calendar.Reported = on("04-19"), on("04-21") }, ""},
		{"too late to be rated", func(e *event) { e.Calendar.Reported = on("04-25") }, "late-results@3.1 late-results@3.10.2"},
		{"the circuit is rated anyway", func(e *event) { e.Calendar.Reported, e.Circuit = on("04-25"), true }, "late-results@3.1"},
		{"over capacity", func(e *event) { e.Capacity = 10 }, "over-capacity@3.1"},
		{"two members", func(e *event) { e.Officials.Committee = e.Officials.Committee[:2] }, "committee-size@3.3 empty-seat@3.3"},
		{"two of one body", func(e *event) { e.Officials.Committee[2].Seat = fisc.Organisation }, "empty-seat@3.3"},
		{"two stand-ins", func(e *event) { standIn(e, 1, "Reus"); standIn(e, 2, "Olot") }, ""},
		{"nobody stands in for the organisation", func(e *event) { standIn(e, 0, "Reus") }, "empty-seat@3.3"},
		{"a stand-in of the same club", func(e *event) { standIn(e, 2, " MATARO ") }, "same-club@3.3"},
		{"a stand-in of no club", func(e *event) { standIn(e, 2, "") }, "?not-stated@3.3"},
		{"nine rounds must notify their order", func(e *event) { e.Rounds = 9 }, "?not-stated@3.4.1"},
		{"notified", func(e *event) { e.Rounds, e.OrderNotified = 9, true }, ""},
		{"a clock short", func(e *event) { e.Clocks = new(4) }, "few-clocks@3.8"},
		{"no clocks in a club", func(e *event) { e.Clocks, e.Unofficial = new(0), true }, "?few-clocks@3.8"},
		{"a sanctioned player", func(e *event) {
			e.Season, e.Sanctions = 2026, []fisc.Sanction{{"B", fisc.Serious, 2026}, {"elsewhere", fisc.Serious, 2026}}
		}, "sanctioned@3.9"},
		{"another dictionary", func(e *event) { e.OtherRules = true }, "other-rules@3.10.2"},
		{"only plan and players", func(e *event) { *e = event{Plan: e.Plan, Players: e.Players} },
			"?not-stated@3.1 ?not-stated@3.1 ?not-stated@3.1 ?not-stated@3.1 ?not-stated@3.1 ?not-stated@3.3 ?not-stated@3.3 ?not-stated@3.8"},
		{"a torneig needs only notice", func(e *event) {
			*e = event{Plan: fisc.Plan{Kind: fisc.Torneig, Rounds: 3}, Players: e.Players, Calendar: fisc.Calendar{Announced: on("04-01"), Start: on("04-17")}}
		}, "short-notice@3.10.2"},
		{"a torneig of the circuit needs no notice", func(e *event) { e.Kind, e.Rounds, e.Circuit, e.Calendar.Announced = fisc.Torneig, 5, true, on("04-01") }, ""},
		{"a torneig of two days", func(e *event) { e.Kind, e.Calendar.End = fisc.Torneig, on("04-18") }, "too-long@1.1"},
		{"the circuit keeps the rules too", func(e *event) { e.Circuit, e.OtherRules = true, true }, "other-rules@2"},
		{"a concurs needs nothing", func(e *event) { e.Kind, e.Clocks, e.OtherRules = fisc.Concurs, new(0), true }, ""},
		{"every fault of input", func(e *event) {
			e.Calendar.End, e.Calendar.Reported = on("04-16"), on("04-15")
			e.Officials.Committee[1] = fisc.Member{ID: "x", Seat: 9}
			e.Capacity, e.Clocks, e.Sanctions = -1, new(-1), []fisc.Sanction{{Misconduct: 7}}
		}, "invalid:Calendar.End invalid:Calendar.Reported invalid:Officials.Committee[1].Seat repeated-player:Officials.Committee[1] " +
			"invalid:Capacity invalid:Clocks invalid:Season required:Sanctions[0].Player invalid:Sanctions[0].Misconduct invalid:Sanctions[0].Season"},
		{"a committee past the limit", func(e *event) { e.Officials.Committee = make([]fisc.Member, 101) }, "limit:Officials.Committee"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			e := faultless()
			c.change(&e)
			faults := official.Check(e)
			equal(t, summary(faults), c.want)
			equal(t, second(official.NewEvent(e, 1)) == nil, faults.Err() == nil)
		})
	}
}

func TestAnEventWithOnlyWarningsCanBeMade(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		small := rapid.IntRange(0, 3)
		e := fisc.Tournament{Plan: fisc.Plan{
			Kind: fisc.Kind(small.Draw(t, "kind")), Rounds: rapid.IntRange(0, 12).Draw(t, "rounds"),
			RoundRobin: rapid.Bool().Draw(t, "league"), KingOfTheHill: small.Draw(t, "hill"),
			GibsonPrizes: small.Draw(t, "prizes"), AcceleratedGroup: small.Draw(t, "group"),
			RandomOrder: rapid.Bool().Draw(t, "random"), Unofficial: rapid.Bool().Draw(t, "club"),
		}}
		e.Players = swiss.Players(rapid.SliceOfN(rapid.SampledFrom([]fisc.ID{"a", "b", "c", "d", "é", "f", "", "\n"}), 0, 4).Draw(t, "ids")...)
		equal(t, second(official.NewEvent(e, 1)) == nil, official.Check(e).Err() == nil)
	})
}

func TestDOT1_1And3_10_2Classify(t *testing.T) {
	type event = fisc.Tournament
	for _, c := range []struct {
		reason string
		change func(*event)
		kind   fisc.Kind
		rated  bool
		why    string
	}{
		{"a campionat", func(*event) {}, fisc.Campionat, true, ""},
		{"planned as a torneig", func(e *event) { e.Kind, e.Rounds = fisc.Torneig, 5 }, fisc.Torneig, true, ""},
		{"planned as a concurs", func(e *event) { e.Kind = fisc.Concurs }, fisc.Concurs, false, ""},
		{"four rounds", func(e *event) { e.Rounds = 4 }, fisc.Torneig, true, "few-rounds@3.2"},
		{"four rounds all day", func(e *event) { e.Rounds, e.Length = 4, 9*time.Hour }, fisc.Concurs, false, "few-rounds@3.2 too-long@1.1"},
		{"four rounds over two days", func(e *event) { e.Rounds, e.Calendar.End = 4, on("04-18") }, fisc.Concurs, false, "few-rounds@3.2 too-long@1.1"},
		{"five hours, past midnight", func(e *event) { e.Rounds, e.Length, e.Calendar.End = 4, 5*time.Hour, on("04-18") }, fisc.Torneig, true, "few-rounds@3.2"},
		{"five players", func(e *event) { e.Players, e.Rounds = e.Players[:5], 5 }, fisc.Concurs, false, "few-players@3.2 few-players@1.1"},
		{"limited turns", func(e *event) { e.ShortGames, e.Rounds = true, 5 }, fisc.Concurs, false, "short-games@1.1"},
		{"reported on the seventh day", func(e *event) { e.Calendar.Reported = on("04-24") }, fisc.Campionat, true, ""},
		{"reported on the eighth", func(e *event) { e.Calendar.Reported = on("04-25") }, fisc.Campionat, false, "late-results@3.10.2"},
		{"short notice, other rules", func(e *event) { e.Calendar.Announced, e.OtherRules = on("03-18"), true }, fisc.Campionat, false, "short-notice@3.10.2 other-rules@3.10.2"},
		{"the circuit", func(e *event) { e.Calendar.Announced, e.Circuit = on("03-18"), true }, fisc.Campionat, true, ""},
		{"a club's own", func(e *event) { e.Unofficial = true }, fisc.Campionat, false, ""},
	} {
		t.Run(c.reason, func(t *testing.T) {
			e := faultless()
			c.change(&e)
			got, err := official.Classify(e)
			ok(t, err)
			equal(t, []any{got.Kind, got.Rated, summary(got.Reasons)}, []any{c.kind, c.rated, c.why})
			equal(t, got.RatedAs, map[bool]fisc.Kind{true: c.kind, false: fisc.Concurs}[c.rated])
		})
	}
	equal(t, faultsOf(second(official.Classify(event{Plan: fisc.Plan{Kind: 3}}))), "invalid:Kind")
}

func TestDOT3_1Deadlines(t *testing.T) {
	got, err := official.Deadlines(fisc.Calendar{Start: on("03-31").Add(10 * time.Hour), End: on("04-01")})
	ok(t, err)
	equal(t, got, fisc.Deadlines{Announce: on("02-28"), Call: on("03-17"), OpenEntries: on("03-24"), Report: on("04-05"), RatingReport: on("04-08")})
	equal(t, faultsOf(second(official.Deadlines(fisc.Calendar{}))), "required:Calendar.Start")
}

func TestDOT3_1Admit(t *testing.T) {
	open := on("04-10").Add(9 * time.Hour)
	at := func(id fisc.ID, minutes time.Duration) fisc.Application {
		return fisc.Application{Player: id, Received: open.Add(minutes * time.Minute)}
	}
	got, err := official.Admit([]fisc.Application{at("d", 7), at("c", 2), at("b", 2), at("e", -1), at("a", 0), at("d", -5), at("a", 9)}, 2, open)
	ok(t, err)
	equal(t, got, fisc.EntryList{Admitted: []fisc.ID{"a", "c"}, Waiting: []fisc.ID{"b", "d"}, Early: []fisc.ID{"e"}})
	equal(t, faultsOf(second(official.Admit([]fisc.Application{{}}, 0, open))),
		"invalid:Capacity required:Applications[0].Player required:Applications[0].Received")

	rapid.Check(t, func(t *rapid.T) {
		players, _ := field(rapid.IntRange(1, 12).Draw(t, "players"))
		var applications []fisc.Application
		var want []fisc.ID
		for i, p := range players {
			applications, want = append(applications, at(p.ID, time.Duration(i))), append(want, p.ID)
		}
		capacity := rapid.IntRange(1, 14).Draw(t, "capacity")
		got, err := official.Admit(rapid.Permutation(applications).Draw(t, "order"), capacity, time.Time{})
		ok(t, err)
		equal(t, len(got.Admitted), min(capacity, len(players)))
		equal(t, slices.Concat(got.Admitted, got.Waiting), want)
	})
}

func TestDOT4_1CheckDuplicate(t *testing.T) {
	five := []fisc.ID{"a", "b", "c", "d", "e"}
	for want, d := range map[string]fisc.Duplicate{
		"":                                    {Players: five, Capacity: 10, Officials: officials()},
		"few-players@4.1 small-venue@4.1":     {Players: five[:4], Capacity: 9, Officials: officials()},
		"?over-capacity@4.1 ?small-venue@4.1": {Players: five, Capacity: 4, Officials: officials(), Unofficial: true},
		"?not-stated@4.1 ?not-stated@3.3 ?not-stated@3.3": {Players: five},
		"required:Players[0] repeated-player:Players[2]":  {Players: []fisc.ID{"", "a", "a"}},
		"sanctioned@3.9": {Players: five, Capacity: 10, Officials: officials(), Season: 2027, Sanctions: []fisc.Sanction{{"a", fisc.VerySerious, 2026}}},
	} {
		equal(t, summary(official.CheckDuplicate(d)), want)
	}
}

func TestDOT3_1And3_9CheckEntry(t *testing.T) {
	full := faultless()
	full.Season, full.Sanctions = 2026, []fisc.Sanction{{"Z", fisc.Serious, 2026}}
	for player, want := range map[fisc.ID]string{
		"": "required:player", "A": "repeated-player:", "Y": "over-capacity@3.1", "Z": "over-capacity@3.1 sanctioned@3.9",
	} {
		equal(t, summary(official.CheckEntry(full, player)), want)
	}
	full.Capacity, full.Unofficial = 12, true
	equal(t, summary(official.CheckEntry(full, "Z")), "?sanctioned@3.9")
}

// Check and Classify must not disagree on the conditions for being rated.
func TestDOT3_10_2AnEventWithNoFaultIsRated(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := faultless()
		e.Kind = fisc.Kind(rapid.IntRange(0, 1).Draw(t, "kind"))
		e.Rounds = 5
		e.Circuit, e.OtherRules = rapid.Bool().Draw(t, "circuit"), rapid.Bool().Draw(t, "other rules")
		e.Calendar.Announced = e.Calendar.Announced.AddDate(0, 0, rapid.IntRange(-1, 1).Draw(t, "announced"))
		e.Calendar.Reported = e.Calendar.Reported.AddDate(0, 0, rapid.IntRange(0, 6).Draw(t, "reported"))
		status, err := official.Classify(e)
		ok(t, err)
		faults := official.Check(e)
		cites := slices.ContainsFunc(faults, func(f *fisc.Fault) bool { return f.Article == "DOT 3.10.2" })
		if status.Rated && cites || !status.Rated && faults == nil {
			t.Fatalf("%+v, and the faults %v", status, faults)
		}
	})
}
