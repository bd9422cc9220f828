package forms_test

import (
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/fisc/forms"
)

func TestDOT3_9TheExpelledComeLastWithNoRank(t *testing.T) {
	ev := event(t, 5, "SPREAD")
	table, err := ev.Standings()
	must(t, err)
	must(t, ev.Disqualify(table.Rows[0].Player))
	page := write(t, forms.Standings{Event: ev}, forms.Options{Language: language.Spanish})
	rows := strings.Split(page[:strings.LastIndex(page, "</tbody>")], "<tr")
	last := strings.Fields(regexp.MustCompile(`^[^>]*>|<[^>]*>`).ReplaceAllString(rows[len(rows)-1], " "))
	if last[0] != "–" || strings.Count(page, "expulsión") != 1 || !strings.Contains(rows[len(rows)-1], "expulsión") {
		t.Errorf("the last row reads %q", last)
	}
}
