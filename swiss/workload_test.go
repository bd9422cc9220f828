package swiss_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

// workload is an event that plays out in the same way each time.
type workload struct {
	pairer          swiss.Pairer
	players, rounds int
	draws, forfeits int // in 100 games
	winner          winner
	moves           int  // of 100 players in a round: those who take a bye, leave or enter
	threePoints     bool // for a win, unless accelerated
	bans            int  // forbidden pairs for 100 players
	club            int  // the members of one club in 100 players
	clubs           int  // the other clubs, which share the rest
	separate        bool // clubmates may not meet
	scores          int  // the different scores before round 1
	prizes          int  // under the Gibson rule; 0 is without it
	exact           bool // that rule is exact, under FIDE's tie-breaks
	accelerated     bool
	noColours       bool
	rematches       bool
	seed            uint64
}

// winner says who wins a game that is not drawn.
type winner uint8

const (
	mostlyBetterSeed winner = iota // in two games of three
	betterSeed
	firstPlayer
)

// begin returns the event before round 1.
func (w workload) begin(tb testing.TB, rng *rand.Rand) *swiss.Event {
	players := numbered(w.players)
	for i := range players {
		if rng.IntN(100) < w.club {
			players[i].Groups = []string{"large"}
		} else if w.clubs > 0 {
			players[i].Groups = []string{strconv.Itoa(rng.IntN(w.clubs))}
		}
	}
	rules := swiss.Rules{
		Rounds: w.rounds, Seed: w.seed, Pairer: w.pairer,
		Baku: w.accelerated, SeparateGroups: w.separate, Rematches: w.rematches,
	}
	if w.threePoints && !w.accelerated {
		rules.Scoring = swiss.Scoring{Win: 300, Draw: 100}
	}
	if w.noColours {
		rules.Colours = swiss.NoColours
	}
	if w.prizes > 0 {
		rules.Gibson = swiss.Gibson{Prizes: w.prizes, Places: w.prizes, Exact: w.exact}
	}
	if w.exact {
		rules.TieBreaks = swiss.FIDE().TieBreaks
	}
	for range w.bans * w.players / 100 {
		a := rng.IntN(w.players)
		b := (a + 1 + rng.IntN(w.players-1)) % w.players
		rules.Forbidden = append(rules.Forbidden, swiss.Ban{Players: []swiss.ID{players[a].ID, players[b].ID}})
	}
	ev, err := swiss.New(rules, players)
	ok(tb, err)
	for _, p := range players {
		if points := rng.IntN(max(1, w.scores)); points > 0 {
			ok(tb, ev.Adjust(swiss.Adjustment{Player: p.ID, Points: swiss.Points(points)}))
		}
	}
	return ev
}

// finishRound starts a draft, reports it, and lets players come and go.
func (w workload) finishRound(tb testing.TB, ev *swiss.Event, d swiss.Draft, rng *rand.Rand) {
	ok(tb, ev.Start(d))
	list := make([]swiss.Result, len(d.Pairs))
	for i, p := range d.Pairs {
		a, _ := strconv.Atoi(string(p.First))
		b, _ := strconv.Atoi(string(p.Second))
		winner, loser := p.First, p.Second
		upset := rng.IntN(3) == 0 && w.winner == mostlyBetterSeed
		if upset == (a < b) && w.winner != firstPlayer {
			winner, loser = loser, winner
		}
		switch {
		case rng.IntN(100) < w.forfeits:
			list[i] = swiss.WinByForfeit(winner, loser)
		case rng.IntN(100) < w.draws:
			list[i] = swiss.Draw(winner, loser)
		default:
			list[i] = swiss.Win(winner, loser)
		}
	}
	ok(tb, ev.Report(d.Round, list...))
	if w.moves > 0 && d.Round < w.rounds {
		w.comeAndGo(tb, ev, rng)
	}
}

// comeAndGo mostly grants byes. For each player who leaves, another enters.
func (w workload) comeAndGo(tb testing.TB, ev *swiss.Event, rng *rand.Rand) {
	players := ev.Players()
	entered := len(players)
	for _, p := range players {
		switch {
		case rng.IntN(100) >= w.moves || !ev.Active(p.ID):
		case rng.IntN(4) > 0:
			ok(tb, ev.GrantBye(ev.Round()+1, p.ID, swiss.HalfBye))
		default:
			entered++
			ok(tb, ev.Withdraw(p.ID))
			ok(tb, ev.Enter(swiss.Player{ID: swiss.ID(strconv.Itoa(entered)), Rating: p.Rating}))
		}
	}
}

// before returns the event as it stands before a round.
func (w workload) before(tb testing.TB, round int) *swiss.Event {
	rng := rand.New(rand.NewPCG(w.seed, 0))
	ev := w.begin(tb, rng)
	for range round - 1 {
		w.finishRound(tb, ev, pair(tb, ev), rng)
	}
	return ev
}
