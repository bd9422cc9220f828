package tiebreak

// Count is a tie-break that adds something up over the player's own rounds.
// In a round robin a forfeit win counts as a game played (FIDE C.07, 15.2).
// Assumed: a team's is still not in GamesWon, as in FIDE's reference program.
type Count uint8

// The counts, with their names.
const (
	Wins           Count = iota // WIN: rounds that brought as many points as a win, played or not
	GamesWon                    // WON: games won over the board
	BlackGames                  // BPG: games played with Black
	BlackWins                   // BWG: games won with Black
	RoundsElected               // REP: rounds other than voluntary unplayed ones
	StandardPoints              // STD: 1 for outscoring the opponent, or a draw's points in an unplayed round; ½ for equalling them
	Spread                      // SPREAD: Scored less Conceded, in byes and forfeits too
	TotalScore                  // TOTAL: Scored, in byes and forfeits too
)

var counts = [...]struct{ name, article string }{
	Wins:           {"WIN", "FIDE C.07 7.1"},
	GamesWon:       {"WON", "FIDE C.07 7.2"},
	BlackGames:     {"BPG", "FIDE C.07 7.3"},
	BlackWins:      {"BWG", "FIDE C.07 7.4"},
	RoundsElected:  {"REP", "FIDE C.07 7.6"},
	StandardPoints: {"STD", "FIDE C.07 7.7"},
	Spread:         {"SPREAD", ""},
	TotalScore:     {"TOTAL", ""},
}

func (k Count) valid() bool { return int(k) < len(counts) }

// Name returns a name such as "WIN".
func (k Count) Name() string {
	if !k.valid() {
		return invalidName
	}
	return counts[k].name
}

// String returns the name.
func (k Count) String() string { return k.Name() }

// Article returns the rule, if the count comes from one.
func (k Count) Article() string {
	if !k.valid() {
		return ""
	}
	return counts[k].article
}

// Value returns the player's count.
func (k Count) Value(s Subject) Value {
	if s.stage == nil || !k.valid() || k == BlackWins && s.stage.perRound > 1 {
		return Value{}
	}
	var sum int64
	for r, c := range s.row() {
		if halves := k.halves(s, r, c); halves != 0 {
			sum += halves
			if s.explaining() {
				s.noteRound(r, Ratio(halves, 2), ReasonResult)
			}
		}
	}
	return Ratio(sum, 2)
}

func (k *Count) spelling() (string, []option) { return k.Name(), nil }

// halves returns twice what the round at index r adds.
func (k Count) halves(s Subject, r int, c cell) int64 {
	t := s.stage.table
	played := c.isGame(t.roundRobin && c.verdict == Win)
	if t.perRound > 1 && (k == Wins || k == GamesWon || k == BlackGames) {
		return 2 * int64(k.games(s, r, c, played))
	}
	var holds bool
	switch k {
	case Wins:
		holds = Points(c.points) == t.scoring.Win
	case GamesWon:
		holds = played && c.verdict == Win && (t.teams == nil || c.outcome != Forfeit)
	case BlackGames:
		holds = played && c.colour == Black
	case BlackWins:
		holds = played && c.colour == Black && c.verdict == Win
	case RoundsElected:
		holds = !c.voluntary()
	case StandardPoints:
		mark := int32(t.scoring.Draw)
		if played {
			mark = t.row(c.opponent)[r].points
		}
		if c.points == mark && c.outcome != Pending {
			return 1
		}
		holds = c.points > mark
	case Spread:
		d := t.detail(s.i, r)
		return 2 * (int64(d.scored) - int64(d.conceded))
	case TotalScore:
		return 2 * int64(t.detail(s.i, r).scored)
	}
	if holds && c.outcome != Pending {
		return 2
	}
	return 0
}

// games returns what a round of several games adds to a count of single games.
func (k Count) games(s Subject, r int, c cell, played bool) int {
	t := s.stage.table
	switch {
	case k == BlackGames && played && c.colour == Black:
		return (t.perRound + 1) / 2
	case k == BlackGames && played && c.colour == White:
		return t.perRound / 2
	case k == GamesWon && played, k == Wins && c.outcome.IsPlayed():
		return int(t.tally(s.i, r).Won)
	case k == Wins && Points(c.points) == t.scoring.Win:
		return t.perRound
	}
	return 0
}

// Progressive (PS) is the sum of the player's running totals after each round.
type Progressive struct {
	// Cut drops the totals of so many opening rounds (C1, C2...).
	Cut uint8
	// SkipAdjustments leaves the arbiter's adjustments out (NOADJ). Assumed:
	// each is in the running total from its round on.
	SkipAdjustments bool
}

// Name returns a name such as "PS-C1".
func (p Progressive) Name() string { return spell(&p) }

// Article returns the rule.
func (Progressive) Article() string { return "FIDE C.07 7.5" }

// Value returns the player's progressive score.
func (p Progressive) Value(s Subject) Value {
	if s.stage == nil {
		return Value{}
	}
	var adjustments []Adjustment
	if !p.SkipAdjustments {
		adjustments = s.stage.adjustments[s.i]
	}
	var running, sum Points
	for r, c := range s.row() {
		running += Points(c.points)
		for _, a := range adjustments {
			if max(a.Round, 1) == r+1 {
				running += a.Points
			}
		}
		if c.outcome == Pending {
			s.noteRound(r, Int(0), ReasonPending)
			continue
		}
		if r >= int(p.Cut) {
			sum += running
		}
		if s.explaining() {
			term := s.roundTerm(r, running.Value(), ReasonResult)
			term.Cut = r < int(p.Cut)
			s.Note(term)
		}
	}
	return sum.Value()
}

func (p *Progressive) spelling() (string, []option) {
	return "PS", []option{number[uint8]{"C", &p.Cut, false}, flag{"NOADJ", &p.SkipAdjustments}}
}

// PairingNumber (TPN) is the player's row in the crosstable, from 1. The lowest
// ranks first.
type PairingNumber struct {
	Reverse bool // the highest ranks first (R)
}

// Name returns "TPN" or "TPN-R".
func (p PairingNumber) Name() string { return spell(&p) }

// Article returns the rule.
func (PairingNumber) Article() string { return "FIDE C.07 7.8" }

// LowerFirst reports whether the lowest number ranks first.
func (p PairingNumber) LowerFirst() bool { return !p.Reverse }

// Value returns the pairing number.
func (PairingNumber) Value(s Subject) Value {
	if s.stage == nil {
		return Value{}
	}
	s.Note(Term{Amount: Int(s.Number()), Reason: ReasonOwn})
	return Int(s.Number())
}

func (p *PairingNumber) spelling() (string, []option) { return "TPN", []option{flag{"R", &p.Reverse}} }
