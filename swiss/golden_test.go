package swiss_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

// The golden files hold the drafts, notes and faults that the first release gave
// for generated events: the first few in full, and a digest of each of the others.
// A saved event must pair as it did, so there is no flag to write them again.
const goldenInFull, goldenEvents = 6, 150

// families lists the variants of each method, by the name of its golden file.
func families() map[string][]swiss.Pairer {
	return map[string][]swiss.Pairer{
		"dutch": {swiss.Dutch{}},
		"groups": {
			swiss.Groups{}, swiss.Groups{Style: swiss.Slide}, swiss.Groups{Style: swiss.Fold},
			swiss.Groups{Style: swiss.Adjacent}, swiss.Groups{Style: swiss.RandomHalves},
		},
		"koth":        {swiss.KingOfTheHill{}, swiss.KingOfTheHill{MaxMeetings: 1}, swiss.KingOfTheHill{MaxMeetings: 2}},
		"round-robin": {swiss.RoundRobin{}, swiss.RoundRobin{Double: true}},
	}
}

func TestDraftsNotesAndFaultsAreAsReleased(t *testing.T) {
	for name, variants := range families() {
		t.Run(name, func(t *testing.T) {
			var got strings.Builder
			for seed := range goldenEvents {
				pairer := variants[seed%len(variants)]
				if text := transcript(t, uint64(seed), pairer, pairer); seed < goldenInFull {
					fmt.Fprintf(&got, "event %d\n%s", seed, text)
				} else {
					fmt.Fprintf(&got, "event %d %.8x\n", seed, sha256.Sum256([]byte(text)))
				}
			}
			want, err := os.ReadFile("testdata/golden/" + name + ".txt")
			ok(t, err)
			equal(t, strings.Split(got.String(), "\n"), strings.Split(string(want), "\n"))
		})
	}
}

// story plays an event by lot and writes down all that the library answers.
type story struct {
	tb
	strings.Builder
	lot       *rand.Rand
	ev        *swiss.Event
	scheduled bool
}

// transcript plays the event of a seed with a pairer, which follows the rules of
// the built-in kind.
func transcript(t tb, seed uint64, pairer, kind swiss.Pairer) string {
	s := &story{tb: t, lot: rand.New(rand.NewPCG(seed, 12))}
	_, s.scheduled = kind.(swiss.RoundRobin)
	players := s.players()
	rules := s.rules(players)
	rules.Pairer, rules.Seed = pairer, seed
	var err error
	s.ev, err = swiss.New(rules, players)
	ok(t, err)
	for s.ev.NextRound() != 0 && s.round() {
	}
	fmt.Fprintln(s, ranking(t, s.ev))
	return s.String()
}

func (s *story) oneIn(n int) bool { return s.lot.IntN(n) == 0 }

func (s *story) anyone() swiss.ID {
	players := s.ev.Players()
	return players[s.lot.IntN(len(players))].ID
}

func (s *story) players() []swiss.Player {
	n := 3 + s.lot.IntN(10)
	if !s.scheduled && s.oneIn(3) {
		n += s.lot.IntN(40)
	}
	players, clubs := numbered(n), s.oneIn(3)
	for i := range players {
		players[i].Rating = 100 * s.lot.IntN(25)
		if clubs && s.oneIn(2) {
			players[i].Groups = []string{fmt.Sprint("club", s.lot.IntN(3))}
		}
		if s.oneIn(20) {
			players[i].Table = 1 + s.lot.IntN(n)
		}
	}
	return players
}

func (s *story) rules(players []swiss.Player) swiss.Rules {
	r := swiss.Rules{
		Rounds: 3 + s.lot.IntN(8), TieBreaks: tieBreaks(s, "BH-C1,SB"), Colours: swiss.Colours(s.lot.IntN(3)),
		Rematches: s.oneIn(2), NoShowPenalty: s.oneIn(4), Baku: s.oneIn(6),
	}
	if s.scheduled {
		r.Rounds = 2 * len(players)
		return r
	}
	r.SeparateGroups = s.oneIn(3)
	if s.oneIn(3) {
		r.Bye = swiss.ByeRule(1 + s.lot.IntN(2))
	}
	if s.oneIn(3) {
		r.Gibson = swiss.Gibson{Prizes: 1 + s.lot.IntN(3), Places: s.lot.IntN(3), Rematches: s.oneIn(2)}
	}
	if s.oneIn(4) {
		r.Forbidden = []swiss.Ban{{Players: []swiss.ID{players[0].ID, players[2].ID}, From: s.lot.IntN(3)}}
	}
	if !r.Baku && s.oneIn(4) {
		r.Scoring = swiss.Scoring{Win: 3 * swiss.Point, Draw: swiss.Point}
	}
	return r
}

// round plays the next round, and reports whether there was a pairing.
func (s *story) round() bool {
	ctx, round := context.Background(), s.ev.NextRound()
	s.comeAndGo(round)
	var req swiss.Request
	if s.oneIn(5) {
		req.Pinned = []swiss.Pair{{First: s.anyone(), Second: s.anyone()}}
	} else if s.oneIn(10) {
		req.Bye = s.anyone()
	}
	d, err := s.ev.Pair(ctx, req)
	if err != nil {
		s.failure("request", err)
		if d, err = s.ev.Pair(ctx, swiss.Request{}); err != nil {
			s.failure("pair", err)
			return false
		}
	}
	fmt.Fprintln(s, "round", round, d.Pairs, d.Byes, d.Waivers, "basis", d.Basis)
	for _, n := range d.Notes {
		fmt.Fprintf(s, "  %s/%s %v %v %q %v %s\n", n.Code, n.Reason, n.Players, n.Others, n.Instead, n.Score, n.Article)
	}
	faults, err := s.ev.Check(ctx, s.edited(d))
	ok(s, err)
	s.faults("edited", faults)
	ok(s, s.ev.Start(d))
	if s.oneIn(12) {
		late := swiss.Player{ID: swiss.ID(fmt.Sprint("seated", round))}
		ok(s, s.ev.Enter(late))
		s.failure("seat", s.ev.Seat(late.ID))
	}
	s.play(round)
	faults, err = s.ev.CheckRound(ctx, round)
	ok(s, err)
	s.faults("played", faults)
	return true
}

func (s *story) comeAndGo(round int) {
	switch s.lot.IntN(12) {
	case 0:
		ok(s, s.ev.Enter(swiss.Player{ID: swiss.ID(fmt.Sprint("late", round)), Rating: 1500}))
	case 1:
		ok(s, s.ev.Withdraw(s.anyone()))
	case 2, 3:
		ok(s, s.ev.Reenter(s.anyone()))
	case 4, 5:
		ok(s, s.ev.GrantBye(round, s.anyone(), swiss.FullBye+swiss.ByeKind(s.lot.IntN(4))))
	case 6:
		ok(s, s.ev.Adjust(swiss.Adjustment{Round: round - 1, Player: s.anyone(), Points: -swiss.HalfPoint}))
	}
}

// edited returns a draft in which two seats have changed hands.
func (s *story) edited(d swiss.Draft) swiss.Draft {
	d.Pairs, d.Byes = slices.Clone(d.Pairs), slices.Clone(d.Byes)
	var seats []*swiss.ID
	for i := range d.Pairs {
		seats = append(seats, &d.Pairs[i].First, &d.Pairs[i].Second)
	}
	for i := range d.Byes {
		seats = append(seats, &d.Byes[i].Player)
	}
	if len(seats) > 0 {
		a, b := seats[s.lot.IntN(len(seats))], seats[s.lot.IntN(len(seats))]
		*a, *b = *b, *a
	}
	return d
}

func (s *story) play(round int) {
	for _, g := range s.ev.Outstanding() {
		a, b := min(g.First, g.Second), max(g.First, g.Second)
		if s.oneIn(4) {
			a, b = b, a
		}
		r := swiss.Win(a, b)
		switch s.lot.IntN(30) {
		case 0:
			r = swiss.WinByForfeit(a, b)
		case 1:
			r = swiss.BothLose(a, b)
		case 2, 3, 4, 5, 6:
			r = swiss.Draw(a, b)
		}
		ok(s, s.ev.Report(round, r))
	}
}

func (s *story) failure(call string, err error) {
	faults, typed := errors.AsType[swiss.Faults](err)
	equal(s, typed, err != nil)
	s.faults(call, faults)
}

func (s *story) faults(call string, faults swiss.Faults) {
	for _, f := range faults {
		text := f.Error()
		if f.Code == swiss.ErrDeadEnd {
			text = fmt.Sprint("round ", f.Round) // the wording depends on the cause, and has tests of its own
		}
		fmt.Fprintf(s, "  %s: %s %v %s\n", call, f.Code, f.Players, text)
	}
}
