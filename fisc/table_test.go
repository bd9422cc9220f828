package fisc_test

import (
	"errors"
	"fmt"
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/clock"
	"github.com/arbiter/arbiter/duplicate/board"
	"github.com/arbiter/arbiter/duplicate/lexicon"
	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/swiss"
)

var signal = on("04-17").Add(10 * time.Hour)

const (
	minute = time.Minute
	never  = time.Duration(math.MaxInt64)
)

func noShow(t tb, p fisc.Policy, first, second, now time.Duration) fisc.NoShowRuling {
	t.Helper()
	at := func(late time.Duration) time.Time {
		if late == never {
			return time.Time{}
		}
		return signal.Add(late)
	}
	r, err := p.NoShow(fisc.Attendance{First: "A", Second: "B", Start: signal, FirstArrived: at(first), SecondArrived: at(second)}, at(now))
	ok(t, err)
	return r
}

func TestDOT3_4_2_2NoShow(t *testing.T) {
	for _, c := range []struct {
		reason             string
		first, second, now time.Duration
		want               string // ground, winner, scores, awaited, clocks
	}{
		{"both there", -minute, 0, 0, "present  [0 0]  [0s 0s]"},
		{"fifteen minutes is not more", 0, never, 15 * minute, "waiting  [0 0] B [0s 15m0s]"},
		{"just in time", 0, 15 * minute, time.Hour, "present  [0 0]  [0s 15m0s]"},
		{"a second late", 0, 15*minute + time.Second, time.Hour, "one-absent A [50 0]  [0s 15m0s]"},
		{"the first is absent", never, 0, 16 * minute, "one-absent B [0 50]  [15m0s 0s]"},
		{"the first one's clock runs", never, never, 5 * minute, "waiting  [0 0] A [5m0s 0s]"},
		{"an arrival still to come", 9 * minute, never, 5 * minute, "waiting  [0 0] A [5m0s 0s]"},
		{"the second's wait starts anew", 10 * minute, never, 24 * minute, "waiting  [0 0] B [10m0s 14m0s]"},
		{"and is met", 10 * minute, 25*minute - time.Second, time.Hour, "present  [0 0]  [10m0s 14m59s]"},
		{"15:00 is late in case A", 10 * minute, 25 * minute, 25 * minute, "case-a A [50 0]  [10m0s 15m0s]"},
		{"15:00 is late in case B", 15 * minute, minute, 15 * minute, "case-b B [0 50]  [15m0s 0s]"},
		{"15:00 is late in case C", 15 * minute, 15 * minute, 15 * minute, "case-c  [0 0]  [15m0s 0s]"},
		{"case A", 10 * minute, never, 26 * minute, "case-a A [50 0]  [10m0s 15m0s]"},
		{"the second came before the first", 10 * minute, 4 * minute, time.Hour, "present  [0 0]  [10m0s 0s]"},
		{"case B gives the first no new wait", 16 * minute, 14 * minute, time.Hour, "case-b B [0 50]  [15m0s 0s]"},
		{"case C", 16 * minute, 16 * minute, time.Hour, "case-c  [0 0]  [15m0s 0s]"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			r := noShow(t, official, c.first, c.second, c.now)
			equal(t, fmt.Sprintf("%v %s %v %s %v", r.Ground, r.Result.Winner, r.Result.Scores, r.Awaited, r.Used), c.want)
		})
	}
	equal(t, faultsOf(second(official.NoShow(fisc.Attendance{}, signal))), "required:First required:Second required:Start")
	equal(t, faultsOf(second(official.NoShow(fisc.Attendance{First: "A", Second: "A", Start: signal}, on("04-17")))), "repeated-player:Second invalid:now")
}

// slowNoShow is a judge who looks at the table every minute and runs one clock.
func slowNoShow(late [2]int) (forfeit bool, winner fisc.ID) {
	var used [2]int
	allowed := 15
	if late[0] > 0 && late[1] > 0 { // both must come before the 15th minute is up
		allowed = 14
	}
	for now := 0; ; now++ {
		running := 0
		if late[0] <= now {
			running = 1
		}
		if late[running] <= now {
			return false, ""
		}
		if used[running]++; used[running] > allowed {
			if late[1-running] > now {
				return true, ""
			}
			return true, []fisc.ID{"B", "A"}[running]
		}
	}
}

func TestDOT3_4_2_2NoShowAgreesWithAJudgeAtTheTable(t *testing.T) {
	for i := range 33 * 33 {
		late := [2]int{i / 33, i % 33}
		first, second := time.Duration(late[0])*minute, time.Duration(late[1])*minute
		final := noShow(t, official, first, second, time.Hour)
		forfeit, winner := slowNoShow(late)
		equal(t, []any{late, final.Result.Outcome == swiss.Forfeit, final.Result.Winner}, []any{late, forfeit, winner})
	}
}

func TestDOT3_4_2_2ANoShowRulingIsFinalAndCanBeReported(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		draw := func(label string) time.Duration {
			return time.Duration(rapid.IntRange(0, 70).Draw(t, label)) * 30 * time.Second
		}
		first, second := draw("first"), draw("second")
		early, final := noShow(t, official, first, second, draw("now")), noShow(t, official, first, second, time.Hour)
		if early.Ground != fisc.Waiting {
			equal(t, early, final)
		}
		if final.Ground != fisc.Present {
			ev := club(t, fisc.Plan{Rounds: 1}, 2)
			start(t, ev)
			ok(t, ev.Report(1, final.Result))
		}
	})
}

func TestDOT3_4_3RoundTimer(t *testing.T) {
	timer, err := official.RoundTimer()
	ok(t, err)
	equal(t, timer.Marks(), []clock.Mark{{Name: fisc.MarkStart, After: minute}, {Name: fisc.MarkTables, After: 6 * minute}, {Name: fisc.MarkEnd, After: 66 * minute}})
}

func TestDOT3_4_3Schedule(t *testing.T) {
	at := func(hours ...time.Duration) (s fisc.Schedule) {
		for _, h := range hours {
			s = append(s, signal.Add(h*time.Hour))
		}
		return s
	}
	s := at(0, 2, 4)
	ok(t, s.Validate())
	equal(t, faultsOf(append(at(1, 1), time.Time{}).Validate()), "invalid:Schedule[1] required:Schedule[2]")
	equal(t, faultsOf(make(fisc.Schedule, 501).Validate()), "limit:Schedule")

	equal(t, summary(s.CheckStart(2, s[1])), "")
	equal(t, summary(s.CheckStart(2, s[1].Add(time.Hour))), "")
	equal(t, summary(s.CheckStart(2, s[1].Add(-time.Second))), "early-start@3.4.3")
	equal(t, summary(s.CheckStart(4, signal)), "invalid:round")

	equal(t, summary(s.CheckChange(at(1, 3, 5), 0)), "")
	equal(t, summary(s.CheckChange(at(0, 2, 3, 9), 1)), "")
	equal(t, summary(s.CheckChange(at(0, 3, 4), 1)), "schedule-fixed@3.4.3")
	equal(t, summary(s.CheckChange(at(0, 2), 2)), "schedule-fixed@3.4.3")
	equal(t, summary(s.CheckChange(at(0, 0), 4)), "invalid:next[1] invalid:begun")
}

func TestDOT3_5Starter(t *testing.T) {
	tiles := []string{"?", "A", "B", "C", "Ç", "D", "E", "F", "G", "H", "I", "J", "L", "L·L", "M", "N", "NY", "O", "P", "QU", "R", "S", "T", "U", "V", "X", "Z"}
	for i, a := range tiles {
		for j, b := range tiles {
			got, err := official.Starter("a", a, "b", b)
			switch {
			case i == j:
				equal(t, faultsOf(err), "draw-again@3.5")
			case i < j:
				equal(t, got, "a")
			default:
				equal(t, got, "b")
			}
		}
	}
	for typed, tile := range map[string]string{"q": "QU", "l.l": "L·L", "[NY]": " ny ", "*": "?", "à": "A", "c\u0327": "Ç"} {
		equal(t, faultsOf(second(official.Starter("a", typed, "b", tile))), "draw-again@3.5")
	}
	equal(t, faultsOf(second(official.Starter("a", "K", "a", "LL"))), "repeated-player:b unknown-tile:tileA unknown-tile:tileB")
}

func TestDOT3_6Challenge(t *testing.T) {
	words, err := lexicon.New([]string{"casa", "col·legi", "caça"}, board.Catalan())
	ok(t, err)
	type challenge = fisc.Challenge
	for _, c := range []struct {
		change func(*challenge)
		want   string
	}{
		{func(c *challenge) { c.Words = []string{"CASA", "col.legi", "CAçA"} }, "{true []}"},
		{func(c *challenge) { c.Words = []string{"casa", "COLLEGI", "caca"} }, "{false [COLLEGI caca]}"},
		{func(c *challenge) { c.ByPlayers, c.Announced, c.Agreed = true, true, true }, "{true []}"},
		{func(c *challenge) { c.ByPlayers, c.Announced = true, true }, "judge-needed@3.6"},
		{func(c *challenge) { c.ByPlayers, c.Agreed, c.SameDevice = true, true, true }, "judge-needed@3.6 same-device@3.8.2"},
		{func(c *challenge) { c.ScoreWritten = true }, "score-written@3.6.1"},
		{func(c *challenge) { c.Challenger = c.Player }, "self-challenge@3.6.2"},
		{func(c *challenge) { *c = challenge{} }, "required:Player required:Challenger required:Words"},
		{func(c *challenge) { c.Words = make([]string, 9) }, "limit:Words"},
		{func(c *challenge) { c.Words = []string{"CASA", "CAS4"} }, "unknown-tile:Words[1]"},
		{func(c *challenge) { c.Words = []string{" "} }, "syntax:Words[0]"},
	} {
		challenge := challenge{Player: "B", Challenger: "A", Words: []string{"CASA"}}
		c.change(&challenge)
		verdict, err := official.Judge(challenge, words)
		got := fmt.Sprint(verdict)
		if err != nil {
			got = faultsOf(err)
		}
		equal(t, got, c.want)
	}
	equal(t, faultsOf(second(official.Judge(challenge{Player: "B", Challenger: "A", Words: []string{"CASA"}}, nil))), "required:words")
}

func TestDOT3_7ShortRack(t *testing.T) {
	type rack = fisc.ShortRack
	type ruling = fisc.TileRuling
	late := func(round int, earlier ...int) rack {
		return rack{Held: 6, Opponent: 7, Late: true, Deliberate: true, Round: round, Earlier: earlier}
	}
	for _, c := range []struct {
		reason string
		rack   rack
		want   ruling
	}{
		{"the bag has enough", rack{Held: 5, Opponent: 7, Bag: 2}, ruling{FromBag: 2, LosesTurn: true}},
		{"the opponent makes it up", rack{Held: 4, Opponent: 3, Bag: 1}, ruling{FromBag: 1, FromOpponent: 2, LosesTurn: true}},
		{"with their last tiles", rack{Held: 3, Opponent: 2, Bag: 1}, ruling{FromBag: 1, FromOpponent: 2, LosesTurn: true, GameEnds: true}},
		{"a first offence, noticed late", late(3), ruling{}},
		{"twice in a game", late(3, 3), ruling{Expelled: true}},
		{"twice in the event", late(3, 1), ruling{}},
		{"three times in the event", late(3, 1, 2), ruling{Expelled: true}},
		{"a slip is not counted", rack{Held: 6, Opponent: 7, Bag: 9, Round: 3, Earlier: []int{1, 3}}, ruling{FromBag: 1, LosesTurn: true}},
	} {
		t.Run(c.reason, func(t *testing.T) {
			got, err := official.ShortRack(c.rack)
			ok(t, err)
			equal(t, got, c.want)
		})
	}
	equal(t, faultsOf(second(official.ShortRack(rack{Held: 7, Bag: -1, Deliberate: true}))), "invalid:Held invalid:Opponent invalid:Bag invalid:Round")
	equal(t, faultsOf(second(official.ShortRack(late(3, 4)))), "invalid:Earlier[0]")

	rapid.Check(t, func(t *rapid.T) {
		s := rack{Held: rapid.IntRange(0, 6).Draw(t, "held"), Opponent: rapid.IntRange(1, 7).Draw(t, "opponent"), Bag: rapid.IntRange(0, 9).Draw(t, "bag")}
		r, err := official.ShortRack(s)
		ok(t, err)
		equal(t, s.Held+r.FromBag+r.FromOpponent, min(7, s.Held+s.Bag+s.Opponent))
		equal(t, r.FromOpponent > 0, s.Held+s.Bag < 7)
		equal(t, r.GameEnds, s.Held+s.Bag+s.Opponent <= 7)
	})
}

func TestDOT3_7FoundTiles(t *testing.T) {
	for found, want := range map[fisc.FoundTiles]fisc.TileRuling{
		{Found: 2, Held: 4}:                 {FromBag: 2, LosesTurn: true},
		{Found: 2, Held: 6}:                 {FromBag: 1, LosesTurn: true},
		{Found: 2, Held: 0, GameOver: true}: {},
	} {
		got, err := official.FoundTiles(found)
		ok(t, err)
		equal(t, got, want)
	}
	equal(t, faultsOf(second(official.FoundTiles(fisc.FoundTiles{Held: 7}))), "invalid:Found invalid:Held")
}

func TestDOT3_8_1Settle(t *testing.T) {
	for used, want := range map[time.Duration]string{
		25 * minute:                      "[420 400] A played false [false false]",
		25*minute + 999*time.Millisecond: "[420 400] A played false [false false]",
		25*minute + time.Second:          "[410 400] A played false [false false]",
		26 * minute:                      "[410 400] A played false [false false]",
		26*minute + time.Second:          "[400 400]  played true [false false]",
		27*minute + time.Second:          "[390 400] B played true [false false]",
		time.Hour:                        "[320 400]  pending true [true false]",
	} {
		s, err := official.Settle(fisc.Finish{Player: "A", Score: 420, Remaining: 25*minute - used}, fisc.Finish{Player: "B", Score: 400})
		ok(t, err)
		equal(t, fmt.Sprintf("%v %s %v %v %v", s.Scores, s.Result.Winner, s.Result.Outcome, s.Overturned, s.Expired), want)
	}
	equal(t, faultsOf(second(official.Settle(fisc.Finish{Score: math.MinInt}, fisc.Finish{Player: "B"}))), "required:first.Player invalid:first.Score")
}

func TestDOT3_8_1SettleAgreesWithTheClock(t *testing.T) {
	c, err := clock.New(official.Clock)
	ok(t, err)
	c, err = c.Start(clock.Second, signal)
	ok(t, err)
	for used := 24 * minute; used < 37*minute; used += 500 * time.Millisecond {
		face := c.Read(signal.Add(used)).Faces[clock.Second]
		s, err := official.Settle(fisc.Finish{Player: "A"}, fisc.Finish{Player: "B", Remaining: face.Remaining})
		ok(t, err)
		if s.Penalties != [2]int{0, face.Penalty} || s.Expired != [2]bool{false, face.Expired} {
			t.Fatalf("after %v the clock has %+v, and the settlement %+v", used, face, s)
		}
	}
}

func TestDOT3_8_4ReplaceClock(t *testing.T) {
	for want, b := range map[string]fisc.Breakdown{
		"12:00 -0:30 ready": {Remaining: &[2]time.Duration{12 * minute, -30 * time.Second}, Elapsed: 40 * minute},
		"15:00 15:00 ready": {Elapsed: 50 * minute},
		"55:00 55:00 ready": {Elapsed: 10 * minute},
		"0:00 0:00 ready":   {Elapsed: 70 * minute},
	} {
		c, err := official.ReplaceClock(b, signal)
		ok(t, err)
		equal(t, c.String(), want)
		before := c.Read(signal).Faces[clock.Second].Remaining
		c, err = c.Start(clock.Second, signal.Add(minute))
		ok(t, err)
		equal(t, c.Read(signal.Add(3 * minute)).Faces[clock.Second].Remaining, before-2*minute)
	}
	equal(t, faultsOf(second(official.ReplaceClock(fisc.Breakdown{Elapsed: -1}, signal))), "invalid:Elapsed")
	err := second(official.ReplaceClock(fisc.Breakdown{Remaining: &[2]time.Duration{never}}, signal))
	equal(t, errors.Is(err, fisc.ErrLimit) || errors.Is(err, fisc.ErrInvalid), true)
}

func TestDOT4_8SpellingTables(t *testing.T) {
	tiles := board.Catalan()
	for _, table := range []fisc.Spelling{fisc.Towns(), fisc.GivenNames(), fisc.Countries(), nil} {
		calls := map[string]bool{}
		for _, letter := range tiles.Letters {
			calls[table.Tile(letter.Tile)] = true
			equal(t, table.Tile(letter.Tile) != string(letter.Tile), true)
		}
		equal(t, len(calls), len(tiles.Letters))
		for tile, word := range table {
			if initial, err := tiles.ParseRack(string([]rune(word)[0])); tile != "NY" {
				ok(t, err)
				equal(t, initial, board.Rack{tile})
			}
		}
		equal(t, table.Rack(board.Rack{"Ç", "L·L", "NY", "?", "Ñ"}), "ce trencada, ela geminada, ena i grega, escarràs, Ñ")
	}
	move, err := tiles.ParseMove("11K", "QUe")
	ok(t, err)
	equal(t, fisc.Countries().Move(move), "11 ca, vertical, QUE: Qatar, escarràs com a Egipte")
	equal(t, fisc.Towns().Move(board.Move{Word: board.Word{"A"}}), "(0,0), A: Alacant")
}
