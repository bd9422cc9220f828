package fisc_test

import (
	"testing"
	"time"

	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
)

// barred returns why a changed campionat is not rated, or "" if it is.
func barred(t *testing.T, p fisc.Policy, change func(*fisc.Tournament)) string {
	t.Helper()
	e := faultless()
	change(&e)
	status, err := p.Classify(e)
	ok(t, err)
	equal(t, status.Rated, status.RatedAs == fisc.Campionat)
	equal(t, status.Rated, status.Reasons == nil)
	return summary(status.Reasons)
}

func TestDOT3_8ACampionatWithTooFewClocksIsNotRated(t *testing.T) {
	for _, circuit := range []bool{false, true} {
		equal(t, barred(t, official, func(e *fisc.Tournament) { e.Circuit, e.Clocks = circuit, new(4) }), "few-clocks@3.8")
		equal(t, barred(t, official, func(e *fisc.Tournament) { e.Circuit, e.Clocks = circuit, nil }), "")
	}
}

func TestDOT3_10_2OutsideTheCircuitAnEventMustKeepTheDOT(t *testing.T) {
	type event = fisc.Tournament
	lenient := fisc.Official()
	lenient.StrictRating = false
	for want, breach := range map[string]func(*event){
		"king-of-the-hill@3.2.2": func(e *event) { e.KingOfTheHill = 3 },
		"round-robin@3.2.1":      func(e *event) { e.RoundRobin = true },
		"random-order@3.4.1":     func(e *event) { e.RandomOrder = true },
		"over-capacity@3.1":      func(e *event) { e.Capacity = 10 },
		"late-entries@3.1":       func(e *event) { e.Calendar.EntriesOpen = on("04-11") },
		"empty-seat@3.3":         func(e *event) { e.Officials.Committee[2].Seat = fisc.Organisation },
		"sanctioned@3.9":         func(e *event) { e.Season, e.Sanctions = 2026, []fisc.Sanction{{"B", fisc.Serious, 2026}} },
	} {
		equal(t, barred(t, official, breach), want)
		equal(t, barred(t, official, func(e *event) { breach(e); e.Circuit = true }), "")
		equal(t, barred(t, lenient, breach), "")
	}
	equal(t, barred(t, official, func(e *event) { e.KingOfTheHill, e.Approved = 3, true }), "")
	equal(t, barred(t, official, func(e *event) { e.AcceleratedGroup = 9 }), "") // only recommended against
}

func TestDOT1_1ATorneigOfNoStatedLengthGoesByItsRounds(t *testing.T) {
	for plan, want := range map[fisc.Plan]string{
		{Rounds: 5}: "", {Rounds: 6}: "?too-long@1.1", {Rounds: 7}: "?too-long@1.1", {Rounds: 8}: "too-long@1.1", {Rounds: 12}: "too-long@1.1",
		{Rounds: 8, Length: 6 * time.Hour}: "",
	} {
		plan.Kind = fisc.Torneig
		equal(t, summary(official.CheckPlan(plan, 20)), want)
	}
	players, _ := field(20)
	status, err := official.Classify(fisc.Tournament{Plan: fisc.Plan{Kind: fisc.Torneig, Rounds: 12}, Players: players})
	ok(t, err)
	equal(t, []any{status.Kind, status.Rated, status.Reasons[0].Got}, []any{fisc.Concurs, false, "10h0m0s"})

	// The 65 minutes of 3.4.3.1 are the most that a round takes, so they refuse nothing.
	six := fisc.Tournament{Plan: fisc.Plan{Kind: fisc.Torneig, Rounds: 6}, Players: players}
	_, err = official.NewEvent(six, 1)
	ok(t, err)
	status, err = official.Classify(six)
	ok(t, err)
	equal(t, status.RatedAs, fisc.Torneig)

	p := fisc.Official()
	p.Torneig.RoundLength = 365 * 24 * time.Hour
	equal(t, summary(p.CheckPlan(fisc.Plan{Kind: fisc.Torneig, Rounds: swiss.MaxRounds}, 600)), "too-long@1.1")
}

func TestDOT3_4_1ADebutantWhoNeverCameIsStillADebutant(t *testing.T) {
	update, err := official.Rate(rating.List{{ID: "low", Rating: 900, Games: 9}}, fisc.Campionat,
		[]rating.Game{{Round: 1, First: "came", Second: "absent", Result: rating.FirstWins, Ending: rating.Forfeit}})
	ok(t, err)
	seeded := func(p fisc.Policy, list rating.List) string {
		ev, err := p.NewEvent(fisc.Tournament{Plan: fisc.Plan{Kind: fisc.Concurs}, Players: swiss.Players("absent", "came", "low"), List: list}, 1)
		ok(t, err)
		return order(ev)
	}
	equal(t, seeded(official, update.List), "came low absent")
	released := fisc.Official()
	released.DebutByGames = false
	equal(t, seeded(released, update.List), "came absent low")
	// A list that counts no games cannot tell.
	equal(t, seeded(official, rating.List{{ID: "absent", Rating: 1000}, {ID: "low", Rating: 900}}), "absent low came")
}
