// Package search finds how many rivals can end level with or ahead of one
// player, over all results of the games still to be played. It knows no
// tie-break: each reaches it as a [Lead].
//
// The problem is NP-hard, since it asks how many linear inequalities can hold at
// once. The method is branch and bound over the games that bear on a rival whose
// fate is still open, with conflict-directed backjumping (Prosser, "Hybrid
// algorithms for the constraint satisfaction problem", 1993). Work is counted in
// steps, so the answer is the same on every machine.
package search

import "slices"

// Result is how a game ends for its first player: 0 is a loss, 1 a draw and 2 a
// win. A result may have variants, such as 2-0 and 2-1.
type Result = int8

// Open stands for a result or a variant that has not been chosen.
const Open = -1

// Rival is a player who, after some result of their own game, ends level on
// points with the player asked about.
type Rival struct {
	Player int32

	leads []Lead // by tie-break, made when first needed
	fate  fate
	// Of an open rival: the first tie-break that can go either way, and the most
	// that the rival can lead by in it.
	blocker int
	slack   int64
}

// fate says whether a rival counts, whatever happens in the games still open.
type fate uint8

const (
	undecided fate = iota
	counts
	fails
)

// Table is a game whose result changes how many of its two players count.
type Table struct {
	Game int32
	// By result: the players who count on points, those of whom nothing can be
	// known, and those for whom the tie-breaks decide.
	Sure, Doubtful [3]int
	Rivals         [3][]Rival

	ceiling [3]int // the most who can count before any result is chosen
}

// Search is one question. Set the exported fields, and call [Search.Most].
type Search struct {
	// Results holds the result of each game, or Open. Those given stay.
	Results []Result
	// Possible lists the results that a game can have.
	Possible []Result
	Tables   []Table
	// TieBreaks is their number. Lead returns a rival's lead in one of them, given
	// the result of the rival's own game.
	TieBreaks int
	Lead      func(tieBreak int, player int32, own Result) Lead
	// Steps is the work that may still be done. It falls below 0 when spent.
	Steps int

	variants []int16 // by game: the variant chosen, or Open
	blamed   []bool  // by game: its result had a part in a failure
	settled  []*Rival
	ballot   ballot
	amounts  []int64 // room for those of a curve
	found    int     // a count that some results are known to reach
	gaveUp   bool    // the last attempt proved nothing
}

// Most returns a count that no results exceed, and whether some results reach
// it. Only counts from low to high matter: any below low are as good as each
// other, and so are any above high. The threshold is settled first, in case the
// steps run out.
func (s *Search) Most(low, high, threshold int) (most int, exact bool) {
	s.variants, s.blamed = slices.Repeat([]int16{Open}, len(s.Results)), make([]bool, len(s.Results))
	s.ballot = newBallot(len(s.Results))
	s.found, most = s.bounds()
	for t := range s.Tables {
		table := &s.Tables[t]
		for _, result := range s.options(table.Game) {
			_, table.ceiling[result] = table.count(result)
		}
	}
	// Counts up to floor have been reached, do not matter, or cannot be refuted.
	floor := max(s.found, low)
	for target := threshold; floor < min(most, high); target = (floor + min(most, high) + 1) / 2 {
		if target <= floor || target > most {
			continue
		}
		s.gaveUp = false
		if s.reaches(target) || s.gaveUp {
			floor = max(target, s.found)
		} else {
			most = target - 1
		}
	}
	return most, most <= low || s.found >= min(most, high)
}

// options returns the results that a game can still have.
func (s *Search) options(game int32) []Result {
	if s.Results[game] == Open {
		return s.Possible
	}
	return s.Results[game : game+1]
}

// reaches reports whether the open games can make so many count. If not, either
// the search gave up, or the results that stand in the way have been blamed.
func (s *Search) reaches(target int) bool {
	defer s.unsettle(len(s.settled))
	least, most := s.bounds()
	s.found = max(s.found, least)
	if least >= target {
		return true
	}
	if most < target {
		s.blame()
		return false
	}
	game, ok := s.elect()
	if !ok || s.Steps < 0 {
		s.gaveUp = true
		return false
	}
	if s.Results[game] == Open {
		return tryEach(s, game, &s.Results[game], s.ballot.ranked(game, s.Possible), target)
	}
	variants := make([]int16, s.ballot.votes[game].variants)
	for v := range variants {
		variants[v] = int16(v)
	}
	return tryEach(s, game, &s.variants[game], variants, target)
}

// tryEach gives a game each of some results or variants in turn. When a failure
// owes nothing to the game, the other choices would fail too, and are skipped.
func tryEach[C Result | int16](s *Search, game int32, chosen *C, choices []C, target int) (reached bool) {
	everBlamed := s.blamed[game]
	for _, choice := range choices {
		*chosen, s.blamed[game] = choice, false
		reached = s.reaches(target)
		if reached || s.gaveUp || !s.blamed[game] {
			break
		}
		everBlamed = true
	}
	*chosen, s.blamed[game] = Open, everBlamed
	return reached
}

// bounds returns a count that can be reached from here, and one that cannot be
// passed. Each table takes its best result: a rival who counts after it does so
// whatever the other tables take.
func (s *Search) bounds() (least, most int) {
	s.Steps -= len(s.Tables)
	for t := range s.Tables {
		table := &s.Tables[t]
		s.eachRival(table, func(r *Rival, _ Result) {
			if r.fate == undecided {
				s.judge(r, s.Results[table.Game])
			}
		})
		sure, possible := s.best(table)
		least, most = least+sure, most+possible
	}
	return least, most
}

// eachRival visits the rivals of each result that a table can still have, with
// that result in place.
func (s *Search) eachRival(table *Table, visit func(*Rival, Result)) {
	was := s.Results[table.Game]
	for _, result := range s.options(table.Game) {
		s.Results[table.Game] = result
		for i := range table.Rivals[result] {
			visit(&table.Rivals[result][i], result)
		}
	}
	s.Results[table.Game] = was
}

// count returns how many of a table's players are sure to count after a result,
// and how many can.
func (t *Table) count(result Result) (sure, possible int) {
	sure, possible = t.Sure[result], t.Sure[result]+t.Doubtful[result]
	for i := range t.Rivals[result] {
		switch t.Rivals[result][i].fate {
		case counts:
			sure, possible = sure+1, possible+1
		case undecided:
			possible++
		case fails:
		}
	}
	return sure, possible
}

// best returns the highest of each figure of count, over the results left.
func (s *Search) best(table *Table) (sure, possible int) {
	for _, result := range s.options(table.Game) {
		a, b := table.count(result)
		sure, possible = max(sure, a), max(possible, b)
	}
	return sure, possible
}

func (s *Search) lead(r *Rival, tieBreak int, own Result) Lead {
	if tieBreak == len(r.leads) {
		r.leads = append(r.leads, s.Lead(tieBreak, r.Player, own))
	}
	return r.leads[tieBreak]
}

// judge settles a rival's fate if it can, going down the tie-breaks for as long
// as the two may be level. One who is level in all of them counts.
func (s *Search) judge(r *Rival, own Result) {
	r.blocker = Open
	if s.Steps < 0 {
		return
	}
	canCount, canFail, canBeLevel := false, false, true
	for k := 0; k < s.TieBreaks && canBeLevel; k++ {
		low, high := s.lead(r, k, own).span(s)
		if r.blocker == Open && low < high {
			r.blocker, r.slack = k, high
		}
		canCount, canFail, canBeLevel = canCount || high > 0, canFail || low < 0, low <= 0 && high >= 0
		if canCount && canFail {
			return
		}
	}
	switch {
	case !canFail:
		r.fate = counts
	case !canBeLevel:
		r.fate = fails
	default:
		return
	}
	s.settled = append(s.settled, r)
}

// unsettle reopens the rivals who were settled after the first few.
func (s *Search) unsettle(keep int) {
	for _, r := range s.settled[keep:] {
		r.fate = undecided
	}
	s.settled = s.settled[:keep]
}

// blame marks the games whose chosen results keep the count down: those that
// cost their own table a player, and those that cost a rival a tie-break.
func (s *Search) blame() {
	for t := range s.Tables {
		table := &s.Tables[t]
		_, possible := s.best(table)
		chosen := s.Results[table.Game]
		for _, other := range s.Possible {
			if chosen != Open && other != chosen && table.ceiling[other] > possible {
				s.blamed[table.Game] = true
			}
		}
		s.eachRival(table, func(r *Rival, own Result) {
			if r.fate != fails || table.ceiling[own] <= possible {
				return
			}
			for _, lead := range r.leads {
				lead.blame(s)
				if _, high := lead.span(s); high < 0 {
					break
				}
			}
		})
	}
}
