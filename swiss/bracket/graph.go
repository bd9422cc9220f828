package bracket

// Node is a match with its edges in the draw.
type Node struct {
	Match
	Slots [2]Slot `json:"slots"` // the top one first
	// WinnerTo and LoserTo are the matches that the two go on to, if any. A grand
	// final sends both to its reset, if that is needed.
	WinnerTo MatchID `json:"winnerTo,omitzero"`
	LoserTo  MatchID `json:"loserTo,omitzero"`
}

// Slot is one side of a match. It is filled by a seed, or else from an earlier
// match. The zero value is a bye of the first round.
type Slot struct {
	Seed   int     `json:"seed,omitempty"` // from 1
	From   MatchID `json:"from,omitzero"`
	Loser  bool    `json:"loser,omitempty"`  // it takes the loser of From, not the winner
	Player ID      `json:"player,omitempty"` // who has come, if anyone
}

// Graph returns the whole draw with its edges, by round and table, for a program
// that draws or schedules it. No result changes an edge. So that each leads
// somewhere, a table that nobody reached is there, as a [Bye] without players.
func (b *Bracket) Graph() []Node {
	graph := make([]Node, len(b.links))
	lead := func(to seat, slot Slot) MatchID {
		if to == nowhere {
			return MatchID{}
		}
		slot.Player = b.id(b.nodes[to.match()].seats[to.slot()])
		graph[to.match()].Slots[to.slot()] = slot
		return b.matchID(to.match())
	}
	for seed, s := range b.entry {
		if seed < len(b.seeds) {
			lead(s, Slot{Seed: seed + 1})
		}
	}
	for n, l := range b.links {
		nd := &graph[n]
		nd.Match = b.match(n)
		nd.WinnerTo = lead(l.winnerTo, Slot{From: nd.ID()})
		nd.LoserTo = lead(l.loserTo, Slot{From: nd.ID(), Loser: true})
	}
	return graph
}
