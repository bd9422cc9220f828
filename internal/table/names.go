package table

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/text"
)

// names holds the IDs seen in a table. The zero value is empty.
type names struct {
	exact  map[string]core.ID
	folded map[string]sighting
}

type sighting struct {
	id   core.ID
	line int
}

// shortened matches what a spreadsheet leaves of a long membership number.
var shortened = regexp.MustCompile(`^\d[.,]\d+E\+\d\d$`)

// add returns s as an ID that shares no memory with the file, or its fault.
func (n *names) add(s string, line int) (core.ID, *core.Fault) {
	if id, ok := n.exact[s]; ok {
		return id, nil
	}
	if fault := core.CheckID(core.ID(s)); fault != nil {
		return "", fault
	}
	if len(n.exact) == core.MaxPlayers {
		return "", core.Limit("or more players", core.MaxPlayers+1, core.MaxPlayers)
	}
	if strings.Contains(s, "E+") && shortened.MatchString(s) {
		return "", core.Faultf(core.ErrAmbiguous,
			"%s is a long number that a spreadsheet has shortened; format the column as text and type it again", s).For(core.ID(s))
	}
	id := core.ID(strings.Clone(s))
	key := Likeness(id)
	if first, ok := n.folded[key]; ok {
		where := ""
		if first.line > 0 {
			where = fmt.Sprintf(" on line %d", first.line)
		}
		f := core.Faultf(core.ErrAmbiguous,
			"%q and %q%s differ only in case, spacing, zeros or a full stop; spell one player one way, or tell two apart", id, first.id, where)
		f.Got, f.Want = string(id), string(first.id)
		return "", f.For(id, first.id)
	}
	if n.exact == nil {
		n.exact, n.folded = map[string]core.ID{}, map[string]sighting{}
	}
	n.exact[string(id)], n.folded[key] = id, sighting{id, line}
	return id, nil
}

// Likeness returns the same string for IDs that may be one player typed in two
// ways: "Núria", "NÚRIA" and "Núria.", or "007", "7" and "7.0".
func Likeness(id core.ID) string {
	s := strings.TrimSuffix(width.Fold.String(string(id)), ".")
	whole, fraction, _ := cutAny(s, ".,")
	if isDigits(whole) && strings.Trim(fraction, "0") == "" {
		return "0" + strings.TrimLeft(whole, "0")
	}
	return text.Fold(s)
}

// CheckIDs returns a fault for each ID that a table would not give back as it
// is, for a writer to call first.
func CheckIDs(ids []core.ID) core.Faults {
	var seen names
	var faults core.Faults
	for _, id := range ids {
		_, fault := seen.add(string(id), 0)
		if fault == nil && (Clean(string(id)) != string(id) || isErrorValue(string(id))) {
			fault = core.Faultf(core.ErrUnsupported,
				"a table cannot carry the ID %+q: stray spaces, decomposed accents and error values do not read back", id).For(id)
		}
		if fault != nil {
			faults = append(faults, fault)
		}
	}
	return faults
}

// IsMaster reports whether a cell in a column of players names the master move
// of a duplicate game, in any of the three languages, in full or for short.
func IsMaster(name string) bool {
	switch text.Key(name) {
	case "master", "mastermove", "mestra", "jmestra", "jugadamestra", "partidamestra",
		"maestra", "jmaestra", "jugadamaestra", "partidamaestra":
		return true
	}
	return false
}
