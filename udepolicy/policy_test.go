package udepolicy

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
)

func TestFrozenPolicyStillReads(t *testing.T) {
	data, err := os.ReadFile("testdata/policy.json")
	ok(t, err)
	var p Policy
	ok(t, json.Unmarshal(data, &p))
	ok(t, p.Validate())
	released := Official() // less the fields that the file is too old to have
	released.Games, released.Employers[0].Aliases = nil, nil
	released.Swiss.ForfeitIsMeeting = false
	equal(t, "policy", p, released)
	planned := tournament(4)
	planned.Game, planned.Players[0].Employer = "JCC Yu-Gi-Oh!", "UDE"
	wantFaults(t, p.Check(planned), "")
}

func TestFrozenEventLoadsAndPairsAsBefore(t *testing.T) {
	data, err := os.ReadFile("testdata/v1.json")
	ok(t, err)
	frozen, err := swiss.Load(data)
	ok(t, err)
	released := Official()
	released.Swiss.ForfeitIsMeeting = false
	ev, err := released.NewEvent(tournament(7), 2007)
	ok(t, err)
	playToCut(t, ev)
	got, err := json.Marshal(ev)
	ok(t, err)
	want, err := json.Marshal(frozen)
	ok(t, err)
	equal(t, "event", string(got), string(want))
}

func TestTournamentSurvivesJSON(t *testing.T) {
	planned := tournament(4)
	planned.Kind, planned.Format, planned.HeadJudge.Certification.Rules = ProCircuit, SingleGame, map[Game]int{YuGiOh: 2}
	data, err := json.Marshal(planned)
	ok(t, err)
	var loaded Tournament
	ok(t, json.Unmarshal(data, &loaded))
	equal(t, "tournament", loaded, planned)
}

func TestValidateListsEveryFault(t *testing.T) {
	p := Official()
	p.Employers[1].Company = " "
	p.NumberDigits, p.Shuffles.DuringGame, p.Swiss.Rounds, p.Elo.Start = 0, -1, -1, -1
	p.Kinds[ProCircuit] = KindRule{}
	p.Levels[3], p.SingleGame[2].From, p.SmallFields[0].Rounds = 10, 9, 0
	faults, _ := errors.AsType[Faults](p.Validate())
	var fields []string
	for _, f := range faults {
		fields = append(fields, f.Field)
	}
	equal(t, "fields", fields, []string{
		"Policy.Employers[1].Company", "Policy.NumberDigits", "Policy.Shuffles.DuringGame", "Policy.Swiss.Rounds", "Policy.Elo.start",
		"Policy.Kinds[pro-circuit].CValue", "Policy.Levels[3]", "Policy.SingleGame[2].From", "Policy.SmallFields[0].Rounds",
	})
	ok(t, Official().Validate())

	p = Official()
	delete(p.Kinds, Local)
	wantFaults(t, p.Check(tournament(4)), "required")
}

// refusals calls each method that can fail, with input that is sound.
func refusals(p Policy) []error {
	second := func(_ any, err error) error { return err }
	planned, now := tournament(4), day(2007, 2, 3)
	return []error{
		second(p.Structure(4, BestOfThree)), second(p.NewEvent(planned, 1)), second(p.CValue(planned)),
		second(p.ParseNumber("123456789")), second(p.Deadline(KeepRecords, now)),
		second(p.Rate(nil, 10, nil)), second(p.Rank(nil, nil, Area{})), second(p.Ranks(rating.List{{ID: "a"}}, nil, "a")),
		second(p.Choice(match("a"))), second(p.Result(match("aa"))),
		p.Check(planned).Err(), p.CheckEntry(planned, member(5)).Err(), p.CheckPlan(Plan{Entrants: 4, Rounds: 3, Cut: 2}).Err(),
		p.CheckShuffle(DuringGame, time.Second).Err(), p.CheckDeadline(ReportLeak, now, now).Err(),
		p.CheckExam(Exam{Level: 1, Questions: 1, Correct: 1}).Err(),
	}
}

func TestZeroPolicyIsRefusedEverywhere(t *testing.T) {
	ok(t, errors.Join(refusals(Official())...))
	for i, err := range refusals(Policy{}) {
		equal(t, fmt.Sprint("call ", i), errors.Is(err, ErrInvalid), true)
	}
}

func FuzzPolicy(f *testing.F) {
	data, err := json.Marshal(Official())
	ok(f, err)
	f.Add(data)
	f.Add([]byte(`{"updateDay":-9,"levels":[3,1],"kinds":{"local":{}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var p Policy
		if json.Unmarshal(data, &p) != nil {
			return
		}
		p.Experience([]Participation{{Reported: true}})
		p.NextUpdate(day(2007, 2, 3))
		invalid := p.Validate() != nil
		for _, err := range refusals(p) {
			equal(t, "an invalid policy is used", invalid && err == nil, false)
		}
		if !invalid {
			saved, err := json.Marshal(p)
			ok(t, err)
			var loaded Policy
			ok(t, json.Unmarshal(saved, &loaded))
			equal(t, "answers", fmt.Sprint(refusals(loaded)), fmt.Sprint(refusals(p)))
		}
	})
}

func checkEnum[E interface {
	~uint8
	fmt.Stringer
	encoding.TextMarshaler
}](t *testing.T, last E, lastName string) {
	t.Helper()
	equal(t, "name", last.String(), lastName)
	var read E
	for v := range last + 1 {
		data, err := json.Marshal(v)
		ok(t, err)
		ok(t, json.Unmarshal(data, &read))
		equal(t, v.String(), read, v)
	}
	_, err := (last + 1).MarshalText()
	wantError(t, err, "invalid")
	equal(t, "name of no value", E(200).String(), "200")
	wantError(t, json.Unmarshal([]byte(`"other"`), &read), "unknown-name")
}

func TestNames(t *testing.T) {
	checkEnum(t, SingleGame, "single-game")
	checkEnum(t, ProCircuit, "pro-circuit")
	checkEnum(t, ReportEvent, "report-event")
	checkEnum(t, OpponentsDeck, "opponents-deck")
	checkEnum(t, ByGameLoss, "game-loss")
}
