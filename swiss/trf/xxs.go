package trf

import (
	"strings"

	"github.com/arbiter/arbiter/swiss"
)

// Record XXS differs from the others that give points (JaVaFo Advanced User
// Manual, "Scoring point system"). Of two codes the later holds; W and D also set
// the unplayed rounds of their worth, but for the pairing bye; and what is not
// named keeps its standard value, where TRF-2026 has it follow the win or the draw.

// extended is what XXS says of one value.
type extended struct {
	setting[swiss.Points]
	// overridden is the value's own code, if W or D came after it.
	overridden setting[swiss.Points]
	// implied says that W or D set it, and not its own code.
	implied bool
}

// leaderOf returns the result that an unplayed round is worth under TRF-2026.
func leaderOf(s slot) (leader slot, follows bool) {
	switch s {
	case forfeitWin, fullBye, pairingBye:
		return whiteWin, true
	case halfBye:
		return whiteDraw, true
	default:
		return s, false
	}
}

// extend takes an item of XXS.
func (r *reader) extend(l *line, name, value word) {
	targets, p := r.readValue(l, name, value)
	if targets == nil {
		return
	}
	code := strings.ToUpper(name.text)
	switch code {
	case "W":
		targets = append(targets, forfeitWin, fullBye)
	case "D":
		targets = append(targets, halfBye)
	}
	for _, s := range targets {
		x, implied := &r.extended[s], code == "W" || code == "D"
		if !implied {
			x.overridden = setting[swiss.Points]{}
		} else if !x.implied {
			x.overridden = x.setting
		}
		x.setting, x.implied = setting[swiss.Points]{p, l.number, value.column}, implied
	}
}

// mergeExtended adds the values of XXS to those of the other records, and returns
// the ones that a program which follows TRF-2026 would have meant otherwise.
func (r *reader) mergeExtended() (doubts []doubt) {
	for s := range slots {
		x, stated := r.extended[s], &r.values[s]
		leader, follows := leaderOf(s)
		lead, standard := r.extended[leader], valuesOf(swiss.Scoring{})[min(leader, zeroBye)]
		switch {
		case follows && x.overridden.given() && x.overridden.value != x.value:
			doubts = append(doubts, doubt{s, x.value, x.overridden.value, x.line, x.column})
		case x.given() && stated.given() && x.value != stated.value:
			r.fail(x.line, x.column, swiss.ErrInvalid, "line %d gives these points differently", stated.line)
			return nil
		case x.given():
			*stated = x.setting
		case !follows || stated.given() || !lead.given() || lead.value == standard:
		case r.modern && !lead.implied:
			// JaVaFo knows no record 152. Write has put WW and WD beside it.
		default:
			doubts = append(doubts, doubt{s, standard, lead.value, lead.line, lead.column})
		}
	}
	return doubts
}
