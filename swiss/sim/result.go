package sim

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// Result is the exact sums of the events played, which may be only some of a
// study's. It is saved and loaded with encoding/json, and needs no custom value
// for that. Many goroutines may read it. The zero value has no events.
type Result struct {
	study             json.RawMessage // as saved; parts of one study agree on it
	planned           int
	formats, measures []string
	ranges            []Range // ascending, and none touches the next
	// tallies holds a run of measures for each of the comparisons.
	tallies []tally
}

// comparison is format a less format b, or a alone if they are the same.
type comparison struct{ a, b int }

// comparisons yields their positions too, in the order of Result.tallies.
func (r *Result) comparisons(yield func(int, comparison) bool) {
	i := 0
	for a := range r.formats {
		for b := range a + 1 {
			if !yield(i, comparison{a, b}) {
				return
			}
			i++
		}
	}
}

func (r *Result) size() int { return len(r.formats) * (len(r.formats) + 1) / 2 * len(r.measures) }

func (p *plan) newResult() (*Result, error) {
	study, err := json.Marshal(p.Study)
	if err != nil {
		return nil, err
	}
	r := &Result{study: study, planned: p.Events, measures: p.names}
	for _, f := range p.Formats {
		r.formats = append(r.formats, f.Name)
	}
	r.tallies = make([]tally, r.size())
	return r, nil
}

// add counts the event after the last, from its row for each format.
func (r *Result) add(rows []Row) {
	r.extend(Range{From: rows[0].Event, To: rows[0].Event})
	var work scratch
	for i, c := range r.comparisons {
		for m, x := range rows[c.a].Readings {
			t := &r.tallies[i*len(r.measures)+m]
			switch y := rows[c.b].Readings[m]; {
			case !x.Defined || !y.Defined:
			case c.a == c.b:
				t.add(units(x.Value), &work)
			default:
				t.add(units(x.Value)-units(y.Value), &work)
			}
		}
	}
}

func (r *Result) extend(next Range) {
	if n := len(r.ranges); n > 0 && r.ranges[n-1].To+1 == next.From {
		r.ranges[n-1].To = next.To
	} else {
		r.ranges = append(r.ranges, next)
	}
}

// Events returns the number of events played.
func (r *Result) Events() (n int) {
	for _, run := range r.ranges {
		n += run.To - run.From + 1
	}
	return n
}

// Missing returns the study's events that the result lacks, in order.
func (r *Result) Missing() (gaps []Range) {
	next := 1
	for _, run := range slices.Concat(r.ranges, []Range{{From: r.planned + 1}}) {
		if next < run.From {
			gaps = append(gaps, Range{From: next, To: run.From - 1})
		}
		next = run.To + 1
	}
	return gaps
}

// Merge joins parts of one study, in any order, into the very result that one
// run of their events gives. It changes none of them. The error is
// [ErrOtherStudy] if their studies differ, and [ErrOverlap] if they share an event.
func Merge(parts ...*Result) (*Result, error) {
	var faults core.Collector
	var ranges []Range
	merged := new(Result)
	for i, part := range parts {
		if part == nil || part.study == nil {
			continue
		}
		if merged.study == nil {
			*merged = *part
			merged.ranges, merged.tallies = nil, make([]tally, part.size())
		}
		if !bytes.Equal(part.study, merged.study) {
			faults.Addf(ErrOtherStudy, fmt.Sprintf("parts[%d]", i), "the result comes from another study than the first")
			continue
		}
		ranges = append(ranges, part.ranges...)
		for j := range part.tallies {
			merged.tallies[j].merge(&part.tallies[j])
		}
	}
	slices.SortFunc(ranges, func(a, b Range) int { return cmp.Or(a.From-b.From, a.To-b.To) })
	last := 0
	for _, run := range ranges {
		if run.From <= last {
			faults.Addf(ErrOverlap, "", "events %d to %d are in two of the results", run.From, min(last, run.To))
		}
		merged.extend(run)
		last = max(last, run.To)
	}
	if faults != nil {
		return nil, faults.Err()
	}
	return merged, nil
}
