package udepolicy

import (
	"maps"
	"slices"
	"strconv"
)

// Certification is a person's level in each speciality (section 25). The zero
// value has passed no test.
type Certification struct {
	PlayerManagement int          `json:"playerManagement,omitempty"`
	Rules            map[Game]int `json:"rules,omitempty"` // knowledge of each game's
	Organiser        int          `json:"organiser,omitempty"`
	Scorekeeper      int          `json:"scorekeeper,omitempty"`
	DemoTeam         int          `json:"demoTeam,omitempty"`
}

// rulesLevel returns the highest level under any spelling of the game.
func (p Policy) rulesLevel(c Certification, game Game) int {
	best := 0
	for g, level := range c.Rules {
		if p.gameKey(g) == p.gameKey(game) {
			best = max(best, level)
		}
	}
	return best
}

func (p Policy) checkCertification(holder string, c Certification, faults *faultList) {
	check := func(speciality string, level int) {
		faults.Within(holder+".Certification."+speciality, level, 0, p.Exams.MaxLevel)
	}
	check("PlayerManagement", c.PlayerManagement)
	for _, game := range slices.Sorted(maps.Keys(c.Rules)) {
		check("Rules["+string(game)+"]", c.Rules[game])
	}
	check("Organiser", c.Organiser)
	check("Scorekeeper", c.Scorekeeper)
	check("DemoTeam", c.DemoTeam)
}

// ExamRules is the numbers of section 25. It is a plain value.
type ExamRules struct {
	MaxLevel int `json:"maxLevel"`
	// PassMark is the percentage that passes the exam for level 1, which the
	// policy says is "typically" 80. WrittenPassMark is that of the higher
	// levels. Assumed: it is the same.
	PassMark        int `json:"passMark"`
	WrittenPassMark int `json:"writtenPassMark"`
	// ExaminerLead is by how many levels the examiner must be above the level
	// sought. Assumed: "a judge of a higher level" means 1, so that only UDE
	// awards the top level.
	ExaminerLead int `json:"examinerLead"`
}

// Exam is an attempt at a level of one speciality. It is a plain value, and
// needs a Level and Questions.
type Exam struct {
	Level     int  `json:"level"` // the one sought
	Questions int  `json:"questions"`
	Correct   int  `json:"correct"`
	Written   bool `json:"written,omitempty"` // and not online
	// ExaminerLevel is that of the judge who gave it, and ByUDE says that an
	// official of UDE did.
	ExaminerLevel int  `json:"examinerLevel,omitempty"`
	ByUDE         bool `json:"byUde,omitempty"`
}

// CheckExam returns what keeps an exam from earning its level (section 25).
// Level 1 needs only the pass mark, which is met exactly or not at all: 79.9%
// fails. A higher level needs a written test, given by a higher judge or by UDE.
func (p Policy) CheckExam(e Exam) Faults {
	faults := p.faults()
	faults.Within("Level", e.Level, 1, p.Exams.MaxLevel)
	faults.Within("ExaminerLevel", e.ExaminerLevel, 0, p.Exams.MaxLevel)
	if faults.Within("Questions", e.Questions, 1, maxSmall) {
		faults.Within("Correct", e.Correct, 0, e.Questions)
	}
	if faults != nil {
		return Faults(faults)
	}
	mark := p.Exams.PassMark
	if e.Level > 1 {
		mark = p.Exams.WrittenPassMark
		if !e.Written {
			faults.Add("25", Fault{Code: ErrExamNotWritten, Got: strconv.Itoa(e.Level)})
		}
		if least := e.Level + p.Exams.ExaminerLead; !e.ByUDE && e.ExaminerLevel < least {
			faults.Count("25", Fault{Code: ErrExaminer}, e.ExaminerLevel, least)
		}
	}
	if needed := (mark*e.Questions + 99) / 100; e.Correct < needed {
		faults.Count("25", Fault{Code: ErrExamFailed}, e.Correct, needed)
	}
	return Faults(faults)
}
