package swiss

import (
	"encoding/json"
	"reflect"
	"strconv"

	"github.com/arbiter/arbiter/swiss/internal/ledger"
)

func digestRules(r *Rules) ledger.Hash {
	data := r.bareJSON()
	if data == nil {
		data, _ = r.MarshalJSON() // valid rules always marshal
	}
	return ledger.Hash(1).Text(string(data))
}

// bareJSON returns what MarshalJSON would, if the rules say no more than a usual
// report file does, and otherwise nil. Package json takes longer to learn the type
// Rules than a small round takes to pair, and an engine would pay that at each call.
func (r Rules) bareJSON() []byte {
	name, rounds, colours, details, seeding := r.Name, r.Rounds, r.Colours, r.Details, r.Seeding
	r.Name, r.Rounds, r.Colours, r.Details, r.Seeding = "", 0, 0, nil, nil
	if len(seeding) != 1 || seeding[0] != (Seeding{Order: ByEntry}) || !reflect.ValueOf(r).IsZero() {
		return nil
	}
	data := []byte("{")
	if name != "" {
		quoted, _ := json.Marshal(name) // a string always marshals
		data = append(data, `"name":`+string(quoted)+","...)
	}
	if rounds != 0 {
		data = append(data, `"rounds":`+strconv.Itoa(rounds)+","...)
	}
	data = append(data, `"seed":"0","seeding":[{"order":"`+ByEntry.String()+`"}]`...)
	if colours != 0 {
		data = append(data, `,"colours":"`+colours.String()+`"`...)
	}
	if len(details) > 0 {
		object, _ := json.Marshal(details) // and so does a map of them
		data = append(data, `,"details":`+string(object)...)
	}
	return append(data, '}')
}

// basis returns the first part of Draft.Basis: a digest of all that the next
// pairing depends on. The event must be compact.
func (e *Event) basis() string {
	rules := e.rulesDigest
	if rules == 0 { // the zero Event
		rules = digestRules(&e.rules)
	}
	return e.facts.Digest(rules).String() + "."
}

// seal returns the second part: a digest of a round that Pair has judged, which
// spares Start from judging an unedited draft again.
func (r resolved) seal(waivers []Waiver) string {
	h := ledger.Hash(4)
	for i := range r.games {
		h = h.Int(int64(r.games[i].Players[0])<<32 | int64(r.games[i].Players[1]))
	}
	for _, bye := range r.byes {
		h = h.Int(int64(bye.Player)).Int(int64(bye.Kind))
	}
	for _, w := range waivers {
		s := subjectOf(w.Code, w.Players)
		h = h.Text(string(s.code)).Text(string(s.a)).Text(string(s.b))
	}
	return h.String()
}
