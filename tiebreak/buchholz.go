package tiebreak

// Buchholz (BH) is the sum of the opponents' scores. The zero value is FIDE's,
// with nothing cut. Each field's comment gives its option in the name.
type Buchholz struct {
	// CutLow drops so many of the least significant rounds, voluntary unplayed
	// ones first (C1, C2...). CutHigh then drops so many of the most significant
	// (H1, H2...). Equal cuts are the median (M1, M2...).
	CutLow, CutHigh uint8
	// Fore counts every game paired for the event's last round as drawn, pending
	// or not; see Crosstable.Unfinished. The name is then FB.
	Fore bool
	// Unplayed is the way of counting unplayed rounds (2024, SP, FACE).
	Unplayed Unplayed
	// Forfeits sets a forfeit against the scheduled opponent, as a game is, in
	// place of a dummy (P).
	Forfeits bool
	// SkipAdjustments leaves the arbiter's adjustments out of every score
	// (NOADJ). Assumed: they are part of a score, also for opponents.
	SkipAdjustments bool
}

// Name returns a name such as "BH-C1".
func (b Buchholz) Name() string { return spell(&b) }

// Article returns the rule.
func (b Buchholz) Article() string {
	if b.Fore {
		return "FIDE C.07 8.3"
	}
	return "FIDE C.07 8.1"
}

// Value returns the player's Buchholz.
func (b Buchholz) Value(s Subject) Value {
	if s.stage == nil {
		return Value{}
	}
	v := s.stage.view(reading{b.Unplayed, b.Fore, b.Forfeits, b.SkipAdjustments})
	return v.total(s, nil, b.CutLow, b.CutHigh)
}

func (b *Buchholz) spelling() (string, []option) {
	code := "BH"
	if b.Fore {
		code = "FB"
	}
	return code, []option{
		cuts{&b.CutLow, &b.CutHigh}, flag{"P", &b.Forfeits}, unplayedOption{&b.Unplayed}, flag{"NOADJ", &b.SkipAdjustments},
	}
}

// SonnebornBerger (SB) is the sum of each opponent's score times the points
// made against them. The zero value is FIDE's, and the fields are those of
// [Buchholz].
type SonnebornBerger struct {
	CutLow, CutHigh uint8
	Unplayed        Unplayed
	Forfeits        bool
	SkipAdjustments bool
}

// Name returns a name such as "SB-C1".
func (b SonnebornBerger) Name() string { return spell(&b) }

// Article returns the rule.
func (SonnebornBerger) Article() string { return "FIDE C.07 9.1" }

// Value returns the player's Sonneborn-Berger.
func (b SonnebornBerger) Value(s Subject) Value {
	if s.stage == nil {
		return Value{}
	}
	return b.weighted(s, s.row())
}

// weighted returns the sum of the opposing scores times the points of a row.
func (b SonnebornBerger) weighted(s Subject, made []cell) Value {
	if b.Unplayed == SwissPerfect {
		b.Unplayed = FaceValue
	}
	v := s.stage.view(reading{b.Unplayed, false, b.Forfeits, b.SkipAdjustments})
	return v.total(s, made, b.CutLow, b.CutHigh)
}

func (b *SonnebornBerger) spelling() (string, []option) {
	return "SB", []option{
		cuts{&b.CutLow, &b.CutHigh}, flag{"P", &b.Forfeits}, unplayedOption{&b.Unplayed}, flag{"NOADJ", &b.SkipAdjustments},
	}
}

// AverageBuchholz (AOB) is the mean Buchholz of the opponents played, and so
// the mean of its terms. It is undefined for a player with no game.
type AverageBuchholz struct {
	// Of is the opponents' Buchholz. Its options are those of the name, with F
	// for Fore.
	Of Buchholz
	// Exact keeps the mean as it is (EXACT). Assumed: it is rounded to two
	// decimals, halves up, as FIDE's reference program does.
	Exact bool
}

// Name returns a name such as "AOB-F".
func (a AverageBuchholz) Name() string { return spell(&a) }

// Article returns the rule.
func (AverageBuchholz) Article() string { return "FIDE C.07 8.2" }

// Value returns the mean.
func (a AverageBuchholz) Value(s Subject) Value {
	if s.stage == nil {
		return Value{}
	}
	mean := columnOf(s.stage, a.Of).playedMean(s)
	if a.Exact {
		return mean
	}
	return mean.Round(2)
}

func (a *AverageBuchholz) spelling() (string, []option) {
	_, options := a.Of.spelling()
	return "AOB", append(options, flag{"F", &a.Of.Fore}, flag{"EXACT", &a.Exact})
}

// Koya (KS) is the points made against opponents who have at least half the
// greatest possible score: a win for each game in a round robin, and for each
// round in a Swiss. FIDE defines it for round robins; in a Swiss it follows
// FIDE's reference program, in which forfeits count and byes do not.
type Koya struct {
	// Limit moves the threshold by so many half points (L+1, L-2...).
	Limit int8
	// SkipAdjustments is as in [Buchholz] (NOADJ).
	SkipAdjustments bool
}

// Name returns a name such as "KS-L+1".
func (k Koya) Name() string { return spell(&k) }

// Article returns the rule.
func (Koya) Article() string { return "FIDE C.07 9.2" }

// Value returns the player's Koya score.
func (k Koya) Value(s Subject) Value {
	if s.stage == nil {
		return Value{}
	}
	t := s.stage.table
	games := t.rounds
	if t.roundRobin {
		games = t.mostGames
	}
	twiceThreshold := Points(games)*t.scoring.Win + Points(k.Limit)*Point
	var sum Points
	for r, c := range s.row() {
		if c.isGame(true) && 2*t.score(c.opponent, k.SkipAdjustments) >= twiceThreshold {
			sum += Points(c.points)
			s.noteRound(r, Points(c.points).Value(), ReasonResult)
		}
	}
	return sum.Value()
}

func (k *Koya) spelling() (string, []option) {
	return "KS", []option{number[int8]{"L", &k.Limit, true}, flag{"NOADJ", &k.SkipAdjustments}}
}
