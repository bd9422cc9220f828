package sheet

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// history is the rows that name one player, from which their comings and
// goings follow.
type history struct {
	rows  []appearance
	entry int // the first round in the event
}

type appearance struct {
	round, line int32
	kind        rowKind
	paired      bool // a game, the pairing bye or a rest
	penalty     bool // a penalty bye
	noShow      bool // a game lost by an unexcused absence
	announced   bool
	kept        bool // a round robin has it even for one who has left
}

func (a appearance) isSeat() bool { return a.kind == gameRow || a.kind == byeRow }
func (a appearance) isMove() bool { return a.kind == withdrawnRow || a.kind == reenteredRow }

// clashes reports whether a player cannot have both rows in one round.
func (a appearance) clashes(b appearance) bool {
	return a.isSeat() && b.isSeat() || a.isMove() && b.isMove() ||
		a.kind == withdrawnRow && b.paired || a.paired && b.kind == withdrawnRow
}

func (h *history) has(kind rowKind) bool {
	return slices.ContainsFunc(h.rows, func(a appearance) bool { return a.kind == kind })
}

// addMoves works out when a player entered, left and came back.
func (b *builder) addMoves(id ID) {
	h := b.histories[id]
	if h == nil {
		h = &history{}
		b.histories[id] = h
	}
	h.rows = slices.DeleteFunc(h.rows, func(a appearance) bool { return a.kind == adjustmentRow })
	h.postponeWithdrawals()
	h.postponeDisqualification()
	slices.SortStableFunc(h.rows, func(a, b appearance) int { return cmp.Compare(a.round, b.round) })
	if !b.checkHistory(id, h) {
		return
	}
	add := func(kind swiss.MoveKind, a appearance) {
		announced := (kind == swiss.Withdrawal || kind == swiss.Reentry) && (a.announced || int(a.round) > b.started+1)
		m := swiss.Move{Round: int(a.round), Player: id, Kind: kind, Announced: announced}
		b.moves = append(b.moves, placed[swiss.Move]{m, int(a.line)})
	}
	entry := appearance{round: int32(b.started + 1)}
	if i := slices.IndexFunc(h.rows, func(a appearance) bool { return a.kind == enteredRow }); i >= 0 {
		entry = h.rows[i]
	} else if len(h.rows) > 0 && h.rows[0].round < entry.round {
		entry = h.rows[0]
	}
	if h.entry = int(entry.round); h.entry > 1 {
		add(swiss.LateEntry, entry)
	}
	out := false
	for i, a := range h.rows {
		switch {
		case a.kind == withdrawnRow && !out:
			add(swiss.Withdrawal, a)
			out = true
		case a.kind == disqualifiedRow:
			add(swiss.Disqualification, a)
		case a.kind == reenteredRow, out && a.paired && !h.reentersAfter(i):
			add(swiss.Reentry, a)
			out = false
		}
	}
	b.servePenalty(id, h)
}

// postponeWithdrawals moves a withdrawal from a round in which the player was
// paired to the next, unless that has one: they left after the game.
func (h *history) postponeWithdrawals() {
	if !h.has(withdrawnRow) {
		return
	}
	var paired, withdrawn [maxMoveRound + 2]bool
	for _, a := range h.rows {
		paired[a.round] = paired[a.round] || a.paired
		withdrawn[a.round] = withdrawn[a.round] || a.kind == withdrawnRow
	}
	kept := h.rows[:0]
	for _, a := range h.rows {
		if a.kind == withdrawnRow && paired[a.round] {
			if a.round++; withdrawn[a.round] {
				continue
			}
		}
		kept = append(kept, a)
	}
	h.rows = kept
}

// postponeDisqualification does the same for a player who was expelled in a round
// that they played.
func (h *history) postponeDisqualification() {
	for i, a := range h.rows {
		played := func(other appearance) bool { return other.round == a.round && other.paired && !other.kept }
		if a.kind == disqualifiedRow {
			if slices.ContainsFunc(h.rows, played) {
				h.rows[i].round++
			}
			return // a second one is a fault
		}
	}
}

// reentersAfter reports whether a later row of row i's round is a re-entry.
func (h *history) reentersAfter(i int) bool {
	for _, a := range h.rows[i+1:] {
		if a.round != h.rows[i].round {
			break
		}
		if a.kind == reenteredRow {
			return true
		}
	}
	return false
}

// checkHistory records the first two rows of a player that cannot both hold.
func (b *builder) checkHistory(id ID, h *history) bool {
	var entered appearance
	for i, a := range h.rows {
		if a.kind == enteredRow && entered.line != 0 {
			b.faultf(int(a.line), core.ErrRepeatedPlayer, []ID{id}, "%q has entered on line %d too", id, entered.line)
			return false
		} else if a.kind == enteredRow {
			entered = a
		}
		for j := i - 1; j >= 0 && h.rows[j].round == a.round; j-- {
			if other := h.rows[j]; a.clashes(other) {
				b.table.Add(clash(id, other, a).For(id).At(int(a.line), 0).InRound(int(a.round)))
				return false
			}
		}
	}
	return true
}

func clash(id ID, first, second appearance) *core.Fault {
	switch {
	case first.line == second.line:
		return core.Faultf(core.ErrRepeatedPlayer, "%q is both players of a game", id)
	case first.isSeat() != second.isSeat():
		return core.Faultf(core.ErrRepeatedPlayer,
			"%q is both paired and withdrawn, here and on line %d; a withdrawal belongs to the first round missed", id, first.line)
	}
	return core.Faultf(core.ErrRepeatedPlayer, "%q is already in this round, on line %d", id, first.line)
}

// missing returns a warning about the rounds in which a player was in the
// event and has no row, or nil. If expels is set, the rules take a player out
// after a no-show and its penalty bye.
func (h *history) missing(id ID, started int, expels bool) *core.Fault {
	var first, count int
	next, out := h.entry, false // next is the first round not accounted for
	skipTo := func(round int) {
		if gap := min(round, started+1) - next; gap > 0 && !out {
			first, count = cmp.Or(first, next), count+gap
		}
		next = max(next, round)
	}
	for _, a := range h.rows {
		skipTo(int(a.round))
		if a.isSeat() {
			next = max(next, int(a.round)+1)
		}
		switch {
		case a.kind == disqualifiedRow:
			next = started + 1
		case a.kind == withdrawnRow, (a.penalty || a.noShow) && expels:
			out = true
		case a.kind == reenteredRow, a.paired:
			out = false
		}
	}
	if skipTo(started + 1); count == 0 {
		return nil
	}
	f := core.Warningf(swiss.ErrMissingPlayer,
		`%q has no row here (%d missing in all), so counts as absent and stays in the event; add "absent" or "withdrawn"`, id, count)
	return f.For(id).InRound(first)
}

// unseenPenalty returns a warning if a player's last row is a no-show, and the
// round of its penalty has started.
func (h *history) unseenPenalty(id ID, started int) *core.Fault {
	if len(h.rows) == 0 {
		return nil
	}
	last := h.rows[len(h.rows)-1]
	if !last.noShow || int(last.round) >= started {
		return nil
	}
	f := core.Warningf(swiss.ErrMissingPlayer,
		`%q has no row since missing a game, so these rules take them out; add "penalty", and "reentered" if they are readmitted`, id)
	return f.For(id).InRound(int(last.round) + 1)
}
