package fisc_test

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

func TestASavedPolicyStillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/policy.json")
	ok(t, err)
	var p fisc.Policy
	ok(t, json.Unmarshal(data, &p))
	released := fisc.Official() // less the fields that the file is too old to have
	released.Torneig.RoundLength, released.DebutByGames, released.StrictWait, released.StrictRating = 0, false, false, false
	released.Gibson.Exact = false
	released.Swiss.KOTHCountsPenalty, released.Swiss.BothMayForfeit = false, false
	equal(t, p, released)
}

func TestATournamentSurvivesJSON(t *testing.T) {
	want := faultless()
	want.Kind, want.Sanctions = fisc.Torneig, []fisc.Sanction{{"A", fisc.VerySerious, 2020}}
	data, err := json.Marshal(want)
	ok(t, err)
	var got fisc.Tournament
	ok(t, json.Unmarshal(data, &got))
	equal(t, got, want)
}

func TestDOT6ATechnicalNoteNeedsNoFork(t *testing.T) {
	p := fisc.Official()
	p.Campionat.MinPlayers, p.KingOfTheHill, p.MaxMeetings = 8, []fisc.HillRow{{From: 5, Rounds: 3}}, 2
	p.TieBreaks = []fisc.TieBreakRow{{List: tiebreak.List{tiebreak.Spread}}}
	p.Gibson, p.Acceleration.Rounds = swiss.Gibson{Swing: 500}, 3
	p.Swiss.Phases = []swiss.Phase{{From: 2, Pairer: swiss.Groups{}}, {From: 4, Pairer: swiss.Dutch{}}}
	p.Swiss.Seeding = append(p.Swiss.Seeding, swiss.Seeding{From: 4, Order: swiss.ByEntry})
	p.RandomOrderRounds, p.NoShowWait, p.Swiss.Scoring.ForfeitScore = 5, 10*minute, 100
	plan := fisc.Plan{Rounds: 5, KingOfTheHill: 3, GibsonPrizes: 2, Accelerated: true, RandomOrder: true}
	equal(t, summary(p.CheckPlan(plan, 8)), "?small-field@3.2.4")
	rules, err := p.Rules(plan, 7)
	ok(t, err)
	equal(t, fmt.Sprint(rules.TieBreaks, rules.Gibson, rules.VirtualPoints[0].To, rules.Seed, len(rules.Seeding)), "SPREAD {2 0 500 0 false false lowest} 3 7 3")
	equal(t, rules.PairerFor(2).Name()+" "+rules.PairerFor(4).Name(), "groups/random koth/2")
	equal(t, noShow(t, p, 0, never, 11*minute).Result.Scores, [2]int{100, 0})

	p.TieBreaks = official.TieBreaks // a bound on spread needs spread first
	equal(t, faultsOf(second(p.Rules(plan, 7))), "invalid:Gibson.Swing")
}

func TestRulesShareNothingWithThePolicy(t *testing.T) {
	p := fisc.Official()
	rules, err := p.Rules(fisc.Plan{Rounds: 5}, 0)
	ok(t, err)
	rules.TieBreaks[0], rules.Seeding[1].Unrated, rules.Articles["x"] = tiebreak.Wins, 1, "y"
	equal(t, p, fisc.Official())
}

func TestValidateListsEveryFault(t *testing.T) {
	p := fisc.Official()
	p.Periods.CallDays, p.Acceleration.Points, p.Round.End = -1, 0, -time.Second
	p.TieBreaks[1].From, p.KingOfTheHill[0].Rounds, p.Committee[0] = 0, -1, 9
	p.Sanctions[9] = fisc.SanctionRule{}
	p.Gibson.Places, p.Torneig.MinRounds = -1, -1
	equal(t, faultsOf(p.Validate()), "invalid:Policy.Periods.CallDays invalid:Policy.Acceleration.Points invalid:Policy.Round.End "+
		"invalid:Policy.TieBreaks[1].From invalid:Policy.KingOfTheHill[0].Rounds invalid:Policy.Committee[0] "+
		"invalid:Policy.Sanctions[9] invalid:Policy.Gibson invalid:Policy.Torneig.MinRounds")
	for name, change := range map[string]func(*fisc.Policy){
		"Weekend":   func(p *fisc.Policy) { p.Weekend = []time.Weekday{0, 1, 2, 3, 4, 5, 6} },
		"Swiss":     func(p *fisc.Policy) { p.Swiss.Bye = 9 },
		"Tiles":     func(p *fisc.Policy) { p.Tiles.Letters = nil },
		"Clock":     func(p *fisc.Policy) { p.Clock.Stages = nil },
		"RaScCat":   func(p *fisc.Policy) { p.RaScCat.K = nil },
		"RaPliCat":  func(p *fisc.Policy) { p.RaPliCat.Start = 0 },
		"ListOrder": func(p *fisc.Policy) { p.ListOrder[0] = 9 },
		"Torneig":   func(p *fisc.Policy) { p.Torneig.K = []rating.KRule{{K: -1}} },
	} {
		p := fisc.Official()
		change(&p)
		if got := faultsOf(p.Validate()); !strings.Contains(got, ":Policy."+name) {
			t.Errorf("a bad %s gives %q", name, got)
		}
	}
}

func TestEveryMethodRefusesTheZeroPolicy(t *testing.T) {
	var p fisc.Policy
	for i, err := range []error{
		p.Check(faultless()).Err(), p.CheckPlan(fisc.Plan{}, 0).Err(), p.CheckDuplicate(fisc.Duplicate{}).Err(),
		p.CheckEntry(fisc.Tournament{}, "A").Err(), p.CheckClaim(nil, fisc.Claim{}).Err(), p.CheckChallenge(fisc.Challenge{}).Err(),
		second(p.NewEvent(faultless(), 0)), second(p.Classify(faultless())), second(p.Rules(fisc.Plan{}, 0)),
		second(p.Entrants(nil, nil)), second(p.Deadlines(fisc.Calendar{})), second(p.RoundTimer()),
		second(p.NoShow(fisc.Attendance{}, signal)), second(p.Starter("a", "A", "b", "B")), second(p.Judge(fisc.Challenge{}, nil)),
		second(p.ShortRack(fisc.ShortRack{})), second(p.FoundTiles(fisc.FoundTiles{})), second(p.Settle(fisc.Finish{}, fisc.Finish{})),
		second(p.ReplaceClock(fisc.Breakdown{}, signal)), second(p.Rate(nil, 0, nil)), second(p.Rank(nil)),
		second(p.Strike(nil)), second(p.RateDuplicate(nil)), second(p.DuplicateSteps()), second(p.Admit(nil, 1, signal)),
	} {
		if f, ok := errors.AsType[*fisc.Fault](err); !ok || !strings.HasPrefix(f.Field, "Policy.") {
			t.Errorf("call %d gives %v", i, err)
		}
	}
}

func checkNames[E interface {
	~uint8
	encoding.TextMarshaler
}, P interface {
	*E
	encoding.TextUnmarshaler
}](t *testing.T, want ...string) {
	for i, name := range want {
		text, err := E(i).MarshalText()
		ok(t, err)
		var back E
		ok(t, P(&back).UnmarshalText(text))
		equal(t, []any{string(text), fmt.Sprint(back)}, []any{name, name})
	}
	past := E(len(want))
	equal(t, faultsOf(second(past.MarshalText())), "invalid:")
	equal(t, faultsOf(P(&past).UnmarshalText([]byte("none"))), "unknown-name:")
}

func TestStableNames(t *testing.T) {
	checkNames[fisc.Kind](t, "campionat", "torneig", "concurs")
	checkNames[fisc.Seat](t, "organisation", "technical-commission", "directors", "stand-in")
	checkNames[fisc.Misconduct](t, "minor", "serious", "very-serious")
	checkNames[fisc.Ground](t, "waiting", "present", "one-absent", "case-a", "case-b", "case-c")
}

// FuzzPolicy edits a saved policy: one that is valid must serve every call, and
// survive a round trip.
func FuzzPolicy(f *testing.F) {
	for _, seed := range []string{
		`{}`, `{"rackSize":1,"committee":[],"tieBreaks":null}`, `{"periods":{"reportWorkdays":10000,"noticeMonths":10000}}`,
		`{"round":{"start":0,"tables":0,"end":0},"noShowWait":0}`, `{"clock":{"overtime":{"limit":0,"penalty":0,"per":0}}}`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		p := fisc.Official()
		if json.Unmarshal(data, &p) != nil || p.Validate() != nil {
			return
		}
		event := faultless()
		equal(t, second(p.NewEvent(event, 1)) == nil, p.Check(event).Err() == nil)
		ok(t, second(p.RoundTimer()))
		ok(t, second(p.Deadlines(event.Calendar)))
		ok(t, second(p.Settle(fisc.Finish{Player: "A", Remaining: -never}, fisc.Finish{Player: "B"})))
		noShow(t, p, minute, never, time.Hour)
		saved, err := json.Marshal(p)
		ok(t, err)
		var back fisc.Policy
		ok(t, json.Unmarshal(saved, &back))
		again, err := json.Marshal(back)
		ok(t, err)
		equal(t, string(again), string(saved))
	})
}
