package sheet

import (
	"slices"
	"strings"
	"sync"

	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/swiss"
)

// rowKind is what a row with one player says.
type rowKind uint8

const (
	byeRow rowKind = iota
	enteredRow
	withdrawnRow
	reenteredRow
	disqualifiedRow
	adjustmentRow
	gameRow // the one kind with two players
)

// soloCode is a result of a row with one player.
type soloCode struct {
	name   string
	others string // as text.Key leaves them
	kind   rowKind
	bye    swiss.ByeKind
}

var soloCodes = []soloCode{
	{"bye", "pairingbye descans descanso", byeRow, swiss.PairingBye},
	{"half-bye", "halfpointbye migbye mediobye", byeRow, swiss.HalfBye},
	{"absent", "zerobye ausente absencia ausencia", byeRow, swiss.ZeroBye},
	{"withdrawn", "withdrew retirat retirada retirado baixa baja", withdrawnRow, 0},
	{"penalty", "penaltybye penalitzacio penalizacion sancio sancion", byeRow, swiss.PenaltyBye},
	{"full-bye", "fullpointbye byesencer byecompleto", byeRow, swiss.FullBye},
	{"rest", "lliure libre", byeRow, swiss.Rest},
	{"entered", "inscrit inscrita inscrito alta", enteredRow, 0},
	{"reentered", "readmitted readmes readmesa readmitido readmitida", reenteredRow, 0},
	{"disqualified", "dq expelled desqualificat desqualificada descalificado descalificada expulsat expulsada expulsado", disqualifiedRow, 0},
	{"adjustment", "ajust ajuste", adjustmentRow, 0},
}

// soloByKey has each code under all its names, as text.Key leaves them.
var soloByKey = sync.OnceValue(func() map[string]soloCode {
	byKey := map[string]soloCode{"": soloCodes[0]} // as a pairing lists its bye
	for _, s := range soloCodes {
		for _, key := range append(strings.Fields(s.others), text.Key(s.name)) {
			byKey[key] = s
		}
	}
	return byKey
})

// parseSolo finds the meaning of a result with one player.
func parseSolo(s string) (soloCode, bool) {
	key := text.Key(s)
	code, ok := soloByKey()[key]
	return code, ok && (key != "" || s == "") && !strings.ContainsAny(s, "0123456789")
}

// soloResult finds the result for a meaning.
func soloResult(kind rowKind, bye swiss.ByeKind) string {
	return soloCodes[slices.IndexFunc(soloCodes, func(s soloCode) bool { return s.kind == kind && s.bye == bye })].name
}

// flags is the set of words in a row's flags column.
type flags uint8

const (
	flagResignation flags = 1 << iota
	flagAbandonment
	flagUnrated
	flagExcused
	flagSham
	flagByWithdrawal
	flagAnnounced
)

// flagNames is in the order of the bits.
const flagNames = "resignation abandonment unrated excused sham by-withdrawal announced"

func (f flags) String() string {
	if f == 0 {
		return ""
	}
	var words []string
	for i, name := range strings.Fields(flagNames) {
		if f&(1<<i) != 0 {
			words = append(words, name)
		}
	}
	return strings.Join(words, " ")
}

func parseFlags(s string) (f flags, ok bool) {
	for word := range strings.FieldsFuncSeq(s, func(r rune) bool { return text.IsSpace(r) || r == ',' || r == ';' }) {
		i := slices.Index(strings.Fields(flagNames), strings.ToLower(word))
		if i < 0 {
			return 0, false
		}
		f |= 1 << i
	}
	return f, true
}

func (f flags) when(set bool) flags {
	if set {
		return f
	}
	return 0
}

func flagsOf(r swiss.Result) flags {
	return flagResignation.when(r.Outcome == swiss.Resignation) | flagAbandonment.when(r.Outcome == swiss.Abandonment) |
		flagUnrated.when(r.Unrated) | flagExcused.when(r.Excused) | flagSham.when(r.Sham) | flagByWithdrawal.when(r.ByWithdrawal)
}

// apply sets the flags in r, and reports whether they fit its outcome.
func (f flags) apply(r *swiss.Result) bool {
	r.Unrated, r.Excused, r.Sham, r.ByWithdrawal = f&flagUnrated != 0, f&flagExcused != 0, f&flagSham != 0, f&flagByWithdrawal != 0
	if r.Outcome == swiss.Played && f&flagResignation != 0 {
		r.Outcome = swiss.Resignation
	} else if r.Outcome == swiss.Played && f&flagAbandonment != 0 {
		r.Outcome = swiss.Abandonment
	}
	return flagsOf(*r) == f
}
