package trf_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/trf"
	"github.com/arbiter/arbiter/tiebreak"
)

func TestWriteKeepsEverythingThroughJSON(t *testing.T) {
	const header = "012 Club night\n### A note\n022 Manacor\n062 5\n072 3\n092 FIDE_DUTCH_2025\n112 One\n112 Two\n" +
		"132                      26/01/31\n142 4\n152 W\n192 FIDE_DUTCH\n212 PTS,BH/C1,NONE\n" +
		"240 F   4    3\n250       0.5   1   2    1    2\n260   1 500    1    5\n182 Some program\nESP    1 national record\n"
	want := header + edit("   0  ", "      ")[strings.Index(club, "001"):]
	saved, err := json.Marshal(read(t, want))
	must(t, err)
	event, err := swiss.Load(saved)
	must(t, err)
	file, warnings := write(t, event)
	same(t, "file", file, strings.ReplaceAll(want, "\n", "\r\n"))
	same(t, "warnings", warnings, nil)
}

func TestPlacesThatContradictTheStandingsAreRedone(t *testing.T) {
	file, _ := write(t, read(t, edit("2.0    1", "2.0    3")))
	same(t, "places", read(t, file).Rules().Details["trf.places"], "2 1 3 4 4 2")
}

func TestAnyEventPairsAndRanksTheSameFromItsFile(t *testing.T) {
	for seed := range uint64(40) {
		d := play(t, seed, 4+int(seed)%17)
		for _, event := range d.before {
			file, _ := write(t, event)
			back := read(t, file)
			same(t, "answer", answerOrDeadEnd(t, back), answerOrDeadEnd(t, event))
			same(t, "points", pointsBySeed(t, back), pointsBySeed(t, event))
			same(t, "board order", whites(back, event.Round()), whites(event, event.Round()))
			same(t, "Baku", back.Rules().Baku, event.Rules().Baku)
		}
	}
}

// whites returns the seeds of those who had White in a round, by table.
func whites(event *swiss.Event, round int) (seeds []int) {
	players := event.Players()
	for _, g := range event.Games(round) {
		seeds = append(seeds, slices.IndexFunc(players, func(p swiss.Player) bool { return p.ID == g.First }))
	}
	return seeds
}

func pointsBySeed(t failer, event *swiss.Event) (points []swiss.Points) {
	table, err := event.Standings()
	must(t, err)
	for _, p := range event.Players() {
		row, _ := table.Row(p.ID)
		points = append(points, row.Points)
	}
	return points
}

func TestTextCannotBreakTheColumns(t *testing.T) {
	hostile := rapid.OneOf(rapid.String(), rapid.StringOfN(rapid.RuneFrom([]rune("a1 .\r\n\t\x00\x1a\u0085\u2028\u0301\ufeffé漢😀")), 0, 50, -1))
	rapid.Check(t, func(t *rapid.T) {
		rec := read(t, club).Record()
		p := &rec.Players[0]
		rec.Rules.Name, p.Name, p.Title = hostile.Draw(t, "event"), hostile.Draw(t, "name"), hostile.Draw(t, "title")
		for _, key := range []string{"sex", "federation", "fideId", "birthDate"} {
			p.Details[key] = hostile.Draw(t, key)
		}
		rec.Rules.Details["trf.022"], rec.Rules.Details["trf.XXP"] = hostile.Draw(t, "city")+"\n299", "1 2"
		event, err := swiss.FromRecord(rec)
		must(t, err)
		file, _ := write(t, event)
		back := read(t, file).Record()
		same(t, "games", back.Games, rec.Games)
		same(t, "rating", back.Players[0].Rating, 2200)
		same(t, "bans", back.Rules.Forbidden, nil)
	})
}

func TestWhatCannotBeCarriedIsReported(t *testing.T) {
	type rec = swiss.Record
	for _, c := range []struct {
		field  string
		change func(r *rec)
	}{
		{"Colours", func(r *rec) { r.Rules.Colours = swiss.NoColours }},
		{"Pairer", func(r *rec) { r.Rules.Pairer = swiss.KingOfTheHill{} }},
		{"Pairer", func(r *rec) { r.Rules.Phases = []swiss.Phase{{From: 4, Pairer: swiss.KingOfTheHill{}}} }},
		{"Bye", func(r *rec) { r.Rules.Bye = swiss.ByeToLowest }},
		{"Gibson", func(r *rec) { r.Rules.Gibson.Prizes = 1 }},
		{"Seed", func(r *rec) { r.Rules.Seed = 1 }},
		{"Cut", func(r *rec) { r.Rules.Cut.Size = 2 }},
		{"Round", func(r *rec) { r.Round = 3 }},
		{"Details", func(r *rec) { r.Rules.Details["colour"] = "red" }},
		{"Details", func(r *rec) { r.Rules.Details["trf.092"] = "FIDE_DUBOV" }},
		{"Scoring", func(r *rec) { r.Rules.Scoring.FullBye = new(swiss.HalfPoint) }},
		{"Scoring", func(r *rec) { r.Rules.Scoring.ZeroBye = new(swiss.Points(25)) }},
		{"Points", func(r *rec) { r.Rules.Scoring = swiss.Scoring{Win: 5010, Draw: 10} }},
		{"Players.Name", func(r *rec) { r.Players[1].Name = strings.Repeat("é", 34) }},
		{"Players.Rating", func(r *rec) { r.Players[1].Rating = 10000 }},
		{"Players.Table", func(r *rec) { r.Players[1].Table = 3 }},
		{"Players.Groups", func(r *rec) { r.Players[1].Groups = []string{"club"} }},
		{"Players.Details", func(r *rec) { r.Players[0].Details["club"] = "Manacor" }},
		{"Players.ID", func(r *rec) { r.Players[0], r.Players[1] = r.Players[1], r.Players[0] }},
		{"Games.Scores", func(r *rec) { r.Games[0].Scores = [2]int{400, 300} }},
		{"Games.Games", func(r *rec) { r.Games[0].Games = tiebreak.Tally{Won: 2} }},
		{"Games.Outcome", func(r *rec) { r.Games[0].Outcome = swiss.Resignation }},
		{"Games.Outcome", func(r *rec) { r.Games[2].Result = swiss.NoResult("2", "1") }},
		{"Byes", func(r *rec) { r.Byes[1].Kind = swiss.PenaltyBye }},
		{"Byes.Score", func(r *rec) { r.Byes[0].Score = 50 }},
		{"Adjustments", func(r *rec) { r.Adjustments = []swiss.Adjustment{{Player: "1", Points: -50}} }},
	} {
		r := read(t, club).Record()
		c.change(&r)
		event, err := swiss.FromRecord(r)
		must(t, err)
		file, warnings := write(t, event)
		if len(warnings) != 1 || warnings[0].Field != c.field || !warnings[0].Warning {
			t.Errorf("got %v, want one warning for %s", warnings, c.field)
		}
		same(t, c.field, len(read(t, file).Record().Games), 4)
	}
}

func TestOpenEndedEventWithGroupsAndMoves(t *testing.T) {
	players := swiss.Players("a", "b", "c", "d", "e")
	players[0].Groups, players[2].Groups = []string{"x", "x"}, []string{"x"}
	event, err := swiss.FromRecord(swiss.Record{
		Rules: swiss.Rules{SeparateGroups: true, VirtualPoints: []swiss.VirtualPoints{{From: 2, To: 3, Points: 100, Top: 1}}}, Players: players,
		Byes:  []swiss.Bye{{Round: 5, Player: "b", Kind: swiss.HalfBye}},
		Moves: []swiss.Move{{Round: 1, Player: "e", Kind: swiss.Withdrawal}, {Round: 2, Player: "e", Kind: swiss.Reentry}, {Round: 3, Player: "d", Kind: swiss.Withdrawal}},
	})
	must(t, err)
	file, _ := write(t, event)
	got := read(t, file).Record()
	same(t, "rounds", got.Rules.Rounds, 0)
	same(t, "name", got.Players[4].Name, "e")
	same(t, "bans", got.Rules.Forbidden, []swiss.Ban{{Players: ids("1 3"), From: 1}})
	same(t, "byes", got.Byes, []swiss.Bye{{Round: 1, Player: "5", Kind: swiss.ZeroBye}, {Round: 5, Player: "2", Kind: swiss.HalfBye}})
	same(t, "moves", got.Moves, []swiss.Move{{Round: 3, Player: "4", Kind: swiss.Withdrawal, Announced: true}})
}

func TestRoundRobinGoesOn(t *testing.T) {
	event, err := swiss.New(swiss.Rules{Rounds: 5, Pairer: swiss.RoundRobin{}}, swiss.Players("1", "2", "3", "4", "5"))
	must(t, err)
	for round := 1; round <= 5; round++ {
		draft, err := event.Pair(t.Context(), swiss.Request{})
		must(t, err)
		must(t, event.Start(draft))
		for _, p := range draft.Pairs {
			must(t, event.Report(round, swiss.Win(p.First, p.Second)))
		}
		file, _ := write(t, event)
		back := read(t, file)
		same(t, "byes", back.Record().Byes, event.Record().Byes)
		faults, err := back.CheckRound(t.Context(), round)
		must(t, err)
		same(t, "faults", faults, nil)
	}
}

type brokenWriter struct{}

func (brokenWriter) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestWriteRefuses(t *testing.T) {
	crowd := make([]swiss.Player, 10000)
	for i := range crowd {
		crowd[i].ID = swiss.ID(strconv.Itoa(i + 1))
	}
	large, err := swiss.New(swiss.Rules{}, crowd)
	must(t, err)
	wide, err := swiss.New(swiss.Rules{Scoring: swiss.Scoring{Win: 1025}}, nil)
	must(t, err)
	long, err := swiss.New(swiss.Rules{Name: strings.Repeat("x", 1<<20)}, nil)
	must(t, err)
	var out bytes.Buffer
	writeErr := func(w io.Writer, e *swiss.Event) error { _, err := trf.Write(w, e); return err }
	stranger := swiss.Draft{Pairs: []swiss.Pair{{First: "1", Second: "x"}}}
	for i, c := range [][2]error{
		{writeErr(&out, nil), swiss.ErrInvalid},
		{writeErr(&out, large), swiss.ErrLimit},
		{writeErr(&out, long), swiss.ErrLimit},
		{writeErr(&out, wide), swiss.ErrUnsupported},
		{writeErr(brokenWriter{}, read(t, club)), io.ErrClosedPipe},
		{trf.WritePairing(&out, nil, stranger), swiss.ErrInvalid},
		{trf.WritePairing(&out, large, stranger), swiss.ErrLimit},
		{trf.WritePairing(&out, read(t, club), stranger), swiss.ErrUnknownPlayer},
	} {
		if !errors.Is(c[0], c[1]) {
			t.Errorf("case %d: got %v, want %v", i, c[0], c[1])
		}
	}
	same(t, "written", out.String(), "")
}

func FuzzRead(f *testing.F) {
	f.Add(club)
	f.Add(unscored(club) + "162  W 3.0    D 1.0\nXXS FW=2\n202 BH/C1\n240 H   3    1\n250       1.0   1   2    1    2\n260   1   3    1    5\n022 City\n")
	f.Add(club + "XXC rank\nXXA    3  1.0\nXXP 1 4\nXXZ 2\n192 FIDE_DUTCH_BAKU\n### A note\n")
	f.Add("192 BERGER_ROUNDROBIN\n" + edit("142 4\n", ""))
	f.Add(edit("0000 - H", "0000 -", "5 w D", "5 w L") + "092 Team round robin\n299          -0.5  000    1\nXXS FPB=0 W=1\n")
	for _, name := range []string{"half-zero", "blank-total-bye", "penalty-299", "xxs-pab", "round-robin-092"} {
		f.Add(sample(f, name))
	}
	f.Fuzz(func(t *testing.T, file string) {
		event, _, err := trf.Read(strings.NewReader(file), trf.Setup{})
		if err != nil {
			if _, ok := errors.AsType[swiss.Faults](err); !ok {
				t.Fatalf("%T is no fault", err)
			}
			return
		}
		first, _ := write(t, event)
		back := read(t, first)
		sorted := func(e *swiss.Event) (results []string) {
			for _, g := range e.Record().Games {
				g.Table = 0
				data, err := json.Marshal(g)
				must(t, err)
				results = append(results, string(data))
			}
			return slices.Sorted(slices.Values(results))
		}
		same(t, "games", sorted(back), sorted(event))
		same(t, "points", pointsBySeed(t, back), pointsBySeed(t, event))
		same(t, "scoring", back.Rules().Scoring, event.Rules().Scoring)
		same(t, "bans", back.Rules().Forbidden, event.Rules().Forbidden)
		same(t, "tie-breaks", back.Rules().TieBreaks, event.Rules().TieBreaks)
	})
}
