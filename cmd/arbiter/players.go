package main

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/swiss"
)

// namedPlayers returns the players that a flag's value names, with commas between
// them. An ID may hold commas itself, so the longest that fits is taken each time.
func namedPlayers(flag, value string, players []swiss.Player) ([]swiss.ID, error) {
	known := make(map[string]swiss.ID, len(players))
	for _, p := range players {
		known[table.Clean(string(p.ID))] = p.ID
	}
	var ids []swiss.ID
	for parts := strings.Split(value, ","); len(parts) > 0; {
		n := min(len(parts), core.MaxIDBytes)
		for n > 0 && known[table.Clean(strings.Join(parts[:n], ","))] == "" {
			n--
		}
		if n == 0 {
			return nil, unknownPlayer(flag, swiss.ID(table.Clean(parts[0])), players)
		}
		ids, parts = append(ids, known[table.Clean(strings.Join(parts[:n], ","))]), parts[n:]
	}
	return ids, nil
}

func unknownPlayer(flag string, id swiss.ID, players []swiss.Player) error {
	typed, nearest, fewest := table.Spell(id), swiss.ID(""), 0
	for _, p := range players {
		if slips, near := typed.Slips(table.Spell(p.ID)); near && (nearest == "" || slips < fewest) {
			nearest, fewest = p.ID, slips
		}
	}
	if nearest != "" {
		return core.Faultf(swiss.ErrUnknownPlayer, "%s names %q, who is not in the event; the nearest ID is %q", flag, id, nearest)
	}
	return core.Faultf(swiss.ErrUnknownPlayer, "%s names %q, who is not in the event", flag, id)
}

func playerIDs(players []swiss.Player) []swiss.ID {
	return core.IDs(players, func(p swiss.Player) swiss.ID { return p.ID })
}

// namer returns how to show a player: by ID, and in text also by name.
func (s *session) namer(ev *swiss.Event) func(swiss.ID) table.Cell {
	return func(id swiss.ID) table.Cell {
		if p, _ := ev.Player(id); s.format == formatText && p.Name != "" && p.Name != string(id) {
			return table.Text(string(id) + " " + p.Name)
		}
		return idCell(id)
	}
}

// warnNamesakes warns of two IDs in duplicate games that are one slip of the keyboard
// apart and never score in the same turn, as one player under two spellings would.
func (s *session) warnNamesakes(path string, games []duplicate.Result) {
	const mostPlayers = 1000 // since every two are compared
	type turn struct{ game, number int }
	scored := map[swiss.ID]map[turn]bool{}
	for g, game := range games {
		for _, card := range game.Cards {
			if scored[card.Player] == nil {
				if len(scored) == mostPlayers {
					return
				}
				scored[card.Player] = map[turn]bool{}
			}
			for number, points := range append([]int{card.Total}, card.Turns...) {
				if points > 0 && (number > 0 || card.Turns == nil) {
					scored[card.Player][turn{g, number}] = true
				}
			}
		}
	}
	ids := slices.Sorted(maps.Keys(scored))
	spellings := make([]table.Spelling, len(ids))
	var warnings swiss.Faults
	for i, id := range ids {
		// P1 and P2, or A and B, are no slips.
		if utf8.RuneCountInString(string(id)) < 3 || strings.ContainsAny(string(id), "0123456789") {
			continue
		}
		spellings[i] = table.Spell(id)
		for j, other := range ids[:i] {
			if slips, near := spellings[i].Slips(spellings[j]); near && slips <= 1 && !overlap(scored[id], scored[other]) {
				warnings = append(warnings, core.Warningf(swiss.ErrAmbiguous, "%q and %q are taken for two players, though they never score in the same turn", other, id).For(other, id))
			}
		}
	}
	s.warn(path, warnings)
}

func overlap[K comparable](a, b map[K]bool) bool {
	for key := range a {
		if b[key] {
			return true
		}
	}
	return false
}
