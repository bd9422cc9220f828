package trf_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/trf"
)

// BBP Pairings 6.0.0 pairs each of these files as it does the plain one.
func TestLenientReadingTakesWhatOtherEnginesPassOver(t *testing.T) {
	plain := sample(t, "plain")
	want, err := answer(t, read(t, plain))
	must(t, err)
	changed := func(old, to string) string { return strings.Replace(plain, old, to, 1) }
	for _, c := range []struct{ reason, file, warning string }{
		{"too many announced", plain + "062 6\n", "announces 6 players and has 4"},
		{"the boards' colours", plain + "352 WBWB\n", "record 352"},
		{"match points", plain + "362 TW 2.0\n", "record 362"},
		{"the later of two settings", "XXR 1\n" + plain, "the later holds"},
		{"an unknown option", plain + "XXC fast\n", "passed over"},
		{"an indented ban", plain + " XXP 1 2\n", "must start in column 1"},
		{"a player banned twice", plain + "XXP 1 1\n", "named twice"},
		{"a long name", changed("Alder"+strings.Repeat(" ", 29), strings.Repeat("A", 34)), "overruns"},
		{"a long federation", changed("2050     ", "2050 ESPA"), "overruns"},
		{"a tab in a name", changed("Alder ", "Alder\t"), ""},
		{"half unrated", changed("3 w 1", "3 w W"), "only one of players 3 and 1"},
		{"a shared place", changed("0.5    2", "0.5  2-3"), "no number"},
	} {
		if _, _, err := trf.Read(strings.NewReader(c.file), trf.Setup{}); err == nil {
			t.Errorf("%s: a strict reading takes it", c.reason)
		}
		event, warnings, err := trf.Read(strings.NewReader(c.file), trf.Setup{Lenient: true})
		must(t, err)
		var said string
		for _, w := range warnings {
			said += w.Message
		}
		mentions(t, c.reason, said, c.warning)
		got, err := answer(t, event)
		must(t, err)
		same(t, c.reason, got, want)
	}
}

func TestLenientReadingStillRefusesWhatWouldLoseAPlayerOrAResult(t *testing.T) {
	plain := sample(t, "plain")
	for reason, file := range map[string]string{
		"cut after a game":   "062 4\n" + strings.Split(plain, "001    4")[0],
		"cut before anybody": "062 4\nXXR 5\n",
		"an indented player": plain + " 001    5      Elder\n",
		"shifted columns":    strings.Replace(plain, "Alder", "Alders", 1),
		"a team":             plain + "310   1 Oaks\n",
	} {
		if _, _, err := trf.Read(strings.NewReader(file), trf.Setup{Lenient: true}); err == nil {
			t.Errorf("%s: it was read", reason)
		}
	}
}

func TestLenientReadingTakesNoSystemFromWords(t *testing.T) {
	for kind, want := range map[string]string{"Torneo por eliminatoria": "dutch", "Round Robin": "dutch", "FIDE_DUBOV": "dubov", "Team Swiss": "foreign/CUSTOM_TEAM_SWISS"} {
		event, _, err := trf.Read(strings.NewReader(sample(t, "plain")+"092 "+kind+"\n"), trf.Setup{Lenient: true})
		must(t, err)
		same(t, kind, event.Rules().PairerFor(2).Name(), want)
	}
}

func TestBakuUnderOtherPointsIsRankedButNotPaired(t *testing.T) {
	file := strings.NewReplacer(" 1.0 ", " 3.0 ", " 0.5 ", " 1.0 ").Replace(sample(t, "plain")) + "BBW  3.0\nBBD  1.0\n"
	for _, code := range []string{"FIDE_DUTCH_BAKU", "FIDE_DUBOV_BAKU"} {
		event, warnings := readWarned(t, file+"192 "+code+"\n")
		mentions(t, code, warnings, "ranked but not paired")
		same(t, code, table(t, event), "1:3 2:1 4:1 3:0")
		if _, err := answer(t, event); !errors.Is(err, swiss.ErrUnsupported) {
			t.Errorf("%s: pairing gives %v", code, err)
		}
		written, _ := write(t, event)
		mentions(t, "the copy", written, "192 "+code)
	}
}
