package udepolicy

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/arbiter/arbiter/internal/core"
)

// door judges the players of one tournament as they come.
type door struct {
	policy       Policy
	date         time.Time
	maxAge       int
	byInvitation bool
	employers    map[string]bool

	// The section that bars each official, by ID and by membership number.
	officials       map[ID]string
	officialNumbers map[string]string

	numbers map[ID]string // of those who have come
	holders map[string]ID
}

func (p Policy) newDoor(t Tournament, faults *faultList) *door {
	rule := p.kindRule(t.Kind, faults)
	d := &door{
		policy: p, date: t.Date, maxAge: rule.MaxAge, byInvitation: rule.ByInvitation || t.ByInvitation,
		employers: p.barredEmployers(t.Game),
		officials: map[ID]string{}, officialNumbers: map[string]string{},
		numbers: map[ID]string{}, holders: map[string]ID{},
	}
	if faults.Within("MaxAge", t.MaxAge, 0, maxSmall) && t.MaxAge > 0 {
		d.maxAge = min(t.MaxAge, cmp.Or(rule.MaxAge, t.MaxAge))
	}
	if d.maxAge > 0 && t.Date.IsZero() {
		faults.Required("Date")
	}
	// Without the game, nobody can tell whose employees are barred.
	if fold(t.Game) == "" {
		faults.Add("3", Fault{Code: ErrRequired, Field: "Game"})
	} else if _, known := p.game(t.Game); !known && len(p.Games) > 0 {
		faults.Add("1", Fault{Code: ErrUnknownGame, Field: "Game", Got: string(t.Game), Warning: true})
	}
	// Of someone with two posts, the later here is cited.
	d.bar("3", t.Staff...)
	d.bar("7", t.Judges...)
	d.bar("8", t.HeadJudge)
	d.bar("9", t.Organiser)
	return d
}

func (d *door) bar(section string, officials ...Person) {
	for _, o := range officials {
		if o.ID != "" {
			d.officials[o.ID] = section
		}
		if number := d.policy.number(o.Number); number != "" {
			d.officialNumbers[number] = section
		}
	}
}

func (d *door) record(id ID, number string) {
	if _, ok := d.numbers[id]; !ok {
		d.numbers[id] = number
	}
	if _, ok := d.holders[number]; !ok && number != "" {
		d.holders[number] = id
	}
}

// admit adds the faults of a player, and records that they have come.
func (d *door) admit(field string, person Person, faults *faultList) {
	if person.ID == "" {
		faults.Required(core.Subfield(field, "ID"))
		return
	}
	add := func(section string, code Code, got, want string) {
		faults.Add(section, Fault{Code: code, Field: field, Players: []ID{person.ID}, Got: got, Want: want})
	}
	number := d.policy.number(person.Number)
	defer d.record(person.ID, number)
	if earlier, ok := d.numbers[person.ID]; ok {
		add("", ErrRepeatedPlayer, "", "")
		if earlier != "" && number != "" && earlier != number {
			add("5", ErrSecondNumber, number, earlier)
		}
		return
	}

	if section := max(d.officials[person.ID], d.officialNumbers[number]); section != "" {
		add(section, ErrOfficialPlays, "", "")
	}
	if person.Suspended {
		add("3", ErrSuspended, "", "")
	}
	if d.employers[fold(person.Employer)] {
		add("3", ErrEmployee, string(person.Employer), "")
	}
	switch years := d.policy.age(person.Born, d.date); {
	case d.maxAge == 0 || d.date.IsZero():
	case person.Born.IsZero():
		add("3", ErrAgeUnknown, "", strconv.Itoa(d.maxAge))
	case years < 0:
		faults.Invalid(core.Subfield(field, "Born"), person.Born.Format(time.DateOnly), "≤ "+d.date.Format(time.DateOnly))
	case years > d.maxAge:
		add("3", ErrTooOld, strconv.Itoa(years), strconv.Itoa(d.maxAge))
	}
	if d.byInvitation && !person.Invited {
		add("3", ErrNotInvited, "", "")
	}
	switch holder, taken := d.holders[number]; {
	case strings.TrimSpace(person.Number) == "":
		add("5", ErrNoNumber, "", "")
	case number == "":
		add("5", ErrBadNumber, person.Number, strconv.Itoa(d.policy.NumberDigits))
	case taken:
		faults.Add("5", Fault{Code: ErrSharedNumber, Field: field, Players: []ID{person.ID, holder}, Got: number})
	}
}
