package trf

import (
	"slices"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/swiss"
)

const (
	bakuSuffix = "_BAKU"
	dutchCode  = "FIDE_DUTCH"
	dubovCode  = "FIDE_DUBOV"
	// maxCodeBytes keeps a system's code within the length of a method's name.
	maxCodeBytes = 60
)

// parseSystem returns the method that a code of record 192 names. The nil method
// is the Dutch system.
func parseSystem(code string) swiss.Pairer {
	switch strings.TrimSuffix(code, bakuSuffix) {
	case dutchCode, "FIDE_DUTCH_2025", "FIDE_DUTCH_2026":
		return nil
	case dubovCode:
		return swiss.Dubov{}
	}
	switch code {
	case "FIDE_ROUNDROBIN", "BERGER_ROUNDROBIN", "BERGER_ROUNDROBIN_G1":
		return swiss.RoundRobin{}
	case "BERGER_DOUBLEROUNDROBIN", "BERGER_ROUNDROBIN_G2":
		return swiss.RoundRobin{Double: true}
	case "FIDE_DOUBLEROUNDROBIN":
		return swiss.RoundRobin{Double: true, SwapLastTwo: true}
	}
	return swiss.Foreign{System: code, RoundRobin: strings.Contains(code, "ROUNDROBIN") && !isTeamCode(code)}
}

func isTeamCode(code string) bool { return strings.Contains(code, "TEAM") }

func isRoundRobin(p swiss.Pairer) bool {
	_, berger := swiss.KindOf(p).(swiss.RoundRobin)
	other, _ := swiss.KindOf(p).(swiss.Foreign)
	return berger || other.RoundRobin
}

// codeIn returns the text of record 092 if that is a code of record 192, or "".
func codeIn(kind string) string {
	code := strings.ToUpper(strings.TrimSpace(kind))
	switch family, _, found := strings.Cut(code, "_"); family {
	case "FIDE", "BERGER", "CUSTOM":
		if found && !strings.Contains(code, " ") {
			return code
		}
	}
	return ""
}

// prose is the free text of record 092, as words in lower case and without
// accents, with a blank before and after each.
type prose string

func proseOf(kind string) prose {
	words := strings.FieldsFunc(text.Fold(kind), func(r rune) bool { return !unicode.IsLetter(r) })
	for i, w := range words {
		words[i] = text.Key(w)
	}
	return prose(" " + strings.Join(words, " ") + " ")
}

// says looks for any of some phrases, which a bar separates. One that does not
// start or end in a blank may be part of a longer word.
func (p prose) says(phrases string) bool {
	for phrase := range strings.SplitSeq(phrases, "|") {
		if strings.Contains(string(p), phrase) {
			return true
		}
	}
	return false
}

// What programs and arbiters write in record 092, in English, Spanish, Catalan,
// French, German, Italian, Dutch and Portuguese.
const (
	saysSwiss       = "swiss|suiz|suis|suic|schweiz|svizzer|zwitser|dutch"
	saysRoundRobin  = "robin|all play all| berger | rr | drr |todos contra todos|tots contra tots|toutes rondes|rundenturnier|rundig|italiana"
	saysLeague      = " liga | lliga | league " // a round robin, unless a Swiss is named too
	saysDouble      = "double|doble|doppel|doppio|dubbel|dupl| drr "
	saysTeams       = "team|equip|mannschaft|squadre"
	saysIndividuals = "individu|einzel"
	saysAccelerated = "acceler|aceler|beschleunig| baku "
)

// system returns the code of the system that the text describes, or "" if it
// names none but the Swiss.
func (p prose) system() string {
	roundRobin := p.says(saysRoundRobin+"|"+saysLeague) && !p.says(saysSwiss)
	teams := p.says(saysTeams) && !p.says(saysIndividuals)
	switch {
	case teams && roundRobin:
		return "CUSTOM_TEAM_ROUNDROBIN"
	case teams:
		return "CUSTOM_TEAM_SWISS"
	case roundRobin && p.says(saysDouble):
		return "BERGER_DOUBLEROUNDROBIN"
	case roundRobin:
		return "BERGER_ROUNDROBIN"
	case p.says("dubov"):
		return dubovCode
	case p.says("burstein"):
		return "FIDE_BURSTEIN"
	case p.says(" lim |monrad|keizer|amalfi"):
		return "CUSTOM_SWISS"
	case p.says("schevening"):
		return "CUSTOM_SCHEVENINGEN"
	case p.says("knock| ko | k o |eliminat") && !p.says(saysSwiss):
		return "CUSTOM_KNOCKOUT"
	}
	return ""
}

// method returns the pairing method, and whether Baku acceleration is named.
// Record 192 decides, then a code in 092, then the words of 092.
func (r *reader) method(scoring swiss.Scoring) (pairer swiss.Pairer, baku bool) {
	_, saysAllPlayAll := parseSystem(proseOf(r.kind.value).system()).(swiss.RoundRobin)
	if !r.system.given() {
		r.system = r.kind
		r.system.value = r.describedSystem()
	} else if saysAllPlayAll && !isRoundRobin(parseSystem(r.system.value)) {
		r.warn(r.kind.line, r.kind.column, swiss.ErrAmbiguous, "record 092 speaks of a round robin, and record 192 names %.60s, which is taken", r.system.value)
	}
	code := r.system.value
	baku = strings.HasSuffix(code, bakuSuffix)
	r.checkTeams(code)
	if r.setup.Pairer != nil || code == "" {
		return r.setup.Pairer, baku
	}
	if len(code) > maxCodeBytes || strings.ContainsFunc(code, unicode.IsControl) {
		r.fail(r.system.line, r.system.column, swiss.ErrSyntax, "%.40q is no code of a pairing system", code).Got = code
		return nil, false
	}
	pairer = parseSystem(code)
	switch byRule := (pairer == nil || pairer == swiss.Dubov{}) && baku && !r.accelerated; {
	case byRule && !suitsBaku(scoring):
		r.warn(r.system.line, r.system.column, swiss.ErrUnsupported, "Baku acceleration needs a win worth two draws and nothing for a loss, so without virtual points in 250 or XXA the event can be ranked but not paired")
		pairer = swiss.Foreign{System: code}
	case byRule && !r.rounds.given():
		r.warn(r.system.line, r.system.column, swiss.ErrUnsupported, "Baku acceleration goes by the number of rounds, so without 142 or XXR the event can be ranked but not paired")
		pairer = swiss.Foreign{System: code}
	}
	if _, unknown := pairer.(swiss.Foreign); unknown {
		return pairer, false // its code keeps the acceleration
	}
	return pairer, baku
}

func suitsBaku(scoring swiss.Scoring) bool {
	rules := swiss.Rules{Rounds: 1, Scoring: scoring, Baku: true}
	return !slices.ContainsFunc(core.FaultsOf(rules.Validate()), func(f *swiss.Fault) bool { return f.Field == "Baku" })
}

// describedSystem returns the code of the system in record 092, or "".
func (r *reader) describedSystem() string {
	if code := codeIn(r.kind.value); code != "" {
		return code
	}
	words := proseOf(r.kind.value)
	code := words.system()
	doubt := func(format string, args ...any) {
		r.warn(r.kind.line, r.kind.column, swiss.ErrAmbiguous, format+"; record 192 would settle it", args...)
	}
	cycle := swiss.RoundRobin{}.Rounds(len(r.entrants))
	switch {
	case r.setup.Pairer != nil:
	case r.setup.Lenient && code != "" && !isTeamCode(code):
		doubt("the words of record 092 suggest %s, and the event is taken for a Dutch one all the same", code)
		return ""
	case code == "BERGER_ROUNDROBIN" && (r.started > cycle || r.rounds.given() && r.rounds.value == 2*cycle):
		doubt("the round robin has more than its %d rounds, and is taken to be a double one", cycle)
		return "BERGER_DOUBLEROUNDROBIN"
	case strings.HasPrefix(code, "BERGER") && !words.says(saysRoundRobin):
		// Many a league is a Swiss. Only the number of rounds can tell.
		if rounds := max(r.started, r.rounds.value); rounds != cycle && rounds != 2*cycle {
			return ""
		}
		doubt("the league has the rounds of a round robin, and is taken for one")
	case code == "" && words.says(saysRoundRobin):
		doubt("both a Swiss and a round robin are named, and the event is taken for a Swiss")
	case code == "" && words.says(saysAccelerated) && !r.accelerated:
		doubt("the event is called accelerated, but no record gives virtual points (250 or XXA), so it is paired without")
	}
	return code
}

// checkTeams says how a file that speaks of teams was taken. Individual events
// list teams too, for a prize among clubs.
func (r *reader) checkTeams(code string) {
	listed := len(r.kept["013"]) > 0
	switch {
	case isTeamCode(code):
		r.warn(r.system.line, r.system.column, swiss.ErrUnsupported, "the event is one of teams; only the games of its players are read")
	case listed && code == "" && !proseOf(r.kind.value).says(saysIndividuals):
		r.warn(r.teamLine, 1, swiss.ErrAmbiguous, "the file lists teams and does not say that they meet (092 or 192), so it is taken for an individual event in which team-mates may be paired")
	}
}

// onlyPairer returns the kind of method that pairs every round, or nil.
func (w *writer) onlyPairer() swiss.Pairer {
	pairer := swiss.KindOf(w.rules.PairerFor(1))
	for _, phase := range w.rules.Phases {
		if swiss.KindOf(phase.Pairer) != pairer {
			return nil
		}
	}
	return pairer
}

// systemCode returns the code for the event's method, or "" if there is none.
func (w *writer) systemCode() string {
	switch p := w.onlyPairer().(type) {
	case swiss.Dutch:
		return dutchCode + w.bakuSuffix()
	case swiss.Dubov:
		if !p.ForfeitsFloat {
			return dubovCode + w.bakuSuffix()
		}
	case swiss.RoundRobin:
		if p.SkipBanned {
			w.warn("Pairer", "the pairing method has no code in the format, so the file can be ranked and not paired")
			return "CUSTOM_ROUNDROBIN"
		}
		if p.SwapLastTwo {
			return "FIDE_DOUBLEROUNDROBIN"
		}
		if p.Double {
			return "BERGER_DOUBLEROUNDROBIN"
		}
		return "BERGER_ROUNDROBIN"
	case swiss.Foreign:
		// A name from another kind of file may not read back as this system.
		if code := strings.ToUpper(text.Trim(oneLine(p.System))); code != "" && len(code) <= maxCodeBytes {
			if _, stillForeign := parseSystem(code).(swiss.Foreign); stillForeign || strings.HasSuffix(code, bakuSuffix) {
				return code
			}
		}
		return "CUSTOM_SWISS"
	}
	return ""
}

func (w *writer) bakuSuffix() string {
	if w.rules.Baku && len(w.rules.VirtualPoints) == 0 {
		return bakuSuffix
	}
	return ""
}

// contradicts reports whether the text of record 092 names another system than
// the code that is written for the event.
func contradicts(kind, code string) bool {
	named := codeIn(kind)
	if named == "" {
		return false
	}
	sameAcceleration := strings.HasSuffix(named, bakuSuffix) == strings.HasSuffix(code, bakuSuffix)
	return code == "" || parseSystem(named) != parseSystem(code) || !sameAcceleration
}
