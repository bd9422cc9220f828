package forms_test

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/fisc/forms"
	"github.com/arbiter/arbiter/swiss"
)

func TestDOT5Sheets(t *testing.T) {
	two := []forms.Player{{ID: "a", Name: "Auró", Table: 4}, {ID: "b"}}
	const filled = `<b>.*?</b>|<p class="clamp who">.*?</p>`
	for _, c := range []struct {
		reason       string
		form         forms.Form
		pages, lines int
		want         string // the filled boxes, in order
	}{
		{"a blank game sheet", forms.GameSheets{}, 1, 25, "|||"},
		{"a blank one for a round", forms.GameSheets{Round: 4, Turns: 40}, 1, 40, "4|||"},
		{"one for each player, none for a bye", forms.GameSheets{Event: club(t), Turns: 3}, 4, 12,
			"3|2|bedoll|e|3|2|e|bedoll|3|7|Om (c)|Àlber|3|7|Àlber|Om (c)"},
		{"a blank tracking sheet", forms.TrackingSheets{}, 1, 30, "|"},
		{"one for each player", forms.TrackingSheets{Players: two, Turns: 22}, 2, 44, "Auró|4|b|"},
		{"blank slips have no numbers", forms.Slips{}, 1, 0, strings.Repeat("|", 29)},
		{"spares follow the last turn", forms.Slips{Players: two, Turns: 2}, 2, 0,
			"Auró|4|1|Auró|4|2|" + strings.Repeat("Auró|4||", 8) + "b||1|b||2" + strings.Repeat("|b||", 8)},
	} {
		page := write(t, c.form, forms.Options{Projector: true}) // which sheets ignore
		pages, lines := strings.Count(page, "<section"), len(texts(page, `<tr><th( class="side")?>\d+<`))
		if got := strings.Join(texts(page, filled), "|"); got != c.want || pages != c.pages || lines != c.lines {
			t.Errorf("%s: got %d pages, %d lines and %q\nwant %d, %d and %q", c.reason, pages, lines, got, c.pages, c.lines, c.want)
		}
	}
	page := write(t, forms.Slips{Players: two[1:], Hint: "Own hint"}, english)
	if boxes := texts(page, `<b>.*?</b>`); len(boxes) != 60 || boxes[21] != "11" || boxes[59] != "30" {
		t.Errorf("want slips 1 to 30 over three pages, got %q", boxes)
	}
	if strings.Count(page, "Own hint") != 30 || strings.Contains(page, "H8") {
		t.Error("the caller's hint does not replace ours")
	}
}

// everyForm returns each form with the text wherever a user's can stand.
func everyForm(t *testing.T, text string) []forms.Form {
	t.Helper()
	ev, err := swiss.FromRecord(swiss.Record{
		Players: []swiss.Player{{ID: "a", Name: text}, {ID: "b", Name: text + "2"}},
		Games:   []swiss.Game{{Round: 1, Result: swiss.Win("a", "b")}},
	})
	players := []forms.Player{{ID: "a", Name: text}}
	all := []forms.Form{
		forms.Slips{Game: text, Hint: text, Players: players, Turns: 1},
		forms.TrackingSheets{Game: text, Players: players, Turns: 1},
		forms.DuplicateStandings{Standings: duplicate.Standings{Rows: []duplicate.Row{{Player: "a"}, {Player: forms.ID(text)}}}, Players: players},
	}
	if err != nil { // an event refuses some names
		return all
	}
	return append(all, forms.GameSheets{Event: ev, Turns: 1}, forms.Pairings{Event: ev}, forms.Standings{Event: ev})
}

// Whatever the text, a form has the same tags as with a plain word.
func FuzzTextStaysText(f *testing.F) {
	for _, seed := range []string{markup, "</script><script>alert(1)</script>", "</title></style><!--", "{{.}}%d", "a\x00\xff\r\nb", "\u202eevil", strings.Repeat("é<", 400)} {
		f.Add(seed, false)
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, projector bool) {
		text = "x" + text
		plain := everyForm(t, "x")
		for i, form := range everyForm(t, text) {
			got := write(t, form, forms.Options{Title: text, Subtitle: text, Projector: projector})
			want := write(t, plain[i], forms.Options{Title: "x", Subtitle: "x", Projector: projector})
			if !utf8.ValidString(got) || !slices.Equal(tags.FindAllString(got, -1), tags.FindAllString(want, -1)) {
				t.Errorf("%T: %q changes the markup, or is not UTF-8", form, text)
			}
		}
	})
}

func TestDOT5EveryPageStandsAloneAndSaysItIsUnofficial(t *testing.T) {
	outside := regexp.MustCompile(`https?:|url\(|@import|src="|href="[^d]|ZgotmplZ|%!`)
	for lang, notice := range map[language.Tag]string{language.Catalan: "No és un model oficial", language.English: "Not an official FISC model"} {
		for _, projector := range []bool{false, true} {
			all := everyForm(t, markup)
			if len(all) != 6 {
				t.Fatal("the event refused the name")
			}
			for _, form := range all {
				page := write(t, form, forms.Options{Language: lang, Projector: projector, ScreenRows: 1})
				if found := outside.FindString(page); found != "" {
					t.Errorf("%T has %q", form, found)
				}
				for _, part := range regexp.MustCompile(`(?s)<section.*?</section>|<tfoot>.*`).FindAllString(page, -1) {
					if !strings.Contains(part, notice) {
						t.Errorf("%T in %v has a page without the notice", form, lang)
					}
				}
				if !strings.Contains(page, notice) || !strings.Contains(texts(page, `(?s)<body>.*`)[0], markup) {
					t.Errorf("%T in %v lacks the notice or the name as it was typed", form, lang)
				}
			}
		}
	}
}

func TestFaultsAreAllListedAndNothingIsWritten(t *testing.T) {
	ev := club(t)
	bad := []forms.Player{{ID: "a"}, {}, {ID: "a", Table: -1}}
	badPlayers := []string{"invalid Players[1]", "repeated-player Players[2]", "invalid Players[2].Table"}
	for _, c := range []struct {
		reason  string
		form    forms.Form
		options forms.Options
		want    []string
	}{
		{"no form", nil, forms.Options{}, []string{"invalid "}},
		{"a nil pointer to a form", (*forms.Slips)(nil), forms.Options{}, []string{"invalid "}},
		{"options and form together", forms.Pairings{}, forms.Options{ScreenRows: 41, ScreenSeconds: -1},
			[]string{"limit ScreenRows", "invalid ScreenSeconds", "invalid Event"}},
		{"no round yet", forms.Pairings{Event: new(swiss.Event)}, english, []string{"not-paired Round"}},
		{"a round to come", forms.Standings{Event: ev, Round: 4}, english, []string{"not-paired Round"}},
		{"a negative round", forms.GameSheets{Event: ev, Round: -1, Turns: 41}, english, []string{"invalid Round", "limit Turns"}},
		{"slips", forms.Slips{Players: bad, Turns: 226}, english, append([]string{"limit Turns"}, badPlayers...)},
		{"tracking sheets", forms.TrackingSheets{Players: bad}, english, badPlayers},
		{"too many pages", forms.Slips{Players: field(forms.MaxPages/3 + 1)}, english, []string{"limit "}},
		{"a table made by hand", forms.DuplicateStandings{Standings: duplicate.Standings{Criterion: 7, Masters: []int{1, 2}, Rows: []duplicate.Row{{}}}}, english,
			[]string{"invalid Standings.Criterion", "invalid Standings.Rows[0]"}},
	} {
		var out strings.Builder
		var faults forms.Faults
		errors.As(forms.Write(&out, c.form, c.options), &faults)
		var got []string
		for _, f := range faults {
			got = append(got, string(f.Code)+" "+f.Field)
		}
		if diff := cmp.Diff(c.want, got); diff != "" || out.Len() > 0 {
			t.Errorf("%s: wrote %d bytes; faults (-want +got):\n%s", c.reason, out.Len(), diff)
		}
	}
}

func TestAWritersErrorPassesThrough(t *testing.T) {
	r, w := io.Pipe()
	r.Close()
	if err := forms.Write(w, &forms.Slips{}, english); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func TestOptionsAsJSON(t *testing.T) {
	data, err := json.Marshal(forms.Options{Language: language.English, Projector: true})
	must(t, err)
	var back forms.Options
	must(t, json.Unmarshal(data, &back))
	must(t, back.Validate())
	if string(data) != `{"language":"en","projector":true}` || back.Language != language.English {
		t.Errorf("wrote %s and read %+v", data, back)
	}
}

func TestAnyLanguageTagGivesOneOfTheThreeLanguages(t *testing.T) {
	for tag, want := range map[string]string{"und": "ca", "ca": "ca", "ca-ES-valencia": "ca", "en-GB": "en", "es-AR": "es", "fr": "en"} {
		page := write(t, forms.Slips{}, forms.Options{Language: language.MustParse(tag)})
		if !strings.Contains(page, `lang="`+want+`"`) {
			t.Errorf("%s does not give %s", tag, want)
		}
	}
}

func BenchmarkStandings(b *testing.B) {
	form := forms.Standings{Event: event(b, 200, "SPREAD,BH-M1,SB")}
	for b.Loop() {
		must(b, forms.Write(io.Discard, form, forms.Options{}))
	}
}
