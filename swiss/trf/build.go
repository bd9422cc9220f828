package trf

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/swiss"
)

// build checks the records against one another, and returns their event.
func (r *reader) build() *swiss.Event {
	if !r.checkWhole() {
		return nil
	}
	for i := 0; i < len(r.later) && !r.full(); i++ {
		r.readLater(&r.later[i])
	}
	order := r.order()
	rules, baku := r.rules(order)
	rec := swiss.Record{Rules: rules, Round: r.started, Players: make([]swiss.Player, len(order))}
	v := valuesOf(rules.Scoring)
	for i, e := range order {
		r.checkTotal(e, &v)
		r.addByes(&rec, e)
		rec.Players[i], rec.Adjustments = e.Player, append(rec.Adjustments, e.adjustments...)
	}
	rec.Games = r.games(order, &v)
	r.checkAdjourned(rec.Games, &v)
	r.checkRoundsArePaired(isRoundRobin(rules.Pairer))
	if r.failed() {
		return nil
	}
	event, err := swiss.FromRecord(rec)
	if err != nil {
		r.faults = core.FaultsOf(err)
		return nil
	}
	if baku && r.accelerated {
		return r.asBaku(event)
	}
	return event
}

// checkWhole looks for the signs of a file that has lost its end.
func (r *reader) checkWhole() bool {
	const tooFew = "the file announces %d players and has %d, so it is cut short or the number is wrong"
	n := len(r.entrants)
	switch {
	case r.players.value > 0 && n == 0:
		r.fail(r.players.line, r.players.column, swiss.ErrSyntax, tooFew, r.players.value, n)
	case r.players.value > n:
		r.object("those that it has are taken", r.players.line, r.players.column, swiss.ErrSyntax, tooFew, r.players.value, n)
	case n == 0 && !r.players.given():
		r.fail(1, 1, swiss.ErrSyntax, "the file has no player's record (001), so it is cut short or no tournament report file")
	case r.players.given() && r.players.value < n:
		r.warn(r.players.line, r.players.column, swiss.ErrInvalid, "the file announces %d players and has %d", r.players.value, n)
	}
	if n > 1 {
		last := &r.entrants[n-1]
		if last.line == r.openLine && last.width < pointsField.to && r.entrants[n-2].width >= pointsField.to {
			last.broken = true
			r.fail(last.line, pointsField.from, swiss.ErrSyntax, "the points of player %d are missing", last.rank)
		}
	}
	return !r.failed()
}

// order returns the entrants by pairing number.
func (r *reader) order() []*entrant {
	order := make([]*entrant, len(r.entrants))
	for i := range order {
		order[i] = &r.entrants[i]
	}
	if !r.lineOrder {
		slices.SortFunc(order, func(a, b *entrant) int { return a.rank - b.rank })
	}
	return order
}

// fillRules sets those that are read alike for individuals and for teams.
func (r *reader) fillRules(rules *swiss.Rules, order []*entrant) {
	rules.Name, rules.Rounds, rules.Colours = r.name.value, r.rounds.value, r.colours.value
	rules.Seeding = []swiss.Seeding{{Order: swiss.ByEntry}}
	rules.Forbidden, rules.VirtualPoints, rules.Details = r.bans, r.virtualPoints(order), r.details(order)
	if !r.rounds.given() {
		f := core.Warningf(swiss.ErrAmbiguous, "the file gives no number of rounds (142 or XXR), so the rules for the last round never apply")
		r.warnings = append(r.warnings, f.InField("Rounds"))
	} else if r.open && r.rounds.value >= r.started+2 {
		rules.Rounds = 0
	}
	if !r.colours.given() {
		var known bool
		if rules.Colours, known = r.inferColours(order); !known {
			r.warn(0, 0, swiss.ErrAmbiguous, "the file gives no initial colour (152 or XXC) and no game shows it, so it is taken to be White").Field = "Colours"
		}
	}
}

// rules returns the rules, and whether the file names Baku acceleration.
func (r *reader) rules(order []*entrant) (rules swiss.Rules, baku bool) {
	r.fillRules(&rules, order)
	var scoringLine int
	rules.Scoring, scoringLine = r.scoring()
	rules.Pairer, baku = r.method(rules.Scoring)
	rules.TieBreaks = r.tieBreaks(&rules)
	rules.Baku = baku && !r.accelerated
	for _, f := range core.FaultsOf(rules.Validate()) {
		if f.Field == "Baku" {
			f = f.At(r.system.line, r.system.column)
		} else if f.Field == "Scoring" && scoringLine != 0 {
			f = f.At(scoringLine, dataColumn)
		}
		r.faults = append(r.faults, f)
	}
	return rules, baku
}

func (r *reader) details(order []*entrant) map[string]string {
	details := map[string]string{}
	for code, lines := range r.kept {
		details[keptPrefix+code] = text.Compose(strings.Join(lines, "\n"))
	}
	if places := placesText(r.started, order); places != "" {
		details[placesKey] = places
	}
	if r.lineOrder {
		details[orderKey] = "lines"
	}
	return details
}

// checkAdjourned refuses a value for pending games that the pairing would not use.
func (r *reader) checkAdjourned(games []swiss.Game, v *values) {
	x := r.values[adjourned]
	if !x.given() || x.value == v[whiteDraw] {
		return
	}
	if slices.ContainsFunc(games, func(g swiss.Game) bool { return g.Outcome == swiss.Pending }) {
		r.fail(x.line, x.column, swiss.ErrUnsupported, "a game without a result counts as a draw for pairing, and cannot be worth %v", x.value)
	} else {
		r.warn(x.line, x.column, swiss.ErrUnsupported, "a game without a result will count as a draw for pairing, and not as %v", x.value)
	}
}

// addByes adds a player's byes, late entry and withdrawal to the record.
func (r *reader) addByes(rec *swiss.Record, e *entrant) {
	first, last := 1, len(e.cells) // the rounds in which the player is in the event
	scheduled := isRoundRobin(rec.Rules.Pairer)
	for !scheduled && first <= r.started && e.in(first).result == 0 {
		first++
	}
	if first > 1 {
		rec.Moves = append(rec.Moves, swiss.Move{Round: first, Player: e.ID, Kind: swiss.LateEntry})
	}
	if end := r.rounds.value; end != 0 {
		r.checkEnd(e, end)
		out := end + 1
		for !scheduled && out > first && (e.in(out-1).result == 'Z' || out-1 <= r.started && e.in(out-1).result == 0) {
			out--
		}
		if last = out - 1; out <= end {
			rec.Moves = append(rec.Moves, swiss.Move{Round: out, Player: e.ID, Kind: swiss.Withdrawal, Announced: out > r.started+1})
		}
	}
	for round := first; round <= last; round++ {
		c := e.in(round)
		switch {
		case scheduled && round <= r.started && c.absent() && len(r.entrants)%2 == 1 && r.takingPart(round) == len(r.entrants)-1:
			rec.Byes = append(rec.Byes, swiss.Bye{Round: round, Player: e.ID, Kind: swiss.Rest})
		case c.opponent == 0 && c.result != 0:
			rec.Byes = append(rec.Byes, swiss.Bye{Round: round, Player: e.ID, Kind: swiss.ByeKind(slices.Index(byeLetters[:], c.result))})
		}
	}
}

// takingPart counts the players in a round's pairing.
func (r *reader) takingPart(round int) int {
	if r.present == nil {
		r.present = make([]int, r.started+1)
		for i := range r.entrants {
			for past, c := range r.entrants[i].cells {
				if c.tookPart() {
					r.present[past+1]++
				}
			}
		}
	}
	return r.present[round]
}

// checkRoundsArePaired warns where the round to pair, or its players, may not be
// those whom the file's author meant.
func (r *reader) checkRoundsArePaired(scheduled bool) {
	if r.started == 0 || r.started == r.rounds.value || scheduled {
		return
	}
	var bye, first *entrant
	var unmarked []swiss.ID // with nothing in the last round, and not out of the next
	games, newcomers := 0, 0
	for i := range r.entrants {
		switch e := &r.entrants[i]; {
		case e.in(r.started).opponent != 0:
			games++
		case e.in(r.started).result == 'U':
			bye = cmp.Or(bye, e)
		case e.in(r.started).result != 0 || e.in(r.started+1).result != 0:
		case slices.ContainsFunc(e.cells[:min(r.started, len(e.cells))], func(c cell) bool { return c.result != 0 }):
			first, unmarked = cmp.Or(first, e), append(unmarked, e.ID)
		default:
			newcomers++
		}
	}
	switch {
	case games == 0 && len(unmarked)+newcomers > 0:
		f := r.warn(bye.line, inRound(resultField, r.started).from, swiss.ErrAmbiguous,
			"round %d holds nothing but a pairing bye, and is taken to be over; a bye that is granted ahead is written F", r.started)
		f.Round, f.Players = r.started, []swiss.ID{bye.ID}
	case first != nil && r.rounds.given():
		f := r.warn(first.line, inRound(opponentField, r.started).from, swiss.ErrAmbiguous,
			"round %d is blank for %d of the players, who are taken to have missed it and to play the next; Z in round %d keeps one out", r.started, len(unmarked), r.started+1)
		f.Round, f.Players = r.started, unmarked
	}
}

// checkEnd refuses a result after the last round. A Z there says nothing.
func (r *reader) checkEnd(e *entrant, end int) {
	for round := end + 1; round <= len(e.cells); round++ {
		if !e.in(round).absent() {
			r.failIn(e, round, resultField, swiss.ErrInvalid, "player %d has a result for this round, but line %d announces only %d", e.rank, r.rounds.line, end)
			return
		}
	}
}

// asBaku returns the event under the rule of Baku acceleration if its table of
// virtual points only spells that out, so that a late entry can join the group.
func (r *reader) asBaku(event *swiss.Event) *swiss.Event {
	rules, baku := event.Rules(), event.Clone()
	rules.Baku, rules.VirtualPoints = true, nil
	if baku.SetRules(rules) != nil {
		return event
	}
	ranks := make(map[swiss.ID]int, len(r.entrants))
	for i := range r.entrants {
		ranks[r.entrants[i].ID] = i
	}
	if slices.EqualFunc(virtualOf(event, ranks, rules.Rounds), virtualOf(baku, ranks, rules.Rounds), slices.Equal) {
		return baku
	}
	return event
}
