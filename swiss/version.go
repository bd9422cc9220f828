package swiss

import (
	"reflect"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/tiebreak"
)

// version returns the oldest version of the saved format that holds the record.
func (rec *Record) version() int {
	disqualifies := func(m Move) bool { return m.Kind == Disqualification }
	laterCut := rec.Cut != nil && rec.Cut.Rules() != (bracket.Rules{PlayFor: rec.Cut.Rules().PlayFor})
	halfToNothing := slices.ContainsFunc(rec.Games, func(g Game) bool { return g.Penalised != "" })
	if halfToNothing || !rec.Rules.fitVersion1() || laterCut || len(rec.Lapsed) > 0 || slices.ContainsFunc(rec.Moves, disqualifies) {
		return 2
	}
	return 1
}

// fitVersion1 clears all that version 1 has, so that a rule added since needs no
// line here: it is what is left.
func (r Rules) fitVersion1() bool {
	if r.laterMethod() != nil || slices.ContainsFunc(r.TieBreaks, hasLaterOption) {
		return false
	}
	s, g := &r.Scoring, &r.Gibson
	r.Name, r.Rounds, r.Seed, r.TieBreaks, r.Pairer, r.Phases, r.Seeding = "", 0, 0, nil, nil, nil, nil
	r.Colours, r.Bye, r.Baku, r.VirtualPoints, r.Forbidden, r.SeparateGroups = 0, 0, false, nil, nil, false
	r.Rematches, r.NoDraws, r.FinalResults, r.NoShowPenalty, r.Articles, r.Details = false, false, false, false, nil, nil
	r.Cut.Size, r.Cut.Bracket.PlayFor = 0, 0
	s.Win, s.Draw, s.Loss, s.Black, s.ForfeitScore, s.ByeScore = 0, 0, 0, nil, 0, 0
	s.PairingBye, s.ForfeitWin, s.ForfeitLoss, s.FullBye, s.HalfBye, s.ZeroBye = nil, nil, nil, nil, nil, nil
	g.Prizes, g.Places, g.Swing, g.From, g.Rematches = 0, 0, 0, 0, false
	return reflect.ValueOf(r).IsZero()
}

// laterMethod returns a built-in method of the rules that version 1 lacks, or nil.
func (r *Rules) laterMethod() Pairer {
	for _, p := range append(slices.Clip(r.Phases), Phase{Pairer: r.Pairer}) {
		if isBuiltIn(reflect.TypeOf(p.Pairer)) && !inFirstRelease(p.Pairer) {
			return p.Pairer
		}
	}
	return nil
}

// hasLaterOption reports whether a built-in tie-break has an option that version 1
// lacks. The teams' tie-breaks need no test, since they need Rules.GamePoints.
func hasLaterOption(tb tiebreak.TieBreak) bool {
	if wl, ok := tb.(tiebreak.WinLoss); ok && wl.OwnBye.Defined() {
		return true
	}
	builtIn := tb != nil && reflect.TypeOf(tb).PkgPath() == reflect.TypeFor[tiebreak.List]().PkgPath()
	return builtIn && strings.Contains(tb.Name(), "-NODL")
}

// inFirstRelease reports whether p is a built-in method that version 1 can name.
func inFirstRelease(p Pairer) bool {
	switch p := p.(type) {
	case Dutch, Groups, KingOfTheHill:
		return true
	case RoundRobin:
		return !p.SwapLastTwo && !p.SkipBanned
	}
	return false
}
