package bracket

import (
	"encoding/json"
	"fmt"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/saved"
)

func header(version int) saved.Header {
	return saved.Header{Format: "arbiter/bracket", Version: version}
}

type file struct {
	saved.Header
	Rules        Rules              `json:"rules,omitzero"`
	Seeds        []ID               `json:"seeds"`
	Results      []Result           `json:"results,omitempty"`
	Withdrawn    []ID               `json:"withdrawn,omitempty"`
	Disqualified []disqualification `json:"disqualified,omitempty"`
}

type disqualification struct {
	Player ID `json:"player"`
	// After is the number of withdrawals that came before. The order decides who
	// forfeits when two who have left meet.
	After int `json:"after,omitempty"`
}

// version returns the oldest that holds the file's content.
func (f *file) version() int {
	if f.Rules != (Rules{PlayFor: f.Rules.PlayFor}) || len(f.Disqualified) > 0 {
		return 2
	}
	return 1
}

// MarshalJSON writes the format "arbiter/bracket": version 1 if the rules have
// nothing but PlayFor and nobody is disqualified, else version 2. The results
// are by round and table, whatever the order in which they were reported.
func (b Bracket) MarshalJSON() ([]byte, error) {
	if len(b.seeds) == 0 {
		return nil, core.Faultf(ErrInvalid, "a bracket without players cannot be saved")
	}
	f := file{Rules: b.rules, Seeds: b.seeds}
	for n := range b.nodes {
		if b.nodes[n].isReported() {
			f.Results = append(f.Results, b.result(n))
		}
	}
	for _, d := range b.departures {
		if id := b.seeds[d.player]; d.disqualified {
			f.Disqualified = append(f.Disqualified, disqualification{id, len(f.Withdrawn)})
		} else {
			f.Withdrawn = append(f.Withdrawn, id)
		}
	}
	f.Header = header(f.version())
	return json.Marshal(f)
}

// UnmarshalJSON reads what MarshalJSON wrote, and checks it like any input.
func (b *Bracket) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	var f file
	if err := saved.Decode(data, header(2), &f); err != nil {
		return err
	}
	c, err := New(f.Rules, f.Seeds)
	if err != nil {
		return err
	}
	faults := c.loadDepartures(f.Withdrawn, f.Disqualified)
	if faults = append(faults, c.loadResults(f.Results)...); faults != nil {
		return faults
	}
	*b = *c
	return nil
}

// loadDepartures merges the two lists into the order in which they came.
func (b *Bracket) loadDepartures(withdrawn []ID, disqualified []disqualification) (faults Faults) {
	add := func(id ID, isDisqualified bool, list string, i int) {
		p, f := b.player(id)
		if f == nil && b.has(departure{p, isDisqualified}) {
			f = core.Faultf(ErrRepeatedPlayer, "%q is %s twice", id, list).For(id)
		}
		if f != nil {
			faults = append(faults, f.InField(fmt.Sprintf("%s[%d]", list, i)))
			return
		}
		b.departures = append(b.departures, departure{p, isDisqualified})
		b.markDeparture(len(b.departures) - 1)
	}
	w := 0
	withdrawUpTo := func(end int) {
		for ; w < end; w++ {
			add(withdrawn[w], false, "withdrawn", w)
		}
	}
	for i, d := range disqualified {
		if d.After < w || d.After > len(withdrawn) {
			f := core.Faultf(ErrInvalid, "the count of earlier withdrawals, %d, is outside %d to %d", d.After, w, len(withdrawn))
			faults = append(faults, f.InField(fmt.Sprintf("disqualified[%d].after", i)))
			continue
		}
		withdrawUpTo(d.After)
		add(d.Player, true, "disqualified", i)
	}
	withdrawUpTo(len(withdrawn))
	return faults
}

func (b *Bracket) loadResults(list []Result) (faults Faults) {
	add := func(i int, found ...*Fault) {
		for _, f := range found {
			path := core.Subfield(fmt.Sprintf("results[%d]", i), f.Field)
			faults = append(faults, f.InField(path))
		}
	}
	reports := make(pending, min(len(list), len(b.links)))
	meetings := make([]meeting, len(list)) // the zero value for a faulty result
	for i, r := range list {
		pair, found := b.pair(r.First, r.Second)
		n, named := b.matchAt(r.Match)
		if b.rules.Elimination == Double && !named {
			found = append(found, core.Faultf(ErrInvalid, "the result names no match of the draw").InField("match"))
		}
		if found = append(found, r.faults(b.rules)...); found != nil {
			add(i, found...)
			continue
		}
		meetings[i] = b.meeting(pair, n)
		if _, twice := reports[meetings[i]]; twice {
			add(i, core.Faultf(ErrReported, "the match of %q and %q has two results", r.First, r.Second).For(r.First, r.Second))
		}
		reports[meetings[i]] = pendingReport{b.reportOf(r, pair), n}
	}
	b.replay(reports)
	for i, r := range list {
		if meetings[i] != (meeting{}) {
			_, found := b.find(r.First, r.Second, r.Match)
			add(i, found...)
		}
	}
	return faults
}
