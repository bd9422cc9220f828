package bracket

// Departure is a player's withdrawal or disqualification.
type Departure struct {
	Player       ID   `json:"player"`
	Disqualified bool `json:"disqualified,omitempty"`
}

// Departures returns the withdrawals and disqualifications in the order in which
// they came. To rebuild a bracket from rows, repeat those on a new one, and then
// report the results that were [Bracket.Reported], by round.
func (b *Bracket) Departures() []Departure {
	var list []Departure
	for _, d := range b.departures {
		list = append(list, Departure{Player: b.seeds[d.player], Disqualified: d.disqualified})
	}
	return list
}

// Reported reports whether a match has a result that was entered, and not a
// forfeit that a departure gave.
func (b *Bracket) Reported(match MatchID) bool {
	n, ok := b.matchAt(match)
	return ok && b.nodes[n].isReported()
}
