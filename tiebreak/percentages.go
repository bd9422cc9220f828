package tiebreak

// MatchWin (MW, OMW, OOMW) is Magic's match-win percentage, from 0 to 1: the
// points of a record over those of winning all its matches. For opponents it
// is the plain mean of the terms, and undefined if there are none.
type MatchWin struct {
	Of Whose
	// Floor is the least that one player's figure can be (F0, F1:3...).
	// Undefined means Magic's 0.33.
	Floor Value
	// Decimals, if not 0, rounds the final value with halves up (R3...), or
	// down if Truncate is set (TRUNC). The figures in a mean are never rounded.
	Decimals uint8
	Truncate bool
	Counting Counting
}

func magicFloor() Value { return Ratio(33, 100) }

// Name returns a name such as "OMW".
func (m MatchWin) Name() string { return spell(&m) }

// Article returns the rule.
func (MatchWin) Article() string { return magicArticle }

// Value returns the percentage.
func (m MatchWin) Value(s Subject) Value {
	nearer := MatchWin{Of: m.Of, Floor: m.Floor, Counting: m.Counting}
	of := nearer.Of.step()
	mean := figureMean(s, of, m.Counting, nearer)
	if m.Decimals == 0 {
		return mean
	}
	return mean.quantise(int(m.Decimals), !m.Truncate)
}

func (m MatchWin) own(s Subject) Term {
	var points, matches int64
	for _, c := range s.row() {
		if _, ok := m.Counting.verdict(s, c); ok {
			points, matches = points+int64(c.points), matches+1
		}
	}
	return held(Ratio(points, matches*int64(s.stage.scoring.Win)), m.Floor.or(magicFloor()), Value{})
}

func (m *MatchWin) spelling() (string, []option) {
	return m.Of.code("MW"), m.Counting.options(
		fraction{"F", &m.Floor}, number[uint8]{"R", &m.Decimals, false}, flag{"TRUNC", &m.Truncate})
}

// GameWin (GW, OGW, OOGW) is Magic's game-win percentage, from 0 to 1: game
// points, at 3, 1 and 0, over three for each game. For opponents it is the
// plain mean of the terms, and undefined if there are none.
//
// The games are those of [Entry.Games]. Where that is empty a bye is won 2-0.
// Assumed: other unplayed rounds are won or lost by as much, and a match that
// was played, or any draw, is a single game.
type GameWin struct {
	Of    Whose
	Floor Value // as in [MatchWin]
	// ByeGames is the games by which an unplayed round is won or lost (B1...).
	// 0 means 2.
	ByeGames uint8
	Counting Counting
}

// Name returns a name such as "OGW".
func (g GameWin) Name() string { return spell(&g) }

// Article returns the rule.
func (GameWin) Article() string { return magicArticle }

// Value returns the percentage.
func (g GameWin) Value(s Subject) Value {
	of := g.Of.step()
	return figureMean(s, of, g.Counting, g)
}

func (g GameWin) own(s Subject) Term {
	var points, games int64
	for r, c := range s.row() {
		verdict, ok := g.Counting.verdict(s, c)
		if !ok {
			continue
		}
		tally := s.stage.detail(s.i, r).games
		if tally == (Tally{}) {
			tally = g.impliedTally(verdict, c.outcome.IsPlayed())
		}
		points += 3*int64(tally.Won) + int64(tally.Drawn)
		games += int64(tally.Won) + int64(tally.Lost) + int64(tally.Drawn)
	}
	return held(Ratio(points, 3*games), g.Floor.or(magicFloor()), Value{})
}

func (g GameWin) impliedTally(verdict Verdict, played bool) Tally {
	games := g.ByeGames
	if played {
		games = 1
	} else if games == 0 {
		games = 2
	}
	switch verdict {
	case Win:
		return Tally{Won: games}
	case Draw:
		return Tally{Drawn: 1}
	default:
		return Tally{Lost: games}
	}
}

func (g *GameWin) spelling() (string, []option) {
	return g.Of.code("GW"), g.Counting.options(fraction{"F", &g.Floor}, number[uint8]{"B", &g.ByeGames, false})
}

// WinRate (WP, OWP, OOWP) is Pokémon's win percentage, from 0 to 1: wins over
// rounds, with byes that were won left out of both whatever Counting says. For
// opponents it is the plain mean of the terms, and undefined if there are none.
type WinRate struct {
	Of Whose
	// Floor is the least that one player's figure can be (F0...). Undefined
	// means 0.25.
	Floor Value
	// DroppedCap is the most that it can be for a player whose last round is
	// Withdrawn (X1...). Undefined means 0.75.
	DroppedCap Value
	// Draw is the part of a win that a draw is worth (D0, D1:3...). Assumed,
	// since sources disagree: undefined means ½.
	Draw     Value
	Counting Counting
}

// Name returns a name such as "OWP".
func (w WinRate) Name() string { return spell(&w) }

// Article returns the rule.
func (WinRate) Article() string { return pokemonArticle }

// Value returns the percentage.
func (w WinRate) Value(s Subject) Value {
	of := w.Of.step()
	return figureMean(s, of, w.Counting, w)
}

func (w WinRate) own(s Subject) Term {
	w.Counting.SkipByes = true
	var record [Win + 1]int
	row := s.row()
	for _, c := range row {
		if verdict, ok := w.Counting.verdict(s, c); ok {
			record[verdict]++
		}
	}
	var limit Value
	if roundsIn(row) < len(row) {
		limit = w.DroppedCap.or(Ratio(3, 4))
	}
	wins := Int(record[Win]).Add(Int(record[Draw]).Mul(w.Draw.or(Ratio(1, 2))))
	return held(wins.Div(Int(record[Win]+record[Draw]+record[Loss])), w.Floor.or(Ratio(1, 4)), limit)
}

func (w *WinRate) spelling() (string, []option) {
	return w.Of.code("WP"), w.Counting.options(fraction{"F", &w.Floor}, fraction{"X", &w.DroppedCap}, fraction{"D", &w.Draw})
}

// KonamiNumber (KONAMI) is the list of [Konami] as the one number that
// Yu-Gi-Oh! standings print, AABBBCCCDDD: whole points, the two percentages in
// thousandths, and [LostRounds]. 18726677049 is 18 points, 72.6%, 67.7% and one
// loss, in round 7. The terms are the four parts, each in its position.
//
// Assumed: a part that would need four digits is 999.
type KonamiNumber struct {
	// Floor is the least that one player's percentage can be (F0.33...).
	// Assumed: undefined means 0.
	Floor Value
	// Truncate rounds the percentages down (TRUNC). Assumed: to the nearest.
	Truncate bool
	Counting Counting
}

// Name returns a name such as "KONAMI".
func (k KonamiNumber) Name() string { return spell(&k) }

// Value returns the number.
func (k KonamiNumber) Value(s Subject) Value {
	if s.stage == nil {
		return Value{}
	}
	quiet := Subject{stage: s.stage, i: s.i}
	percentage := func(of Whose) Value {
		m := MatchWin{Of: of, Floor: k.Floor.or(Int(0)), Decimals: 3, Truncate: k.Truncate, Counting: k.Counting}
		return m.Value(quiet).or(Int(0)).Mul(Int(1000))
	}
	sum := s.Points().Value().quantise(0, false).Mul(Int(1e9))
	s.Note(Term{Amount: sum, Reason: ReasonOwn})
	for _, part := range [...]struct {
		value    Value
		position int
		reason   Reason
	}{
		{percentage(Opponents), 1e6, ReasonOpponent},
		{percentage(OpponentsOpponents), 1e3, ReasonOpponent},
		{LostRounds{k.Counting}.Value(quiet), 1, ReasonOwn},
	} {
		term := held(part.value, Int(0), Int(999))
		if term.Reason == ReasonOwn {
			term.Reason = part.reason
		}
		term.Amount = term.Amount.Mul(Int(part.position))
		s.Note(term)
		sum = sum.Add(term.Amount)
	}
	return sum
}

func (k *KonamiNumber) spelling() (string, []option) {
	return "KONAMI", k.Counting.options(fraction{"F", &k.Floor}, flag{"TRUNC", &k.Truncate})
}
