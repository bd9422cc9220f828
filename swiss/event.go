package swiss

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
)

// Event is a tournament: its rules, entrants, pairings, results, comings and
// goings, adjustments and cut. It stores only those facts and derives the rest,
// so a corrected result leaves nothing stale. A call that fails changes nothing.
//
// Like a map, an Event may be read by many goroutines at once, and that includes
// Pair, Check, Clone and saving; a call that changes it must have it alone. Copy
// it with [Event.Clone]. The zero value has the zero Rules and no players.
type Event struct {
	rules       Rules
	rulesDigest ledger.Hash
	facts       ledger.Ledger
	cut         *bracket.Bracket
	inBracket   map[ID]bool                       // the seeds of cut; shared by clones
	boards      func(round int, team ID) []Points // see WithBoards
}

// New returns an event that has not begun. Its error lists every fault of the
// rules and the players.
func New(rules Rules, players []Player) (*Event, error) {
	rules.TieBreaks = rules.Threshold.rank(rules.TieBreaks)
	e := &Event{facts: ledger.New(ledger.Rules{Rounds: rules.Rounds, NoShowPenalty: rules.NoShowPenalty, Threshold: ledger.Threshold(rules.Threshold)})}
	faults := core.Collector(core.FaultsOf(e.addPlayers(players)))
	if faults == nil {
		faults.Add(e.unknownIn(&rules)...)
	}
	faults.Add(core.FaultsOf(rules.Validate())...)
	if faults != nil {
		return nil, faults.Err()
	}
	e.rules = core.CloneCompact(rules)
	e.rulesDigest = digestRules(&e.rules)
	return e, nil
}

// unknownIn returns a fault for each ID in the rules that no player has.
func (e *Event) unknownIn(rules *Rules) (faults Faults) {
	check := func(field string, ids []ID) {
		for _, id := range ids {
			if _, f := e.find(id); f != nil {
				faults = append(faults, f.InField(field))
			}
		}
	}
	for _, b := range rules.Forbidden {
		check("Forbidden", b.Players)
	}
	for _, v := range rules.VirtualPoints {
		check("VirtualPoints", v.Players)
	}
	return faults
}

// Rules returns a copy of the event's rules.
func (e *Event) Rules() Rules {
	rules := core.CloneCompact(e.rules)
	remaining := func(ids []ID) []ID { // nil if none, as in a loaded event
		return append([]ID(nil), slices.DeleteFunc(ids, e.facts.WasStruck)...)
	}
	for i := range rules.Forbidden {
		rules.Forbidden[i].Players = remaining(rules.Forbidden[i].Players)
	}
	for i := range rules.VirtualPoints {
		rules.VirtualPoints[i].Players = remaining(rules.VirtualPoints[i].Players)
	}
	return rules
}

// SetRules replaces the rules, say to add a ban, a round or a tie-break. The
// rounds paired so far stand, and are scored by the new rules. It is refused if
// the event so far breaks them, or if it would change the schedule of a round
// robin under way.
func (e *Event) SetRules(rules Rules) error {
	rec := e.Record()
	rec.Rules = rules
	next, err := FromRecord(rec)
	if err != nil {
		return err
	}
	if before, after := e.runningSchedule(), next.runningSchedule(); before != nil && after != nil && !slices.Equal(before, after) {
		return scheduleAltered()
	}
	next.boards = e.boards
	*e = *next
	return nil
}

// Clone returns a copy to try things on. It is cheap: the two share the players
// and each round until one of them changes that part.
func (e *Event) Clone() *Event {
	return &Event{rules: e.rules, rulesDigest: e.rulesDigest, facts: e.facts.Clone(), cut: e.cut.Clone(), inBracket: e.inBracket, boards: e.boards}
}

// Round returns the number of the last round started, or 0 before the first.
func (e *Event) Round() int { return e.facts.Started() }

// NextRound returns the number of the round that Pair would pair, or 0 once the
// last announced round or the cut has started, or a [Threshold] has left nobody to pair.
func (e *Event) NextRound() int {
	if e.cut != nil || e.rules.Rounds > 0 && e.facts.Started() >= e.rules.Rounds || e.allFinished() {
		return 0
	}
	return e.facts.Started() + 1
}

// Games returns the games of a round by table, or nil if it has not started.
func (e *Event) Games(round int) []Game {
	if round < 1 || round > e.facts.Started() {
		return nil
	}
	return appendGames(make([]Game, 0, len(e.facts.Games(round))), &e.facts, round)
}

// Game returns a player's game in a round, and whether they have one.
func (e *Event) Game(round int, player ID) (Game, bool) {
	if p, ok := e.facts.Find(player); ok {
		if g, _ := e.facts.GameOf(round, p); g != nil {
			return exportGame(&e.facts, round, g), true
		}
	}
	return Game{}, false
}

// Outstanding returns the games that have no result, by round and table.
func (e *Event) Outstanding() []Game {
	var list []Game
	for round := 1; round <= e.facts.Started(); round++ {
		games := e.facts.Games(round)
		for i := range games {
			if games[i].Outcome == Pending {
				list = append(list, exportGame(&e.facts, round, &games[i]))
			}
		}
	}
	return list
}

func (e *Event) checkComplete() *Fault {
	games := e.Outstanding()
	if len(games) == 0 {
		return nil
	}
	g := games[0]
	f := core.Faultf(ErrOutstanding, "%s against %s has no result (%d missing in all)", g.First, g.Second, len(games))
	for _, g := range games {
		f.Players = append(f.Players, g.First, g.Second)
	}
	return f.InRound(g.Round)
}

func (e *Event) checkStarted(round int) *Fault {
	if round == 0 {
		return core.Faultf(ErrNotPaired, "no round is given; the first is 1")
	}
	if round < 1 || round > e.facts.Started() {
		return core.Faultf(ErrNotPaired, "the event has paired %d rounds, and not this one", e.facts.Started()).InRound(round)
	}
	return nil
}

// checkCurrent returns the fault of a round that is not the one under way.
func (e *Event) checkCurrent(round int) *Fault {
	f := cmp.Or(e.beforeCut(), e.checkStarted(round))
	if f == nil && round != e.facts.Started() {
		return core.Faultf(ErrStarted, "round %d has started since", e.facts.Started()).InRound(round)
	}
	return f
}
