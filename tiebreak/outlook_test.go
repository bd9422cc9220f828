package tiebreak_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/internal/seeded"
	tb "github.com/arbiter/arbiter/tiebreak"
)

// ending is one way in which a pending game can end, from its first player's side.
type ending struct {
	verdict          tb.Verdict
	scored, conceded int
	games            tb.Tally
}

func plainEndings(draws bool) []ending {
	if draws {
		return []ending{{verdict: tb.Win}, {verdict: tb.Draw}, {verdict: tb.Loss}}
	}
	return []ending{{verdict: tb.Win}, {verdict: tb.Loss}}
}

// mirrored returns the endings of a win and a draw, and a loss for each win.
func mirrored(endings []ending) []ending {
	for _, e := range endings {
		if e.verdict == tb.Win {
			endings = append(endings, ending{tb.Loss, e.conceded, e.scored, tb.Tally{Won: e.games.Lost, Lost: e.games.Won, Drawn: e.games.Drawn}})
		}
	}
	return endings
}

// enumerate ranks the crosstable after every way in which its games can end.
func enumerate(t failer, ct tb.Crosstable, list tb.List, endings []ending) map[tb.ID]tb.Outlook {
	type pending struct{ a, b *tb.Entry }
	var games []pending
	s, latest := sheet{ct}, map[tb.ID]*tb.Entry{}
	s.Players = slices.Clone(ct.Players)
	for i := range s.Players {
		s.Players[i].Rounds = slices.Clone(s.Players[i].Rounds)
	}
	for _, p := range s.Players {
		for r, e := range p.Rounds {
			if e.Outcome != tb.Pending {
				continue
			}
			if latest[p.ID] = &p.Rounds[r]; p.ID < e.Opponent {
				games = append(games, pending{&p.Rounds[r], &s.player(e.Opponent).Rounds[r]})
			}
		}
	}
	all := map[tb.ID]tb.Outlook{}
	var play func(games []pending)
	play = func(games []pending) {
		if len(games) == 0 {
			widen(all, rank(t, s.Crosstable, list...), latest)
			return
		}
		a, b := games[0].a, games[0].b
		for _, e := range endings {
			a.Outcome, a.Verdict, a.Points = tb.Played, e.verdict, worth(ct.Scoring, e.verdict)
			b.Outcome, b.Verdict, b.Points = tb.Played, tb.Win-e.verdict, worth(ct.Scoring, tb.Win-e.verdict)
			a.Scored, a.Conceded, b.Scored, b.Conceded = e.scored, e.conceded, e.conceded, e.scored
			a.Games, b.Games = e.games, tb.Tally{Won: e.games.Lost, Lost: e.games.Won, Drawn: e.games.Drawn}
			play(games[1:])
		}
	}
	play(games)
	return all
}

func widen(all map[tb.ID]tb.Outlook, s tb.Standings, games map[tb.ID]*tb.Entry) {
	for at, row := range s.Rows {
		last := at
		for last+1 < len(s.Rows) && s.Rows[last+1].Rank == row.Rank {
			last++
		}
		o := all[row.Player]
		reaches := []*tb.Reach{&o.Reach}
		if e := games[row.Player]; e != nil {
			reaches = append(reaches, [...]*tb.Reach{tb.Loss: &o.Loss, tb.Draw: &o.Draw, tb.Win: &o.Win}[e.Verdict])
		}
		for _, r := range reaches {
			if r.Best == 0 {
				r.Best = row.Rank
			}
			*r = tb.Reach{Best: min(r.Best, row.Rank), Worst: max(r.Worst, last+1), Exact: true}
		}
		all[row.Player] = o
	}
}

func outlooks(t failer, ct tb.Crosstable, list tb.List, q tb.Query) []tb.Outlook {
	t.Helper()
	all, err := tb.Outlooks(ct, list, q)
	if err != nil {
		t.Fatalf("Outlooks: %v", err)
	}
	return all
}

// checkOutlooks fails on a false claim, and returns how many answers are bounds.
func checkOutlooks(t failer, got []tb.Outlook, want map[tb.ID]tb.Outlook, places int) (bounds int) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%d outlooks, want %d", len(got), len(want))
	}
	if places == 0 {
		places = len(got)
	}
	for _, o := range got {
		w := want[o.Player]
		for _, pair := range [][2]tb.Reach{{o.Reach, w.Reach}, {o.Win, w.Win}, {o.Draw, w.Draw}, {o.Loss, w.Loss}} {
			g, w := pair[0], pair[1]
			sound := g.Best <= w.Best && g.Worst >= w.Worst && (g.Best == 0) == (w.Best == 0)
			equal := min(g.Best, places+1) == min(w.Best, places+1) && min(g.Worst, places+1) == min(w.Worst, places+1)
			if !sound || g.Exact && !equal {
				t.Fatalf("for %d places: got %+v\nenumeration: %+v", places, o, want[o.Player])
			}
			if g.Exact != w.Exact {
				bounds++
			}
		}
	}
	return bounds
}

// checkDecided is checkOutlooks for Decisions.
func checkDecided(t failer, ct tb.Crosstable, list tb.List, q tb.Query, want map[tb.ID]tb.Outlook) (open int) {
	t.Helper()
	decisions, err := tb.Decisions(ct, list, q)
	if err != nil {
		t.Fatalf("%v", err)
	}
	for _, got := range decisions {
		w, right := want[got.Player], tb.Decision{Player: got.Player, Exact: got.Exact}
		switch {
		case !got.Exact:
			open++
		case q.Places > 0 && w.Best > q.Places:
			right.Out = true
		case w.Best == w.Worst:
			right.Place = w.Best
		}
		if got != right {
			t.Fatalf("for %d places: got %+v\nenumeration: %+v", q.Places, got, w)
		}
	}
	return open
}

// checkBoth checks both kinds of query against enumeration, and returns how many
// answers are bounds.
func checkBoth(t failer, ct tb.Crosstable, list tb.List, q tb.Query, endings []ending) (bounds int) {
	t.Helper()
	want := enumerate(t, ct, list, endings)
	return checkOutlooks(t, outlooks(t, ct, list, q), want, q.Places) + checkDecided(t, ct, list, q, want)
}

// lastRound draws a small event with every kind of round, of which the last is
// under way. record gives a played game its scores, if any.
func lastRound(t *rapid.T, players, open int, record func(random *seeded.Stream, v tb.Verdict) ending) tb.Crosstable {
	s := sheet{tb.Crosstable{
		Scoring:    rapid.SampledFrom([]tb.Scoring{chess, cards, {Win: 300, Draw: 200, Loss: 100}}).Draw(t, "scoring"),
		RoundRobin: rapid.IntRange(0, 7).Draw(t, "schedule") == 7,
		Seed:       rapid.Uint64().Draw(t, "seed"),
	}}
	random := seeded.New(s.Seed, "test", 0)
	ids, rounds := make([]tb.ID, players-random.IntN(players-2)/2), 1+random.IntN(5)
	for i := range ids {
		ids[i] = tb.ID(rune('A' + i))
		p := s.player(ids[i])
		p.Rating, p.Disqualified = 1000+100*random.IntN(4), random.IntN(30) == 0
		if random.IntN(30) == 0 {
			p.Adjustments = []tb.Adjustment{{Round: random.IntN(rounds + 1), Points: -tb.Point}}
		}
	}
	signs := []string{"><", "><><=", "><><><><==+-#x"}[random.IntN(3)]
	for round := 1; round <= rounds; round++ {
		seeded.Shuffle(&random, ids)
		for rest := ids; len(rest) > 0; rest = rest[1:] {
			if len(rest) == 1 || len(signs) > 5 && random.IntN(7) == 0 {
				s.set(rest[0], round, byes[[]string{"bye", "full", "half", "zero", "penalty", "out", "late"}[random.IntN(7)]])
				continue
			}
			sign := signs[random.IntN(len(signs))]
			if round == rounds && open > 0 {
				sign, open = '?', open-1
			}
			s.game(round, rest[0], rest[1], sign)
			if a, b := &s.player(rest[0]).Rounds[round-1], &s.player(rest[1]).Rounds[round-1]; record != nil && a.Outcome == tb.Played {
				if a.Verdict == tb.Loss {
					a, b = b, a
				}
				e := record(&random, a.Verdict)
				a.Scored, a.Conceded, b.Scored, b.Conceded = e.scored, e.conceded, e.conceded, e.scored
				a.Games, b.Games = e.games, tb.Tally{Won: e.games.Lost, Lost: e.games.Won, Drawn: e.games.Drawn}
			}
			rest = rest[1:]
		}
	}
	return s.Crosstable
}

// verdictOnly is tie-breaks, with their options, that no game score changes.
var verdictOnly = []string{
	"BH", "BH-C1", "BH-C2", "BH-M1", "BH-C1-2024", "BH-C1-SP", "BH-FACE", "BH-P", "BH-NOADJ", "FB", "FB-C1",
	"SB", "SB-C1", "SB-SP", "SB-P", "AOB", "AOB-F", "KS", "DE", "DE-P", "DE-TWO", "LOT", "PS", "PS-C1", "TPN", "TPN-R",
	"WIN", "WON", "BPG", "BWG", "REP", "STD", "ARO", "ARO-C1", "TPR", "PTP", "APRO", "RTNG", "RTNG-R",
	"WL", "OWL", "OOWL", "OWL-B2", "OOWL-B-3", "OWL-NOFF", "OWL-NOBYE-ABS-NODL", "LRS", "MW", "MW-R1", "OMW", "OOMW", "OMW-NOFF",
	"OMW-R1", "OOMW-R2-TRUNC", "OMW-R12", "GW", "OGW", "OOGW", "WP", "OWP", "OOWP", "KONAMI",
}

func anyList(t *rapid.T, names []string) tb.List {
	random := seeded.New(rapid.Uint64().Draw(t, "list"), "test", 0)
	var list tb.List
	for range random.IntN(5) {
		if next := parse(t, names[random.IntN(len(names))])[0]; !slices.Contains(list, next) {
			list = append(list, next)
		}
	}
	t.Logf("tie-breaks %v", list)
	return list
}

func TestOutlooksEqualEnumeration(t *testing.T) {
	presets := map[string]string{
		"FIDE": "BH-C1,BH,SB", "FISC": "BH-C2,SB", "UDE": tb.UDE().String(), "Magic": tb.Magic().String(),
		"Pokemon": tb.Pokemon().String(), "Konami": tb.Konami().String(), "any": "", "any other": "",
	}
	events := 3 // for each check
	if testing.Short() {
		events = 1
	}
	for name, names := range presets {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			for range events {
				ct, list := lastRound(t, 10, 4, nil), anyList(t, verdictOnly)
				if names != "" {
					list = parse(t, names)
				}
				q := tb.Query{Places: rapid.IntRange(0, 5).Draw(t, "places"), NoDraws: rapid.IntRange(0, 5).Draw(t, "draws") == 5}
				if checkBoth(t, ct, list, q, plainEndings(!q.NoDraws)) > 0 {
					t.Fatalf("only a bound under %v: %+v", list, outlooks(t, ct, list, q))
				}
			}
		}))
	}
}

// Here the search is deep enough to jump back over games.
func TestOutlooksOfSixteenEqualEnumeration(t *testing.T) {
	lists := []tb.List{parse(t, "BH-C1,BH,SB"), parse(t, "DE,BH-C2,SB"), tb.UDE(), tb.Magic(), tb.Pokemon(), tb.Konami()}
	if testing.Short() {
		lists = lists[2:3]
	}
	for seed, list := range lists {
		ct := swissEvent(16, 4, uint64(seed), false)
		if checkBoth(t, ct, list, tb.Query{}, plainEndings(true)) > 0 {
			t.Errorf("only a bound under %v", list)
		}
	}
}

// After many rounds most shares can never be cut, and the search sets those apart.
func TestOutlooksWithCutsInALongEventEqualEnumeration(t *testing.T) {
	lists := []string{"BH-C1,BH,SB", "BH-C2,SB", "BH-C3", "BH-M1", "BH-M2", "BH-H1", "BH-C2-H1", "BH-C1-SP", "FB-C2", "BH-C20"}
	events := 100
	if testing.Short() {
		events = 20
	}
	for seed := range events {
		const rounds = 12
		s, random := sheet{swissEvent(10, rounds, uint64(seed), false)}, seeded.New(uint64(seed), "byes", 0)
		for range seed % 7 { // voluntary unplayed rounds are cut first, whatever they are worth
			p, round := s.Players[random.IntN(len(s.Players))], 1+random.IntN(rounds-1)
			if opponent := p.Rounds[round-1].Opponent; opponent != "" {
				s.set(p.ID, round, byes["half"])
				s.set(opponent, round, byes["bye"])
			}
		}
		list := parse(t, lists[seed%len(lists)])
		if checkBoth(t, s.Crosstable, list, tb.Query{}, plainEndings(true)) > 0 {
			t.Errorf("seed %d: only a bound under %v", seed, list)
		}
	}
}

func TestOutlooksAllowAnyScores(t *testing.T) {
	// Spreads so far are within ±4, and totals within 0 to 8. Each margin up to
	// the largest gap is tried, and two that dwarf them, one of which dwarfs the
	// other. So are a low-scoring and a high-scoring game.
	var endings []ending
	for _, base := range []int{-1000, 1000} {
		endings = append(endings, ending{tb.Draw, base, base, tb.Tally{}})
		for _, margin := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 100} {
			endings = append(endings, ending{tb.Win, base + margin, base, tb.Tally{}})
		}
	}
	record := func(random *seeded.Stream, v tb.Verdict) ending {
		base := random.IntN(2)
		return ending{v, base + random.IntN(2)*int(v-tb.Draw), base, tb.Tally{}}
	}
	rapid.Check(t, func(t *rapid.T) {
		if testing.Short() && rapid.IntRange(0, 9).Draw(t, "skip") < 9 {
			return
		}
		ct := lastRound(t, 6, 2, record)
		list := parse(t, rapid.SampledFrom([]string{"SPREAD", "BH-C1,SB,SPREAD,TOTAL", "TOTAL,SPREAD", "SPREAD,BH,LOT", "SPREAD,TOTAL"}).Draw(t, "list"))
		if checkBoth(t, ct, list, tb.Query{}, mirrored(endings)) > 0 {
			t.Fatalf("only a bound")
		}
	})
}

func TestOutlooksAllowAnyGamesInAMatch(t *testing.T) {
	var endings []ending
	for drawn := range uint8(4) {
		for _, games := range [][2]uint8{{2, 0}, {2, 1}, {1, 0}, {1, 1}, {0, 0}} {
			verdict := tb.Win
			if games[0] == games[1] {
				verdict = tb.Draw
			}
			endings = append(endings, ending{verdict: verdict, games: tb.Tally{Won: games[0], Lost: games[1], Drawn: drawn}})
		}
	}
	record := func(random *seeded.Stream, v tb.Verdict) ending {
		if v == tb.Draw {
			return endings[3]
		}
		return endings[random.IntN(3)]
	}
	rapid.Check(t, func(t *rapid.T) {
		if testing.Short() && rapid.IntRange(0, 9).Draw(t, "skip") < 9 {
			return
		}
		ct, endings := lastRound(t, 6, 2, record), mirrored(slices.Clone(endings))
		q := tb.Query{BestOf: uint8(rapid.IntRange(0, 3).Draw(t, "bestOf"))}
		recorded := slices.ContainsFunc(ct.Players, func(p tb.Player) bool {
			return slices.ContainsFunc(p.Rounds, func(e tb.Entry) bool { return e.Games != tb.Tally{} })
		})
		if q.BestOf > 0 {
			endings = slices.DeleteFunc(endings, func(e ending) bool { return e.games.Won+e.games.Lost > q.BestOf })
		} else if !recorded {
			endings = plainEndings(true)
		}
		list := parse(t, rapid.SampledFrom([]string{tb.Magic().String(), "GW,OGW", "OGW,DE", "GW,DE,LOT"}).Draw(t, "list"))
		if checkBoth(t, ct, list, q, endings) > 0 {
			t.Fatalf("only a bound")
		}
	})
}

// lastResult is a tie-break that the search knows nothing of.
type lastResult struct{ unhashable []int }

func (lastResult) Name() string { return "LAST" }

func (lastResult) Value(s tb.Subject) (v tb.Value) {
	for _, e := range s.Rounds() {
		v = e.Points.Value()
	}
	return v
}

func TestOutlooksThatAreBoundsAreSound(t *testing.T) {
	for name, hinder := range map[string]func(*rapid.T, *tb.Crosstable, *tb.List, *tb.Query){
		"a custom tie-break": func(t *rapid.T, _ *tb.Crosstable, list *tb.List, _ *tb.Query) {
			*list = slices.Insert(*list, rapid.IntRange(0, len(*list)).Draw(t, "at"), tb.TieBreak(lastResult{[]int{}}))
		},
		"few steps": func(t *rapid.T, _ *tb.Crosstable, _ *tb.List, q *tb.Query) {
			q.Steps = rapid.IntRange(1, 3000).Draw(t, "steps")
		},
		"an adjourned game": func(_ *rapid.T, ct *tb.Crosstable, _ *tb.List, _ *tb.Query) {
			if s, e := (sheet{*ct}), ct.Players[0].Rounds; len(e) > 1 && e[0].Opponent != "" && e[len(e)-1].Outcome == tb.Pending &&
				s.player(e[0].Opponent).Rounds[len(e)-1].Outcome == tb.Pending {
				s.game(1, "A", e[0].Opponent, '?')
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			bounds := 0
			rapid.Check(t, func(t *rapid.T) {
				ct, list, q := lastRound(t, 8, 3, nil), anyList(t, verdictOnly), tb.Query{Places: rapid.IntRange(0, 4).Draw(t, "places")}
				hinder(t, &ct, &list, &q)
				want := enumerate(t, ct, list, plainEndings(true))
				bounds += checkOutlooks(t, outlooks(t, ct, list, q), want, q.Places)
				checkDecided(t, ct, list, q, want)
			})
			if bounds == 0 {
				t.Errorf("no answer was a bound")
			}
		})
	}
}

func TestSwingBoundsTheSpread(t *testing.T) {
	ct := event(chess, "A>B C>D", "A>C B>D", "A?D B?C")
	a, b := &ct.Players[0].Rounds[0], &ct.Players[1].Rounds[0]
	a.Scored, b.Conceded = 300, 300 // A leads C by 300
	for swing, worst := range map[int]int{0: 2, 299: 1, 300: 2} {
		if got := outlooks(t, ct, tb.List{tb.Spread}, tb.Query{Swing: swing})[0]; got.Worst != worst || !got.Exact {
			t.Errorf("with a swing of %d: %+v, want %d at worst", swing, got, worst)
		}
	}
}

func TestLaterRoundsGiveABoundOnPoints(t *testing.T) {
	ct := event(chess, "A>B C>D", "A>C B=D", "A>D B?C")
	got := outlooks(t, ct, parse(t, "BH"), tb.Query{Players: []tb.ID{"A"}, Later: func(tb.ID) (_, _ tb.Points) { return 0, tb.Point }})
	if diff := cmp.Diff([]tb.Outlook{{Player: "A", Reach: tb.Reach{Best: 1, Worst: 2}}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestOutlooksRefuseABadQuery(t *testing.T) {
	ct := event(chess, "A?B C:bye")
	ct.Players[2].Disqualified = true
	for _, c := range []struct {
		q    tb.Query
		want tb.Code
	}{
		{tb.Query{Places: -1}, tb.ErrInvalid},
		{tb.Query{Swing: -1}, tb.ErrInvalid},
		{tb.Query{Steps: -1}, tb.ErrInvalid},
		{tb.Query{Players: []tb.ID{"Z"}}, tb.ErrUnknownPlayer},
		{tb.Query{Players: []tb.ID{"C"}}, tb.ErrUnknownPlayer},
		{tb.Query{Later: func(tb.ID) (_, _ tb.Points) { return 1, 0 }}, tb.ErrInvalid},
		{tb.Query{Worth: func(tb.ID, int) tb.Scoring { return tb.Scoring{Win: 1 << 40} }}, tb.ErrLimit},
	} {
		if _, err := tb.Outlooks(ct, nil, c.q); !errors.Is(err, c.want) {
			t.Errorf("%+v: got %v, want %v", c.q, err, c.want)
		}
	}
}

// swissEvent returns an even field paired at random within score groups, with
// one match in twenty drawn and the last round pending.
func swissEvent(players, rounds int, seed uint64, bestOfThree bool) tb.Crosstable {
	ct := tb.Crosstable{Players: make([]tb.Player, players), Scoring: cards, Seed: seed}
	random, order, points := seeded.New(seed, "test", 0), make([]*tb.Player, players), map[tb.ID]tb.Points{}
	for i := range order {
		ct.Players[i].ID = tb.ID(fmt.Sprint("p", i))
		order[i] = &ct.Players[i]
	}
	for round := 1; round <= rounds; round++ {
		seeded.Shuffle(&random, order)
		slices.SortStableFunc(order, func(a, b *tb.Player) int { return int(points[b.ID] - points[a.ID]) })
		for i := 0; i < players; i += 2 {
			a := order[i]
			fresh := slices.IndexFunc(order[i+1:], func(b *tb.Player) bool {
				return !slices.ContainsFunc(a.Rounds, func(e tb.Entry) bool { return e.Opponent == b.ID })
			})
			order[i+1], order[i+1+max(fresh, 0)] = order[i+1+max(fresh, 0)], order[i+1]
			b := order[i+1]
			won := tb.Entry{Opponent: b.ID, Outcome: tb.Played, Verdict: tb.Win, Games: tb.Tally{Won: 2, Lost: uint8(random.IntN(2))}}
			if random.IntN(20) == 0 {
				won.Verdict, won.Games = tb.Draw, tb.Tally{Won: 1, Lost: 1}
			}
			if !bestOfThree {
				won.Games = tb.Tally{}
			}
			lost := tb.Entry{Opponent: a.ID, Outcome: tb.Played, Verdict: tb.Win - won.Verdict, Games: tb.Tally{Won: won.Games.Lost, Lost: won.Games.Won}}
			won.Points, lost.Points = worth(cards, won.Verdict), worth(cards, lost.Verdict)
			if round == rounds {
				won, lost = tb.Entry{Opponent: b.ID, Outcome: tb.Pending}, tb.Entry{Opponent: a.ID, Outcome: tb.Pending}
			}
			a.Rounds, b.Rounds = append(a.Rounds, won), append(b.Rounds, lost)
			points[a.ID], points[b.ID] = points[a.ID]+won.Points, points[b.ID]+lost.Points
		}
	}
	return ct
}
