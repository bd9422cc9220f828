package swiss

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
)

// Adjustment is points that an arbiter gives a player, or takes away if
// negative. They count in the standings from Round on, and so in the pairing of
// the round after it. Round 0 is before the event.
type Adjustment struct {
	Round  int    `json:"round"`
	Player ID     `json:"player"`
	Points Points `json:"points"`
	Reason string `json:"reason,omitempty"`
	// Secondary is added to a team's secondary score; see Rules.GamePoints.
	Secondary Points `json:"secondary,omitempty"`
}

// Adjust records an adjustment for any round of the event, or for round 0. To
// take one back, record its opposite. Those of one player, signs aside, may add
// up to 1,000,000 points.
func (e *Event) Adjust(a Adjustment) error {
	var faults core.Collector
	p, unknown := e.find(a.Player)
	faults.Add(unknown)
	if a.Round != 0 {
		faults.Add(e.rules.checkAnnounced(a.Round))
	}
	room := maxPoints - e.facts.Adjusted(p)
	for _, points := range []Points{a.Points, a.Secondary} {
		if unknown == nil && (points < -room || points > room) {
			faults.Add(invalid("Points", "%v points would take the adjustments of %s beyond %v in all", points, a.Player, maxPoints).For(a.Player))
			break
		}
		room -= max(points, -points)
	}
	if a.Secondary != 0 && e.rules.GamePoints == nil {
		faults.Add(invalid("Secondary", "only a team has a secondary score").For(a.Player))
	}
	if !isText(a.Reason) {
		faults.Add(invalid("Reason", "the reason is not UTF-8, so could not be saved").For(a.Player))
	}
	if faults != nil {
		return faults.Err()
	}
	e.facts.Adjust(ledger.Adjustment{Round: a.Round, Player: p, Points: a.Points, Reason: a.Reason, Secondary: a.Secondary})
	return nil
}
