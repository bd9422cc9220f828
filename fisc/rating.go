package fisc

import (
	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/internal/rulebook"
	"github.com/arbiter/arbiter/rating"
)

// Rate returns RaScCat after an event of a kind, with each game's share of every
// change (1.1, 3.4.2.4, 3.10). The games are those of [swiss.Event.RatingGames].
// A concurs leaves the list as it was. Between seasons, call
// [rating.List.NewSeason].
//
// An event may not be rated as the kind that it was planned as: pass the RatedAs
// of [Policy.Classify].
func (p Policy) Rate(list rating.List, kind Kind, games []rating.Game) (rating.Update, error) {
	step, err := p.Step(kind, games)
	if err != nil {
		return rating.Update{}, err
	}
	return step.System.Rate(list, step.Event)
}

// Step returns what [Policy.Rate] would do, for [rating.Replay] to rate a whole
// season, or to rate it again after a correction.
func (p Policy) Step(kind Kind, games []rating.Game) (rating.Step, error) {
	faults := p.faults()
	rulebook.Known(&faults, "Kind", kindNames, kind)
	if faults != nil {
		return rating.Step{}, faults.Err()
	}
	elo := p.RaScCat
	if rule, _ := p.kindRule(kind); len(rule.K) > 0 {
		elo.K = rule.K
	}
	return rating.Step{System: elo, Event: rating.Event{Games: games, Unrated: kind == Concurs}}, nil
}

// Rank returns RaScCat in its published order: by rating, then by the games of
// this season, then by all games (3.10.1). The DOT gives RaPliCat no order but
// its ratings, which is that of [rating.List.Rank].
func (p Policy) Rank(list rating.List) ([]rating.Standing, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	return list.Rank(rating.Ranking{TieBreaks: p.ListOrder})
}

// RateDuplicate returns RaPliCat after some duplicate games, with the changes of
// each (4.3). Every game counts, in turn, even one that the prizes ignore (4.2),
// and equal scores stay tied (4.9). Whoever missed a game is not rated in it.
func (p Policy) RateDuplicate(list rating.List, games ...duplicate.Result) (rating.History, error) {
	steps, faults := p.duplicateSteps(games)
	faults.Nest("List", list.Validate())
	if faults != nil {
		return rating.History{}, faults.Err()
	}
	return rating.Replay(list, steps)
}

// DuplicateSteps returns what [Policy.RateDuplicate] would do, a step for each
// game, for [rating.Replay].
func (p Policy) DuplicateSteps(games ...duplicate.Result) ([]rating.Step, error) {
	steps, faults := p.duplicateSteps(games)
	if faults != nil {
		return nil, faults.Err()
	}
	return steps, nil
}

func (p Policy) duplicateSteps(games []duplicate.Result) ([]rating.Step, faultList) {
	faults := p.faults()
	steps := make([]rating.Step, len(games))
	for i, game := range games {
		places, err := game.Places()
		faults.Nest(rulebook.Indexed("Games", i), err)
		steps[i].System = p.RaPliCat
		for _, place := range places {
			steps[i].Event.Scores = append(steps[i].Event.Scores, rating.Score{Player: place.Player, Score: float64(place.Score)})
		}
	}
	return steps, faults
}
