package fisc

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/arbiter/arbiter/internal/rulebook"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Bounds on a policy and on input, which keep every sum within 32 bits.
const (
	maxSmall = 10_000
	maxScore = 100_000
)

// Validate returns every fault of the policy as [Faults], or nil. Each method
// that returns an error or faults reports these first.
func (p Policy) Validate() error { return p.faults().Err() }

func (p Policy) faults() faultList {
	var faults faultList
	p.checkNumbers(&faults)
	p.checkTables(&faults)
	faults.Nest("Policy.Swiss", p.Swiss.Validate())
	faults.Nest("Policy", p.gibsonRules().Validate())
	faults.Nest("Policy.Tiles", p.Tiles.Validate())
	faults.Nest("Policy.Clock", p.Clock.Validate())
	faults.Nest("Policy.RaScCat", p.RaScCat.Validate())
	faults.Nest("Policy.RaPliCat", p.RaPliCat.Validate())
	_, err := rating.List(nil).Rank(rating.Ranking{TieBreaks: p.ListOrder})
	faults.Nest("Policy.ListOrder", err)
	p.Campionat.check("Policy.Campionat", &faults)
	p.Torneig.check("Policy.Torneig", &faults)
	return faults
}

// gibsonRules returns rules that are valid just if Policy.Gibson is.
func (p Policy) gibsonRules() swiss.Rules {
	rules := swiss.Rules{Rounds: 1, Gibson: p.Gibson, TieBreaks: tiebreak.List{tiebreak.Spread}}
	rules.Gibson.Prizes = 1
	return rules
}

func (p Policy) checkNumbers(faults *faultList) {
	faults.Within("Policy.Periods.NoticeMonths", p.Periods.NoticeMonths, 0, maxSmall)
	faults.Within("Policy.Periods.CallDays", p.Periods.CallDays, 0, maxSmall)
	faults.Within("Policy.Periods.EntryDays", p.Periods.EntryDays, 0, maxSmall)
	faults.Within("Policy.Periods.ReportWorkdays", p.Periods.ReportWorkdays, 0, maxSmall)
	faults.Within("Policy.Periods.RatingReportDays", p.Periods.RatingReportDays, 0, maxSmall)
	faults.Within("Policy.MaxMeetings", p.MaxMeetings, 0, swiss.MaxRounds)
	faults.Within("Policy.Acceleration.Percent", p.Acceleration.Percent, 1, 100)
	faults.Within("Policy.Acceleration.MinPlayers", p.Acceleration.MinPlayers, 0, swiss.MaxPlayers)
	faults.Within("Policy.Acceleration.Rounds", p.Acceleration.Rounds, 1, swiss.MaxRounds)
	faults.Within("Policy.RandomOrderRounds", p.RandomOrderRounds, 0, swiss.MaxRounds)
	faults.Within("Policy.RackSize", p.RackSize, 1, maxSmall)
	faults.Within("Policy.ShortRacksInGame", p.ShortRacksInGame, 1, maxSmall)
	faults.Within("Policy.ShortRacksInEvent", p.ShortRacksInEvent, 1, maxSmall)
	faults.Within("Policy.DuplicatePlayers", p.DuplicatePlayers, 0, swiss.MaxPlayers)
	faults.Within("Policy.DuplicateCapacity", p.DuplicateCapacity, 0, swiss.MaxPlayers)
	if points := p.Acceleration.Points; points < 1 || points > maxSmall*swiss.Point {
		faults.Invalid("Policy.Acceleration.Points", points.String(), "0.01.."+strconv.Itoa(maxSmall))
	}
	faults.Duration("Policy.NoShowWait", p.NoShowWait)
	faults.Duration("Policy.Round.Start", p.Round.Start)
	faults.Duration("Policy.Round.Tables", p.Round.Tables)
	faults.Duration("Policy.Round.End", p.Round.End)
}

func (p Policy) checkTables(faults *faultList) {
	least := 0
	for i, row := range p.TieBreaks {
		field := rulebook.Indexed("Policy.TieBreaks", i)
		if faults.Within(field+".From", row.From, least, swiss.MaxRounds) {
			least = row.From + 1
		}
		faults.Nest(field+".List", row.List.Validate())
	}
	least = 0
	for i, row := range p.KingOfTheHill {
		field := rulebook.Indexed("Policy.KingOfTheHill", i)
		if faults.Within(field+".From", row.From, least, swiss.MaxRounds) {
			least = row.From + 1
		}
		faults.Within(field+".Rounds", row.Rounds, 0, swiss.MaxRounds)
	}
	for i, d := range p.Weekend {
		faults.Within(rulebook.Indexed("Policy.Weekend", i), int(d), 0, int(time.Saturday))
	}
	faults.Within("Policy.Weekend", len(p.Weekend), 0, 6) // some day must be a working day
	for i, seat := range p.Committee {
		rulebook.Known(faults, rulebook.Indexed("Policy.Committee", i), seatNames, seat)
	}
	rulebook.Known(faults, "Policy.ShortRackGrade", misconductNames, p.ShortRackGrade)
	for _, grade := range slices.Sorted(maps.Keys(p.Sanctions)) {
		field := "Policy.Sanctions[" + grade.String() + "]"
		rulebook.Known(faults, field, misconductNames, grade)
		faults.Within(field+".LaterSeasons", p.Sanctions[grade].LaterSeasons, 0, maxSmall)
	}
}

func (r KindRule) check(field string, faults *faultList) {
	faults.Within(field+".MinRounds", r.MinRounds, 0, swiss.MaxRounds)
	faults.Within(field+".MinPlayers", r.MinPlayers, 0, swiss.MaxPlayers)
	faults.Duration(field+".MaxLength", r.MaxLength)
	faults.Duration(field+".RoundLength", r.RoundLength)
	if len(r.K) > 0 {
		faults.Nest(field, rating.Elo{K: r.K}.Validate())
	}
}
