package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/seeded"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// chance is a probability in millionths, so that a seed gives one event everywhere.
type chance int64

const certain chance = 1_000_000

func share(part, whole int) chance { return certain * chance(part) / chance(max(whole, 1)) }

// dice are the generator's lots.
type dice struct{ seeded.Stream }

func (d *dice) happens(c chance) bool       { return chance(d.IntN(int(certain))) < c }
func (d *dice) between(least, most int) int { return least + d.IntN(most-least+1) }

// plan is an event to generate.
type plan struct {
	rules   swiss.Rules
	players []swiss.Player
	rounds  int

	forfeit, unrated, draw    chance // of a game
	zeroBye, halfBye, fullBye chance // of a player in a round
}

// plan draws what the configuration leaves open. The ranges are our own.
func (c *config) plan(d *dice) (plan, error) {
	// No more rounds than half the field, so that a dead end is rare.
	size := c.whole("PlayersNumber", min(max(d.between(15, 215), 2*c.whole("RoundsNumber", 0)), maxPlayers))
	p := plan{rounds: c.whole("RoundsNumber", min(d.between(5, 15), max(size/2, 1)))}
	p.rules = swiss.Rules{Rounds: p.rounds, Scoring: c.scoring(), Seeding: []swiss.Seeding{{Order: swiss.ByEntry}}}
	if d.happens(certain / 2) {
		p.rules.Colours = swiss.BlackFirst
	}
	ratings, err := c.ratings(d, size)
	for i, rating := range ratings {
		p.players = append(p.players, swiss.Player{ID: swiss.ID(strconv.Itoa(i + 1)), Name: fmt.Sprintf("Player %04d", i+1), Rating: rating})
	}
	return p, cmp.Or(err, c.setRates(&p, d))
}

func (c *config) setRates(p *plan, d *dice) error {
	p.draw = share(c.whole("DrawPercentage", d.between(10, 50)), 100)
	// RetiredRate and HalfPointByeRate count players, each of whom misses about one round.
	p.zeroBye = c.perThousand("ZPBRate", c.oneIn("RetiredRate", share(d.between(0, 10), 100))/chance(p.rounds))
	p.halfBye = c.perThousand("HPBRate", c.oneIn("HalfPointByeRate", share(d.between(0, 10), 100))/chance(p.rounds))
	p.fullBye, p.unrated = c.perThousand("FPBRate", 0), c.perThousand("QuickgameRate", 0)
	usual := share(d.between(1, 10), 100)
	switch rate, given := c.values["ForfeitRate"]; {
	case c.dialects[javafo2]:
		p.forfeit = c.perThousand("ForfeitRate", usual)
	case given && rate < hundredths:
		f := core.Faultf(swiss.ErrInvalid, "the rate N is one game in N, so at least 1; for no forfeits give a large one")
		return f.At(c.lines["ForfeitRate"], 1).InField("ForfeitRate")
	default:
		p.forfeit = c.oneIn("ForfeitRate", usual)
	}
	return nil
}

// doubt returns a warning if the keys leave the unit of ForfeitRate open.
func (c *config) doubt() swiss.Faults {
	line, given := c.lines["ForfeitRate"]
	if !given || c.dialects[bbp] != c.dialects[javafo2] {
		return nil
	}
	taken := "one game in so many, as in BBP Pairings; beside a key of JaVaFo 2, such as ZPBRate, it is per thousand"
	if c.dialects[javafo2] {
		taken = "so many games in a thousand, as in JaVaFo 2, some of whose keys are given"
	}
	return swiss.Faults{core.Faultf(swiss.ErrAmbiguous, "the rate is taken as %s", taken).At(line, 1).InField("ForfeitRate")}
}

// scoring returns the point system. PointsForWin and PointsForDraw set the
// unplayed rounds of their worth too; each key of JaVaFo 2 sets only its own.
func (c *config) scoring() swiss.Scoring {
	win, draw, loss := c.points(swiss.Point, "PointsForWin"), c.points(swiss.HalfPoint, "PointsForDraw"), c.points(0, "PointsForLoss")
	return swiss.Scoring{
		Win: c.points(win, "WWPoints"), Draw: c.points(draw, "WDPoints"), Loss: c.points(loss, "WLPoints"),
		Black:      &tiebreak.Scoring{Win: c.points(win, "BWPoints"), Draw: c.points(draw, "BDPoints"), Loss: c.points(loss, "BLPoints")},
		PairingBye: new(c.points(win, "PABPoints", "PointsForPAB")), ForfeitWin: new(c.points(win, "FWPoints")),
		FullBye: new(c.points(win, "FPBPoints")), HalfBye: new(c.points(draw, "HPBPoints")),
		ForfeitLoss: new(c.points(0, "FLPoints", "PointsForForfeitLoss")),
		ZeroBye:     new(c.points(0, "ZPBPoints", "PointsForZPB", "PointsForForfeitLoss")),
	}
}

// ratings draws the field's ratings, highest first. They are spread evenly, unless
// Groups or Separator asks for a bell: its middle lies Separator below that of the
// range, and its deviation is the range over Groups + 1.
func (c *config) ratings(d *dice, size int) ([]int, error) {
	highest := c.whole("HighestRating", max(d.between(2400, 2800), c.whole("LowestRating", 0)))
	lowest := c.whole("LowestRating", min(d.between(1400, 2300), highest))
	if lowest > highest {
		return nil, core.Faultf(swiss.ErrInvalid, "%d is above HighestRating", lowest).At(c.lines["LowestRating"], 1).InField("LowestRating")
	}
	bell := c.lines["Groups"] != 0 || c.lines["Separator"] != 0
	middle, deviation := (highest+lowest)/2-c.whole("Separator", 0), (highest-lowest)/(c.whole("Groups", 3)+1)
	ratings := make([]int, size)
	for i := range ratings {
		ratings[i] = d.between(lowest, highest)
		if !bell {
			continue
		}
		// Twelve even draws over a width add up to a bell with that deviation.
		rating := middle - 6*deviation
		for range 12 {
			rating += d.between(0, deviation)
		}
		if lowest <= rating && rating <= highest {
			ratings[i] = rating
		}
	}
	slices.Sort(ratings)
	slices.Reverse(ratings)
	return ratings, nil
}

// planLike returns the plan of an event with a model's players and rules, and with
// as many rounds, forfeits, draws and byes.
func planLike(model *swiss.Event) (plan, error) {
	rec := model.Record()
	p := plan{rules: rec.Rules, players: rec.Players, rounds: cmp.Or(rec.Round, rec.Rules.Rounds)}
	if p.rounds == 0 {
		return plan{}, core.Faultf(swiss.ErrInvalid, "the model has no rounds, and announces none")
	}
	p.rules.Rounds = cmp.Or(p.rules.Rounds, p.rounds)
	delete(p.rules.Details, "trf.places")
	var forfeits, unrated, draws int
	for _, g := range rec.Games {
		if g.Outcome == swiss.Forfeit {
			forfeits++
			continue
		}
		if g.Unrated {
			unrated++
		}
		if g.Outcome == swiss.Played && g.Winner == "" {
			draws++
		}
	}
	played, seats := len(rec.Games)-forfeits, len(rec.Players)*rec.Round
	p.forfeit, p.unrated, p.draw = share(forfeits, len(rec.Games)), share(unrated, played), share(draws, played)
	byes := map[swiss.ByeKind]int{}
	for _, bye := range rec.Byes {
		if bye.Round <= rec.Round {
			byes[bye.Kind]++
		}
	}
	absences := seats - 2*len(rec.Games) - byes[swiss.PairingBye] - byes[swiss.HalfBye] - byes[swiss.FullBye]
	p.zeroBye, p.halfBye, p.fullBye = share(absences, seats), share(byes[swiss.HalfBye], seats), share(byes[swiss.FullBye], seats)
	return p, nil
}
