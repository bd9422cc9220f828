package rulebook

import (
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/internal/wording"
	"github.com/arbiter/arbiter/rating"
)

// Change returns a change of rating and then each game's share of it, one a line.
func (s Speaker) Change(c rating.Change) string {
	var notes []string
	if c.Debut {
		notes = append(notes, s.Say("debut"))
	}
	switch {
	case c.Skipped != rating.NotSkipped:
		notes = append(notes, s.sayOr("skip", c.Skipped.String()))
	case c.Pool > 0:
		notes = append(notes,
			s.Say("place", s.figure(c.Place), strconv.Itoa(c.Pool), s.figure(c.Target)),
			s.Say("volatility", s.figure(c.Before.Volatility), s.figure(c.After.Volatility)))
	default:
		if c.K != 0 {
			notes = append(notes, "K "+s.figure(c.K))
		}
		notes = append(notes, s.Say("scored", s.figure(c.Score), s.figure(c.Expected)))
	}
	if c.Limited {
		notes = append(notes, s.Say("limited"))
	}
	change := s.figure(c.Before.Rating) + " → " + s.figure(c.After.Rating)
	lines := []string{wording.Cited(wording.Labelled(s.Name(c.Player), change), strings.Join(notes, "; "))}
	for _, g := range c.Games {
		lines = append(lines, s.game(g))
	}
	return strings.Join(lines, "\n  ")
}

func (s Speaker) game(g rating.GameChange) string {
	place := s.AppendNumber(nil, "round", g.Round)
	if g.Opponent != "" {
		place = append(place, s.Say("opponent", s.Name(g.Opponent)))
	}
	var notes []string
	share := s.sayOr("skip", g.Skipped.String())
	if g.Skipped == rating.NotSkipped {
		if share = s.figure(g.Delta); g.Delta > 0 {
			share = "+" + share
		}
		notes = append(notes, s.Say("rated", s.figure(g.OpponentRating)), s.Say("scored", s.figure(g.Score), s.figure(g.Expected)))
	}
	if g.Ending != rating.Played {
		notes = append(notes, s.sayOr("ending", g.Ending.String()))
	}
	if !g.Counted {
		notes = append(notes, s.Say("not-counted"))
	} else if g.Skipped != rating.NotSkipped {
		notes = append(notes, s.Say("counted"))
	}
	return wording.Cited(wording.Labelled(strings.Join(place, " "), share), strings.Join(notes, "; "))
}

// figure returns a number with at most two decimals.
func (s Speaker) figure(x float64) string {
	text := strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', 2, 64), "0"), ".")
	if text == "-0" {
		return "0"
	}
	return s.Decimal(text)
}
