package swissperfect

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// entrant is a record of the list of players, and what the results say of it.
type entrant struct {
	swiss.Player
	record, key, order, start int
	bonus                     swiss.Points
	ratingList                string // the field of Player.Rating
	late, withdrawal          int
	absent                    uint64 // bit 0 is round 1

	// rounds says for each round with a record whether that is more than an absence.
	rounds                  map[int]bool
	firstPaired, lastPaired int
}

func (r *reader) readPlayers(t *table) {
	for n := 1; n <= t.len() && len(r.faults) < maxFaults; n++ {
		rec := t.record(n)
		if rec.deleted() {
			key, _ := parseNumber(rec.text("ID"), 0, maxNumber)
			r.deleted[key] = true
			continue
		}
		r.readPlayer(rec)
	}
	slices.SortStableFunc(r.entrants, func(a, b *entrant) int {
		return cmp.Compare(cmp.Or(a.order, a.start, maxNumber+1), cmp.Or(b.order, b.start, maxNumber+1))
	})
	r.nameEntrants()
	r.checkSeeding()
	r.checkRatings()
}

// checkSeeding warns if ORDER does not give each player a seed of their own.
func (r *reader) checkSeeding() {
	for i, e := range r.entrants {
		if e.order == 0 || i > 0 && e.order == r.entrants[i-1].order {
			r.warn(place{playersPart, e.record, "ORDER"}, swiss.ErrAmbiguous,
				"the seed is missing or repeated, so the start number or else the order of the records stands in for it").Players = []swiss.ID{e.ID}
			return
		}
	}
}

// checkRatings warns if the players' ratings come from different lists, which
// need not be on one scale.
func (r *reader) checkRatings() {
	list := ""
	for _, e := range r.entrants {
		if list = cmp.Or(list, e.ratingList); e.ratingList != "" && e.ratingList != list {
			r.warn(place{playersPart, e.record, e.ratingList}, swiss.ErrAmbiguous,
				"some ratings are taken from this field and some from %s, since each player's is the first that is given", list).Players = []swiss.ID{e.ID}
			return
		}
	}
}

func (r *reader) readPlayer(rec record) {
	faults := len(r.faults)
	e := &entrant{record: rec.number, key: r.number(playersPart, rec, "ID", 0, maxNumber), rounds: map[int]bool{}}
	e.Name = rec.text("SURNAME")
	if first := rec.text("FIRSTNAME"); first != "" && e.Name != "" {
		e.Name += ", " + first
	} else if first != "" {
		e.Name = first
	}
	e.order, _ = parseNumber(rec.text("ORDER"), 0, maxNumber)
	e.start, _ = parseNumber(rec.text("START_NO"), 0, maxNumber)
	at := place{playersPart, rec.number, "ID"}
	switch other := r.byKey[e.key]; {
	case len(r.faults) > faults, e.Name == "" && (e.key == 0 || e.order == 0 && e.start == 0): // a spare record
	case e.key == 0:
		r.fail(at, swiss.ErrInvalid, "%s has no ID, so the file is corrupt", e.Name)
	case other != nil:
		r.fail(at, swiss.ErrRepeatedPlayer, "the ID %d is that of record %d too", e.key, other.record)
	default:
		r.readDetails(rec, e)
		r.readHints(rec, e)
		r.byKey[e.key], r.entrants = e, append(r.entrants, e)
	}
}

// nameEntrants makes the start numbers the IDs, if each player has their own.
func (r *reader) nameEntrants() {
	seen, usable := map[int]bool{0: true}, true
	for _, e := range r.entrants {
		if seen[e.start] {
			r.warn(place{playersPart, e.record, "START_NO"}, swiss.ErrInvalid, "the start number is missing or repeated, so the players are numbered in seed order")
			usable = false
			break
		}
		seen[e.start] = true
	}
	for i, e := range r.entrants {
		if !usable {
			e.start = i + 1
		}
		e.ID = swiss.ID(strconv.Itoa(e.start))
		r.rec.Players = append(r.rec.Players, e.Player)
	}
}

func (r *reader) readDetails(rec record, e *entrant) {
	e.Details = map[string]string{}
	keep := func(key, value string) {
		if value != "" {
			e.Details[key] = value
		}
	}
	for _, d := range plainDetails {
		keep(d.key, rec.text(d.column))
	}
	for _, d := range ratingDetails {
		if rating := r.optional(rec, d.column, maxRating); rating != 0 {
			e.Rating, e.ratingList = cmp.Or(e.Rating, rating), cmp.Or(e.ratingList, d.column)
			keep(d.key, strconv.Itoa(rating))
		}
	}
	e.Title = choice(rec.text("TITLE"), titles)
	keep("sex", choice(rec.text("SEX"), sexes))
	if date := rec.text("BIRTH_DATE"); len(date) == 8 && strings.Trim(date, "0123456789") == "" && date != "00000000" {
		keep("birthDate", date[:4]+"/"+date[4:6]+"/"+date[6:])
	}
}

// choice returns the entry of a list that a field numbers, or else the field.
func choice(field string, list []string) string {
	if i, ok := parseNumber(field, 0, len(list)-1); ok {
		return list[i]
	}
	return field
}

// optional reads a number that has no bearing on the results.
func (r *reader) optional(rec record, field string, most int) int {
	n, ok := parseNumber(rec.text(field), 0, most)
	if !ok {
		r.warn(place{playersPart, rec.number, field}, swiss.ErrSyntax, "%.40q is no number from 0 to %d, and is left out", rec.text(field), most)
	}
	return n
}

func (r *reader) readHints(rec record, e *entrant) {
	e.late, e.withdrawal = r.optional(rec, "LATE_ENTRY", maxHint), r.optional(rec, "WITHDRAWAL", maxHint)
	mask, err := strconv.ParseUint(cmp.Or(rec.text("ABSENT"), "0"), 16, maskRounds)
	if err == nil {
		e.absent = mask
	} else {
		r.warn(place{playersPart, rec.number, "ABSENT"}, swiss.ErrSyntax, "%.40q is no set of rounds, and is left out", rec.text("ABSENT"))
	}
	if e.bonus, err = tiebreak.ParsePoints(cmp.Or(rec.text("BONUS"), "0")); err != nil {
		r.fail(place{playersPart, rec.number, "BONUS"}, swiss.ErrSyntax, "%.40q is no number of points, so the file is corrupt", rec.text("BONUS"))
	}
}

// applyHints adds the comings, goings, absences and bonuses, as far as the
// results allow.
func (r *reader) applyHints() {
	next, end := r.rec.Round+1, cmp.Or(r.rec.Rules.Rounds, swiss.MaxRounds)
	for _, e := range r.entrants {
		in := min(max(e.late, 1), cmp.Or(e.firstPaired, swiss.MaxRounds))
		if in > 1 && next > 1 {
			r.rec.Moves = append(r.rec.Moves, swiss.Move{Round: min(in, next), Player: e.ID, Kind: swiss.LateEntry})
		}
		out := r.firstRoundOut(e, end)
		if out <= end+1 {
			r.rec.Moves = append(r.rec.Moves, swiss.Move{Round: out, Player: e.ID, Kind: swiss.Withdrawal, Announced: out > next})
		}
		for round := next; round <= min(end, out-1, maxHint); round++ {
			if _, recorded := e.rounds[round]; !recorded && (round < in || e.absent>>(round-1)&1 != 0) {
				r.rec.Byes = append(r.rec.Byes, swiss.Bye{Round: round, Player: e.ID, Kind: swiss.ZeroBye})
			}
		}
		if e.bonus != 0 {
			r.rec.Adjustments = append(r.rec.Adjustments, swiss.Adjustment{Round: r.bonusRound(e), Player: e.ID, Points: e.bonus, Reason: bonusReason})
		}
	}
}

// firstRoundOut returns the round that a player withdrew from, or one beyond all
// if they did not. Directors also name the round that the player last forfeited.
func (r *reader) firstRoundOut(e *entrant, end int) int {
	switch {
	case e.withdrawal == 0:
	case e.withdrawal < e.lastPaired:
		f := r.warn(place{playersPart, e.record, "WITHDRAWAL"}, swiss.ErrInvalid, "player %s is out from round %d, yet was paired in round %d; the result stands", e.ID, e.withdrawal, e.lastPaired)
		f.Players = []swiss.ID{e.ID}
	default:
		return max(e.withdrawal, e.lastPaired+1)
	}
	return end + 2
}

// bonusRound returns the round from which a bonus counts. Assumed: it stands for
// the first round that the player missed, and if there is none it was a head start.
// It warns unless one round is the only choice.
func (r *reader) bonusRound(e *entrant) int {
	first, missed := 0, 0
	for round := 1; round <= r.rec.Round; round++ {
		if !e.rounds[round] {
			first, missed = cmp.Or(first, round), missed+1
		}
	}
	if missed != 1 && r.rec.Round > 0 {
		f := r.warn(place{playersPart, e.record, "BONUS"}, swiss.ErrAmbiguous, "the bonus of player %s has no round, and is counted from round %d", e.ID, max(first, 1))
		f.Players = []swiss.ID{e.ID}
	}
	return first
}
