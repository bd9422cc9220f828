package swiss

import "github.com/arbiter/arbiter/swiss/internal/ledger"

func digestRules(r *Rules) ledger.Hash {
	data, _ := r.MarshalJSON() // valid rules always marshal
	return ledger.Hash(1).Text(string(data))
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
