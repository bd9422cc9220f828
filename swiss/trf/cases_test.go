package trf_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/trf"
)

func sample(t failer, name string) string {
	t.Helper()
	return contents(t, filepath.Join("testdata", "cases", name+".trf"))
}

// readWarned returns a file's event, and the text of its warnings.
func readWarned(t failer, file string) (*swiss.Event, string) {
	t.Helper()
	event, warnings, err := trf.Read(strings.NewReader(file), trf.Setup{DefaultTieBreaks: true})
	must(t, err)
	var text strings.Builder
	for _, w := range warnings {
		text.WriteString(w.Message + "\n")
	}
	return event, text.String()
}

func mentions(t failer, what, warnings, want string) {
	t.Helper()
	if !strings.Contains(warnings, want) || want == "" && warnings != "" {
		t.Fatalf("%s: the warnings are %q, want %q", what, warnings, want)
	}
}

// table returns the standings as "ID:points", best first.
func table(t failer, event *swiss.Event) string {
	t.Helper()
	standings, err := event.Standings()
	must(t, err)
	var rows []string
	for _, row := range standings.Rows {
		rows = append(rows, fmt.Sprintf("%s:%v", row.Player, row.Points))
	}
	return strings.Join(rows, " ")
}

func TestOrdinaryFilesAreRankedAndKept(t *testing.T) {
	for _, c := range []struct{ name, table, tieBreaks, warning string }{
		{"plain", "1:1 2:0.5 4:0.5 3:0", "BH-C1,BH,SB", ""},
		{"round-robin-092", "3:2 4:2 1:1 2:1", "SB", "no number of rounds"},
		{"double-round-robin", "1:1 2:0.5 3:0.5 4:0", "SB", ""},
		{"half-zero", "1:1 2:0.5 3:0 4:0", "BH-C1,BH,SB", ""},
		{"dubov", "1:1 2:0.5 3:0.5 4:0", "BH-C1,BH,SB", ""},
		{"penalty-299", "2:0.5 4:0.5 1:0.5 3:0", "BH-C1,BH,SB", ""},
		{"blank-total-bye", "1:1 3:0.5 2:0", "BH-C1,BH,SB", "taken to have had a half-point bye"},
		{"xxs-pab", "1:3 3:1 2:0", "BH-C1,BH,SB", ""},
		{"preassigned-bye", "4:1 1:0 2:0 3:0 5:0", "BH-C1,BH,SB", "granted ahead is written F"},
		{"team-013", "1:0 2:0 3:0 4:0", "BH-C1,BH,SB", "one of teams"},
	} {
		event, warnings := readWarned(t, sample(t, c.name))
		mentions(t, c.name, warnings, c.warning)
		file, _ := write(t, event)
		saved, err := event.MarshalJSON()
		must(t, err)
		loaded, err := swiss.Load(saved)
		must(t, err)
		for _, e := range []*swiss.Event{event, read(t, file), loaded} {
			same(t, c.name, table(t, e), c.table)
			same(t, c.name, e.Rules().TieBreaks.String(), c.tieBreaks)
			same(t, c.name, e.Rules().PairerFor(1).Name(), event.Rules().PairerFor(1).Name())
		}
	}
}

func TestAnOrderOfPointsAloneGetsNoTieBreaks(t *testing.T) {
	for _, order := range []string{"212 PTS", "202 NONE"} {
		event, _ := readWarned(t, club+order)
		file, _ := write(t, event)
		again, _ := readWarned(t, file)
		same(t, order, len(event.Rules().TieBreaks)+len(again.Rules().TieBreaks), 0)
	}
}

func TestOnlyPairingNeedsAKnownSystem(t *testing.T) {
	for records, roundRobin := range map[string]bool{
		"192 FIDE_BURSTEIN": false, "192 FIDE_BURSTEIN_BAKU": false, "092 FIDE_DUTCH_2017": false, "192 CUSTOM_SWISS": false,
		"192 Something new": false, "092 Keizer": false, "092 Individual: Knock-out": false, "092 Team Swiss System": false,
		"092 Lliga per equips": false, "192 BERGER_ROUNDROBIN_G4": true, "192 CUSTOM_ROUNDROBIN": true,
	} {
		file, _ := write(t, read(t, club+records))
		same(t, records, table(t, read(t, file)), table(t, read(t, club)))
		event, _ := readWarned(t, file)
		same(t, records, event.Rules().TieBreaks.String() == "SB", roundRobin)
		same(t, records, event.Crosstable().RoundRobin, roundRobin)
		if _, err := answer(t, event); !errors.Is(err, swiss.ErrUnsupported) {
			t.Errorf("%s: pairing gives %v", records, err)
		}
	}
	if _, err := answer(t, read(t, edit("142 4", "192 FIDE_DUTCH_BAKU"))); !errors.Is(err, swiss.ErrUnsupported) {
		t.Errorf("Baku without a number of rounds gives %v", err)
	}
}

func TestTheWordsOfRecord092(t *testing.T) {
	for _, c := range []struct{ records, rounds, method, warning string }{
		{"092 Individual: Swiss-System (Standard)", "4", "dutch", ""},
		{"092 Individual: Round-Robin", "5", "round-robin", ""},
		{"092 All-play-all", "5", "round-robin", ""},
		{"092 Einzel-Rundenturnier", "5", "round-robin", ""},
		{"092 Double round robin", "10", "round-robin/double", ""},
		{"092 Round robin", "10", "round-robin/double", "taken to be a double"},
		{"092 Liga", "5", "round-robin", "is taken for one"},
		{"092 Winter league", "4", "dutch", ""},
		{"092 Lliga, sistema suís", "5", "dutch", ""},
		{"092 Swiss, then round robin", "5", "dutch", "taken for a Swiss"},
		{"092 Round robin\n192 FIDE_DUTCH", "5", "dutch", "192 names FIDE_DUTCH"},
		{"092 Accelerated Swiss", "4", "dutch", "paired without"},
		{"013 North                              1    3", "4", "dutch", "team-mates may be paired"},
		{"092 Individual Swiss with team prizes\n013 North                              1    3", "4", "dutch", ""},
	} {
		event, warnings := readWarned(t, edit("142 4", "142 "+c.rounds)+c.records)
		same(t, c.records, event.Rules().PairerFor(1).Name(), c.method)
		mentions(t, c.records, warnings, c.warning)
	}
}

func TestABlankByeIsReadFromTheTotal(t *testing.T) {
	for _, c := range []struct {
		file   string
		round  int
		player swiss.ID
		kind   swiss.ByeKind
	}{
		{edit("0000 - H", "0000 -"), 2, "4", swiss.HalfBye},
		{strings.TrimSpace(sample(t, "blank-total-bye")), 1, "3", swiss.HalfBye},
		{edit("  0000 - H", ""), 2, "4", swiss.HalfBye},
		{edit("0000 - U", "0000 -  "), 1, "5", swiss.PairingBye},
		{edit("0000 - U", "        "), 1, "5", swiss.PairingBye},
	} {
		event, warnings := readWarned(t, c.file)
		same(t, "byes", event.Byes(c.round), []swiss.Bye{{Round: c.round, Player: c.player, Kind: c.kind}})
		mentions(t, string(c.player), warnings, "has no result in round")
	}
	second := "001    6" + strings.Repeat(" ", 73) + "1.5       0000 -    0000 -\n"
	event, _ := readWarned(t, club+second)
	same(t, "beside a pairing bye", event.Byes(1)[1].Kind, swiss.FullBye)
	same(t, "the rest of the total", event.Byes(2)[1].Kind, swiss.HalfBye)
}

func TestABlankLastRoundIsSaid(t *testing.T) {
	_, warnings := readWarned(t, edit("  0000 - H", "", "0.5    5", "0.0    5"))
	mentions(t, "player 4", warnings, "round 2 is blank for 1 of the players")
}

func TestXXSIsReadAsJaVaFoDoes(t *testing.T) {
	three := sample(t, "xxs-pab")
	withBye := func(total string) string { return strings.Replace(three, "1.0    3", total+"    3", 1) }
	for _, c := range []struct{ file, table, warning string }{
		{three, "1:3 3:1 2:0", ""},
		{withBye("3.0"), "3:3 1:3 2:0", "the totals show that PAB is 3"},
		{withBye("   "), "1:3 3:1 2:0", "PAB is taken to be 1"},
		{withBye("2.0") + "XXS PAB=3 PAB=2", "1:3 3:2 2:0", ""},
		{"XXS WW=2\n" + three, "1:3 3:1 2:0", ""},
		{"XXS FPB=0\n" + strings.Replace(withBye("3.0"), "- U", "- F", 1), "3:3 1:3 2:0", "PAB is taken"},
		{"XXS FPB=0\n" + strings.Replace(withBye("0.0"), "- U", "- F", 1), "1:3 2:0 3:0", "the totals show that FPB is 0"},
		// As the first release wrote a system in which the colours differ.
		{strings.NewReplacer("XXC white1", "152 W", "XXS W=3", "XXS WW=3 BW=4").Replace(withBye("   ")), "3:3 1:3 2:0", ""},
	} {
		event, warnings := readWarned(t, c.file)
		same(t, c.file, table(t, event), c.table)
		mentions(t, c.file, warnings, c.warning)
		file, _ := write(t, event)
		again, warnings := readWarned(t, file)
		same(t, file, again.Rules().Scoring, event.Rules().Scoring)
		mentions(t, file, warnings, "")
	}
}

func TestAdjustmentsAreRecord299(t *testing.T) {
	event := read(t, club)
	want := []swiss.Adjustment{{Round: 0, Player: "3", Points: 200}, {Round: 2, Player: "1", Points: -250}, {Round: 4, Player: "2", Points: 50}}
	for i := range want {
		must(t, event.Adjust(want[i]))
		want[i].Reason = "bonus or penalty"
	}
	file, _ := write(t, event)
	again := read(t, file)
	same(t, "adjustments", again.Record().Adjustments, want)
	same(t, "standings", table(t, again), table(t, event))

	_, warnings := readWarned(t, club+"299          -0.5  001    1")
	mentions(t, "a total without the penalty", warnings, "leave out record 299")
}

func TestTheNextRoundOfOrdinaryFiles(t *testing.T) {
	for name, want := range map[string]string{
		"half-zero": "2\n2 1\n3 4\n", "preassigned-bye": "3\n1 4\n3 2\n5 0\n", "xxs-pab": "2\n3 1\n2 0\n",
		// FIDE's double round robin plays round 3 of the tables before round 2.
		"double-round-robin": "2\n2 4\n3 1\n",
	} {
		got, err := answer(t, read(t, sample(t, name)))
		must(t, err)
		same(t, name, got, want)
	}
}

func TestARoundRobinGoesOnFromAnotherSchedule(t *testing.T) {
	event, met := read(t, sample(t, "rotation")), map[[2]swiss.ID]bool{}
	for round := 1; round <= 5; round++ {
		if round > event.Round() {
			draft, err := event.Pair(t.Context(), swiss.Request{Adjourned: true})
			must(t, err)
			must(t, event.Start(draft))
		}
		for _, g := range event.Games(round) {
			met[[2]swiss.ID{min(g.First, g.Second), max(g.First, g.Second)}] = true
		}
	}
	same(t, "different games", len(met), 15)
}

func TestAGameScoredHalfToNothing(t *testing.T) {
	for cells, want := range map[[2]string]swiss.Result{
		{"5 w =", "3 b 0"}: swiss.DrawAndLoss("3", "5"),
		{"5 w L", "3 b D"}: {First: "3", Second: "5", Outcome: swiss.Played, Penalised: "3", Unrated: true},
	} {
		event := read(t, unscored(edit("5 w D", cells[0], "3 b D", cells[1])))
		file, _ := write(t, event)
		same(t, cells[0], event.Games(2)[1].Result, want)
		same(t, cells[0]+" as written", read(t, file).Games(2), event.Games(2))
	}
}

type like struct{ swiss.Pairer }

func (like) Name() string         { return "own" }
func (l like) Like() swiss.Pairer { return l.Pairer }

func TestACustomPairerIsWrittenAsWhatItIsLike(t *testing.T) {
	for _, kind := range []swiss.Pairer{swiss.Dutch{}, swiss.RoundRobin{Double: true}} {
		var files [2]string
		for i, p := range []swiss.Pairer{kind, like{kind}} {
			event, err := swiss.New(swiss.Rules{Rounds: 2, Pairer: p}, []swiss.Player{{ID: "1"}, {ID: "2"}})
			must(t, err)
			var warnings swiss.Faults
			files[i], warnings = write(t, event)
			same(t, "warnings", warnings, nil)
		}
		same(t, kind.Name(), files[1], files[0])
	}
}

func TestADisqualificationAndLaterRulesAreWarnedOf(t *testing.T) {
	event := read(t, club)
	rules := event.Rules()
	rules.ForfeitIsMeeting, rules.KOTHCountsPenalty = true, true
	must(t, event.SetRules(rules))
	must(t, event.Disqualify("1"))
	file, warnings := write(t, event)
	var fields []string
	for _, w := range warnings {
		fields = append(fields, w.Field)
	}
	same(t, "warnings", fields, []string{"ForfeitIsMeeting", "KOTHCountsPenalty", "Moves"})
	same(t, "still in", read(t, file).Active("1"), false)
	same(t, "last place", strings.Contains(file, "2.0    5     3 w 1"), true)
}

func TestSeveralGamesARoundAreRefused(t *testing.T) {
	event, err := swiss.New(swiss.Rules{Match: swiss.MatchRule{Games: 2}}, []swiss.Player{{ID: "1"}, {ID: "2"}})
	must(t, err)
	var out strings.Builder
	if _, err := trf.Write(&out, event); !errors.Is(err, swiss.ErrUnsupported) || out.Len() > 0 {
		t.Errorf("got %v and %d bytes", err, out.Len())
	}
}
