package udepolicy

import (
	"time"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/rulebook"
)

// Duty is something that the policy sets a time for.
type Duty uint8

// The duties, each with its section and the moment from which it is counted.
const (
	JudgeArrival Duty = iota // 7: a judge is there, before the start of round 1
	ReturnCards              // 9: new members' cards are sent to UDE, after the day that the caller gives
	ReportLeak               // 14: UDE is told of an unreleased card list, after its receipt
	KeepRecords              // 32: the records are kept, after the tournament's end
	ReportEvent              // 33: the tournament is reported, after its date
)

var (
	dutyNames    = core.Enum[Duty]{What: "duty", Bare: true, Names: []string{"judge-arrival", "return-cards", "report-leak", "keep-records", "report-event"}}
	dutySections = [...]string{JudgeArrival: "7", ReturnCards: "9", ReportLeak: "14", KeepRecords: "32", ReportEvent: "33"}
)

// Periods is the time for each [Duty]. It is a plain value. Days and months are
// those of the calendar.
type Periods struct {
	JudgeArrival  time.Duration `json:"judgeArrival"`
	CardsDays     int           `json:"cardsDays"`
	LeakNotice    time.Duration `json:"leakNotice"`
	RecordsMonths int           `json:"recordsMonths"`
	ReportDays    int           `json:"reportDays"`
	// Assumed: days and months run to the end of the last day. With SameHour they
	// end at the time of day at which they began.
	SameHour bool `json:"sameHour,omitempty"`
}

// Deadline returns the last instant at which a duty is done in time, or for
// [KeepRecords] the last at which they must still exist. Days are those of
// from's zone. Six months from 31 August end with February.
func (p Policy) Deadline(duty Duty, from time.Time) (time.Time, error) {
	faults := p.faults()
	due := p.deadline(duty, from, &faults)
	return due, faults.Err()
}

func (p Policy) deadline(duty Duty, from time.Time, faults *faultList) time.Time {
	rulebook.Known(faults, "duty", dutyNames, duty)
	if from.IsZero() {
		faults.Required("from")
	}
	switch {
	case *faults != nil:
		return time.Time{}
	case duty == JudgeArrival:
		return from.Add(-p.Periods.JudgeArrival)
	case duty == ReturnCards:
		return p.Periods.end(from, 0, p.Periods.CardsDays)
	case duty == ReportLeak:
		return from.Add(p.Periods.LeakNotice)
	case duty == KeepRecords:
		return p.Periods.end(from, p.Periods.RecordsMonths, 0)
	}
	return p.Periods.end(from, 0, p.Periods.ReportDays)
}

// CheckDeadline returns [ErrLate] if a duty was done after its [Policy.Deadline].
// For [KeepRecords], done is when they were thrown away, and the fault of doing
// so too soon is [ErrRecordsDiscarded].
func (p Policy) CheckDeadline(duty Duty, from, done time.Time) Faults {
	faults := p.faults()
	if done.IsZero() {
		faults.Required("done")
	}
	due := p.deadline(duty, from, &faults)
	if faults != nil {
		return Faults(faults)
	}
	code, missed := ErrLate, done.After(due)
	if duty == KeepRecords {
		code, missed = ErrRecordsDiscarded, !missed
	}
	if missed {
		got := done.In(due.Location()).Format(time.RFC3339)
		faults.Add(dutySections[duty], Fault{Code: code, Field: duty.String(), Got: got, Want: due.Format(time.RFC3339)})
	}
	return Faults(faults)
}

// end returns the last instant of so many months and days from t.
func (p Periods) end(t time.Time, months, days int) time.Time {
	year, month, day := t.Date()
	month += time.Month(months)
	day = min(day, daysIn(year, month)) + days
	if p.SameHour {
		return time.Date(year, month, day, t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), t.Location())
	}
	// Where clocks change at midnight, 23:59 may come twice or never, so the
	// end is sought from noon by the half hour.
	noon := time.Date(year, month, day, 12, 0, 0, 0, t.Location())
	next := noon
	for next.Day() == noon.Day() {
		next = next.Add(30 * time.Minute)
	}
	return next.Add(-time.Nanosecond)
}

func daysIn(year int, month time.Month) int {
	return time.Date(year, month+1, 0, 0, 0, 0, 0, time.UTC).Day()
}
