package trf

import (
	"io"
	"slices"
	"strconv"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// WritePairing writes a draft of an event's next round as the answer file of
// JaVaFo and BBP Pairings: the number of entries, then White's and Black's
// starting ranks for each board, and last the player with the bye and 0. The
// starting ranks are those that [Write] gives.
func WritePairing(w io.Writer, event *swiss.Event, draft swiss.Draft) error {
	if event == nil {
		return noEvent()
	}
	n, err := number(event)
	if err != nil {
		return err
	}
	var faults swiss.Faults
	out := make([]byte, 0, 10*len(draft.Pairs)+16)
	add := func(id swiss.ID, end string) {
		rank, ok := n.ranks[id]
		if !ok {
			faults = append(faults, core.Faultf(swiss.ErrUnknownPlayer, "no player has the ID %q", id).For(id))
		}
		out = append(strconv.AppendInt(out, int64(rank), 10), end...)
	}
	out = append(strconv.AppendInt(out, int64(len(draft.Pairs)+len(draft.Byes)), 10), '\n')
	for _, p := range draft.Pairs {
		add(p.First, " ")
		add(p.Second, "\n")
	}
	for _, bye := range draft.Byes {
		add(bye.Player, " 0\n")
	}
	if faults != nil {
		return faults
	}
	_, err = w.Write(out)
	return err
}

// numbering gives the players their starting ranks.
type numbering struct {
	players []swiss.Player // in seed order
	order   []int          // the starting rank of each seed
	ranks   map[swiss.ID]int

	renumbered bool // the ranks are not the IDs
	byLines    bool // the ranks do not ascend, so the file needs XXC rank
}

func number(event *swiss.Event) (*numbering, error) {
	n := &numbering{players: event.Players()}
	if len(n.players) > maxRank {
		return nil, core.Limit("players in a tournament report file", len(n.players), maxRank)
	}
	n.order, n.ranks = make([]int, len(n.players)), make(map[swiss.ID]int, len(n.players))
	for seed, p := range n.players {
		rank, ok := rankOf(p.ID)
		n.order[seed], n.ranks[p.ID] = rank, rank
		n.renumbered = n.renumbered || !ok
	}
	if !n.renumbered && !slices.IsSorted(n.order) {
		// Not every program knows XXC rank, so only a file that had it gets it.
		n.byLines = event.Rules().Details[orderKey] != ""
		n.renumbered = !n.byLines
	}
	if n.renumbered {
		n.renumber()
	}
	return n, nil
}

// rankOf returns the number that an ID is, and whether it can be a starting rank.
func rankOf(id swiss.ID) (int, bool) {
	rank, ok := parseNumber(string(id))
	return rank, ok && id[0] != '0' && rank <= maxRank
}

// renumber makes the ranks those of the seeding.
func (n *numbering) renumber() {
	n.renumbered, n.byLines = true, false
	for seed, p := range n.players {
		n.order[seed], n.ranks[p.ID] = seed+1, seed+1
	}
}

// keepNumbers makes IDs that are all numbers the ranks, in whatever order they stand.
// The order of a team event's players has no meaning.
func (n *numbering) keepNumbers() {
	for _, p := range n.players {
		if _, ok := rankOf(p.ID); !ok {
			return
		}
	}
	n.renumbered = false
	for seed, p := range n.players {
		n.order[seed], _ = rankOf(p.ID)
		n.ranks[p.ID] = n.order[seed]
	}
}
