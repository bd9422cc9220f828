package forms_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/language"
	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/fisc/forms"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

var english = forms.Options{Language: language.English}

// club has every way in which a round can end, and one game still being played.
func club(t *testing.T) *swiss.Event {
	t.Helper()
	ev, err := swiss.FromRecord(swiss.Record{
		Rules: swiss.Rules{Name: "Club", TieBreaks: tiebreak.List{tiebreak.Spread}, Scoring: swiss.Scoring{ForfeitScore: 50}},
		Players: []swiss.Player{
			{ID: "a", Name: "Àlber"}, {ID: "b", Name: "bedoll"}, {ID: "c", Name: "Om"}, {ID: "d", Name: "Om"},
			{ID: "e"}, {ID: "f", Name: "Faig"}, {ID: "g", Name: "Ginebre"},
		},
		Games: []swiss.Game{
			{Round: 1, Result: swiss.Score("a", 412, "b", -8)},
			{Round: 1, Result: swiss.Score("c", 390, "d", 390)},
			{Round: 1, Result: swiss.WinByForfeit("e", "f")},
			{Round: 2, Result: swiss.WinByResignation("a", "e")},
			{Round: 2, Result: swiss.BothLose("c", "g")},
			{Round: 3, Table: 7, Result: swiss.NoResult("c", "a")},
			{Round: 3, Table: 2, Result: swiss.WinByAbandonment("b", "e")},
		},
		Byes: []swiss.Bye{
			{Round: 1, Player: "g"}, {Round: 2, Player: "f", Kind: swiss.PenaltyBye},
			{Round: 2, Player: "b", Kind: swiss.ZeroBye}, {Round: 2, Player: "d", Kind: swiss.HalfBye},
			{Round: 3, Player: "d"}, {Round: 3, Player: "g", Kind: swiss.Rest},
		},
		Moves:       []swiss.Move{{Round: 3, Player: "f", Kind: swiss.Withdrawal}},
		Adjustments: []swiss.Adjustment{{Round: 2, Player: "a", Points: -swiss.HalfPoint}},
	})
	must(t, err)
	return ev
}

func TestDOT3_4_3_1Lists(t *testing.T) {
	ev := club(t)
	unstarted, err := swiss.New(swiss.Rules{TieBreaks: tiebreak.List{tiebreak.AverageRating{}}}, swiss.Players("a"))
	must(t, err)
	game := func(master int, cards ...duplicate.Card) duplicate.Result {
		return duplicate.Result{Master: duplicate.Card{Turns: []int{master}}, Cards: cards}
	}
	card := func(id forms.ID, score int) duplicate.Card { return duplicate.Card{Player: id, Turns: []int{score}} }
	three := duplicate.Championship{Ranking: duplicate.Ranking{Criterion: duplicate.MeanPercentage, Drop: duplicate.DropWorst}, Games: []duplicate.Result{
		game(800, card("a", 800), card("b", 700)), game(900, card("a", 600), duplicate.Card{Player: "b", Total: 810}), game(1000, card("a", 905)),
	}}
	mean, err := three.Standings()
	must(t, err)
	one, err := duplicate.Championship{Games: three.Games[:1]}.Standings()
	must(t, err)

	for _, c := range []struct {
		reason  string
		form    forms.Form
		options forms.Options
		want    []string // the heading, then the table
	}{
		{"a finished round is the results, with decimal commas", forms.Pairings{Event: ev, Round: 1}, forms.Options{}, []string{
			"Resultats de la ronda 1", "Taula|Jugador/a|Resultat|Contrincant",
			"1|Àlber (0)|1 – 0 412 – −8|bedoll (0)",
			"2|Om (c) (0)|0,5 – 0,5 390 – 390|Om (d) (0)",
			"3|e (0)|1 – 0 50 – 0 incompareixença|Faig (0)",
			"–|Ginebre (0)|1|Bye",
		}},
		{"an adjustment of the round is not in the points before it", forms.Pairings{Event: ev, Round: 2}, english, []string{
			"Results of round 2", "Table|Player|Result|Opponent",
			"1|Àlber (1)|1 – 0 resignation|e (1)",
			"2|Om (c) (0.5)|0 – 0 double loss|Ginebre (1)",
			"–|bedoll (0)|0|Excused absence",
			"–|Om (d) (0.5)|0.5|Excused absence",
			"–|Faig (0)|0|Penalty bye",
		}},
		{"by name ignores case and accents, and takes each player's side", forms.Pairings{Event: ev, ByName: true}, english, []string{
			"Pairings of round 3", "Player|Table|Opponent|Result",
			"Àlber (1.5)|7|Om (c) (0.5)|",
			"bedoll (0)|2|e (1)|1 – 0 prolonged absence",
			"e (1)|2|bedoll (0)|0 – 1 prolonged absence",
			"Ginebre (1)|–|Rests|0",
			"Om (c) (0.5)|7|Àlber (1.5)|",
			"Om (d) (1)|–|Bye|1",
		}},
		{"an earlier round knows nothing of later ones", forms.Standings{Event: ev, Round: 1}, forms.Options{}, []string{
			"Classificació després de la ronda 1", "Pos.|Jugador/a|G–E–P|Punts|Dif.",
			"1|Àlber|1–0–0|1,0|+420", "2|e|1–0–0|1,0|+50", "3|Ginebre|1–0–0|1,0|0", "4|Om (c)|0–1–0|0,5|0",
			"4|Om (d)|0–1–0|0,5|0", "6|Faig|0–0–1|0,0|−50", "7|bedoll|0–0–1|0,0|−420",
		}},
		{"a missing result makes it provisional", forms.Standings{Event: ev}, english, []string{
			"Standings after round 3", "Provisional: results are missing", "Rank|Player|W–D–L|Points|Spread",
			"1|Om (d)|1–2–0|2.0|0", "2|Àlber|2–0–0|1.5|+420", "3|e|1–0–2|1.0|+50", "4|Ginebre|1–0–1|1.0|0",
			"5|bedoll|1–0–1|1.0|−420", "6|Om (c)|0–1–1|0.5|0", "7|Faig withdrawn|0–0–2|0.0|−50",
		}},
		{"before round 1 a mean is undefined", forms.Standings{Event: unstarted}, english, []string{
			"Standings", "Rank|Player|W–D–L|Points|ARO", "1|a|0–0–0|0|–",
		}},
		{"dropped and missed games", forms.DuplicateStandings{Standings: mean, Players: []forms.Player{{ID: "a", Name: "Auró"}}}, english, []string{
			"Duplicate standings", "Rank|Player|Mean %|Points|Tops|G1|G2|G3",
			"1|Auró|95.25|2305|1|800|(600)|905", "2|b|88.75|1510|–|700|810|(–)",
		}},
		{"one game needs no column of its own", forms.DuplicateStandings{Standings: one}, forms.Options{}, []string{
			"Classificació de la duplicada", "Pos.|Jugador/a|Diferencial|Punts|Mestres", "1|a|0|800|1", "2|b|100|700|0",
		}},
	} {
		for _, c.options.Projector = range []bool{false, true} {
			page := write(t, c.form, c.options)
			got := append(texts(page, `<h1>.*?</h1>|<strong>.*?</strong>`), rows(page)...)
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Errorf("%s, projector %t (-want +got):\n%s", c.reason, c.options.Projector, diff)
			}
		}
	}
}

func TestTieBreaksPastTheSixthAreNamed(t *testing.T) {
	page := write(t, forms.Standings{Event: event(t, 5, "SPREAD,BH-M1,SB,TOTAL,PS,WIN,DE,LOT")}, english)
	if got, want := rows(page)[0], "Rank|Player|W–D–L|Points|Spread|Buchholz M1|Berger|Scored|Progr.|WIN"; got != want {
		t.Errorf("the head is %q, want %q", got, want)
	}
	if !strings.Contains(page, "Further tie-breaks applied: DE,LOT.") {
		t.Error("the last two tie-breaks are not named")
	}
}

func TestDOT3_4_3ScreensHoldEveryRowOnceAndEvenly(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		n, most := rapid.IntRange(0, 60).Draw(rt, "rows"), rapid.IntRange(1, forms.MaxScreenRows).Draw(rt, "most")
		var form forms.DuplicateStandings
		for i := range n {
			form.Standings.Rows = append(form.Standings.Rows, duplicate.Row{Rank: i + 1, Player: forms.ID(fmt.Sprint("p", i))})
		}
		var got []string
		var sizes []int
		for _, screen := range strings.Split(write(t, form, forms.Options{Projector: true, ScreenRows: most}), "<section")[1:] {
			own := rows(screen)[1:]
			got, sizes = append(got, own...), append(sizes, len(own))
		}
		if want := rows(write(t, form, forms.Options{}))[1:]; len(got) != n || !slices.Equal(got, want) {
			rt.Fatalf("the screens have %q, and the paper %q", got, want)
		}
		if slices.Max(sizes) > most || slices.Max(sizes)-slices.Min(sizes) > 1 || (len(sizes)-1)*most >= max(n, 1) {
			rt.Fatalf("%d rows at %d a screen fall as %v", n, most, sizes)
		}
	})
}
