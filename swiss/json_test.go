package swiss_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/tiebreak"
)

// everything returns an event that uses every field of the saved format but
// those of v1-rest.json.
func everything(t tb) *swiss.Event {
	points := func(p swiss.Points) *swiss.Points { return &p }
	players := letters(9)
	players[0] = swiss.Player{
		ID: "A", Name: "Àlpha <one>", Rating: 1500, Title: "FM", SeedKey: "k", Table: 7,
		Groups: []string{"north"}, Details: map[string]string{"note": "text"},
	}
	sham, excused, left := swiss.WinByResignation("A", "B"), swiss.WinByAbandonment("C", "D"), swiss.WinByForfeit("D", "H")
	sham.Sham, sham.Unrated, excused.Excused, left.ByWithdrawal = true, true, true, true
	cut, err := bracket.New(bracket.Rules{PlayFor: bracket.ThirdPlace}, ids("A C B D"))
	ok(t, err)
	ev, err := swiss.FromRecord(swiss.Record{
		Rules: swiss.Rules{
			Name: "Sample", Rounds: 3, Seed: 1<<64 - 1, TieBreaks: tieBreaks(t, "SPREAD,BH-C1"),
			Scoring: swiss.Scoring{
				Win: 300, Draw: 150, PairingBye: points(200), ForfeitWin: points(275), ForfeitLoss: points(-25), FullBye: points(250),
				HalfBye: points(125), ZeroBye: points(0), Black: &tiebreak.Scoring{Win: 300, Draw: 175}, ForfeitScore: 50, ByeScore: 40,
			},
			Pairer: swiss.Groups{Style: swiss.Fold}, Phases: []swiss.Phase{{From: 3, Pairer: swiss.KingOfTheHill{MaxMeetings: 2}}},
			Seeding: []swiss.Seeding{{Order: swiss.ByLot}, {From: 2, Unrated: 1000}}, Colours: swiss.BlackFirst,
			Bye: swiss.ByeToLowestStarter, Gibson: swiss.Gibson{Prizes: 3, Places: 2, Swing: 400, From: 2, Rematches: true}, Baku: true,
			VirtualPoints: []swiss.VirtualPoints{
				{From: 1, To: 1, Points: 50, Players: ids("B")}, {From: 1, To: 2, Points: 50, Top: 2}, {From: 2, To: 2, Points: 50, TopPercent: 50, ByRating: true},
			},
			Forbidden: []swiss.Ban{{Players: ids("B C"), From: 1, To: 2}}, SeparateGroups: true, Rematches: true,
			FinalResults: true, NoShowPenalty: true, Cut: swiss.CutRule{Size: 4, Bracket: cut.Rules()},
			Articles: map[swiss.Code]string{swiss.ErrRematch: "Art. 1"}, Details: map[string]string{"city": "Nowhere"},
		},
		Players: players,
		Games: []swiss.Game{
			{Round: 1, Table: 7, Result: swiss.Score("A", 410, "B", 380)}, {Round: 1, Result: swiss.Draw("C", "D").WithGames(1, 1, 1)},
			{Round: 1, Result: swiss.WinByForfeit("E", "F")}, {Round: 2, Result: sham}, {Round: 2, Result: excused},
			{Round: 3, Result: swiss.BothLose("B", "E")}, {Round: 3, Result: left}, {Round: 3, Result: swiss.Win("C", "A")},
		},
		Byes: []swiss.Bye{
			{Round: 1, Player: "G", Score: 75}, {Round: 1, Player: "H", Kind: swiss.FullBye}, {Round: 2, Player: "E", Kind: swiss.HalfBye},
			{Round: 2, Player: "F", Kind: swiss.PenaltyBye}, {Round: 2, Player: "H", Kind: swiss.ZeroBye}, {Round: 3, Player: "I", Kind: swiss.Rest},
		},
		Moves: []swiss.Move{
			{Round: 3, Player: "I"}, {Round: 2, Player: "G", Kind: swiss.Withdrawal, Announced: true}, {Round: 4, Player: "G", Kind: swiss.Reentry},
		},
		Adjustments: []swiss.Adjustment{{Round: 2, Player: "C", Points: -50, Reason: "late"}},
		Waivers:     []swiss.Waiver{{Round: 2, Code: swiss.ErrRematch, Players: ids("A B")}},
		Cut:         cut,
	})
	ok(t, err)
	ok(t, ev.ReportCut(swiss.Win("A", "D")))
	return ev
}

func frozen(t tb) []byte {
	data, err := os.ReadFile("testdata/v1.json")
	ok(t, err)
	return data
}

// TestVersion1OpensWhole must pass in every release, with its file unchanged.
func TestVersion1OpensWhole(t *testing.T) {
	var ev swiss.Event
	ok(t, json.Unmarshal(frozen(t), &ev))
	equal(t, save(t, &ev), save(t, everything(t)))
	equal(t, ranking(t, &ev), "C:7/0/10.5 A:6/30/7 D:4.5/50/14 E:4/50/1 H:2.25/-10/4.5 G:2/75/4 I:0/0/0 B:0/-30/12 F:-0.5/-50/-1")

	var compact bytes.Buffer
	ok(t, json.Compact(&compact, frozen(t)))
	equal(t, save(t, &ev), compact.String())
}

func TestBadFilesAreRefusedWithTheirPlace(t *testing.T) {
	good := string(frozen(t))
	edit := func(from, to string) string {
		if !strings.Contains(good, from) {
			t.Fatalf("the sample has no %s", from)
		}
		return strings.Replace(good, from, to, 1)
	}
	for _, c := range []struct {
		file string
		code swiss.Code
		says string
	}{
		{edit(`"version": 1`, `"version": 3, "novelty": 1`), swiss.ErrNewerVersion, "version 3 of arbiter/swiss"},
		{edit(`"arbiter/swiss"`, `"arbiter/clock"`), swiss.ErrSyntax, "format"},
		{edit(`"rounds"`, `"ronds"`), swiss.ErrSyntax, "line 6"},
		{good[:len(good)/2], swiss.ErrSyntax, "ends too early"},
		{edit(`"rounds": 3`, `"rounds": 2000000000`), swiss.ErrLimit, "500"},
		{edit(`"round": 3`, `"round": 2000000000`), swiss.ErrLimit, "Round"},
		{edit(`"rounds": 3`, `"rounds": 4`), swiss.ErrUnfinished, "Cut"},
		{edit(`"id": "B"`, `"id": "C"`), swiss.ErrRepeatedPlayer, "C is entered twice"},
		{edit(`"first": "C"`, `"first": "X"`), swiss.ErrUnknownPlayer, "round 1, Games[0]"},
		{edit(`"first": "C"`, `"first": "E"`), swiss.ErrRepeatedPlayer, "round 1, Games[1]"},
		{edit(`"first": "C"`, `"first": "I"`), swiss.ErrAbsentPlayer, "I is paired before entering"},
		{edit(`"winner": "A"`, `"winner": "B"`), swiss.ErrInvalid, "lower score"},
		{edit(`"table": 2`, `"table": 1`), swiss.ErrInvalid, "two games are at table 1"},
		{edit(`"played"`, `"won"`), swiss.ErrUnknownName, "no outcome"},
		{edit(`"groups/fold"`, `"groups/crumple"`), swiss.ErrUnknownName, "Pairer"},
		{edit(`SPREAD,`, `MINE,`), swiss.ErrUnknownName, "TieBreaks"},
		{edit(`"code": "rematch"`, `"code": "limit"`), swiss.ErrInvalid, "Waivers[0]"},
	} {
		_, err := swiss.Load([]byte(c.file))
		if f := fails(t, err, c.code); !strings.Contains(f.Error(), c.says) {
			t.Errorf("%q does not say %q", &f, c.says)
		}
	}
}

func TestContradictoryRecordsListEveryFault(t *testing.T) {
	_, err := swiss.FromRecord(swiss.Record{
		Players: letters(3), Round: 1,
		Byes: []swiss.Bye{{Round: 1, Player: "A"}, {Round: 1, Player: "A", Kind: swiss.HalfBye}, {Round: 1, Player: "B", Score: 1 << 30}},
		Moves: []swiss.Move{
			{Round: 0, Player: "A"}, {Round: 5, Player: "B"}, {Round: 1 << 30, Player: "B", Kind: swiss.Withdrawal}, {Round: 1, Player: "X"},
			{Round: 2, Player: "C", Kind: swiss.Withdrawal}, {Round: 2, Player: "C", Kind: swiss.Reentry},
		},
		Adjustments: []swiss.Adjustment{{Player: "X"}},
	})
	equal(t, fields(t, err), "Moves[0] Moves[1] Moves[2] Moves[3] Moves[5] Byes[1] Byes[2] Adjustments[0]")
}

func fields(t tb, err error) string {
	faults, isList := err.(swiss.Faults) //nolint:errorlint // the list itself is returned
	equal(t, isList, true)
	var names []string
	for _, f := range faults {
		names = append(names, f.Field)
	}
	return strings.Join(names, " ")
}

func TestBadRulesListEveryFault(t *testing.T) {
	_, err := swiss.New(swiss.Rules{
		Rounds: -1, Scoring: swiss.Scoring{Win: 100, Loss: 200, ByeScore: 1 << 30}, TieBreaks: tiebreak.List{nil},
		Pairer: &swiss.Dutch{}, Phases: []swiss.Phase{{From: 2, Pairer: swiss.KingOfTheHill{MaxMeetings: -1}}, {From: 2}},
		Seeding: []swiss.Seeding{{Order: 9}}, Colours: 9, Bye: 9, Baku: true, VirtualPoints: []swiss.VirtualPoints{{Top: 1, TopPercent: 1}},
		Gibson: swiss.Gibson{Swing: 5}, Cut: swiss.CutRule{Size: -1}, Forbidden: []swiss.Ban{{Players: ids("A A X"), From: 3, To: 2}},
	}, letters(2))
	equal(t, fields(t, err), "Forbidden Rounds Scoring Scoring.ByeScore TieBreaks Pairer Phases[0] Phases[1] Seeding[0] Colours Bye Baku "+
		"VirtualPoints[0] VirtualPoints[0] Gibson Gibson.Swing Cut.Size Forbidden[0] Forbidden[0]")

	_, err = swiss.New(swiss.Rules{}, make([]swiss.Player, swiss.MaxPlayers+1))
	fails(t, err, swiss.ErrLimit)
}

func TestARoundPastTheLimitIsOneFault(t *testing.T) {
	rec := swiss.Record{Players: letters(2)}
	for _, round := range []int{501, 501, 0, 0, 502} {
		rec.Games = append(rec.Games, swiss.Game{Round: round})
	}
	_, err := swiss.FromRecord(rec)
	equal(t, fields(t, err), "Games[0] Games[2] Games[3] Games[4]")
}

func TestRulesAndDraftsSurviveJSON(t *testing.T) {
	rules := everything(t).Rules()
	data, err := json.Marshal(rules)
	ok(t, err)
	var back swiss.Rules
	ok(t, json.Unmarshal(data, &back))
	equal(t, back, rules)

	ev := played(t, swiss.Rules{}, letters(5), "A>C D>B E")
	data, err = json.Marshal(pair(t, ev))
	ok(t, err)
	var d swiss.Draft
	ok(t, json.Unmarshal(data, &d))
	equal(t, d, pair(t, ev))
	ok(t, reload(t, ev).Start(d))
}

func TestPairersComeBackFromTheirNames(t *testing.T) {
	for _, want := range []swiss.Pairer{
		swiss.Dutch{}, swiss.Groups{Style: swiss.RandomHalves}, swiss.KingOfTheHill{}, swiss.KingOfTheHill{MaxMeetings: 3},
		swiss.RoundRobin{}, swiss.RoundRobin{Double: true},
	} {
		got, err := swiss.ParsePairer(want.Name())
		ok(t, err)
		equal(t, got, want)
	}
	for _, name := range []string{"", "dutch/2", "koth/x", "koth/0", "round-robin/triple", "groups"} {
		_, err := swiss.ParsePairer(name)
		fails(t, err, swiss.ErrUnknownName)
	}
}

func FuzzLoad(f *testing.F) {
	var compact bytes.Buffer
	ok(f, json.Compact(&compact, frozen(f)))
	f.Add(compact.Bytes())
	f.Add([]byte(save(f, played(f, swiss.Rules{Rounds: 4}, letters(5), "A>C D=B E", "A-D E+C B"))))
	f.Add([]byte(save(f, played(f, swiss.Rules{Pairer: swiss.RoundRobin{}, NoShowPenalty: true}, letters(4), "A+D B>C"))))
	f.Fuzz(func(t *testing.T, data []byte) {
		ev, err := swiss.Load(data)
		if err != nil {
			return
		}
		equal(t, save(t, reload(t, ev)), save(t, ev))
		_, _ = ev.Places()
		_, _ = ev.CheckRound(t.Context(), ev.Round())
		if d, err := ev.Pair(t.Context(), swiss.Request{Adjourned: true}); err == nil {
			ok(t, ev.Start(d))
		}
	})
}
