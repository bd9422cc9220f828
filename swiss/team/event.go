package team

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// Event is a team event. Like a map, it may be read by many goroutines at once;
// a call that changes it must have it alone. Copy it with [Event.Clone]. Make one
// with [New], [FromRecord] or [Load]: the zero value has no boards, and takes no
// teams until [Event.SetRules] gives it some.
type Event struct {
	rules Rules       // without Swiss, which teams holds
	teams swiss.Event // the result of a match with a sheet always follows from that sheet

	noDraws, finalResults, gamePointsFirst bool // those of teams' rules, which are slow to ask for

	// Clones share what follows, so a change replaces a map and never writes to it. Only
	// after setRosters, and until cloned is set, are rosters and line-ups the event's own.
	cloned  *atomic.Bool
	rosters map[swiss.ID][]swiss.Player // by team
	teamOf  map[swiss.ID]swiss.ID       // by player
	rounds  []round                     // round 1 first; later ones may be missing
}

// round is what a round has besides its pairing, by team.
type round struct {
	lineUps map[swiss.ID][]swiss.ID // those announced, and those of every sheet
	sheets  map[swiss.ID]*sheet     // each under both of its teams
}

// New returns an event that has not begun. Its error lists every fault of the
// rules, or else of the teams.
func New(rules Rules, teams []Team) (*Event, error) {
	return FromRecord(Record{Rules: rules, Teams: teams})
}

// Rules returns a copy of the rules, with the method, seeding and match points
// filled in.
func (e *Event) Rules() Rules {
	rules := core.CloneCompact(e.rules)
	rules.Swiss = underived(e.teams.Rules())
	return rules
}

// SetRules replaces the rules, as [swiss.Event.SetRules] does. Matches that were
// reported board by board are scored anew; totals stand as they were given. The
// number of boards cannot change once there is a line-up.
func (e *Event) SetRules(rules Rules) error {
	if err := rules.Validate(); err != nil {
		return err
	}
	if err := e.teams.Clone().SetRules(rules.derived()); err != nil {
		return err
	}
	rec := e.Record()
	rec.Rules = rules
	next, err := fromRecord(rec, true)
	if err == nil {
		*e = *next
	}
	return err
}

// Clone returns a copy to try things on. It is cheap.
func (e *Event) Clone() *Event {
	if e.cloned != nil {
		e.cloned.Store(true)
	}
	next := *e
	next.teams, next.rounds = *e.teams.Clone(), slices.Clone(e.rounds)
	return &next
}

// Swiss returns a copy of the derived event, whose entrants are the teams and whose
// games are the matches. It ranks and pairs as this one does, but is saved without
// the boards.
func (e *Event) Swiss() *swiss.Event {
	then := Event{rules: e.rules, rounds: slices.Clone(e.rounds)}
	return e.teams.WithBoards(then.boardPoints)
}

// boardPoints returns what each board of a round brought a team, or nil if its match
// has no sheet.
func (e *Event) boardPoints(round int, team swiss.ID) []swiss.Points {
	s := e.round(round).sheets[team]
	if s == nil {
		return nil
	}
	side, points := slices.Index(s.teams[:], team), make([]swiss.Points, len(s.boards))
	for b := range points {
		points[b] = e.rules.points(&s.boards[b])[side]
	}
	return points
}

// change makes a change to a copy, and keeps it if it leaves every sheet its match.
func (e *Event) change(apply func(next *Event) error) error {
	next := e.Clone()
	if err := apply(next); err != nil {
		return err
	}
	// Only the rounds of a cut can lose a match that they had.
	for number := next.Round() + 1; number <= len(next.rounds); number++ {
		sheets := next.round(number).sheets
		if len(sheets) == 0 {
			continue
		}
		matches := next.matchesByTeam(number)
		for _, id := range slices.Sorted(maps.Keys(sheets)) {
			if s := sheets[id]; s.teams != teamsOf(matches[id].Result) {
				return s.inTheWay(swiss.ErrDependent, number)
			}
		}
	}
	*e = *next
	return nil
}

// round returns a round to read; any number will do.
func (e *Event) round(number int) round {
	if number < 1 || number > len(e.rounds) {
		return round{}
	}
	return e.rounds[number-1]
}

// ownRound returns a round with maps of its own, to change.
func (e *Event) ownRound(number int) round {
	e.rounds = append(e.rounds, make([]round, max(0, number-len(e.rounds)))...)
	own := round{lineUps: map[swiss.ID][]swiss.ID{}, sheets: map[swiss.ID]*sheet{}}
	maps.Copy(own.lineUps, e.rounds[number-1].lineUps)
	maps.Copy(own.sheets, e.rounds[number-1].sheets)
	e.rounds[number-1] = own
	return own
}

// Round returns the number of the last round started, the cut's aside.
func (e *Event) Round() int { return e.teams.Round() }

// NextRound returns the round that Pair would pair, or 0 if there is none.
func (e *Event) NextRound() int { return e.teams.NextRound() }

// Pair drafts the next round, as [swiss.Event.Pair] does.
func (e *Event) Pair(ctx context.Context, req swiss.Request) (swiss.Draft, error) {
	return e.Swiss().Pair(ctx, req)
}

// Check judges a hand-made round, as [swiss.Event.Check] does.
func (e *Event) Check(ctx context.Context, d swiss.Draft) (swiss.Faults, error) {
	return e.Swiss().Check(ctx, d)
}

// CheckRound judges a round that has started, as [swiss.Event.CheckRound] does.
func (e *Event) CheckRound(ctx context.Context, round int) (swiss.Faults, error) {
	return e.Swiss().CheckRound(ctx, round)
}

// Start starts a round, as [swiss.Event.Start] does.
func (e *Event) Start(d swiss.Draft) error {
	next := e.Swiss()
	if err := next.Start(d); err != nil {
		return err
	}
	e.teams = *next.WithBoards(nil)
	return nil
}

// Undo takes back the pairing of the current round. It discards no result, of a
// match or of a board: with any it returns [swiss.ErrReported]. Line-ups stay.
func (e *Event) Undo(round int) error {
	if len(e.round(round).sheets) > 0 && round == e.Round() {
		return core.Faultf(swiss.ErrReported, "the round has results on its boards").InRound(round)
	}
	return e.teams.Undo(round)
}

// SwapSeats makes two teams change places in the current round, as
// [swiss.Event.SwapSeats] does. No board of their matches may have a result.
func (e *Event) SwapSeats(round int, a, b swiss.ID, waivers ...swiss.Waiver) error {
	if s := cmp.Or(e.round(round).sheets[a], e.round(round).sheets[b]); s != nil {
		return s.inTheWay(swiss.ErrReported, round)
	}
	return e.teams.SwapSeats(round, a, b, waivers...)
}

// SetTable moves a team's match to a table, as [swiss.Event.SetTable] does.
func (e *Event) SetTable(round int, team swiss.ID, table int) error {
	return e.teams.SetTable(round, team, table)
}

// GrantBye gives a team a bye, as [swiss.Event.GrantBye] does.
func (e *Event) GrantBye(round int, team swiss.ID, kind swiss.ByeKind) error {
	return e.teams.GrantBye(round, team, kind)
}

// CancelBye takes back the bye granted to a team for a round, if there is one.
func (e *Event) CancelBye(round int, team swiss.ID) error { return e.teams.CancelBye(round, team) }

// Adjust gives a team points or takes them away, in either score.
func (e *Event) Adjust(a swiss.Adjustment) error { return e.teams.Adjust(a) }
