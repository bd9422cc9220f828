package ledger

// Resume says how many rounds of a ledger that is being rebuilt have started.
func (l *Ledger) Resume(started int) {
	if started > 0 {
		l.ownRound(started)
	}
	l.started = started
}

// Start begins the next round with the games, which it keeps, and byes of all who
// are [Ledger.Due]. Anyone else in a game has left a round robin, and forfeits it.
func (l *Ledger) Start(games []Game, byes []Bye) {
	number, due := l.started+1, l.Due()
	r := l.ownRound(number)
	r.seats = append(r.seats, make([]Seat, l.Len()-len(r.seats))...)
	for i := range due {
		if !due[i] {
			l.sitOut(r, number, Index(i))
		}
	}
	for i := range games {
		for side, p := range games[i].Players {
			if !due[p] {
				games[i].forfeit(side)
				games[i].Excused = true
			}
		}
	}
	r.setGames(games)
	for _, b := range byes {
		r.setBye(b)
	}
	l.started++
}

// sitOut settles the seat of a player who is not due in a round that starts. A
// bye that they were granted lapses if a penalty takes its place, or they have left.
func (l *Ledger) sitOut(r *round, number int, p Index) {
	next := NoSeat
	if l.PenaltyDue(p, number) {
		next = byeSeat(PenaltyBye)
	} else if !l.IsOut(p, number) {
		return
	}
	if r.seat(p).IsBye() {
		r.lapse(r.bye(p))
	}
	r.setSeat(p, next)
}

// Undo takes back the last round started: it is the inverse of Start. What has
// happened to the players since then now counts from that round.
func (l *Ledger) Undo() {
	undone := l.started
	r := l.ownRound(undone)
	for i, s := range r.seats {
		seatedByStart := s.TookPart() || l.PenaltyDue(Index(i), undone)
		if seatedByStart {
			r.setSeat(Index(i), NoSeat)
		}
	}
	for _, b := range r.lapsed {
		r.setBye(b)
	}
	r.games, r.waivers, r.lapsed = nil, nil, nil
	l.started--
	l.byRating = ratingOrder{}
	for _, p := range l.Movers() { // a copy, as the loop deletes and adds entries
		l.bringForward(p, undone)
	}
}

// bringForward makes an entry, withdrawal or return that came during an undone
// round count from that round. One that was announced for a named round stays
// where it is.
func (l *Ledger) bringForward(p Index, undone int) {
	pr := l.presence[p]
	pr.missed = min(pr.missed, undone-1)
	pr.disqualified = min(pr.disqualified, undone)
	m := pr.last(undone + 1)
	cameDuringRound := m.Round == undone+1 && !m.Announced
	if !cameDuringRound {
		l.setPresence(p, pr)
		return
	}
	l.setPresence(p, pr.without(undone+1))
	// The penalty is to be served again, so a return must also hold after it.
	if !m.Out && l.PenaltyDue(p, undone) {
		l.setMove(p, Move{Round: undone + 1, Announced: true})
	}
	l.setMove(p, Move{Round: undone, Out: m.Out})
}

// Before returns the ledger as it stood when a round that has started was to be
// paired. Just those who took part in that round are due.
func (l *Ledger) Before(number int) Ledger {
	b := l.Clone()
	b.started, b.rounds = number-1, b.rounds[:number]
	r := b.ownRound(number)
	r.games = nil
	for _, p := range l.All() {
		switch s := r.seat(p); {
		case s.TookPart():
			r.setSeat(p, NoSeat)
		case s == NoSeat:
			r.setSeat(p, byeSeat(ZeroBye))
		}
	}
	return b
}
