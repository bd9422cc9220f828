package engine

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"strconv"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/seeded"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/trf"
)

// attempts is how often an event that runs into a dead end is played afresh.
const attempts = 10

// generate writes a random event, whose name ends in its seed.
func (j *job) generate(ctx context.Context) error {
	seed := j.takeConfigAsSeed()
	d := &dice{seeded.New(seed, "engine/generate", 0)}
	p, err := j.plan(d)
	if err != nil {
		return core.InFile(cmp.Or(j.Input, j.config), err)
	}
	p.rules.Name = "Generated event " + strconv.FormatUint(seed, 10)
	var event *swiss.Event
	for range attempts {
		if event, err = p.play(ctx, d); !errors.Is(err, swiss.ErrDeadEnd) {
			break
		}
	}
	if errors.Is(err, swiss.ErrDeadEnd) {
		err = reworded(err)
	}
	if err != nil {
		return core.InFile(cmp.Or(j.Input, j.config, j.Output), err)
	}
	var file bytes.Buffer
	warnings, err := trf.Write(&file, event)
	if err != nil {
		return core.InFile(j.Output, err)
	}
	j.Warn(j.Output, warnings)
	if err := writeFile(ctx, j.Output, file.Bytes()); err != nil || j.list == "" {
		return err
	}
	_, err = j.replayRounds(ctx, event, 1, event.Round())
	return err
}

// takeConfigAsSeed returns the seed: that of -s, or else a number in place of the
// configuration, as JaVaFo takes it, or else a fresh one.
func (j *job) takeConfigAsSeed() uint64 {
	if j.seed != nil {
		return *j.seed
	}
	if seed, err := strconv.ParseUint(j.config, 10, 64); err == nil {
		if _, err := os.Stat(j.config); errors.Is(err, fs.ErrNotExist) {
			j.config = ""
			return seed
		}
	}
	return uint64(rand.Uint32())
}

func (j *job) plan(d *dice) (plan, error) {
	if j.Input != "" {
		model, err := j.read()
		if err != nil {
			return plan{}, err
		}
		return planLike(model)
	}
	var c config
	if j.config != "" {
		var err error
		if c, err = text.ReadFile(j.config, readConfig); err != nil {
			return plan{}, err
		}
		j.Warn(j.config, c.doubt())
	}
	return c.plan(d)
}

func (p *plan) play(ctx context.Context, d *dice) (*swiss.Event, error) {
	event, err := swiss.New(p.rules, p.players)
	if err != nil {
		return nil, err
	}
	ratings := make(map[swiss.ID]int, len(p.players))
	for _, player := range p.players {
		ratings[player.ID] = player.Rating
	}
	for round := 1; round <= p.rounds; round++ {
		if err := p.grantByes(event, round, d); err != nil {
			return nil, err
		}
		draft, err := event.Pair(ctx, swiss.Request{})
		if err != nil {
			return nil, err
		}
		results := make([]swiss.Result, len(draft.Pairs))
		for i, pair := range draft.Pairs {
			white, err := expected(ratings[pair.First] - ratings[pair.Second])
			if err != nil {
				return nil, err
			}
			results[i] = p.result(pair, white, d)
		}
		if err := event.Start(draft); err != nil {
			return nil, err
		}
		if err := event.Report(round, results...); err != nil {
			return nil, err
		}
	}
	return event, nil
}

// grantByes leaves two players in, since a file cannot show a round without a
// game. As is the custom, no points are given for missing the last round.
func (p *plan) grantByes(event *swiss.Event, round int, d *dice) error {
	left, last := len(p.players), round == p.rules.Rounds
	for _, player := range p.players {
		var kind swiss.ByeKind
		switch {
		case left <= 2:
			return nil
		case d.happens(p.zeroBye):
			kind = swiss.ZeroBye
		case !last && d.happens(p.halfBye):
			kind = swiss.HalfBye
		case !last && d.happens(p.fullBye):
			kind = swiss.FullBye
		default:
			continue
		}
		if err := event.GrantBye(round, player.ID, kind); err != nil {
			return err
		}
		left--
	}
	return nil
}

// expected returns the score that FIDE's table expects of a lead in rating, however
// large.
func expected(lead int) (chance, error) {
	const opponent = rating.MaxRating / 2 // so that no lead leaves a player without a rating
	table := rating.Elo{Curve: rating.FIDETable, K: []rating.KRule{{K: 1}}}
	score, err := table.Expected(rating.Player{Rating: float64(opponent + lead)}, rating.Player{Rating: opponent})
	return share(int(math.Round(100*score)), 100), err
}

// result draws the result of a game. Draws come at the plan's rate, and White wins
// the other games with the chance given.
func (p *plan) result(pair swiss.Pair, white chance, d *dice) swiss.Result {
	winner, loser := pair.First, pair.Second
	if d.happens(p.forfeit) {
		// The two stay away independently, so both do in about a quarter of this rate.
		if d.happens(p.forfeit / 4) {
			return swiss.BothAbsent(winner, loser)
		}
		if d.happens(certain / 2) {
			winner, loser = loser, winner
		}
		return swiss.WinByForfeit(winner, loser)
	}
	if !d.happens(white) {
		winner, loser = loser, winner
	}
	result := swiss.Win(winner, loser)
	if d.happens(p.draw) {
		result = swiss.Draw(winner, loser)
	}
	result.Unrated = d.happens(p.unrated)
	return result
}
