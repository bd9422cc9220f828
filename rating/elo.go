package rating

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// Elo is a system of the Elo family: a game moves a rating by K times the score
// less the expected score. Start from [PlainElo], [FIDE] or [BARRUF], or write
// one out. The zero value lacks only a K. Its methods only read it, so it may
// be shared.
type Elo struct {
	// Start is a debutant's rating. With 0, debutants stay without one, and
	// their games are not rated for either side.
	Start float64 `json:"start,omitempty"`

	Curve Curve   `json:"curve"`
	Scale float64 `json:"scale,omitempty"` // 0 is the curve's usual one

	// MaxGap is the largest rating difference that counts, except for a player
	// rated FullGapFrom or more. 0 is no limit, and no exception.
	MaxGap      float64 `json:"maxGap,omitempty"`
	FullGapFrom float64 `json:"fullGapFrom,omitempty"`

	// K holds the rules for K. The first that fits a player holds for the whole
	// event, times Event.Weight. The last must fit everybody.
	K []KRule `json:"k"`
	// MaxKTimesGames, unless 0, cuts K to the largest whole number that keeps
	// K times the player's rated games in the event within it.
	MaxKTimesGames float64 `json:"maxKTimesGames,omitempty"`
	// EstablishedFrom, unless 0, is the rating or peak from which a player with
	// no count of games is no novice. No rule with GamesBelow fits them, and their
	// Games stays 0, so that the next event does not take them for one either.
	EstablishedFrom float64 `json:"establishedFrom,omitempty"`

	// PerGame moves and rounds the ratings after each game, by round and then
	// in the order given. Otherwise every game is rated from the ratings before
	// the event, the sum is rounded once, and order is of no account.
	PerGame  bool     `json:"perGame,omitempty"`
	Rounding Rounding `json:"rounding"`

	// Floor is the rating under which nobody falls; whoever is under it already
	// falls no further. Even with 0, no rating falls under 1.
	Floor float64 `json:"floor,omitempty"`

	Endings Endings `json:"endings,omitzero"`
}

// PlainElo returns the common form: a start of 1500, the logistic curve, K = 32,
// an update after each game and no rounding.
func PlainElo() Elo {
	return Elo{Start: 1500, K: []KRule{{K: 32}}, PerGame: true, Endings: StandardEndings()}
}

// FIDE returns the system of FIDE Handbook B.02 for players who have a rating;
// one [Event] is one rating period. K is 40 until 30 games, and through the year
// of turning 18 while under 2300; then 20; and 10 for good from 2400. So the
// list needs Games, and where they matter BirthYear and Peak. Assumed: a player
// with no count of games has played 30 if they have reached 2400, and else none.
//
// FIDE has no start value: a game against an unrated player is not rated. To
// give a first rating, or to strike one off the list, is left to the caller.
func FIDE() Elo {
	return Elo{
		Curve:  FIDETable,
		MaxGap: 400, FullGapFrom: 2650,
		K: []KRule{
			{K: 40, GamesBelow: 30},
			{K: 40, AgeBelow: 19, RatingBelow: 2300, PeakBelow: 2400},
			{K: 20, PeakBelow: 2400},
			{K: 10},
		},
		MaxKTimesGames: 700, EstablishedFrom: 2400,
		Rounding: HalfAway,
		Endings:  StandardEndings(),
	}
}

// BARRUF returns the system of AJUSC's Catalan Scrabble list: a start of 950,
// the normal curve with a scale of 283.84, and K = 30 up to 50 games, the
// event's included, and then 20. The formula is known at second hand, from the
// gestioAjusc project. A rating is provisional up to 10 games; to leave those
// out, rank with MinGames 11.
//
// Assumed: forfeits and double losses count for nothing, like byes.
func BARRUF() Elo {
	return Elo{
		Start: 950,
		Curve: Normal, Scale: 283.84,
		K:        []KRule{{K: 30, GamesBelow: 51, WithEvent: true}, {K: 20}},
		Rounding: HalfAway,
		Endings:  StandardEndings(),
	}
}

// Validate returns every fault of the system.
func (e Elo) Validate() error {
	c := new(core.Collector)
	e.check(c)
	return c.Err()
}

func (e *Elo) check(c *core.Collector) {
	checkOptional(c, "start", e.Start, minRating)
	curves.Check(c, "curve", e.Curve)
	checkOptional(c, "scale", e.Scale, minAmount)
	if e.Curve == FIDETable && e.Scale != 0 {
		c.Addf(ErrInvalid, "scale", "FIDE's table has no scale")
	}
	checkOptional(c, "maxGap", e.MaxGap, minAmount)
	checkOptional(c, "fullGapFrom", e.FullGapFrom, minRating)
	checkKRules(c, e.K)
	checkOptional(c, "maxKTimesGames", e.MaxKTimesGames, 1)
	checkOptional(c, "establishedFrom", e.EstablishedFrom, minRating)
	roundings.Check(c, "rounding", e.Rounding)
	checkOptional(c, "floor", e.Floor, minRating)
}

func (e *Elo) start(p Player) Player {
	p.Rating = cmp.Or(p.Rating, e.Start)
	return p
}

// Rate returns the list after an event's games. Players of the event that the
// list lacks are added as debutants. Time and memory are linear in players and
// games, but for sorting the games by round and each player's terms.
func (e Elo) Rate(list List, event Event) (Update, error) {
	c := new(core.Collector)
	e.check(c)
	l, err := openLedger(c, list, event, ledgerRules{endings: e.Endings, start: e.start, weighted: true})
	if err != nil {
		return Update{}, err
	}
	if err := e.chooseKs(l.changes, event); err != nil {
		return Update{}, err
	}
	for _, m := range l.rated {
		e.rateGame(l.changes, m)
	}
	keepsPeak := slices.ContainsFunc(e.K, func(r KRule) bool { return r.PeakBelow != 0 })
	var add adder
	for i := range l.changes {
		change := &l.changes[i]
		if add.total(change) && !e.PerGame {
			e.move(change, e.Rounding.apply(mul(change.K, change.Score-change.Expected)))
		}
		if e.isEstablished(change.Before) {
			change.After.Games = 0
		}
		if keepsPeak || e.isEstablished(change.Before) {
			change.After.Peak = max(change.Before.Peak, change.Before.Rating, change.After.Rating)
		}
	}
	return l.update(l.changes)
}

func (e *Elo) chooseKs(changes []Change, event Event) error {
	var ageless []ID
	for i := range changes {
		c := &changes[i]
		if c.Before.Rating == 0 {
			continue
		}
		var ok bool
		if c.K, ok = e.chooseK(c, event); !ok {
			ageless = append(ageless, c.Player)
		}
	}
	if ageless == nil {
		return nil
	}
	const message = "the K of %.40q depends on their age, and the event's year is missing or before their birth"
	return core.Faultf(ErrInvalid, message, ageless[0]).InField("year").For(ageless...)
}

func (e *Elo) rateGame(changes []Change, m meeting) {
	ratings := [2]float64{changes[m.player[0]].After.Rating, changes[m.player[1]].After.Rating}
	for side, line := range m.line {
		c := &changes[m.player[side]]
		line.OpponentRating = ratings[1-side]
		line.Expected = e.expected(ratings[side], ratings[1-side])
		line.Delta = mul(c.K, line.Score-line.Expected)
		if e.PerGame {
			line.Delta = e.Rounding.apply(line.Delta)
			e.move(c, line.Delta)
		}
	}
}

func (e *Elo) move(c *Change, delta float64) {
	rating := c.After.Rating
	c.moveTo(rating+delta, max(minRating, min(e.Floor, rating)))
}
