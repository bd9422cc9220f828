package sim

import (
	"encoding/json"
	"fmt"
	"math/big"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/saved"
)

const resultFormat = "arbiter/sim-result"

type resultFile struct {
	saved.Header
	Study   studyFile   `json:"study"`
	Ranges  []Range     `json:"ranges"`
	Tallies []tallyFile `json:"tallies"`
}

// tallyFile has its sums as strings, which no tool rounds.
type tallyFile struct {
	Count    int    `json:"count"`
	Negative int    `json:"negative,omitempty"`
	Positive int    `json:"positive,omitempty"`
	Ones     int    `json:"ones,omitempty"`
	Sum      string `json:"sum"`
	Squares  string `json:"squares"`
}

// MarshalJSON writes the format "arbiter/sim-result", in its study's version: the
// study, the ranges played and the exact sums. Equal results give equal bytes. The zero
// Result belongs to no study, and cannot be saved.
func (r Result) MarshalJSON() ([]byte, error) {
	file := resultFile{Header: saved.Header{Format: resultFormat}, Ranges: append([]Range{}, r.ranges...)}
	if json.Unmarshal(r.study, &file.Study) != nil {
		return nil, faultf(ErrInvalid, "", "the result belongs to no study")
	}
	file.Version = min(max(file.Study.Version, 1), newestVersion)
	for i := range r.tallies {
		t := &r.tallies[i]
		file.Tallies = append(file.Tallies, tallyFile{t.count, t.negative, t.positive, t.ones, t.sum.String(), t.squares.String()})
	}
	return json.Marshal(file)
}

// UnmarshalJSON reads what MarshalJSON wrote, and checks it like any input.
func (r *Result) UnmarshalJSON(data []byte) error {
	var file resultFile
	if err := decodeFile(data, resultFormat, &file); err != nil {
		return err
	}
	var faults core.Collector
	next := file.frame(&faults)
	if faults != nil {
		return faults.Err()
	}
	last := 0
	for i, run := range file.Ranges {
		if run.From <= last || run.To < run.From || run.To > next.planned {
			return faultf(ErrInvalid, fmt.Sprintf("ranges[%d]", i), "%d to %d is no run of the events from %d to %d", run.From, run.To, last+1, next.planned)
		}
		next.extend(run)
		last = run.To
	}
	if len(file.Tallies) != next.size() {
		return faultf(ErrInvalid, "tallies", "there are %d, and the study needs %d", len(file.Tallies), next.size())
	}
	next.tallies = make([]tally, next.size())
	events := next.Events()
	for i, saved := range file.Tallies {
		if !next.tallies[i].read(saved, events) {
			faults.Addf(ErrInvalid, fmt.Sprintf("tallies[%d]", i), "no %d events give these counts and sums", events)
		}
	}
	if faults == nil {
		*r = *next
	}
	return faults.Err()
}

// frame returns a result with the file's study and no events.
func (file *resultFile) frame(faults *core.Collector) *Result {
	s := &file.Study
	r := &Result{planned: s.Events, measures: s.Measures}
	var err error
	r.study, err = json.Marshal(s)
	faults.Nest("study", err)
	faults.Count("study.events", "events", s.Events, 1, MaxEvents)
	formats, measures := map[string]bool{}, map[string]bool{}
	if faults.Count("study.formats", "formats", len(s.Formats), 1, MaxFormats) {
		for _, f := range s.Formats {
			checkName(faults, "study.formats", f.Name, formats)
			r.formats = append(r.formats, f.Name)
		}
	}
	if faults.Count("study.measures", "measures", len(s.Measures), 1, MaxMeasures) {
		for _, name := range s.Measures {
			checkName(faults, "study.measures", name, measures)
		}
	}
	return r
}

// read sets t, and reports whether so many events could have given it.
func (t *tally) read(saved tallyFile, events int) bool {
	const maxDigits = 48 // of MaxEvents times the square of the largest difference
	parse := func(n *big.Int, text string) (ok bool) {
		if len(text) <= maxDigits {
			_, ok = n.SetString(text, 10)
		}
		return ok
	}
	t.count, t.negative, t.positive, t.ones = saved.Count, saved.Negative, saved.Positive, saved.Ones
	return parse(&t.sum, saved.Sum) && parse(&t.squares, saved.Squares) &&
		min(t.count, t.negative, t.ones) >= 0 && t.ones <= t.positive && t.positive <= t.count-t.negative && t.count <= events &&
		(t.squares.Sign() == 0) == (t.negative+t.positive == 0) && t.scatter().Sign() >= 0
}
