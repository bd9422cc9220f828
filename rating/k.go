package rating

import (
	"math"

	"github.com/arbiter/arbiter/internal/core"
)

// maxKRules bounds the time that choosing a player's K takes.
const maxKRules = 1000

// KRule gives a K to the players who meet all its conditions, as they stood
// before the event. A condition of 0 is none, so a rule with only K fits
// everybody. It is a plain value.
type KRule struct {
	K float64 `json:"k"`

	GamesBelow int  `json:"gamesBelow,omitempty"` // "50 games or fewer" is 51
	WithEvent  bool `json:"withEvent,omitempty"`  // GamesBelow counts this event's games too

	RatingBelow float64 `json:"ratingBelow,omitempty"`
	PeakBelow   float64 `json:"peakBelow,omitempty"` // has never reached this rating

	// AgeBelow is compared with the event's year less the year of birth. A
	// player without a year of birth does not meet it.
	AgeBelow int `json:"ageBelow,omitempty"`
}

func checkKRules(c *core.Collector, rules []KRule) {
	if !c.Count("", "rules for K", len(rules), 0, maxKRules) {
		return
	}
	for i, r := range rules {
		checkElement(c, "k", i, 0, func() {
			core.Within(c, "k", r.K, 0, MaxRating)
			checkCount(c, "gamesBelow", r.GamesBelow, maxCount)
			checkOptional(c, "ratingBelow", r.RatingBelow, minRating)
			checkOptional(c, "peakBelow", r.PeakBelow, minRating)
			checkCount(c, "ageBelow", r.AgeBelow, maxYear)
		})
	}
	if len(rules) == 0 || !rules[len(rules)-1].fitsAll() {
		c.Addf(ErrInvalid, "k", "the rules for K must end with one that has no condition")
	}
}

func (r KRule) fitsAll() bool {
	return r.GamesBelow == 0 && r.RatingBelow == 0 && r.PeakBelow == 0 && r.AgeBelow == 0
}

// isEstablished reports whether a player lacks a count of games, and is too strong
// to be new.
func (e *Elo) isEstablished(p Player) bool {
	return e.EstablishedFrom != 0 && p.Games == 0 && max(p.Peak, p.Rating) >= e.EstablishedFrom
}

func (e *Elo) fitsButForAge(r KRule, c *Change) bool {
	p := &c.Before
	games := p.Games
	if r.WithEvent {
		games = c.After.Games
	}
	return (r.GamesBelow == 0 || games < r.GamesBelow && !e.isEstablished(*p)) &&
		(r.RatingBelow == 0 || p.Rating < r.RatingBelow) &&
		(r.PeakBelow == 0 || max(p.Peak, p.Rating) < r.PeakBelow)
}

// chooseK returns a player's K, or false if it depends on an age that the
// event's year does not give.
func (e *Elo) chooseK(c *Change, event Event) (float64, bool) {
	var k float64
	for _, r := range e.K {
		if !e.fitsButForAge(r, c) {
			continue
		}
		if born := c.Before.BirthYear; r.AgeBelow != 0 {
			if event.Year < born {
				return 0, false
			}
			if born == 0 || event.Year-born >= r.AgeBelow {
				continue
			}
		}
		k = r.K
		break
	}
	if event.Weight != 0 {
		k = mul(k, event.Weight)
	}
	if e.MaxKTimesGames > 0 {
		if n := c.ratedGames(); mul(k, n) > e.MaxKTimesGames {
			k = math.Floor(e.MaxKTimesGames / n)
		}
	}
	return k, true
}

func (c *Change) ratedGames() (n float64) {
	for i := range c.Games {
		if c.Games[i].Skipped == NotSkipped {
			n++
		}
	}
	return n
}
