package bracket_test

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss/bracket"
)

type drawing struct {
	Width  int `xml:"width,attr"`
	Height int `xml:"height,attr"`
	Rects  []struct {
		X      int `xml:"x,attr"`
		Y      int `xml:"y,attr"`
		Width  int `xml:"width,attr"`
		Height int `xml:"height,attr"`
	} `xml:"rect"`
	Texts  []string `xml:"text"`
	Names  []string `xml:"svg>text"`
	Titles []string `xml:"svg>title"`
}

func picture(t *testing.T, b *bracket.Bracket, names map[bracket.ID]string) (d drawing) {
	t.Helper()
	var svg strings.Builder
	must(t, b.WriteSVG(&svg, names), xml.Unmarshal([]byte(svg.String()), &d))
	return d
}

func TestThePictureHasABoxForEachMatchAndNoneOverlap(t *testing.T) {
	for _, rules := range everyRules {
		for _, players := range []int{1, 2, 3, 5, 8, 13, 33} {
			b := drawWith(t, players, rules)
			favouritesWin(t, b)
			d := picture(t, b, nil)
			boxes := d.Rects[1:] // the first is the background
			equal(t, len(boxes), len(decided(b)))
			for i, p := range boxes {
				if p.X < 0 || p.Y < 0 || p.X+p.Width > d.Width || p.Y+p.Height > d.Height {
					t.Errorf("%d players, %+v: %+v is outside the picture", players, rules, p)
				}
				for _, q := range boxes[:i] {
					if p.X < q.X+q.Width && q.X < p.X+p.Width && p.Y < q.Y+q.Height && q.Y < p.Y+p.Height {
						t.Errorf("%d players, %+v: %+v overlaps %+v", players, rules, p, q)
					}
				}
			}
		}
	}
	equal(t, len(picture(t, new(bracket.Bracket), nil).Rects), 1)
}

func TestThePictureShowsResultsAndWhatIsAwaited(t *testing.T) {
	b := drawWith(t, 6, double)
	scrabble := bracket.Win("5", "4")
	scrabble.Scores = [2]int{412, 377}
	must(t, b.Report(scrabble), b.Report(bracket.Win("6", "3").WithGames(9, 7, 0)), b.Withdraw("1"))
	texts := picture(t, b, nil).Texts
	for _, want := range []string{"Lower bracket", "412", "377", "9", "7", "FF", "W", "loser of 2.2", "winner of 2.2", "7.1 Reset, if needed"} {
		if !slices.Contains(texts, want) {
			t.Errorf("%q is not among %q", want, texts)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	markup, long := `</text><script>&"`, strings.Repeat("é", 40)
	d := picture(t, drawWith(t, 4, bracket.Rules{}), map[bracket.ID]string{"1": markup, "4": "a\x00\xffb", "2": long})
	equal(t, d.Titles, []string{markup, "a\ufffd\ufffdb", long, "3"})
	equal(t, d.Names, []string{markup, "a\ufffd\ufffdb", strings.Repeat("é", 27) + "…", "3"})
}

func TestAWritersErrorComesBack(t *testing.T) {
	r, w := io.Pipe()
	must(t, r.Close())
	equal(t, errors.Is(drawWith(t, 4, double).WriteSVG(w, nil), io.ErrClosedPipe), true)
}

func TestABlankNameIsTheIDAndALongScoreHasRoom(t *testing.T) {
	b := draw(t, 2, bracket.FirstPlace)
	first, second := b.Seeds()[0], b.Seeds()[1]
	var blank, unnamed strings.Builder
	must(t, b.WriteSVG(&blank, map[bracket.ID]string{first: " \t"}), b.WriteSVG(&unnamed, nil))
	equal(t, blank.String(), unnamed.String())

	narrow, r := picture(t, b, nil).Width, bracket.Win(first, second)
	r.Scores = [2]int{1234567, 0}
	must(t, b.Report(r))
	const digit = 9 // pixels; there was room for three
	equal(t, picture(t, b, nil).Width, narrow+4*digit)
}
