package sim

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"pgregory.net/rapid"
)

// ranksOf returns shared ranks and mid-ranks, the lowest value first.
func ranksOf(values []int) (shared []int, mid []float64) {
	for _, v := range values {
		below, level := 0, 0
		for _, w := range values {
			if w < v {
				below++
			} else if w == v {
				level++
			}
		}
		shared, mid = append(shared, below+1), append(mid, float64(below)+float64(level+1)/2)
	}
	return shared, mid
}

func pearson(x, y []float64) float64 {
	mx, sx := moments(x)
	my, sy := moments(y)
	sum := 0.0
	for i := range x {
		sum += (x[i] - mx) * (y[i] - my)
	}
	return sum / float64(len(x)) / sx / sy
}

// everyLot calls visit with each order in which lots could put those who share a place.
func everyLot(finish []finisher, from int, visit func()) {
	if from == len(finish) {
		visit()
	}
	for i := from; i < len(finish) && finish[i].rank == finish[from].rank; i++ {
		finish[from], finish[i] = finish[i], finish[from]
		everyLot(finish, from+1, visit)
		finish[from], finish[i] = finish[i], finish[from]
	}
}

func TestOrderMeasuresAgreeWithTheirDefinitions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 7).Draw(t, "players")
		k, values := rapid.IntRange(1, n).Draw(t, "k"), rapid.SliceOfN(rapid.IntRange(0, 5), n, n)
		places, midPlaces := ranksOf(slices.Sorted(slices.Values(values.Draw(t, "places"))))
		truth, midTruth := ranksOf(values.Draw(t, "truth"))
		trial := new(Trial)
		var agreement, byPlace, byTruth float64
		for i := range n {
			trial.finish = append(trial.finish, finisher{places[i], truth[i]})
			for j := range i {
				x, y := float64(cmp.Compare(places[i], places[j])), float64(cmp.Compare(truth[i], truth[j]))
				agreement, byPlace, byTruth = agreement+x*y, byPlace+x*x, byTruth+y*y
			}
		}
		trial.pairs = countPairs(trial.finish)
		var lots, inversions, share, all float64
		everyLot(trial.finish, 0, func() {
			found := 0
			for i, f := range trial.finish {
				if i < k && f.trueRank <= k {
					found++
				}
				for _, ahead := range trial.finish[:i] {
					inversions += float64(max(cmp.Compare(ahead.trueRank, f.trueRank), 0))
				}
			}
			lots, share, all = lots+1, share+float64(found)/float64(k), all+float64(found/k)
		})
		for m, want := range map[Measure]float64{
			Kendall: agreement / math.Sqrt(byPlace*byTruth), Spearman: pearson(midPlaces, midTruth),
			Inversions: inversions / lots, Top{K: k}: share / lots, Top{K: k, All: true}: all / lots,
		} {
			got, defined := m.Value(trial)
			if equal(t, defined, m != Kendall && m != Spearman || byPlace*byTruth > 0); defined {
				near(t, m.Name(), got, want, 1e-9)
			}
		}
	})
}

// club is three rounds of five players, worked out by hand in the test below.
func club() *swiss.Event {
	game := func(round int, r swiss.Result) swiss.Game { return swiss.Game{Round: round, Result: r} }
	rules := fide(3)
	rules.TieBreaks = rules.TieBreaks[1:2]
	return must(swiss.FromRecord(swiss.Record{
		Rules:   rules,
		Players: []swiss.Player{{ID: "a", Rating: 2000}, {ID: "b", Rating: 1900}, {ID: "c", Rating: 1800}, {ID: "d", Rating: 1700}, {ID: "e"}},
		Games: []swiss.Game{
			game(1, swiss.Win("a", "c")), game(1, swiss.Win("d", "b")),
			game(2, swiss.Win("a", "d")), game(2, swiss.Win("c", "e")),
			game(3, swiss.Draw("a", "c")), game(3, swiss.WinByForfeit("b", "e")),
		},
		Byes:        []swiss.Bye{{Round: 1, Player: "e"}, {Round: 2, Player: "b"}, {Round: 3, Player: "d", Kind: swiss.ZeroBye}},
		Adjustments: []swiss.Adjustment{{Round: 2, Player: "e", Points: -swiss.HalfPoint}, {Round: 3, Player: "d", Points: swiss.Point / 4}},
	}))
}

func valuesOf(readings []Reading) map[string]float64 {
	values := map[string]float64{}
	for _, r := range readings {
		if r.Defined {
			values[r.Measure] = r.Value
		}
	}
	return values
}

func TestAuditOfAnEventWorkedByHand(t *testing.T) {
	trial := must(Audit(t.Context(), club(), nil))
	equal(t, valuesOf(must(trial.Measure())), map[string]float64{
		// a 2½, b 2, c 1½, d 1¼ and the unrated e ½.
		"kendall": 1, "spearman": 1, "inversions": 0, "strongest-wins": 1, "top/2": 1, "unbroken-ties": 0,
		"floats":         3,   // c-e, a-c again, and b-e after the adjustment
		"side-imbalance": 1.2, // a +3, b -1, c -1, d 0, e -1
		"byes":           2, "rematches": 1, "dead-ends": 0,
		"schedule/1-1": 1766.66666667, "schedule/2-2": 1700, "schedule/3-3": 2000, "schedule/4-5": 1900,
		"decided-by/PTS": 1, "decided-by/BH": 0,
	})
	trial = must(Audit(t.Context(), club(), map[ID]float64{"a": -1, "b": 2, "e": 0}))
	equal(t, valuesOf(must(trial.Measure(Inversions, StrongestWins, Top{}, Top{K: 4}, Schedule{From: 4}, Schedule{From: 6}, DecidedBy{TieBreak: "SB"}))),
		map[string]float64{"inversions": 2, "strongest-wins": 0, "schedule/4": 0.5})
}

func TestAuditRefusals(t *testing.T) {
	_, err := Audit(t.Context(), club(), map[ID]float64{"a": math.NaN(), "b": 1, "z": 1})
	equal(t, placesOf(err), []string{"invalid ", "unknown-player "})
	_, err = Audit(t.Context(), nil, nil)
	equal(t, errors.Is(err, ErrInvalid), true)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = Audit(ctx, must(swiss.New(fide(1), swiss.Players("a", "b"))), nil)
	equal(t, errors.Is(err, context.Canceled), true)
	_, err = new(Trial).Measure(nil, Top{K: -1}, Statistic(99), Byes, Byes)
	equal(t, placesOf(err), []string{"invalid Measures[0]", "invalid Measures[1]", "invalid Measures[2]", "invalid Measures[4]"})
}

func TestZeroValuesHaveNoFigures(t *testing.T) {
	for _, trial := range []*Trial{{}, must(Audit(t.Context(), new(swiss.Event), nil))} {
		equal(t, valuesOf(must(trial.Measure())), map[string]float64{})
		equal(t, trial.Event().Round(), 0)
	}
	equal(t, jsonOf(new(Result).Summary()), `{"events":0,"formats":[],"measures":[],"means":[],"differences":[]}`)
}

func TestAuditAndSeparationAgreeWithTheSimulation(t *testing.T) {
	s := mixed(25)
	for event := 1; event <= s.Events; event++ {
		for _, f := range s.Formats {
			trial := must(s.Replay(t.Context(), event, f.Name))
			strengths := map[ID]float64{}
			for _, e := range trial.Entrants() {
				strengths[e.ID] = e.Strength
			}
			loaded := must(swiss.Load([]byte(jsonOf(trial.Event()))))
			audited := must(Audit(t.Context(), loaded, strengths))
			equal(t, audited.Places(), trial.Places())
			measures := []Measure{Kendall, Spearman, Inversions, StrongestWins, Floats, SideImbalance, Byes, Rematches, UnbrokenTies, Top{}}
			equal(t, must(audited.Measure(measures...)), must(trial.Measure(measures...)))

			table, by := trial.Standings(), map[string]float64{}
			for i := range 4 {
				by[must(table.Separation(table.Rows[i].Player, table.Rows[i+1].Player)).By] += 0.25
			}
			for _, name := range append(namesOf(table.TieBreaks), points) {
				got, _ := DecidedBy{TieBreak: name, Places: 4}.Value(trial)
				equal(t, got, by[name])
			}
		}
	}
}

func TestMeasuresComeBackFromTheirNames(t *testing.T) {
	for _, m := range append(DefaultMeasures(30, swiss.FIDE().TieBreaks), Top{}, Top{All: true}, Top{K: 3, All: true}, Schedule{From: 2}, DecidedBy{"BH-C1", 1}) {
		equal(t, must(ParseMeasure(m.Name())), m)
	}
	for _, name := range []string{"", "tau", "top", "top/08", "top/-1", "top/8/any", "schedule/1-", "decided-by/BH/x", "decided-by/BH/1/2"} {
		if _, err := ParseMeasure(name); !errors.Is(err, ErrUnknownName) {
			t.Errorf("%q: %v", name, err)
		}
	}
	equal(t, SideImbalance.String(), "side-imbalance")
}
