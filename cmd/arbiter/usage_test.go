package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

var englishOrGo = regexp.MustCompile(`\b(?:the|is|of|and|not|to|but|see|expected|unexpected|unknown|missing|flag|value|you|int|EOL)\b|\[en (?:anglès|inglés)|usage/`)

func TestAMisuseIsToldInTheDirectorsLanguage(t *testing.T) {
	inFolder(t)
	for _, c := range []struct{ call, want string }{
		{"pair games.csv --rouds 3", `no existeix l'opció --rouds (potser volíeu dir "--rounds", "--round"); vegeu arbiter --help`},
		{"pear", `l'ordre o l'argument pear no s'esperava (potser volíeu dir "pair"); vegeu`},
		{"duplicate", `falta una d'aquestes ordres: "standings", "tops", "score"; vegeu`},
		{"pair", "falta l'argument <event>; vegeu"},
		{"duplicate score moves.tsv --words words.txt", "falta l'argument <slips>; vegeu"},
		{"duplicate tops moves.tsv", "cal indicar --words=FILE; vegeu"},
		{"pair games.csv --rounds", "a --rounds li falta el valor; vegeu"},
		{"pair games.csv --rounds -3", `si és "-3", escriviu --rounds="-3"`},
		{"pair games.csv --rounds set", `--rounds necessita un nombre enter, i no "set"`},
		{"pair games.csv --format pdf", `--format admet "text","csv","json", i no "pdf"`},
		{"pair games.csv --order x", `--order: l'ordenació és rating, list o lot, i no "x"`},
		{"simulate s.json --merge --part 1/2", "--part i --merge no es poden indicar alhora"},
		{"simulate s.json --of x", "--of necessita --replay"},
		{"pair .", ".: això és una carpeta, i no un fitxer"},
		{"--dutch x.trf -p -z", `els arguments no són vàlids: no existeix l'opció "-z"`},
	} {
		got := call(t.Context(), strings.Fields("--lang ca "+c.call)...)
		if got.status == exitDone || !strings.Contains(got.messages, c.want) {
			t.Errorf("arbiter %s: status %d, %s", c.call, got.status, got.messages)
		}
	}
}

// The flag parser's words can change with its version, so every flag is misused.
func TestNoFlagIsRefusedInEnglish(t *testing.T) {
	inFolder(t)
	usersOwn := regexp.MustCompile(`"[^"]*"|--[\w-]+|<\w+>`)
	tried := map[string]bool{} // the types of flag
	for _, command := range kong.Must(new(commands), flagVars()).Model.Leaves(false) {
		misuses := [][]string{nil, {"--?"}, {"-?"}}
		for _, flag := range command.Flags {
			if kind := flag.Target.Type().String() + flag.Enum; !tried[kind] {
				tried[kind] = true
				misuses = append(misuses, []string{"--" + flag.Name}, []string{"--" + flag.Name + "=?"}, []string{"--" + flag.Name, "-1"})
			}
		}
		for i, misuse := range misuses {
			args := slices.Concat([]string{"--lang", []string{"ca", "es"}[i%2]}, strings.Fields(command.Path()), misuse)
			got := call(t.Context(), args...)
			if got.status == exitDone || englishOrGo.MatchString(usersOwn.ReplaceAllString(got.messages, "")) {
				t.Errorf("arbiter %v: status %d, %s", args, got.status, got.messages)
			}
		}
	}
}

func TestScoreWarnsOfAMissingSlipAsStandingsDoes(t *testing.T) {
	inFolder(t)
	write := func(name, text string) {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	// Turn 3 is still open, so nobody's slip is missing there.
	write("moves.csv", "turn,rack,coord,word\n1,CASATRI,H8,CASA\n2,TRISEAO,I8,AS\n3,TRIEAOC,,\n")
	write("slips.csv", "turn,player,coord,word\n1,P,H7,SAC\n1,Q,H8,CASA\n2,P,I8,AS\n")
	write("words.txt", "CASA\nSAC\nAS\n")
	score := call(t.Context(), strings.Fields("duplicate score moves.csv slips.csv --words words.txt --with-master --format csv")...)
	if strings.Count(score.messages, "no slip") != 1 || !strings.Contains(score.messages, `"Q" has no slip for turn 2 (1 missing in this game)`) {
		t.Errorf("score says %s", score.messages)
	}
	write("scored.csv", score.out)
	if got := call(t.Context(), "duplicate", "standings", "scored.csv"); !strings.Contains(got.messages, `"Q" has no row for turn 2 (1 missing`) {
		t.Errorf("standings says %s", got.messages)
	}
}
