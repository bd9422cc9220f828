package main

import (
	"encoding/csv"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/workbook"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sheet"
)

// followGuide runs the calls of one section of the director's guide in a copy of its
// sample folder, and returns what each printed. After each call it lets the director
// type.
func followGuide(t *testing.T, section string, typeResults func()) (printed []outcome) {
	t.Helper()
	_, guide, _ := strings.Cut(strings.ReplaceAll(contentOf(t, "../../docs/guide-director.md"), "\r", ""), "\n## "+section+"\n")
	guide, _, _ = strings.Cut(guide, "\n## ")
	folder := t.TempDir()
	equal(t, os.CopyFS(folder, os.DirFS("testdata/guide")), nil)
	t.Chdir(folder)
	for _, block := range regexp.MustCompile("(?s)```(\\w+)\n(.*?)```").FindAllStringSubmatch(guide, -1) {
		if block[1] == "text" {
			equal(t, block[2], contentOf(t, "open.rules"))
			continue
		}
		for line := range strings.Lines(block[2]) {
			line, target, redirected := strings.Cut(strings.TrimSpace(line), " > ")
			got := call(t.Context(), strings.Fields(line)[1:]...)
			if t.Logf("%s\n%.3000s%s", line, got.out, got.messages); got.status != exitDone {
				t.Fatalf("status %d", got.status)
			}
			if redirected {
				put(t, target, got.out)
			}
			printed = append(printed, got)
			typeResults()
		}
	}
	return printed
}

func rowsOf(t *testing.T, text string) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	equal(t, err, nil)
	return rows
}

// typeScores fills in each game that has no result. One player wins every game, so
// as to clinch; another misses round 2; the rest is a scatter.
func typeScores(t *testing.T) {
	t.Helper()
	const round, first, second, score1, score2, result = 0, 1, 2, 3, 4, 5
	var typed strings.Builder
	for i, row := range rowsOf(t, contentOf(t, "games.csv")) {
		absent, leader := slices.Index(row, "gavina"), slices.Index(row, "castor")
		switch {
		case row[second] == "" || row[score1]+row[result] != "":
		case row[round] == "2" && absent > 0:
			row[result] = map[int]string{first: "-/+", second: "+/-"}[absent]
		default:
			row[score1], row[score2] = strconv.Itoa(330+i*37%140), strconv.Itoa(331+i*53%140)
			if leader > 0 {
				row[leader+2] = "500"
			}
		}
		typed.WriteString(strings.Join(row, ",") + "\n")
	}
	put(t, "games.csv", typed.String())
}

func mustContain(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in\n%.2000s", part, text)
		}
	}
}

func TestTheGuideToAChampionship(t *testing.T) {
	printed := followGuide(t, "A FISC championship", func() { typeScores(t) })
	var rounds []string
	for _, p := range printed {
		if strings.HasPrefix(p.out, "Campionat del Bosc. Round ") {
			rounds = append(rounds, p.out)
		}
	}
	equal(t, len(rounds), 10)
	equal(t, rounds[7], rounds[6])
	mustContain(t, rounds[0], "Round 1\nRules: fisc; rounds: 9", "from round 8: king of the hill; Gibson prizes: 3")
	mustContain(t, rounds[9], "Round 9", "pairing: king of the hill", "castor", "clinched")
	games := contentOf(t, "games.csv")
	mustContain(t, games, "\n3,gavina,,,,penalty\n", "\n4,gavina,,,,reentered\n", "\n5,colom,,,,absent\n", "\n7,isard,,,,withdrawn\n")
	equal(t, regexp.MustCompile(`\n1,.*teixo`).MatchString(games), false)
	mustContain(t, contentOf(t, "pairings.html")+contentOf(t, "standings.html"), "Campionat del Bosc", "Teixó de Cadí")

	// The rulebook itself, given the same results, makes the same rounds and ratings.
	old, err := readFile("rasccat.csv", sheet.ReadList)
	equal(t, err, nil)
	s := &session{messages: io.Discard}
	u, err := s.prepare(setupFlags{Rules: "open.rules"}, asPlayed)
	equal(t, err, nil)
	_, ev, err := s.openWith("games.csv", u)
	equal(t, err, nil)
	equal(t, len(ev.Players()), 23)
	want, err := fisc.Official().Rules(fisc.Plan{Name: "Campionat del Bosc", Rounds: 9, KingOfTheHill: 2, GibsonPrizes: 3}, 0)
	equal(t, err, nil)
	equal(t, ev.Rules(), want)
	mustContain(t, succeed(t, "check games.csv --rules open.rules"), "no difference (rounds checked: 9)")
	update, err := fisc.Official().Rate(old.Players, fisc.Campionat, ev.RatingGames())
	equal(t, err, nil)
	ranking, err := fisc.Official().Rank(update.List)
	equal(t, err, nil)
	saved, err := readFile("new-list.csv", sheet.ReadList)
	equal(t, err, nil)
	equal(t, len(saved.Players), len(ranking))
	for i, row := range ranking {
		equal(t, saved.Players[i], row.Player)
		equal(t, saved.Columns[0].Cells[row.ID], strconv.Itoa(row.Rank))
	}

	equal(t, succeed(t, "standings report.xlsx --rules open.rules"), succeed(t, "standings games.csv --rules open.rules"))
	changes, err := workbook.Layout{Sheets: []string{"Rating changes"}, Columns: []table.Column{table.Required("player"), table.Required("rating_after")}}.Parse([]byte(contentOf(t, "report.xlsx")))
	equal(t, err, nil)
	equal(t, changes.Len(), 23)
	for row := range changes.Rows() {
		p, _ := update.List.Find(swiss.ID(row.Text("player")))
		equal(t, row.Text("rating_after"), short(p.Rating))
	}
}

func TestTheGuideToADuplicate(t *testing.T) {
	printed := followGuide(t, "A duplicate", func() {})
	equal(t, len(printed), 6)
	moves := rowsOf(t, contentOf(t, "moves.csv"))[1:]
	behind := map[string]int{}
	for _, move := range moves {
		mustContain(t, printed[1].out, move[2]+" "+move[3])
		mustContain(t, contentOf(t, "scores.csv"), "\n"+move[0]+",master,"+move[4]+",ok\n")
		top, _ := strconv.Atoi(move[4])
		for _, row := range rowsOf(t, contentOf(t, "scores.csv")) {
			if score, _ := strconv.Atoi(row[2]); row[0] == move[0] && row[1] != "master" {
				behind[row[1]] += top - score
			}
		}
	}
	standings := rowsOf(t, succeed(t, "duplicate standings scores.csv --format csv"))[1:]
	list := rowsOf(t, contentOf(t, "new-raplicat.csv"))[1:]
	equal(t, []int{len(standings), len(list)}, []int{4, 4})
	for _, row := range standings {
		equal(t, row[2], strconv.Itoa(behind[row[1]]))
	}
	mustContain(t, contentOf(t, "board.svg"), "<svg")
	mustContain(t, contentOf(t, "slips.html")+contentOf(t, "ranking.html"), "abella", "foca")
}
