package tiebreak

import (
	"cmp"
	"slices"
	"sort"

	"github.com/arbiter/arbiter/internal/fidetable"
)

// AverageRating (ARO) is the mean rating of the opponents played, to the
// nearest integer with halves up; the terms are their ratings. It is undefined
// for a player with no game.
type AverageRating struct {
	// CutLow and CutHigh drop so many of the lowest and the highest ratings,
	// with the options of [Buchholz].
	CutLow, CutHigh uint8
	// Unrated is the rating that an unrated player counts for (U1400...). If it
	// is 0 and anyone is unrated, the tie-break is dropped: it is undefined for
	// all (FIDE C.07, 10).
	Unrated uint16
}

// Name returns a name such as "ARO-C1".
func (a AverageRating) Name() string { return spell(&a) }

// Article returns the rule.
func (AverageRating) Article() string { return "FIDE C.07 10.1" }

// Value returns the mean.
func (a AverageRating) Value(s Subject) Value {
	if s.dropsRatings(a.Unrated) {
		return Value{}
	}
	games, _ := s.ratedGames(a.Unrated)
	if a.CutLow != 0 || a.CutHigh != 0 {
		slices.SortStableFunc(games, func(x, y ratedGame) int { return cmp.Compare(x.rating, y.rating) })
	}
	from := min(int(a.CutLow), len(games))
	to := max(len(games)-int(a.CutHigh), from)
	s.noteRatings(games, from, to)
	return meanRating(games[from:to])
}

func (a *AverageRating) spelling() (string, []option) {
	return "ARO", []option{cuts{&a.CutLow, &a.CutHigh}, number[uint16]{"U", &a.Unrated, false}}
}

// Performance is a rating that the player's results are worth. It counts games
// played, at 1, ½ and 0 in any point system, and is undefined for a player with
// none.
//
// The zero value is the tournament performance rating (TPR): [AverageRating]
// plus the difference of FIDE B.02, table 8.1.1, for the percentage, rounded
// with halves up. The terms are the opponents' ratings and then the difference
// from their rounded mean.
type Performance struct {
	// Perfect gives the perfect tournament performance (PTP): the lowest rating
	// that expects the points made, by table 8.1.2. With no points it is 800
	// below the lowest opponent.
	Perfect bool
	// Opponents gives the mean performance of the opponents, rounded as
	// AverageRating is (APRO, or APPO if Perfect). The terms are theirs.
	Opponents bool
	// Unrated is as in AverageRating.
	Unrated uint16
}

func (p Performance) names() (code, article string) {
	switch {
	case p.Opponents && p.Perfect:
		return "APPO", "FIDE C.07 10.5"
	case p.Opponents:
		return "APRO", "FIDE C.07 10.4"
	case p.Perfect:
		return "PTP", "FIDE C.07 10.3"
	}
	return "TPR", "FIDE C.07 10.2"
}

// Name returns a name such as "TPR".
func (p Performance) Name() string { return spell(&p) }

// Article returns the rule.
func (p Performance) Article() string {
	_, article := p.names()
	return article
}

// Value returns the performance.
func (p Performance) Value(s Subject) Value {
	if s.dropsRatings(p.Unrated) {
		return Value{}
	}
	if p.Opponents {
		p.Opponents = false
		return columnOf(s.stage, p).playedMean(s).Round(0)
	}
	games, halves := s.ratedGames(p.Unrated)
	if len(games) == 0 {
		return Value{}
	}
	mean := meanRating(games)
	played := len(games) * s.stage.perRound
	performance := mean.Add(Int(fidetable.Difference((100*halves + played) / (2 * played))))
	if p.Perfect {
		performance = Int(perfectPerformance(games, s.stage.perRound, halves))
	}
	if s.explaining() {
		s.noteRatings(games, 0, len(games))
		s.Note(Term{Amount: performance.Sub(mean), Reason: ReasonPerformance})
	}
	return performance
}

func (p *Performance) spelling() (string, []option) {
	code, _ := p.names()
	return code, []option{number[uint16]{"U", &p.Unrated, false}}
}

// OwnRating (RTNG) is the player's rating. The highest ranks first.
type OwnRating struct {
	Reverse bool   // the lowest ranks first (R)
	Unrated uint16 // as in [AverageRating]
}

// Name returns a name such as "RTNG-R".
func (o OwnRating) Name() string { return spell(&o) }

// Article returns the rule.
func (OwnRating) Article() string { return "FIDE C.07 10.6" }

// LowerFirst reports whether the lowest rating ranks first.
func (o OwnRating) LowerFirst() bool { return o.Reverse }

// Value returns the rating.
func (o OwnRating) Value(s Subject) Value {
	if s.dropsRatings(o.Unrated) {
		return Value{}
	}
	term := Term{Amount: Int(s.Rating()), Reason: ReasonOwn}
	if s.Rating() == 0 {
		term = Term{Amount: Int(int(o.Unrated)), Reason: ReasonUnrated}
	}
	s.Note(term)
	return term.Amount
}

func (o *OwnRating) spelling() (string, []option) {
	return "RTNG", []option{flag{"R", &o.Reverse}, number[uint16]{"U", &o.Unrated, false}}
}

// dropsRatings reports whether the rating tie-breaks do not apply.
func (s Subject) dropsRatings(unrated uint16) bool {
	dropped := s.stage == nil || s.stage.anyUnrated && unrated == 0
	if dropped {
		s.Note(Term{Reason: ReasonUnrated, Article: "FIDE C.07 10"})
	}
	return dropped
}

type ratedGame struct{ r, rating int }

// ratedGames returns the rounds played, and the half points made in them.
func (s Subject) ratedGames(unrated uint16) (games []ratedGame, halves int) {
	games = make([]ratedGame, 0, s.stage.rounds)
	for r, c := range s.row() {
		if c.outcome.IsPlayed() {
			games = append(games, ratedGame{r, cmp.Or(int(s.stage.ratings[c.opponent]), int(unrated))})
			tally := s.stage.tally(s.i, r)
			halves += 2*int(tally.Won) + int(tally.Drawn)
		}
	}
	return games, halves
}

// noteRatings notes games in round order, as cut outside games[from:to].
func (s Subject) noteRatings(games []ratedGame, from, to int) {
	if !s.explaining() {
		return
	}
	terms := make([]Term, len(games))
	for at, g := range games {
		terms[at] = s.roundTerm(g.r, Int(g.rating), ReasonOpponent)
		terms[at].Cut = at < from || at >= to
		if s.Opponent(g.r+1).Rating() == 0 {
			terms[at].Reason = ReasonUnrated
		}
	}
	slices.SortFunc(terms, func(a, b Term) int { return a.Round - b.Round })
	*s.terms = append(*s.terms, terms...)
}

func meanRating(games []ratedGame) Value {
	var sum int64
	for _, g := range games {
		sum += int64(g.rating)
	}
	return Ratio(sum, int64(len(games))).Round(0)
}

func perfectPerformance(games []ratedGame, perRound, halves int) int {
	const beyond = 800 // the gap of a score of nothing, and past the table's end
	low, high := games[0].rating, games[0].rating
	for _, g := range games {
		low, high = min(low, g.rating), max(high, g.rating)
	}
	low, high = low-beyond, high+beyond
	return low + sort.Search(high-low, func(step int) bool {
		expected := 0
		for _, g := range games {
			expected += fidetable.ExpectedPercent(low + step - g.rating)
		}
		return expected*perRound >= 50*halves
	})
}
