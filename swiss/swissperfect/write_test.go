package swissperfect

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

func changed(t failer, change func(r *swiss.Record)) *swiss.Event {
	event, _ := club().read(t)
	rec := event.Record()
	change(&rec)
	event, err := swiss.FromRecord(rec)
	must(t, err)
	return event
}

func TestRecordsAreLaidOutAsTheProgramsAre(t *testing.T) {
	var trn, sco, ini bytes.Buffer
	_, err := Write(Files{&trn, &sco, &ini}, changed(t, func(r *swiss.Record) { r.Games[0].Scores = [2]int{450, 351} }))
	must(t, err)
	same(t, "results", sco.String()[320:], "\r 1  1    3    2  0  1 1 900 702  1  4    2    1  1  1 1 0   0   \x1a")
	same(t, "name", trn.String()[801:847], " 1    1    1    N\xfa\xf1ez                    Anna ")
	same(t, "settings", ini.String(), "[Tournament Info]\r\nName=Campi\xf3\r\nRounds=4\r\nMulti Games=1\r\nSystem=0\r\n"+
		"Team or Individual=0\r\nUse Minor Scores=1\r\n[Pairing]\r\nIgnoreColours=0\r\n")
}

func TestANameKeepsItsQuotationMarks(t *testing.T) {
	back, _ := roundTrip(t, changed(t, func(r *swiss.Record) { r.Rules.Name = `"Obert"` }))
	same(t, "name", back.Rules().Name, `"Obert"`)
}

func TestWhatCannotBeCarriedIsReported(t *testing.T) {
	type rec = swiss.Record
	for _, c := range []struct {
		field  string
		change func(r *rec)
	}{
		{"Pairer", func(r *rec) { r.Rules.Pairer = swiss.KingOfTheHill{} }},
		{"VirtualPoints", func(r *rec) { r.Rules.Baku = true }},
		{"Scoring", func(r *rec) { r.Rules.Scoring = swiss.Scoring{Win: 300, Draw: 100} }},
		{"Scoring", func(r *rec) { r.Rules.Scoring.ZeroBye, r.Games = new(swiss.HalfPoint), r.Games[:1] }},
		{"TieBreaks", func(r *rec) { r.Rules.TieBreaks = tiebreak.List{tiebreak.Buchholz{}} }},
		{"TieBreaks", func(r *rec) { r.Rules.TieBreaks = tiebreak.List{tiebreak.Spread} }},
		{"TieBreaks", func(r *rec) {
			r.Rules.TieBreaks = tiebreak.List{tiebreak.Buchholz{CutLow: 1}, tiebreak.Buchholz{CutLow: 2}}
		}},
		{"Players", func(r *rec) { r.Players[0].Table = 1 }},
		{"Players.ID", func(r *rec) { r.Players = append(r.Players, swiss.Player{ID: "eve"}) }},
		{"Players.Name", func(r *rec) { r.Players[0].Name = "Dvořák, 漢" }},
		{"Players.Name", func(r *rec) { r.Players[0].Name = strings.Repeat("é", 26) }},
		{"Players.Rating", func(r *rec) { r.Players[0].Rating = -5 }},
		{"Players.Details", func(r *rec) { r.Players[0].Details = map[string]string{"phone": "1"} }},
		{"Players.Details.birthDate", func(r *rec) { r.Players[0].Details = map[string]string{"birthDate": "31.01.1990"} }},
		{"Games", func(r *rec) { r.Games[0].Unrated = true }},
		{"Games.Outcome", func(r *rec) { r.Games[0].Outcome = swiss.Abandonment }},
		{"Byes", func(r *rec) { r.Byes = []swiss.Bye{{Round: 3, Player: "1", Kind: swiss.HalfBye}} }},
		{"Adjustments", func(r *rec) { r.Adjustments = []swiss.Adjustment{{Player: "1", Points: -50}} }},
		{"Moves", func(r *rec) {
			r.Moves = []swiss.Move{{Round: 2, Player: "1", Kind: swiss.Withdrawal}, {Round: 4, Player: "1", Kind: swiss.Reentry}}
		}},
		{"Moves", func(r *rec) { r.Moves = []swiss.Move{{Round: 100, Player: "1", Kind: swiss.Withdrawal}} }},
	} {
		if _, warnings := roundTrip(t, changed(t, c.change)); len(warnings) != 1 || warnings[0].Field != c.field || !warnings[0].Warning {
			t.Errorf("got %v, want one warning for %s", warnings, c.field)
		}
	}
}

func TestTextCannotBreakAFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune("a, []=;\r\n\x00\x1aéř"))))
		event := changed(t, func(r *swiss.Record) {
			r.Rules.Name, r.Players[0].Name, r.Players[0].Title = text.Draw(t, "event"), text.Draw(t, "name"), text.Draw(t, "title")
			r.Players[0].Rating, r.Players[0].Details = 1500, map[string]string{"club": text.Draw(t, "club")}
		})
		back, _ := roundTrip(t, event)
		same(t, "games", back.Games(1), event.Games(1))
		same(t, "rating", back.Players()[0].Rating, 1500)
		same(t, "rounds", back.Rules().Rounds, 4)
	})
}

type brokenWriter struct{}

func (brokenWriter) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestWriteRefuses(t *testing.T) {
	crowd := make([]swiss.Player, maxNumber+1)
	for i := range crowd {
		crowd[i].ID = swiss.ID(strconv.Itoa(i))
	}
	large, err := swiss.New(swiss.Rules{Seeding: []swiss.Seeding{{Order: swiss.ByEntry}}}, crowd)
	must(t, err)
	event, _ := club().read(t)
	var out bytes.Buffer
	all := Files{&out, &out, &out}
	errOf := func(_ swiss.Faults, err error) error { return err }
	for i, c := range [][2]error{
		{errOf(Write(all, nil)), swiss.ErrInvalid},
		{errOf(Write(Files{}, event)), swiss.ErrInvalid},
		{errOf(WriteZip(&out, "../a", event)), swiss.ErrInvalid},
		{errOf(WriteZip(&out, "a", large)), swiss.ErrLimit},
		{errOf(Write(all, changed(t, func(r *swiss.Record) { r.Games[0].Scores[0] = 5000 }))), swiss.ErrUnsupported},
		{errOf(Write(all, changed(t, func(r *swiss.Record) { r.Adjustments = []swiss.Adjustment{{Player: "1", Points: -150}} }))), swiss.ErrUnsupported},
		{errOf(Write(Files{brokenWriter{}, &out, &out}, event)), io.ErrClosedPipe},
		{errOf(WriteZip(brokenWriter{}, "a", event)), io.ErrClosedPipe},
	} {
		if !errors.Is(c[0], c[1]) {
			t.Errorf("case %d: got %v, want %v", i, c[0], c[1])
		}
	}
	same(t, "written", out.String(), "")
}

type like struct{ swiss.Pairer }

func (like) Name() string         { return "own" }
func (l like) Like() swiss.Pairer { return l.Pairer }

func TestMethodsThatTheFilesCanName(t *testing.T) {
	unknown, _ := club().withSettings("System=2").read(t)
	foreign := unknown.Rules().Pairer
	same[swiss.Pairer](t, "an unknown system", foreign, swiss.Foreign{System: "SWISS_PERFECT_2"})
	for written, want := range map[swiss.Pairer]swiss.Pairer{foreign: foreign, like{swiss.RoundRobin{}}: swiss.RoundRobin{}, like{swiss.Dutch{}}: nil} {
		event, _ := club().read(t)
		rec := event.Record()
		rec.Rules.Pairer = written
		event, err := swiss.FromRecord(rec)
		must(t, err)
		back, warnings := roundTrip(t, event)
		same(t, "method", back.Rules().Pairer, want)
		same(t, "warnings", warnings, nil)
	}
}

func TestADisqualificationAndLaterRulesAreWarnedOf(t *testing.T) {
	event, _ := club().read(t)
	rules := event.Rules()
	rules.ForfeitIsMeeting = true
	must(t, event.SetRules(rules))
	must(t, event.Disqualify("1"))
	back, warnings := roundTrip(t, event)
	same(t, "warnings", len(warnings), 2)
	same(t, "fields", []string{warnings[0].Field, warnings[1].Field}, []string{"Moves", "ForfeitIsMeeting"})
	same(t, "still in", back.Active("1"), false)
}

func TestSeveralGamesARoundAreRefused(t *testing.T) {
	event, err := swiss.New(swiss.Rules{Match: swiss.MatchRule{Games: 2}}, []swiss.Player{{ID: "1"}, {ID: "2"}})
	must(t, err)
	var out bytes.Buffer
	if _, err := WriteZip(&out, "club", event); !errors.Is(err, swiss.ErrUnsupported) || out.Len() > 0 {
		t.Errorf("got %v and %d bytes", err, out.Len())
	}
}
