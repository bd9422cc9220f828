package swiss

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
)

func checkTable(table int) *Fault {
	if table < 0 || table > maxTable {
		return invalid("Table", "the table %d is outside 1 to %d", table, maxTable)
	}
	return nil
}

// fixTables gives each game without a table the lower of its players' fixed
// tables that is free. No opponent changes for the sake of a table.
func fixTables(facts *ledger.Ledger, games []ledger.Game) {
	if facts.Plain() {
		return
	}
	var taken map[int32]bool
	for i := range games {
		g := &games[i]
		if g.Table != 0 {
			continue
		}
		a, b := int32(facts.Player(g.Players[0]).Table), int32(facts.Player(g.Players[1]).Table)
		if a == 0 && b == 0 {
			continue
		}
		if taken == nil {
			taken = map[int32]bool{0: true}
			for _, other := range games {
				taken[other.Table] = true
			}
		}
		for _, table := range [2]int32{min(a, b), max(a, b)} {
			if g.Table == 0 && !taken[table] {
				g.Table, taken[table] = table, true
			}
		}
	}
}

// numberTables gives the games without a table the free ones, in order, and
// sorts all by table.
func numberTables(games []ledger.Game) *Fault {
	inOrder := true
	for i := range games {
		inOrder = inOrder && (games[i].Table == 0 || games[i].Table == int32(i+1))
	}
	if inOrder {
		for i := range games {
			games[i].Table = int32(i + 1)
		}
		return nil
	}
	taken := make(map[int32]bool, len(games))
	for _, g := range games {
		if g.Table != 0 && taken[g.Table] {
			return core.Faultf(ErrInvalid, "two games are at table %d", g.Table).InField("Table")
		}
		taken[g.Table] = true
	}
	next := int32(1)
	for i := range games {
		for ; games[i].Table == 0; next++ {
			if !taken[next] {
				games[i].Table = next
			}
		}
	}
	slices.SortFunc(games, func(a, b ledger.Game) int { return int(a.Table - b.Table) })
	return nil
}
