package trf

import (
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// The codes of record 192 for teams.
const (
	teamSwissCode   = "FIDE_TEAM"
	customSwissCode = "CUSTOM_TEAM_SWISS"
	teamInfix       = "_TEAM" // makes the code of a round robin one for teams
)

// teamSwissCodes calls visit with each full code of FIDE's team system, Baku aside.
func teamSwissCodes(visit func(code string, method swiss.TeamSwiss, gamePointsFirst bool)) {
	for _, kind := range []string{"_TYPEA", "_TYPEB", ""} {
		for _, scores := range []string{"_MP_GP", "_GP_MP", "_MP", "_GP"} {
			method := swiss.TeamSwiss{TypeB: kind == "_TYPEB", NoPreferences: kind == "", PrimaryOnly: len(scores) == len("_MP")}
			visit(teamSwissCode+kind+scores, method, strings.HasPrefix(scores, "_GP"))
		}
	}
}

// parseTeamSystem returns the method that a code names, and whether it puts game
// points first.
func parseTeamSystem(code string) (pairer swiss.Pairer, gamePointsFirst bool) {
	plain := strings.TrimSuffix(code, bakuSuffix)
	if plain == teamSwissCode {
		return swiss.TeamSwiss{}, false
	}
	teamSwissCodes(func(own string, method swiss.TeamSwiss, gamePoints bool) {
		if own == plain {
			pairer, gamePointsFirst = method, gamePoints
		}
	})
	if pairer != nil {
		return pairer, gamePointsFirst
	}
	if berger, ok := parseSystem(strings.Replace(code, teamInfix, "", 1)).(swiss.RoundRobin); ok {
		return berger, false
	}
	gamePointsFirst = strings.Contains(plain, "_GP") && !strings.Contains(plain, "_MP_GP")
	return swiss.Foreign{System: code, RoundRobin: strings.Contains(code, "ROUNDROBIN")}, gamePointsFirst
}

// method returns the pairing method, whether game points come first, and whether Baku
// acceleration is named.
func (t *teamReader) method() (pairer swiss.Pairer, gamePointsFirst, baku bool) {
	r := t.table
	if !r.system.given() {
		r.system = r.kind
		r.system.value = t.describedSystem()
	}
	code := r.system.value
	if len(code) > maxCodeBytes || strings.ContainsFunc(code, unicode.IsControl) {
		r.fail(r.system.line, r.system.column, swiss.ErrSyntax, "%.40q is no code of a pairing system", code).Got = code
		return nil, false, false
	}
	pairer, gamePointsFirst = parseTeamSystem(code)
	// A round robin's code names no score, so there the order of ranking does.
	if first, _, _ := strings.Cut(r.ranking.value, ","); isRoundRobin(pairer) && strings.EqualFold(first, tiebreak.GamePoints.Name()) {
		gamePointsFirst = true
	}
	if r.setup.Pairer != nil {
		pairer = r.setup.Pairer
	}
	_, unknown := pairer.(swiss.Foreign)
	return pairer, gamePointsFirst, strings.HasSuffix(code, bakuSuffix) && !unknown
}

// describedSystem returns the code for a file without record 192.
func (t *teamReader) describedSystem() string {
	r := t.table
	if code := codeIn(r.kind.value); code != "" {
		return code
	}
	words := proseOf(r.kind.value)
	rounds, cycle := max(r.started, r.rounds.value), swiss.RoundRobin{}.Rounds(len(r.entrants))
	league := words.says(saysLeague) && (rounds == cycle || rounds == 2*cycle)
	switch {
	case words.says(saysSwiss) || !words.says(saysRoundRobin) && !league:
		if r.setup.Pairer == nil {
			r.warn(r.kind.line, r.kind.column, swiss.ErrAmbiguous, "the file names no system for its teams (192), so it is taken to be %s, with match points first", teamSwissCode).Field = "Pairer"
		}
		return teamSwissCode
	case rounds > cycle || words.says(saysDouble):
		return "BERGER_TEAM_DOUBLEROUNDROBIN"
	}
	return "BERGER_TEAM_ROUNDROBIN"
}

// tieBreaks returns those of the file, whose order may start with the primary score
// by its own name.
func (t *teamReader) tieBreaks(rules *swiss.Rules) tiebreak.List {
	r := t.table
	if !r.ranking.given() && r.setup.DefaultTieBreaks {
		return tiebreak.List{tiebreak.SecondaryScore, tiebreak.ExtendedEncounter{}, tiebreak.ExtendedBerger{Made: tiebreak.GamePoints}}
	}
	if first, _, _ := strings.Cut(r.ranking.value, ","); strings.EqualFold(first, primaryScore(rules).Name()) {
		r.ranking.value = pointsName + r.ranking.value[len(first):]
	}
	return r.tieBreaks(rules)
}

func primaryScore(rules *swiss.Rules) tiebreak.TeamScore {
	if rules.GamePointsFirst {
		return tiebreak.GamePoints
	}
	return tiebreak.MatchPoints
}

// teamSystemCode returns the code for the method of an event of teams.
func (w *writer) teamSystemCode() string {
	pairer := w.onlyPairer()
	if p, ok := pairer.(swiss.TeamSwiss); ok {
		if pairer = (swiss.TeamSwiss{TypeB: p.TypeB, NoPreferences: p.NoPreferences, PrimaryOnly: p.PrimaryOnly}); pairer != p {
			w.warn("Pairer", "the readings of the pairing rules are left out, so further rounds may be paired differently")
		}
	}
	code := ""
	teamSwissCodes(func(own string, method swiss.TeamSwiss, gamePointsFirst bool) {
		if pairer == method && gamePointsFirst == w.rules.GamePointsFirst {
			code = own
		}
	})
	other, foreign := pairer.(swiss.Foreign)
	switch {
	case code != "":
		return code + w.bakuSuffix()
	case foreign:
		code = strings.ToUpper(other.System)
		if back, gamePointsFirst := parseTeamSystem(code); (back == pairer || strings.HasSuffix(code, bakuSuffix)) && isTeamCode(code) && (other.RoundRobin || gamePointsFirst == w.rules.GamePointsFirst) {
			return code
		}
	case isRoundRobin(pairer):
		return strings.Replace(w.systemCode(), "_", teamInfix+"_", 1)
	}
	w.warn("Pairer", "the pairing method has no code in the format, so the file can be ranked and not paired")
	switch {
	case isRoundRobin(pairer) && pairer != nil:
		return "CUSTOM_TEAM_ROUNDROBIN"
	case w.rules.GamePointsFirst:
		return customSwissCode + "_GP"
	}
	return customSwissCode + "_MP"
}
