package tiebreak

import (
	"slices"
)

// BoardRule is a tie-break by the game points that a team has made on each board
// over the whole event, whoever sat there (FIDE C.07, 12). It leaves a group as it
// is if a member has a played match without its [Match] boards.
//
// The value of BoardCount is its sum, though it orders only a group whose members
// are all level on game points. The value of the others is the place in the
// group, from 1, or 0 if the group was not split; their terms are the boards'
// totals.
type BoardRule uint8

// The rules, with their names. The zero value is none.
const (
	BoardCount             BoardRule = iota + 1 // BC: the lower sum of each board's number times its points
	TopBoards                                   // TBR: more points on board 1, then on board 2, and so on
	BottomBoardElimination                      // BBE: more points without the last board, then without the last two, and so on
)

var boardRules = [...]struct{ name, article string }{
	{invalidName, ""},
	BoardCount:             {"BC", "FIDE C.07 12.1"},
	TopBoards:              {"TBR", "FIDE C.07 12.2"},
	BottomBoardElimination: {"BBE", "FIDE C.07 12.3"},
}

// known returns the rule, or 0 if it is none.
func (k BoardRule) known() BoardRule {
	if int(k) >= len(boardRules) {
		return 0
	}
	return k
}

// Name returns a name such as "BC".
func (k BoardRule) Name() string { return boardRules[k.known()].name }

// String returns the name.
func (k BoardRule) String() string { return k.Name() }

// Article returns the rule.
func (k BoardRule) Article() string { return boardRules[k.known()].article }

// LowerFirst returns true.
func (BoardRule) LowerFirst() bool { return true }

// Value returns the team's board count, or its place in its group.
func (k BoardRule) Value(s Subject) Value {
	g := s.stage
	if g == nil || g.teams == nil || k.known() == 0 {
		return Value{}
	}
	if k == BoardCount && !g.teams.hasBoards(s.i) {
		return Value{}
	}
	if s.explaining() {
		k.explain(s)
	}
	if k == BoardCount {
		return g.teams.unscaled(k.keys(g.teams.byBoard[s.i])[0])
	}
	return g.place(k, s.i, func(members, places []int32) { k.order(g.teams, slices.Clone(members), places, 1) })
}

func (k BoardRule) explain(s Subject) {
	t := s.stage.teams
	if !t.hasBoards(s.i) {
		return
	}
	for board, total := range t.byBoard[s.i] {
		term := Term{Board: board + 1, Amount: t.unscaled(total), Reason: ReasonBoard}
		if k == BoardCount {
			term.Weight = Int(board + 1)
			term.Amount = term.Amount.Mul(term.Weight)
		}
		s.Note(term)
	}
	if k == BoardCount && !k.applies(t, s.stage.members(s.i)) {
		s.Note(Term{Amount: Int(0), Reason: ReasonNotApplied})
	}
}

func (BoardRule) forTeams()                       {}
func (k *BoardRule) spelling() (string, []option) { return k.Name(), nil }

func (t *teams) hasBoards(i int32) bool { return t.byBoard != nil && t.byBoard[i] != nil }

// unscaled returns the points that a sum of entries of byBoard stands for.
func (t *teams) unscaled(p Points) Value { return Ratio(int64(p), int64(t.boards)*int64(Point)) }

// applies reports whether the rule may order a group.
func (k BoardRule) applies(t *teams, members []int32) bool {
	if t == nil {
		return false
	}
	games := t.in(GamePoints).points
	return !slices.ContainsFunc(members, func(i int32) bool {
		return !t.hasBoards(i) || k == BoardCount && games[i] != games[members[0]]
	})
}

// keys returns what the rule compares in turn, the lower first.
func (k BoardRule) keys(totals []Points) []Points {
	keys := make([]Points, len(totals))
	var above Points // the points of the boards before the one at hand
	for board, total := range totals {
		switch k {
		case BoardCount:
			keys[0] += Points(board+1) * total
		case TopBoards:
			keys[board] = -total
		case BottomBoardElimination:
			keys[len(totals)-1-board] = -above
		}
		above += total
	}
	return keys
}

// order sorts a group and, if that splits it, gives it its places from first on.
func (k BoardRule) order(t *teams, members, places []int32, first int32) (split bool) {
	if !k.applies(t, members) {
		return false
	}
	keys := make(map[int32][]Points, len(members))
	for _, i := range members {
		keys[i] = k.keys(t.byBoard[i])
	}
	compare := func(a, b int32) int { return slices.Compare(keys[a], keys[b]) }
	if slices.SortFunc(members, compare); compare(members[0], members[len(members)-1]) == 0 {
		return false
	}
	for at, i := range members {
		places[i] = first + int32(at)
		if at > 0 && compare(members[at-1], i) == 0 {
			places[i] = places[members[at-1]]
		}
	}
	return true
}

// ExtendedEncounter (EDE) is [DirectEncounter] on the primary score and, if that
// separates nobody, on the secondary. Whenever a group splits, each part starts
// again from the primary.
//
// The value is the place in the group, from 1, or 0 if the group was not split.
// The terms are the team's points against each member, in both scores.
type ExtendedEncounter struct {
	// Forfeits counts forfeits as matches (P), as a round robin always does.
	Forfeits bool
	// Then orders two teams that are left level, and are level in both scores
	// too: TopBoards (EDET), BottomBoardElimination (EDEB), or BoardCount and
	// then either of them (EDEBT, EDEBB). These go by the whole event, as article
	// 12 says; some programs count only the two teams' own match.
	Then [2]BoardRule
}

var encounterCodes = [...]struct {
	code string
	then [2]BoardRule
}{
	{"EDE", [2]BoardRule{}},
	{"EDEBT", [2]BoardRule{BoardCount, TopBoards}},
	{"EDEBB", [2]BoardRule{BoardCount, BottomBoardElimination}},
	{"EDET", [2]BoardRule{TopBoards}},
	{"EDEB", [2]BoardRule{BottomBoardElimination}},
}

// Name returns a name such as "EDEBT".
func (d ExtendedEncounter) Name() string { return spell(&d) }

// Article returns the rule.
func (ExtendedEncounter) Article() string { return "FIDE C.07 13.3" }

// LowerFirst returns true.
func (ExtendedEncounter) LowerFirst() bool { return true }

// Value returns the team's place in its group.
func (d ExtendedEncounter) Value(s Subject) Value {
	g := s.stage
	if g == nil || g.teams == nil {
		return Value{}
	}
	forfeits := d.Forfeits || g.roundRobin
	if s.explaining() {
		d.explain(s, forfeits)
	}
	var e *teamEncounters
	return g.place(d, s.i, func(members, places []int32) {
		if e == nil {
			e = newTeamEncounters(g.teams, d.Then, forfeits, places)
		}
		orderGroup(members, places, e.order)
	})
}

func (d ExtendedEncounter) explain(s Subject, forfeits bool) {
	g := s.stage
	for _, score := range []TeamScore{g.teams.primary, GamePoints - g.teams.primary} {
		for r, c := range s.on(score).row() {
			if c.isGame(forfeits) && g.groups[c.opponent] == g.groups[s.i] {
				s.noteRound(r, Points(c.points).Value(), [...]Reason{ReasonMatchPoints, ReasonGamePoints}[score])
			}
		}
	}
	if d.Then[0] != 0 && len(g.members(s.i)) > 1 {
		TopBoards.explain(s)
	}
}

func (ExtendedEncounter) forTeams() {}

func (d *ExtendedEncounter) spelling() (string, []option) {
	for _, steps := range encounterCodes {
		if steps.then == d.Then {
			return steps.code, []option{flag{"P", &d.Forfeits}}
		}
	}
	return invalidName, nil
}

// teamEncounters applies extended direct encounter to one group after another.
type teamEncounters struct {
	*teams
	byScore [2]encounters // the primary first
	then    [2]BoardRule
	places  []int32
}

func newTeamEncounters(t *teams, then [2]BoardRule, forfeits bool, places []int32) *teamEncounters {
	e := &teamEncounters{teams: t, then: then, places: places}
	for at, score := range []TeamScore{t.primary, SecondaryScore} {
		e.byScore[at] = encounters{table: t.in(score), forfeits: forfeits, places: places, marks: make([]int, len(places)), afresh: e.order}
	}
	return e
}

// order gives a group its places from first on, and reports whether it split.
func (e *teamEncounters) order(group []contender, first int32) bool {
	if e.byScore[0].order(group, first) || e.byScore[1].order(group, first) {
		return true
	}
	if len(group) != 2 {
		return false
	}
	// 13.3.2. Both are level on the primary score, since they are in one group.
	two := []int32{group[0].player, group[1].player}
	second := e.in(SecondaryScore).points
	return second[two[0]] == second[two[1]] && slices.ContainsFunc(e.then[:], func(rule BoardRule) bool {
		return rule != 0 && rule.order(e.teams, two, e.places, first)
	})
}
