package swissperfect

import "slices"

const (
	maxNumber  = 99999 // of a player
	maxHint    = 99    // the last round that LATE_ENTRY and WITHDRAWAL can name
	maskRounds = 64    // the rounds that ABSENT can name
	maxRating  = 9999

	settingsKey = "swissperfect.ini" // in Rules.Details
	bonusReason = "bonus"
)

var playerColumns = []column{
	{"ORDER", 'N', 5}, {"ID", 'N', 5}, {"START_NO", 'C', 5}, {"SURNAME", 'C', 25}, {"FIRSTNAME", 'C', 25},
	{"FEDER", 'C', 4}, {"CLUB", 'C', 30}, {"INTL_RTG", 'N', 4}, {"LOC_RTG", 'N', 4}, {"LOC_RTG2", 'N', 4},
	{"INTL_ID", 'C', 12}, {"LOC_ID", 'C', 12}, {"TITLE", 'C', 3}, {"SEX", 'C', 1}, {"BIRTH_DATE", 'D', 8},
	{"LATE_ENTRY", 'N', 2}, {"WITHDRAWAL", 'N', 2}, {"ABSENT", 'N', 16}, {"BONUS", 'N', 3}, {"TECH_SCORE", 'N', 3},
	{"FORB_PAIRS", 'N', 3}, {"TEAM", 'N', 3}, {"BOARD", 'N', 3}, {"MEMO", 'C', 20},
}

var resultColumns = []column{
	{"ROUND", 'N', 3}, {"WHITE", 'N', 5}, {"BLACK", 'N', 5}, {"W_SCORE", 'N', 3}, {"B_SCORE", 'N', 3},
	{"W_TYPE", 'N', 2}, {"B_TYPE", 'N', 2}, {"W_SUBSCO", 'N', 4}, {"B_SUBSCO", 'N', 4},
}

func widthOf(name string) int {
	return playerColumns[slices.IndexFunc(playerColumns, func(c column) bool { return c.name == name })].width
}

// plainDetails lists the fields that go to Player.Details as they stand.
var plainDetails = [...]struct{ key, column string }{
	{"federation", "FEDER"}, {"club", "CLUB"}, {"fideId", "INTL_ID"}, {"localId", "LOC_ID"}, {"memo", "MEMO"},
}

// ratingDetails lists the ratings. The first that a player has is Player.Rating.
var ratingDetails = [...]struct{ key, column string }{
	{"internationalRating", "INTL_RTG"}, {"localRating", "LOC_RTG"}, {"localRating2", "LOC_RTG2"},
}

// TITLE and SEX hold places in these lists, as the icu_tournament project reads them.
var (
	titles = []string{"", "GM", "WGM", "IM", "WIM", "FM", "WFM"}
	sexes  = []string{"", "m", "w"}
)

// types is W_TYPE and B_TYPE.
type types [2]int

var (
	unplayed      = types{0, 0}
	played        = types{1, 1}
	unopposed     = types{1, 0} // a bye, an absence, or with an opponent a forfeit
	blackForfeits = types{35, 35}
	whiteForfeits = types{34, 34}
	bothForfeit   = types{36, 36}
)

func (t types) forfeit() bool { return t == blackForfeits || t == whiteForfeits || t == bothForfeit }

func forfeitWonBy(white bool) types {
	if white {
		return blackForfeits
	}
	return whiteForfeits
}

// The scores, which the files double.
const (
	lost = iota
	drawn
	won
)
