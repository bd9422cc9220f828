package swiss

// Disqualify expels a player. They take no place, so everyone below moves up, and
// only [Event.UndoDisqualify] brings them back. Their games stand in the others'
// scores, tie-breaks and ratings. They forfeit a game that has no result, and in
// the cut their next match; nobody takes their seat there.
func (e *Event) Disqualify(player ID) error {
	p, f := e.find(player)
	if f != nil {
		return f
	}
	if e.seeded(player) {
		if err := e.cut.Disqualify(player); err != nil {
			return err
		}
	}
	e.facts.Disqualify(p)
	return nil
}

// UndoDisqualify takes back a disqualification, if there is one. The game that it
// forfeited is open again, unless another round or the cut has started since; for
// rounds that went by, the player counts as withdrawn. It returns [ErrDependent]
// if a result of the cut rests on it.
func (e *Event) UndoDisqualify(player ID) error {
	p, f := e.find(player)
	if f != nil {
		return f
	}
	if e.seeded(player) {
		if err := e.cut.UndoDisqualify(player); err != nil {
			return err
		}
	}
	if e.cut == nil {
		e.facts.ReopenDisqualified(p)
	}
	e.facts.Reinstate(p)
	return nil
}

// Disqualified reports whether a player has been expelled by [Event.Disqualify].
func (e *Event) Disqualified(player ID) bool {
	p, ok := e.facts.Find(player)
	return ok && e.facts.Disqualified(p) != 0
}
