package tiebreak

import (
	"cmp"
	"slices"
	"strings"
)

// teamTieBreak is a built-in that needs a crosstable of teams. In any other it
// is undefined.
type teamTieBreak interface{ forTeams() }

// ForTeams reports whether the list has a tie-break that needs a crosstable of
// teams, such as [ExtendedEncounter].
func (l List) ForTeams() bool { return slices.ContainsFunc(l, isForTeams) }

func isForTeams(tb TieBreak) bool {
	_, ok := tb.(teamTieBreak)
	return ok
}

// TeamScore is one of a team's two scores. As a tie-break it is the team's total
// in that score.
type TeamScore uint8

// The scores, with their names as tie-breaks.
const (
	MatchPoints    TeamScore = iota // MPTS: for matches won and drawn
	GamePoints                      // GPTS: the sum of the boards' results
	SecondaryScore                  // MPvGP: whichever is not the primary
)

var teamScores = [...]struct{ name, suffix string }{
	MatchPoints: {"MPTS", "MP"}, GamePoints: {"GPTS", "GP"}, SecondaryScore: {"MPvGP", invalidName},
}

func (k TeamScore) valid() bool { return int(k) < len(teamScores) }

// suffix returns "MP" or "GP".
func (k TeamScore) suffix() string { return teamScores[min(k, SecondaryScore)].suffix }

// Name returns a name such as "MPvGP".
func (k TeamScore) Name() string {
	if !k.valid() {
		return invalidName
	}
	return teamScores[k].name
}

// String returns the name.
func (k TeamScore) String() string { return k.Name() }

// Article returns the rule.
func (TeamScore) Article() string { return "FIDE C.07 13.1" }

// Value returns the team's total, adjustments included.
func (k TeamScore) Value(s Subject) Value {
	if s = s.on(k); s.stage == nil {
		return Value{}
	}
	if s.explaining() {
		for r, c := range s.row() {
			if c.points != 0 {
				s.noteRound(r, Points(c.points).Value(), ReasonResult)
			}
		}
		for _, a := range s.stage.adjustments[s.i] {
			s.Note(Term{Round: a.Round, Amount: a.Points.Value(), Reason: ReasonAdjustment})
		}
	}
	return s.Points().Value()
}

func (TeamScore) forTeams()                       {}
func (k *TeamScore) spelling() (string, []option) { return k.Name(), nil }

// OnScore takes a tie-break for individuals on a team's match points or game
// points, where by itself it goes by the primary score (FIDE C.07, 13). The score
// follows the code in its name, as in "BH:GP-C1".
//
// Assumed: on game points a win is a match won on every board, also in [Wins]
// and in the threshold of [Koya].
type OnScore struct {
	Score TeamScore // MatchPoints or GamePoints
	Of    TieBreak  // a built-in
}

// Name returns a name such as "BH:GP-C1".
func (o OnScore) Name() string {
	code, options, found := strings.Cut(nameOf(o.Of), "-")
	if found {
		options = "-" + options
	}
	return code + ":" + o.Score.suffix() + options
}

// Article returns the rule.
func (o OnScore) Article() string {
	if of, ok := o.Of.(interface{ Article() string }); ok && strings.HasPrefix(of.Article(), "FIDE C.07") {
		return of.Article() + ", 13"
	}
	return "FIDE C.07 13"
}

// LowerFirst is that of the tie-break.
func (o OnScore) LowerFirst() bool { return lowerFirst(o.Of) }

// Value returns the tie-break's value on the score.
func (o OnScore) Value(s Subject) Value {
	if s = s.on(o.Score); s.stage == nil || isNil(o.Of) {
		return Value{}
	}
	return o.Of.Value(s)
}

func (OnScore) forTeams() {}

// parseOnScore reads a name whose code is followed by a colon and a score.
func parseOnScore(name, code, rest string) (TieBreak, *Fault) {
	end := strings.IndexAny(rest+"-", "-/")
	for _, score := range []TeamScore{MatchPoints, GamePoints} {
		if !strings.EqualFold(rest[:end], score.suffix()) {
			continue
		}
		of, f := parseBuiltin(code + rest[end:])
		switch {
		case f != nil:
			f.Got = name
			return nil, f
		case isForTeams(of):
			return nil, unknownName(name, "in %.40q, %s cannot take the option %.40q", name, code, ":"+rest[:end])
		}
		return OnScore{score, of}, nil
	}
	return nil, unknownName(name, "in %.40q, the score after the colon must be MP or GP", name)
}

// ExtendedBerger is the sum of each opponent's total in one score times the
// points made against them in the same or the other. Its name spells the two, as
// in EMGSB: the opponents' match points times the game points made. A cut goes by
// the opponents' totals.
type ExtendedBerger struct {
	Opponents, Made TeamScore // each MatchPoints or GamePoints
	// Options holds the cuts and the way of counting unplayed matches.
	Options SonnebornBerger
}

// Name returns a name such as "EMGSB-C1".
func (e ExtendedBerger) Name() string { return spell(&e) }

// Article returns the rule.
func (ExtendedBerger) Article() string { return "FIDE C.07 13.2" }

// Value returns the team's extended Sonneborn-Berger.
func (e ExtendedBerger) Value(s Subject) Value {
	opposing, made := s.on(e.Opponents), s.on(e.Made)
	if opposing.stage == nil || made.stage == nil {
		return Value{}
	}
	return e.Options.weighted(opposing, made.row())
}

func (ExtendedBerger) forTeams() {}

func (e *ExtendedBerger) spelling() (string, []option) {
	_, options := e.Options.spelling()
	return "E" + e.Opponents.suffix()[:1] + e.Made.suffix()[:1] + "SB", options
}

// ScheduleStrength (SSSC) is a team's secondary score, plus its Buchholz on the
// primary score divided by a constant.
type ScheduleStrength struct {
	// Of is the Buchholz. Its options are those of the name, with F for Fore.
	Of Buchholz
	// Divisor is the constant (K5, K10...). 0 is the best possible primary score
	// over the rounds so far divided by the best secondary score of one match,
	// rounded down. Where that is 0 the value is undefined.
	Divisor uint16
	// Exact keeps the value as it is (EXACT). Assumed: it is rounded to two
	// decimals, halves up, as FIDE's reference program does.
	Exact bool
}

// Name returns a name such as "SSSC-F".
func (c ScheduleStrength) Name() string { return spell(&c) }

// Article returns the rule.
func (ScheduleStrength) Article() string { return "FIDE C.07 13.4" }

// Value returns the team's scores and schedule strength combination. Its terms
// are the secondary score, and those of the Buchholz with 1/Divisor as Weight.
func (c ScheduleStrength) Value(s Subject) Value {
	second := s.on(SecondaryScore)
	if second.stage == nil || c.divisor(s.stage.table) <= 0 {
		return Value{}
	}
	share := Ratio(1, c.divisor(s.stage.table))
	value := c.Of.Value(s).Mul(share).Add(second.Points().Value())
	if s.explaining() {
		for i := range *s.terms {
			term := &(*s.terms)[i]
			term.Amount, term.Weight = term.Amount.Mul(share), share
		}
		s.Note(Term{Amount: second.Points().Value(), Reason: ReasonOwn})
	}
	if c.Exact {
		return value
	}
	return value.Round(2)
}

func (c ScheduleStrength) divisor(t *table) int64 {
	return cmp.Or(int64(c.Divisor), int64(Points(t.rounds)*t.scoring.Win/t.teams.in(SecondaryScore).scoring.Win))
}

func (ScheduleStrength) forTeams() {}

func (c *ScheduleStrength) spelling() (string, []option) {
	_, options := c.Of.spelling()
	return "SSSC", append(options, flag{"F", &c.Of.Fore}, number[uint16]{"K", &c.Divisor, false}, flag{"EXACT", &c.Exact})
}

// teamBlanks is blanks for the tie-breaks of teams.
func teamBlanks() []builtin {
	all := []builtin{new(MatchPoints), new(GamePoints), new(SecondaryScore), &ScheduleStrength{}}
	for opponents := range SecondaryScore {
		for made := range SecondaryScore {
			all = append(all, &ExtendedBerger{Opponents: opponents, Made: made})
		}
	}
	for _, steps := range encounterCodes {
		all = append(all, &ExtendedEncounter{Then: steps.then})
	}
	return append(all, new(BoardCount), new(TopBoards), new(BottomBoardElimination))
}

// teamProblem says why a tie-break of teams cannot do its work in a table, if so.
func teamProblem(tb TieBreak, t *table) (problem, article string) {
	if t.teams == nil {
		return "is undefined, since the crosstable is not one of teams", ""
	}
	needsBoards := false
	switch tb := tb.(type) {
	case OnScore:
		return unsuitable(tb.Of, t)
	case ScheduleStrength:
		if tb.divisor(t) <= 0 && t.rounds > 0 {
			return "is undefined, since its divisor comes to 0; give one, as in SSSC-K1", tb.Article()
		}
		return unsuitable(tb.Of, t)
	case ExtendedEncounter:
		needsBoards = tb.Then[0] != 0
	case BoardRule:
		needsBoards = true
	}
	played := slices.ContainsFunc(t.cells, func(c cell) bool { return c.outcome.IsPlayed() })
	unknown := func(totals []Points) bool { return totals == nil }
	if needsBoards && played && (t.teams.byBoard == nil || slices.ContainsFunc(t.teams.byBoard, unknown)) {
		return "cannot order a team with a match that is known only by its total", "FIDE C.07 12"
	}
	return "", ""
}
