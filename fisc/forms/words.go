package forms

import (
	"cmp"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// words is all the text of the forms in one language. The Catalan terms are the
// DOT's own where it has one.
type words struct {
	Tag, DecimalMark, Unofficial string

	Player, Opponent, Round, Table, Game string
	Turn, Word, Points, Running, Event   string

	GameSheet, Starts, Challenged, Sum, TilesLeft string
	Overtime, Final, Signature, Won, Drawn        string
	OwnChallenges, Incidents                      string
	Reminders                                     []string

	Slip, Coordinate, ForJudge, SlipHint string

	TrackingSheet, Rack, OwnMove, MasterMove, Coord               string
	RunningShort, Difference, OwnTotal, MasterTotal, Differential string
	Percentage, Tops, TopsMatched, BestMove, TrackingKey          string

	PairingsOf, ResultsOf, Result, PointsKey, Claims, Bye string
	RequestedBye, PenaltyBye, Rest, Forfeit, Resignation  string
	Abandonment, DoubleLoss                               string

	Standings, StandingsAfter, Provisional, Rank, Record    string
	RecordKey, Withdrawn, MoreTieBreaks, Spread, TotalScore string
	Progressive, Expelled                                   string

	DuplicateStandings, Mean, GameNumber, MasterScored, DroppedKey string

	Keys, Paused string
}

func (w *words) bye(kind swiss.ByeKind) string {
	switch kind {
	case swiss.PairingBye:
		return w.Bye
	case swiss.PenaltyBye:
		return w.PenaltyBye
	case swiss.Rest:
		return w.Rest
	default:
		return w.RequestedBye
	}
}

// outcome returns how a game ended, or "" if it was in the usual way.
func (w *words) outcome(o tiebreak.Outcome) string {
	switch o {
	case tiebreak.Forfeit:
		return w.Forfeit
	case tiebreak.Resignation:
		return w.Resignation
	case tiebreak.Abandonment:
		return w.Abandonment
	case tiebreak.DoubleLoss:
		return w.DoubleLoss
	default:
		return ""
	}
}

// tieBreak spells out those that Scrabble players know by another name.
func (w *words) tieBreak(name string) string {
	known := map[string]string{"BH": "Buchholz", "SB": "Berger", "PS": w.Progressive, "SPREAD": w.Spread, "TOTAL": w.TotalScore}
	return cmp.Or(known[name], name)
}
