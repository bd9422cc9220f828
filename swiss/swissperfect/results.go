package swissperfect

import (
	"cmp"

	"github.com/arbiter/arbiter/swiss"
)

// row is a record of the results. Side 0 is White.
type row struct {
	record, round int
	players       [2]*entrant // nil is nobody
	scores        [2]int      // doubled
	minor         [2]int      // the game scores
	types         types
}

func (row *row) at(field string) place { return place{resultsPart, row.record, field} }

var sidePrefixes = [2]string{"W_", "B_"}

func (r *reader) readResults(t *table) {
	var byes []row
	for n := 1; n <= t.len() && len(r.faults) < maxFaults; n++ {
		switch row, ok := r.readRow(t.record(n)); {
		case !ok:
		case row.players[0] != nil && row.players[1] != nil:
			r.addGame(&row)
		default:
			byes = append(byes, row)
		}
	}
	// After the games, since a bye's record may outlive a change of the pairing.
	for i := range byes {
		r.addBye(&byes[i])
	}
}

// readRow returns a record, and whether it says anything of a player.
func (r *reader) readRow(rec record) (row, bool) {
	row, faults := row{record: rec.number}, len(r.faults)
	if rec.deleted() {
		return row, false
	}
	fields := [2]string{"WHITE", "BLACK"}
	keys := [2]int{r.number(resultsPart, rec, fields[0], 0, maxNumber), r.number(resultsPart, rec, fields[1], 0, maxNumber)}
	if keys == [2]int{} {
		return row, false
	}
	if row.round = r.number(resultsPart, rec, "ROUND", 1, 999); row.round > swiss.MaxRounds {
		r.fail(row.at("ROUND"), swiss.ErrLimit, "round %d is past the limit of %d", row.round, swiss.MaxRounds)
	}
	for side, key := range keys {
		row.types[side] = r.number(resultsPart, rec, sidePrefixes[side]+"TYPE", 0, 99)
		if key == 0 {
			continue
		}
		row.scores[side] = r.number(resultsPart, rec, sidePrefixes[side]+"SCORE", lost, won)
		field := sidePrefixes[side] + "SUBSCO"
		doubled := r.number(resultsPart, rec, field, -999, 9999)
		if row.minor[side] = doubled / 2; doubled%2 != 0 {
			r.warn(row.at(field), swiss.ErrUnsupported, "the game score ends in a half, which is dropped").Round = row.round
		}
		switch row.players[side] = r.byKey[key]; {
		case row.players[side] != nil:
		case r.deleted[key] && keys[1-side] == 0:
			return row, false // the bye of a player who was struck out
		default:
			f := r.fail(row.at(fields[side]), swiss.ErrUnknownPlayer, "%s has no player with the ID %d, so the files are not of one event, or the player was deleted", r.set[playersPart].name, key)
			f.Round = row.round
		}
	}
	return row, len(r.faults) == faults
}

func (r *reader) paired(e *entrant, round int) {
	e.firstPaired, e.lastPaired = min(cmp.Or(e.firstPaired, round), round), max(e.lastPaired, round)
	r.rec.Round = max(r.rec.Round, round)
}

func (r *reader) addGame(row *row) {
	result := r.result(row)
	for side, e := range row.players {
		if e.rounds[row.round] {
			f := r.fail(row.at(""), swiss.ErrRepeatedPlayer, "player %s (ID %d) is paired twice in the round", e.ID, e.key)
			f.Round, f.Players = row.round, []swiss.ID{e.ID}
			return
		}
		e.rounds[row.round] = true
		last := e.lastPaired
		if r.paired(e, row.round); r.roundRobin() && result.Outcome == swiss.Forfeit && result.Winner != e.ID {
			e.lastPaired = last // the schedule keeps the games of one who has left
		}
		r.makeUp(row, side, row.scores[side]-scoreOf(&result, e.ID))
	}
	r.last = max(r.last, row.round)
	r.rec.Games = append(r.rec.Games, swiss.Game{Round: row.round, Result: result})
}

// scoreOf returns the doubled points that a result brings a player.
func scoreOf(result *swiss.Result, player swiss.ID) int {
	switch {
	case result.Winner == player:
		return won
	case result.Winner == "" && result.Outcome == swiss.Played && result.Penalised != player:
		return drawn
	}
	return lost
}

// makeUp keeps a player's total where the record has points that no result gives.
func (r *reader) makeUp(row *row, side, doubled int) {
	if doubled == 0 {
		return
	}
	a := swiss.Adjustment{Round: row.round, Player: row.players[side].ID, Points: swiss.Points(doubled) * swiss.HalfPoint, Reason: "irregular result"}
	r.rec.Adjustments, r.last = append(r.rec.Adjustments, a), max(r.last, row.round)
	f := r.warn(row.at(sidePrefixes[side]+"SCORE"), swiss.ErrUnsupported, "no regular result has these points, so player %s gets an adjustment of %v", a.Player, a.Points)
	f.Round, f.Players = row.round, []swiss.ID{a.Player}
}

// result returns the nearest result to a game's record. The scores name the winner.
func (r *reader) result(row *row) swiss.Result {
	result := swiss.Result{First: row.players[0].ID, Second: row.players[1].ID, Outcome: swiss.Forfeit, Scores: row.minor}
	for side, e := range row.players {
		if row.scores[side] == won && row.scores[1-side] != won {
			result.Winner = e.ID
		}
	}
	warn := func(format string, args ...any) {
		f := r.warn(row.at(""), swiss.ErrUnsupported, format, args...)
		f.Round, f.Players = row.round, []swiss.ID{result.First, result.Second}
	}
	switch blank := row.scores == [2]int{}; {
	case row.types == unplayed && blank:
		return swiss.NoResult(result.First, result.Second)
	case row.types == played && blank:
		result.Outcome = swiss.DoubleLoss
	case row.types == played || row.types == unplayed:
		result.Outcome = swiss.Played
		for side, e := range row.players {
			if row.scores[side] == lost && row.scores[1-side] == drawn {
				result.Penalised = e.ID
			}
		}
	case !row.types.forfeit() && row.types != unopposed && row.types != types{0, 1}:
		warn("the kind of result %d/%d is not known, and is taken for a forfeit", row.types[0], row.types[1])
	case row.types.forfeit() && result.Winner != "" && row.types != forfeitWonBy(result.Winner == result.First):
		warn("the kind of forfeit and the scores name different winners, and the scores are taken")
	}
	lead := row.minor[0] - row.minor[1]
	switch {
	case result.Outcome != swiss.Played, result.Penalised != "":
	case result.Winner == "" && lead != 0:
		warn("the game is drawn, so its scores of %d and %d are left out", row.minor[0], row.minor[1])
		result.Scores = [2]int{}
	case result.Winner == result.First && lead < 0, result.Winner == result.Second && lead > 0:
		warn("the winner has the lower game score, so the game is taken to be resigned")
		result.Outcome = swiss.Resignation
	}
	return result
}

func (r *reader) addBye(row *row) {
	side := 0
	if row.players[0] == nil {
		side = 1
	}
	e, score := row.players[side], row.scores[side]
	if _, recorded := e.rounds[row.round]; recorded {
		f := r.warn(row.at(""), swiss.ErrRepeatedPlayer, "player %s has another record in the round, so only the points of this bye count", e.ID)
		f.Round, f.Players = row.round, []swiss.ID{e.ID}
		r.makeUp(row, side, score)
		return
	}
	bye := swiss.Bye{Round: row.round, Player: e.ID, Kind: swiss.ZeroBye, Score: row.minor[side]}
	switch {
	case score == won && row.types.forfeit():
		bye.Kind = swiss.FullBye
	case score == won:
		bye.Kind = swiss.PairingBye
	case score == drawn:
		bye.Kind = swiss.HalfBye
	case row.types.forfeit():
		bye.Kind = swiss.PenaltyBye
	case r.roundRobin() && row.types != unopposed:
		bye.Kind = swiss.Rest
	case row.types == unplayed:
		f := r.warn(row.at(""), swiss.ErrAmbiguous, "player %s has no opponent and no result yet, and is taken to be absent", e.ID)
		f.Round, f.Players = row.round, []swiss.ID{e.ID}
	}
	if bye.Kind == swiss.PairingBye || bye.Kind == swiss.Rest {
		r.paired(e, row.round)
	}
	e.rounds[row.round], r.last = bye.Kind != swiss.ZeroBye, max(r.last, row.round)
	r.rec.Byes = append(r.rec.Byes, bye)
}
