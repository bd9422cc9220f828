package udepolicy

import (
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/width"
)

// Person is a player or an official. The zero value is nobody. This package
// only reads it.
type Person struct {
	ID   ID     `json:"id"`
	Name string `json:"name,omitempty"`
	// Number is the membership number, in any form that [Policy.ParseNumber] reads.
	Number string `json:"number,omitempty"`
	// Born is needed only under an age limit. Its date is taken as it stands,
	// whatever its time and zone.
	Born      time.Time `json:"born,omitzero"`
	Employer  Company   `json:"employer,omitempty"`
	Suspended bool      `json:"suspended,omitempty"` // by UDE, on the day of the tournament
	Invited   bool      `json:"invited,omitempty"`   // to this tournament

	Certification Certification `json:"certification,omitzero"`
}

// ParseNumber returns a membership number in its usual form, such as
// "123-456-789" (section 5). Spaces, dashes and dots may stand between the groups
// of three. The error is [ErrBadNumber].
func (p Policy) ParseNumber(text string) (string, error) {
	if faults := p.faults(); faults != nil {
		return "", faults.Err()
	}
	number := p.number(text)
	var faults faultList
	if number == "" {
		faults.Add("5", Fault{Code: ErrBadNumber, Got: text, Want: strconv.Itoa(p.NumberDigits)})
	}
	return number, faults.Err()
}

// number returns the usual form of a membership number, or "" if it is none.
func (p Policy) number(text string) string {
	var number []byte
	digits := 0
	for _, r := range strings.TrimSpace(width.Narrow.String(text)) {
		separator := unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) || r == '.'
		switch {
		case '0' <= r && r <= '9' && digits < p.NumberDigits:
			if digits > 0 && digits%3 == 0 {
				number = append(number, '-')
			}
			number = append(number, byte(r))
			digits++
		case !separator || digits%3 != 0 || digits == 0 || digits == p.NumberDigits:
			return ""
		}
	}
	if digits < p.NumberDigits {
		return ""
	}
	return string(number)
}

// age returns the birthdays that someone has had by a day.
func (p Policy) age(born, day time.Time) int {
	years, birthday := day.Year()-born.Year(), born.Day()
	if p.EarlyLeapBirthday {
		birthday = min(birthday, daysIn(day.Year(), born.Month()))
	}
	if day.Month() < born.Month() || day.Month() == born.Month() && day.Day() < birthday {
		years--
	}
	return years
}
