package team_test

import (
	"fmt"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/team"
)

func TestAChangeOfTeamsLeavesAClone(t *testing.T) {
	changes := map[string]func(*team.Event) error{
		"enter":  func(ev *team.Event) error { return ev.Enter(squad("f", 2)) },
		"update": func(ev *team.Event) error { return ev.Update(squad("a", 5)) },
		"remove": func(ev *team.Event) error { return ev.Remove("e") },
	}
	for name, change := range changes {
		for changed := range 2 {
			t.Run(fmt.Sprint(name, changed), func(t *testing.T) {
				ev := four(t, team.Rules{Boards: 2})
				ok(t, ev.Enter(squad("e", 2)))
				ok(t, ev.SetLineUp(2, "e", "e2", "e1"))
				ok(t, ev.Update(squad("e", 3))) // so that it has maps of its own
				before, both := save(t, ev), [2]*team.Event{ev, ev.Clone()}
				ok(t, change(both[changed]))
				other := both[1-changed]
				equal(t, save(t, other), before)
				ok(t, change(other))
				equal(t, save(t, other), save(t, both[changed]))
			})
		}
	}
}

func TestAPlayerWhoLeavesARosterMayJoinAnother(t *testing.T) {
	ev := four(t, team.Rules{Boards: 2})
	joined := team.Team{ID: "b", Players: swiss.Players("b1", "a3")}
	refused(t, ev, swiss.ErrRepeatedPlayer, func() error { return ev.Update(joined) })
	ok(t, ev.Update(squad("a", 2)))
	ok(t, ev.Update(joined))
	equal(t, ev.LineUp(1, "b"), []swiss.ID{"b1", "a3"})
}

// BenchmarkRoster enters, refreshes and removes every team, one call each.
func BenchmarkRoster(b *testing.B) {
	for _, n := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			teams := make([]team.Team, n)
			for i := range teams {
				teams[i] = squad(swiss.ID(fmt.Sprint(i, "-")), 4)
			}
			for b.Loop() {
				ev, err := team.New(team.Rules{Boards: 4}, nil)
				ok(b, err)
				remove := func(t team.Team) error { return ev.Remove(t.ID) }
				for _, change := range []func(team.Team) error{func(t team.Team) error { return ev.Enter(t) }, ev.Update, remove} {
					for _, t := range teams {
						ok(b, change(t))
					}
				}
			}
		})
	}
}
