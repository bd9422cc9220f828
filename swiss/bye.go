package swiss

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
	"github.com/arbiter/arbiter/tiebreak"
)

// Bye is a player's round without an opponent.
type Bye struct {
	Round  int     `json:"round,omitempty"` // a draft's byes need none
	Player ID      `json:"player"`
	Kind   ByeKind `json:"kind"`
	// Score is the bye's own game score; 0 leaves it to Scoring.ByeScore.
	Score int `json:"score,omitempty"`
}

// ByeKind says why a player has no opponent. [Scoring] says what each is worth.
type ByeKind uint8

// The kinds of bye. The pairing gives a PairingBye or a Rest; the others are
// granted.
const (
	PairingBye ByeKind = iota // the odd player out
	FullBye                   // requested, and worth a win
	HalfBye                   // requested, and worth a draw
	ZeroBye                   // requested, and worth nothing
	PenaltyBye                // a loss, as a sanction
	Rest                      // the free round of a round robin, worth nothing

	byeKinds = iota
)

var byeKindNames = core.Enum[ByeKind]{What: "kind of bye", Names: []string{"pairing", "full", "half", "zero", "penalty", "rest"}}

func (k ByeKind) grantable() bool { return ledger.ByeKind(k).Grantable() }

// stored returns the bye as the ledger keeps it for its player.
func (b Bye) stored(p ledger.Index) ledger.Bye {
	return ledger.Bye{Player: p, Kind: ledger.ByeKind(b.Kind), Score: b.Score}
}

func exportBye(facts *ledger.Ledger, round int, b ledger.Bye) Bye {
	return Bye{Round: round, Player: facts.ID(b.Player), Kind: ByeKind(b.Kind), Score: b.Score}
}

func (k ByeKind) outcome() (tiebreak.Outcome, tiebreak.Verdict) {
	switch k {
	case PairingBye:
		return tiebreak.PairingBye, tiebreak.Win
	case FullBye:
		return tiebreak.RequestedBye, tiebreak.Win
	case HalfBye:
		return tiebreak.RequestedBye, tiebreak.Draw
	case PenaltyBye:
		return tiebreak.PenaltyBye, tiebreak.Loss
	default:
		return tiebreak.RequestedBye, tiebreak.Loss
	}
}

// GrantBye gives a player a FullBye, HalfBye, ZeroBye or PenaltyBye, in place of
// any granted before. The round may be one to come, which the player then sits
// out, or one that they missed, but none after a disqualification.
func (e *Event) GrantBye(round int, player ID, kind ByeKind) error {
	p, f := e.grantable(round, player)
	if f != nil {
		return f
	}
	if !kind.grantable() {
		return invalid("kind", "a %v bye cannot be granted", kind).For(player).InRound(round)
	}
	if from := e.facts.Disqualified(p); from != 0 && round >= from {
		return e.rules.cite(core.Faultf(ErrDisqualified, "%s has been disqualified", player).For(player).InRound(round))
	}
	e.facts.SetBye(round, Bye{Kind: kind}.stored(p))
	return nil
}

// CancelBye takes back the bye granted to a player for a round, if there is one.
func (e *Event) CancelBye(round int, player ID) error {
	p, f := e.grantable(round, player)
	if f != nil {
		return f
	}
	e.facts.ClearSeat(round, p)
	return nil
}

func (e *Event) grantable(round int, player ID) (ledger.Index, *Fault) {
	p, f := e.find(player)
	if f != nil {
		return 0, f
	}
	if f := e.checkRound(round); f != nil {
		return 0, f
	}
	if e.facts.Seat(round, p).TookPart() {
		return 0, core.Faultf(ErrStarted, "%s has been paired in this round", player).For(player).InRound(round)
	}
	return p, nil
}

// checkRound returns the fault of a round that the event cannot have.
func (e *Event) checkRound(round int) *Fault {
	if f := checkSize(e.facts.Count(), round); f != nil {
		return f
	}
	return e.rules.checkAnnounced(round)
}

// checkAnnounced is checkRound for a fact that takes no room in its round, and
// so stays valid however many players enter.
func (r *Rules) checkAnnounced(round int) *Fault {
	if f := checkSize(0, round); f != nil {
		return f
	}
	if round < 1 || r.Rounds > 0 && round > r.Rounds {
		return invalid("", "the event has no round %d", round).InRound(round)
	}
	return nil
}

// Byes returns the byes of a round, in order of entry. For a round to come they
// are those granted so far, and for the next also the penalty byes now due.
func (e *Event) Byes(round int) []Bye {
	var byes []Bye
	for _, p := range e.facts.All() {
		if round == e.facts.Started()+1 && e.facts.PenaltyDue(p, round) {
			byes = append(byes, Bye{Round: round, Player: e.facts.ID(p), Kind: PenaltyBye})
		} else if e.facts.Seat(round, p).IsBye() {
			byes = append(byes, exportBye(&e.facts, round, e.facts.Bye(round, p)))
		}
	}
	return byes
}
