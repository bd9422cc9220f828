package trf_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/arbiter/arbiter/internal/seeded"
	"github.com/arbiter/arbiter/swiss"
)

// director plays a seeded event in which everything that a TRF can say happens.
type director struct {
	t      testing.TB
	random seeded.Stream
	event  *swiss.Event
	ids    []swiss.ID
	// The chances in 1,000 of a forfeit in a game, of a bye or a move for a
	// player in a round, of a draw, and that the lower rating wins.
	forfeits, byes, moves, draws, upsets int

	// before holds the event as it stood when each round was to be paired. The
	// last is a dead end if stuck is set.
	before []*swiss.Event
	stuck  bool
	// features names what the event had.
	features map[string]bool
}

func (d *director) between(least, most int) int { return least + d.random.IntN(most-least+1) }
func (d *director) chance(perMille int) bool    { return d.random.IntN(1000) < perMille }
func (d *director) oneOf(values ...int) int     { return values[d.random.IntN(len(values))] }

func newDirector(t testing.TB, seed uint64) *director {
	return &director{t: t, random: seeded.New(seed, "trf/peer", 0), upsets: 300, features: map[string]bool{}}
}

// play plays an event of so many players. With 0 it draws the size: mostly small,
// where the hard rounds are, and since a peer's time grows with the cube.
func play(t testing.TB, seed uint64, players int) *director {
	d := newDirector(t, seed)
	rounds := d.between(5, 11)
	if players == 0 {
		switch lot := d.random.IntN(1000); {
		case lot < 400: // tight: nearly everyone meets everyone
			players = d.between(3, 16)
			rounds = max(2, players-d.between(0, 4))
		case lot < 800:
			players = d.between(8, 30)
		case lot < 965:
			players = d.between(31, 60)
		case lot < 994:
			players = d.between(61, 150)
		default:
			players = d.between(151, 300)
		}
	}
	return d.direct(players, rounds)
}

// playLong plays an event of 20 to 31 rounds, mostly in a field so small that its
// last rounds are hard to complete.
func playLong(t testing.TB, seed uint64) *director {
	d := newDirector(t, seed)
	d.features["20 to 31 rounds"] = true
	rounds := d.between(20, 31)
	d.upsets = d.oneOf(300, 300, 100, 0)
	if d.chance(30) {
		return d.direct(d.between(50, 150), rounds)
	}
	return d.direct(rounds+d.between(1, 18), rounds)
}

// direct plays the event. ARBITER_MOST_PLAYERS caps its size, since the few large
// events take most of a peer's time.
func (d *director) direct(players, rounds int) *director {
	t := d.t
	if text := os.Getenv("ARBITER_MOST_PLAYERS"); text != "" {
		most, err := strconv.Atoi(text)
		must(t, err)
		players = min(players, most)
	}
	d.forfeits, d.byes, d.moves = d.oneOf(0, 30, 100, 250), d.oneOf(0, 20, 60, 150), d.oneOf(0, 0, 15, 50)
	d.draws = d.oneOf(0, 150, 300, 600)
	entrants := make([]swiss.Player, players)
	for i := range entrants {
		entrants[i] = d.newPlayer()
	}
	var err error
	d.event, err = swiss.New(d.rules(rounds), entrants)
	must(t, err)
	for round := 1; round <= rounds && !d.stuck; round++ {
		d.comeAndGo(round, rounds)
		d.playRound(round)
	}
	return d
}

func (d *director) newPlayer() swiss.Player {
	p := swiss.Player{ID: swiss.ID(fmt.Sprint("p", len(d.ids)+1))}
	if d.chance(100) {
		d.features["unrated players"] = true
	} else {
		p.Rating = d.between(1400, 2700)
	}
	d.ids = append(d.ids, p.ID)
	return p
}

func (d *director) somePlayers(n int) []swiss.ID {
	ids := slices.Clone(d.ids)
	seeded.Shuffle(&d.random, ids)
	return ids[:min(n, len(ids))]
}

func (d *director) rules(rounds int) swiss.Rules {
	rules := swiss.Rules{Name: "Generated event", Rounds: rounds, Colours: swiss.Colours(d.random.IntN(2))}
	if d.chance(200) {
		d.features["other point system"] = true
		systems := []swiss.Scoring{
			{Win: 300, Draw: 100}, {Win: 200, Draw: 100}, {Win: 300, Draw: 200, Loss: 100},
			{PairingBye: new(swiss.HalfPoint)}, {PairingBye: new(swiss.Points(0))}, {Win: 300, Draw: 100, PairingBye: new(swiss.Points(200))},
			{Win: 300, Draw: 200, Loss: 100, ZeroBye: new(swiss.Point), ForfeitLoss: new(swiss.Point)},
			{Win: 300, Draw: 200, Loss: 100, ZeroBye: new(swiss.Point)},
		}
		rules.Scoring = systems[d.random.IntN(len(systems))]
	}
	switch lot := d.random.IntN(100); {
	case lot < 12 && rules.Scoring.Win != 300:
		rules.Baku, d.features["Baku acceleration"] = true, true
	case lot < 22:
		d.features["other acceleration"] = true
		for range d.between(1, 3) {
			v := swiss.VirtualPoints{From: d.between(1, rounds), Points: swiss.Points(50 * d.between(1, 4))}
			if v.To = d.between(v.From, min(rounds, v.From+3)); d.chance(500) {
				v.From, v.TopPercent = 1, d.between(20, 70)
			} else {
				v.Players = d.somePlayers(d.between(1, len(d.ids)))
			}
			rules.VirtualPoints = append(rules.VirtualPoints, v)
		}
	}
	if d.chance(200) {
		d.features["forbidden pairs"] = true
		for range d.between(1, 1+len(d.ids)/4) {
			ban := swiss.Ban{Players: d.somePlayers(d.between(2, 4))}
			if d.chance(500) {
				ban.From = d.between(1, rounds)
				ban.To = d.between(ban.From, rounds)
			}
			rules.Forbidden = append(rules.Forbidden, ban)
		}
	}
	return rules
}

func (d *director) comeAndGo(round, rounds int) {
	for round > 1 && d.chance(5*d.moves) {
		d.features["late entries"] = true
		p := d.newPlayer()
		must(d.t, d.event.Enter(p))
		if d.chance(300) {
			must(d.t, d.event.GrantBye(round-1, p.ID, swiss.HalfBye))
		}
	}
	// The first three stay, so that there is always a round to pair.
	for _, id := range d.ids[3:] {
		switch active := d.event.Active(id); {
		case !active && d.chance(200):
			d.features["re-entries"] = true
			must(d.t, d.event.Reenter(id))
		case active && d.chance(d.moves):
			d.features["withdrawals"] = true
			must(d.t, d.event.Withdraw(id))
		case active && d.chance(d.byes):
			kind := swiss.FullBye + swiss.ByeKind(d.oneOf(0, 1, 1, 2, 2))
			d.features[kind.String()+"-point byes"] = true
			must(d.t, d.event.GrantBye(min(rounds, round+d.oneOf(0, 0, 1, 2)), id, kind))
		}
	}
}

func (d *director) playRound(round int) {
	d.before = append(d.before, d.event.Clone())
	draft, err := d.event.Pair(d.t.Context(), swiss.Request{})
	if errors.Is(err, swiss.ErrDeadEnd) {
		d.stuck, d.features["dead ends"] = true, true
		return
	}
	must(d.t, err)
	must(d.t, d.event.Start(draft))
	for _, p := range draft.Pairs {
		must(d.t, d.event.Report(round, d.result(p.First, p.Second)))
	}
}

func (d *director) result(a, b swiss.ID) swiss.Result {
	first, _ := d.event.Player(a)
	second, _ := d.event.Player(b)
	if first.Rating < second.Rating != d.chance(d.upsets) {
		a, b = b, a
	}
	r := swiss.Win(a, b)
	switch {
	case d.chance(d.forfeits / 5):
		d.features["double forfeits"] = true
		return swiss.BothAbsent(a, b)
	case d.chance(d.forfeits):
		d.features["forfeits"] = true
		return swiss.WinByForfeit(a, b)
	case d.chance(d.forfeits / 20):
		d.features["double losses"] = true
		return swiss.BothLose(a, b)
	case d.chance(d.draws):
		r = swiss.Draw(a, b)
	}
	r.Unrated = d.chance(20)
	return r
}
