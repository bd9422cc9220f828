package sheet

import (
	"slices"

	"github.com/arbiter/arbiter/swiss"
)

// Under Rules.NoShowPenalty a player is out once they have served a penalty bye,
// until readmitted (DOT 3.4.2). The event sees to that after a no-show. But a table
// may show the game that was abandoned as a plain loss, and then only the penalty
// row tells; the reader and the writer both go by it.

// servePenalty withdraws a player whose last row is a penalty bye that no no-show
// explains. A re-entry straight after such a row only keeps the player in.
func (b *builder) servePenalty(id ID, h *history) {
	if !b.setup.Rules.NoShowPenalty || len(h.rows) == 0 {
		return
	}
	at := len(h.rows) - 1
	readmitted := at > 0 && h.rows[at].kind == reenteredRow && !h.rows[at].announced && h.rows[at].round == h.rows[at-1].round+1
	if readmitted {
		at--
	}
	penalty := h.rows[at]
	if !penalty.penalty || int(penalty.round) > b.started || h.isOutAfter(at) {
		return
	}
	if readmitted {
		b.moves = b.moves[:len(b.moves)-1]
		return
	}
	move := swiss.Move{Round: int(penalty.round) + 1, Player: id, Kind: swiss.Withdrawal}
	b.moves = append(b.moves, placed[swiss.Move]{move, int(penalty.line)})
}

// isOutAfter reports whether the rows before an index take the player out anyway.
func (h *history) isOutAfter(index int) bool {
	out := false
	for _, a := range h.rows[:index] {
		switch {
		case a.kind == withdrawnRow, a.noShow:
			out = true
		case a.kind == reenteredRow, a.paired:
			out = false
		}
	}
	return out
}

// addReadmissions adds a re-entry for each player who stays in the event though
// their last row is a penalty bye.
func (g *gamesTable) addReadmissions(event *swiss.Event, players map[ID]*attendance, started int) {
	if !g.rec.Rules.NoShowPenalty {
		return
	}
	last := map[ID]solo{}
	for _, s := range g.solos {
		if s.round >= last[s.player].round {
			last[s.player] = s
		}
	}
	for _, id := range g.ids {
		s, paired := last[id], players[id].paired
		endsInPenalty := s.result == soloResult(byeRow, swiss.PenaltyBye) && s.round <= started &&
			(len(paired) == 0 || int(slices.Max(paired)) < s.round)
		if endsInPenalty && event.Active(id) {
			g.solos = append(g.solos, solo{round: s.round + 1, player: id, result: soloResult(reenteredRow, 0)})
		}
	}
}
