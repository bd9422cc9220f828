package swiss

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
)

// CutRule is the knockout that follows the last round. The zero value is none.
type CutRule struct {
	Size    int           `json:"size"` // the number of players
	Bracket bracket.Rules `json:"bracket,omitzero"`
}

func (c CutRule) check(faults *core.Collector) {
	if c.Size < 0 || c.Size > bracket.MaxPlayers {
		faults.Add(invalid("Cut.Size", "a cut of %d is outside 0 to %d", c.Size, bracket.MaxPlayers))
	}
	for _, f := range core.FaultsOf(c.Bracket.Validate()) {
		faults.Add(f.InField("Cut.Bracket"))
	}
}

// Cut is the players who go on to the knockout.
type Cut struct {
	Players []ID `json:"players"` // the best seed first
	// Lots holds each group of level players whose seeds or seats were drawn by
	// lot, in the order drawn.
	Lots [][]ID `json:"lots,omitempty"`
	// Tied is the last of those groups if it has more players than seats. The
	// director may settle that in another way, and edit Players.
	Tied []ID `json:"tied,omitempty"`
}

// Cut returns the best Rules.Cut.Size players of the standings who have not
// left, or all of them if they are fewer. Players who are level after every
// tie-break are ordered by a lot that depends on Rules.Seed. It changes
// nothing, and may be asked at any time.
//
// Under a [Threshold] it passes over the eliminated. With no Size it then returns
// all who have gone through, or all who are left if the threshold has no Wins.
func (e *Event) Cut() (Cut, error) {
	size, threshold := e.rules.Cut.Size, e.rules.Threshold
	if size == 0 && threshold == (Threshold{}) {
		return Cut{}, invalid("Cut.Size", "the rules have no cut")
	}
	onlyThrough := size == 0 && threshold.Wins > 0
	size = cmp.Or(size, MaxPlayers)
	hasClaim := func(id ID) bool { return e.Active(id) && !e.Eliminated(id) && (!onlyThrough || e.GoneThrough(id)) }
	table, err := e.Standings()
	if err != nil {
		return Cut{}, err
	}
	var cut Cut
	for rows := table.Rows; len(rows) > 0 && len(cut.Players) < size; {
		var level []ledger.Index
		for rank := rows[0].Rank; len(rows) > 0 && rows[0].Rank == rank; rows = rows[1:] {
			if id := rows[0].Player; hasClaim(id) {
				level = append(level, e.known(id))
			}
		}
		if len(level) > 1 {
			e.facts.SortByLot(level, e.rules.Seed, "swiss/cut")
			cut.Lots = append(cut.Lots, e.facts.IDs(level))
		}
		if seats := size - len(cut.Players); len(level) > seats {
			cut.Tied, level = e.facts.IDs(level), level[:seats]
		}
		cut.Players = append(cut.Players, e.facts.IDs(level)...)
	}
	return cut, nil
}

// StartCut ends the Swiss rounds and draws the bracket. Every announced round
// must be paired and reported, and every player of the cut still in the event.
func (e *Event) StartCut(cut Cut) error {
	var faults core.Collector
	faults.Add(e.beforeCut(), e.checkComplete(), e.checkAllPaired())
	for _, id := range cut.Players {
		p, f := e.find(id)
		if f == nil && !e.facts.IsIn(p, e.facts.Started()+1) {
			f = core.Faultf(ErrAbsentPlayer, "%s has left the event", id).For(id)
		}
		faults.Add(f)
	}
	if faults != nil {
		return faults.Err()
	}
	if e.rules.Threshold != (Threshold{}) && e.NextRound() != 0 {
		return core.Faultf(ErrUnfinished, "some players have yet to reach the threshold")
	}
	b, err := bracket.New(e.rules.Cut.Bracket, cut.Players)
	if err == nil {
		e.setCut(b)
	}
	return err
}

func (e *Event) checkAllPaired() *Fault {
	if e.allFinished() {
		return nil
	}
	if e.facts.Started() < e.rules.Rounds {
		return core.Faultf(ErrUnfinished, "only %d of the %d rounds have been paired", e.facts.Started(), e.rules.Rounds)
	}
	return nil
}

func (e *Event) beforeCut() *Fault {
	if e.cut != nil {
		return core.Faultf(ErrStarted, "the cut has started")
	}
	return nil
}

// setCut starts the cut with a bracket, which it keeps.
func (e *Event) setCut(b *bracket.Bracket) {
	e.cut, e.inBracket = b, map[ID]bool{}
	for _, id := range b.Seeds() {
		e.inBracket[id] = true
	}
}

// seeded reports whether a player is in a cut that has started.
func (e *Event) seeded(player ID) bool { return e.inBracket[player] }

func (e *Event) inCut() *Fault {
	if e.cut == nil {
		return core.Faultf(ErrNotPaired, "the cut has not started")
	}
	return nil
}

// Bracket returns a copy of the cut's bracket, or nil before it has started. Its
// Ready method lists the matches to play.
func (e *Event) Bracket() *bracket.Bracket { return e.cut.Clone() }

// ReportCut enters results of the cut, in order, all or none. A match cannot be
// drawn. Each is for its players' latest match; see [Event.CorrectCutMatch].
func (e *Event) ReportCut(results ...Result) error {
	return e.enterCut(results, (*bracket.Bracket).Report)
}

// CorrectCut replaces results of the cut, in order, all or none; [NoResult]
// takes one back. It returns [ErrDependent] if a later result rests on one.
func (e *Event) CorrectCut(results ...Result) error {
	return e.enterCut(results, func(b *bracket.Bracket, r bracket.Result) error {
		if r.Outcome == Pending {
			return b.Clear(r.First, r.Second)
		}
		return b.Correct(r)
	})
}

// CorrectCutMatch enters the result of one match of the cut, whether or not it has
// one. In double elimination, where two players may meet again, it is the way to
// reach their earlier match, and is safe to send twice.
func (e *Event) CorrectCutMatch(match bracket.MatchID, result Result) error {
	return e.enterCut([]Result{result}, func(b *bracket.Bracket, r bracket.Result) error { return b.Correct(r.In(match)) })
}

func (e *Event) enterCut(results []Result, enter func(*bracket.Bracket, bracket.Result) error) error {
	if f := e.inCut(); f != nil {
		return f
	}
	rules := Rules{NoDraws: true, Match: MatchRule{BestOf: cmp.Or(e.cut.Rules().BestOf, e.rules.Match.BestOf)}, Articles: e.rules.Articles}
	b := e.cut
	if len(results) > 1 { // one that fails changes nothing, so needs no copy of the draw
		b = b.Clone()
	}
	var faults core.Collector
	for _, r := range results {
		entered, f := r.forCut(&rules)
		if faults.Add(f); f == nil {
			faults.Add(core.FaultsOf(enter(b, entered))...)
		}
	}
	if faults == nil {
		e.cut = b
	}
	return faults.Err()
}

// UndoCut takes back the cut. It discards no result: with any reported it
// returns [ErrReported].
func (e *Event) UndoCut() error {
	if f := e.inCut(); f != nil {
		return f
	}
	if slices.ContainsFunc(e.cut.Matches(), func(m bracket.Match) bool { return e.cut.Reported(m.ID()) }) {
		return core.Faultf(ErrReported, "the cut has results")
	}
	e.cut, e.inBracket = nil, nil
	return nil
}

// Place is where a player ends the whole event.
type Place struct {
	Rank   int `json:"rank"` // from 1; ties share it
	Player ID  `json:"player"`
}

// Places returns the players of the cut by how far they have come, then the
// others by the standings. A disqualified player has no place.
func (e *Event) Places() ([]Place, error) {
	table, err := e.Standings()
	if err != nil {
		return nil, err
	}
	places := make([]Place, 0, len(table.Rows))
	inCut := map[ID]bool{}
	if e.cut != nil {
		for _, p := range e.cut.Places() {
			places, inCut[p.Player] = append(places, Place{Rank: p.Rank, Player: p.Player}), true
		}
	}
	rank, swissRank := 0, 0
	for _, row := range table.Rows {
		if inCut[row.Player] {
			continue
		}
		if row.Rank != swissRank {
			rank, swissRank = len(places)+1, row.Rank
		}
		places = append(places, Place{Rank: rank, Player: row.Player})
	}
	return places, nil
}
