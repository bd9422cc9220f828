package groups

import (
	"context"
	"fmt"
	"testing"

	"github.com/arbiter/arbiter/internal/seeded"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// plan describes a simulated event.
type plan struct {
	players, rounds int
	style           Style
	sides           bool
	draws           int  // percent
	clubs           int  // avoided groups
	banned          bool // the clubs are bans
	inBlocks        bool // clubmates are seeded together
	rematches       bool
	seed            uint64
}

// event keeps a field up to date as its rounds are played.
type event struct {
	pairing.Field
	plan plan
	lots seeded.Stream
}

func newEvent(p plan) *event {
	e := &event{plan: p, lots: seeded.New(p.seed, "results", 0)}
	e.Field = pairing.Field{Players: make([]pairing.Player, p.players), Round: 1, Rounds: p.rounds, Seed: p.seed, Rematches: p.rematches}
	if p.sides {
		e.Initial = pairing.White
	}
	met, colours := make([]int32, p.players*p.rounds), make([]pairing.Colour, p.players*p.rounds)
	for i := range e.Players {
		player := &e.Players[i]
		player.Met, player.Colours = met[i*p.rounds:][:0:p.rounds], colours[i*p.rounds:][:0:p.rounds]
		if p.clubs == 0 {
			continue
		}
		player.Avoid = []int32{int32(e.lots.IntN(p.clubs))}
		if p.inBlocks {
			player.Avoid[0] = int32(int64(i) * int64(p.clubs) / int64(p.players))
		}
		if p.banned {
			player.Bans, player.Avoid = player.Avoid, nil
		}
	}
	return e
}

// record enters a game, in which first scores so many hundredths of a point.
func (e *event) record(first, second int32, points int64) {
	a, b := &e.Players[first], &e.Players[second]
	a.Downs, b.Downs = a.Downs+one(a.Score > b.Score), b.Downs+one(b.Score > a.Score)
	a.Score, b.Score = a.Score+points, b.Score+100-points
	a.Met, b.Met = append(a.Met, second), append(b.Met, first)
	if e.Initial != pairing.NoColour {
		a.Colours, b.Colours = append(a.Colours, pairing.White), append(b.Colours, pairing.Black)
	}
}

func (e *event) rest(i int32) {
	p := &e.Players[i]
	p.Score, p.Byes, p.ByeBarred = p.Score+100, p.Byes+1, true
}

// play enters results for a pairing; the better seed wins two in three.
func (e *event) play(res pairing.Result) {
	for _, game := range res.Pairs {
		points := int64(100 * count(e.lots.IntN(3) > 0 == (game.First < game.Second)))
		if e.lots.IntN(100) < e.plan.draws {
			points = 50
		}
		e.record(game.First, game.Second, points)
	}
	if res.Bye != pairing.Nobody {
		e.rest(res.Bye)
	}
	e.Round++
}

func (e *event) pair(tb testing.TB) pairing.Result {
	tb.Helper()
	res, err := Pair(context.Background(), &e.Field, e.plan.style)
	if err != nil {
		tb.Fatalf("round %d of %+v: %v", e.Round, e.plan, err)
	}
	return res
}

// snapshots plays an event and returns the field before each round.
func snapshots(tb testing.TB, p plan) (fields []*pairing.Field) {
	for e := newEvent(p); e.Round <= p.rounds; e.play(e.pair(tb)) {
		f := e.Field
		f.Players = append([]pairing.Player(nil), f.Players...)
		fields = append(fields, &f)
	}
	return fields
}

// BenchmarkRound gives the mean round of whole events.
func BenchmarkRound(b *testing.B) {
	for _, size := range []struct{ players, rounds, events int }{{32, 5, 200}, {1024, 10, 10}, {10_000, 10, 1}, {100_000, 10, 1}} {
		for _, kind := range []struct {
			name string
			plan plan
		}{
			{"random", plan{style: Random}},
			{"slide", plan{style: Slide}},
			{"random-sides-clubs-draws", plan{style: Random, sides: true, clubs: size.players / 8, draws: 10}},
			{"slide-sides-clubs-draws", plan{style: Slide, sides: true, clubs: size.players / 8, draws: 10}},
		} {
			b.Run(fmt.Sprintf("%d/%s", size.players, kind.name), func(b *testing.B) {
				var fields []*pairing.Field
				p := kind.plan
				for p.players, p.rounds = size.players, size.rounds; int(p.seed) < size.events; p.seed++ {
					fields = append(fields, snapshots(b, p)...)
				}
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					if _, err := Pair(context.Background(), fields[i%len(fields)], p.style); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
