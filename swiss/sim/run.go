package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// Options says how to run a study. None changes the figures of an event. The
// zero value plays every event, on every core.
type Options struct {
	// Range is the events to play; the zero value is all.
	Range Range
	// Workers is the number of events played at once; 0 is GOMAXPROCS.
	Workers int
	// Each is given every row, by event and then by format, and may keep it.
	// An error from it stops the run.
	Each func(Row) error
	// EachTrial is like Each, and is also given the event behind the row, for
	// [Trial.Players] and [Trial.Games].
	EachTrial func(Row, *Trial) error
	// Progress is told after each event how many of the range are done. Like
	// Each, it is called on the goroutine that called Run.
	Progress func(done, total int)
}

// Range is a run of events, which count from 1. It includes both ends.
type Range struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// Row is the readings of one event in one format, in the order of the measures.
type Row struct {
	Event    int       `json:"event"`
	Format   string    `json:"format"`
	Readings []Reading `json:"readings"`
}

const maxWorkers = 4096

// Part returns the k-th, from 1, of so many near-equal ranges that together are
// the study's events. [Merge] joins their results.
func (s Study) Part(k, parts int) (Range, error) {
	if k < 1 || k > parts || parts > s.Events || s.Events > MaxEvents {
		return Range{}, faultf(ErrInvalid, "", "%d events have no part %d of %d", s.Events, k, parts)
	}
	end := func(k int) int { return int(int64(s.Events) * int64(k) / int64(parts)) }
	return Range{From: end(k-1) + 1, To: end(k)}, nil
}

// plan is a valid study with its defaults filled in.
type plan struct {
	Study
	ids       []ID
	rules     []swiss.Rules // of each format
	models    []Model       // of each format
	names     []string      // of the measures
	tieBreaks [][]string    // the names of each format's
	// pair is swiss.Event.Pair, where a benchmark can time it.
	pair func(*swiss.Event, context.Context, swiss.Request) (swiss.Draft, error)
}

func (s *Study) plan() *plan {
	p := &plan{Study: *s, ids: numbered(s.Field.size()), pair: (*swiss.Event).Pair}
	if p.Model == nil {
		p.Model = Elo{}
	}
	p.Measures = s.measures()
	p.names = namesOf(p.Measures)
	for _, f := range s.Formats {
		p.rules, p.tieBreaks = append(p.rules, f.rulesFor(len(p.ids))), append(p.tieBreaks, namesOf(f.tieBreaks()))
		p.models = append(p.models, inPlaceOf(p.Model, f.Model))
	}
	return p
}

// Run plays the study. Its memory does not grow with the number of events; a
// long run sets aside 8 MiB for each worker, up to 256 MiB.
//
// An impossible study is refused, with every fault, before it starts. If ctx
// ends or an event fails, Run returns the error together with the result of the
// events before that point; [Result.Missing] says where to go on.
func (s Study) Run(ctx context.Context, opts Options) (*Result, error) {
	faults := s.faults()
	faults.Count("Workers", "workers", opts.Workers, 0, maxWorkers)
	if r := opts.Range; r == (Range{}) {
		opts.Range = Range{From: 1, To: s.Events}
	} else if r.From < 1 || r.To < r.From || r.To > s.Events {
		faults.Addf(ErrInvalid, "Range", "%d to %d is no run of the %d events", r.From, r.To, s.Events)
	}
	if faults != nil {
		return nil, faults.Err()
	}
	return s.plan().run(ctx, opts)
}

// batch is a few events for one worker. Its rows are whole events, up to any error.
type batch struct {
	Range
	rows []Row
	// trials has one for each row, unless it is nil: nobody has asked for them.
	trials []*Trial
	err    error
	done   chan struct{}
}

func (p *plan) run(ctx context.Context, opts Options) (*Result, error) {
	result, err := p.newResult()
	if err != nil {
		return nil, err
	}
	var wg sync.WaitGroup
	defer wg.Wait()
	working, stop := context.WithCancel(ctx)
	defer stop()

	workers := cmp.Or(opts.Workers, min(runtime.GOMAXPROCS(0), maxWorkers))
	// The batches are taken in order, so only this many can be ahead of a slow one.
	window := 4 * workers
	jobs := make(chan *batch, window)
	defer close(jobs)
	for range workers {
		wg.Go(func() {
			h := p.newHall()
			for b := range jobs {
				b.err = h.playBatch(working, b)
				close(b.done)
			}
		})
	}
	next, last := opts.Range.From, opts.Range.To
	size := max(1, min(4096/(len(p.ids)*len(p.Formats)), 64, (last-next)/window))
	if last-next > 1000 {
		// A study keeps so little that the collector would run every few events,
		// and stop all cores each time. This, never touched, spaces its runs out.
		defer runtime.KeepAlive(make([]byte, min(workers, 32)*(8<<20)))
	}
	var queue []*batch
	for next <= last || len(queue) > 0 {
		for ; next <= last && len(queue) < window; next += size {
			b := &batch{Range: Range{From: next, To: min(next+size-1, last)}, done: make(chan struct{})}
			if opts.EachTrial != nil {
				b.trials = []*Trial{}
			}
			queue = append(queue, b)
			jobs <- b
		}
		<-queue[0].done
		if err := result.collect(ctx, queue[0], &opts); err != nil {
			return result, err
		}
		queue = queue[1:]
	}
	return result, nil
}

func (h *hall) playBatch(ctx context.Context, b *batch) error {
	for event := b.From; event <= b.To; event++ {
		rows := b.rows
		for i, f := range h.Formats {
			if err := ctx.Err(); err != nil {
				return err
			}
			if i == 0 || h.Independent {
				h.draw(event, i)
			}
			row := Row{Event: event, Format: f.Name}
			t, err := h.play(ctx, i)
			if err == nil {
				row.Readings, err = t.read(h.Measures, h.names)
			}
			if err != nil {
				return inEvent(err, event, f.Name)
			}
			rows = append(rows, row)
			if b.trials != nil {
				b.trials = append(b.trials, t)
			}
		}
		b.rows = rows
	}
	return nil
}

// inEvent says which event failed, so that it can be replayed.
func inEvent(err error, event int, format string) error {
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	where := fmt.Sprintf("event %d of %q", event, format)
	if _, ok := errors.AsType[Faults](err); !ok {
		return fmt.Errorf("%s: %w", where, err)
	}
	placed := core.FaultsOf(err)
	for _, f := range placed {
		f.Message += ", in " + where
	}
	return placed
}

func (r *Result) collect(ctx context.Context, b *batch, opts *Options) error {
	for first := 0; first < len(b.rows); first += len(r.formats) {
		if err := ctx.Err(); err != nil {
			return err
		}
		rows := b.rows[first:][:len(r.formats)]
		r.add(rows)
		for i, row := range rows {
			var err error
			if opts.Each != nil {
				err = opts.Each(row)
			}
			if opts.EachTrial != nil && err == nil {
				err = opts.EachTrial(row, b.trials[first+i])
			}
			if err != nil {
				return err
			}
		}
		if opts.Progress != nil {
			opts.Progress(r.Events(), opts.Range.To-opts.Range.From+1)
		}
	}
	return b.err
}

// Replay plays one event of the study again in the format with a name, exactly
// as [Study.Run] does, and at the cost of that event alone.
func (s Study) Replay(ctx context.Context, event int, format string) (*Trial, error) {
	faults := s.faults()
	if event < 1 || event > s.Events {
		faults.Addf(ErrInvalid, "", "the study has no event %d", event)
	}
	var known []string
	for i, f := range s.Formats {
		if f.Name != format {
			known = append(known, f.Name)
			continue
		}
		if faults != nil {
			return nil, faults.Err()
		}
		h := s.plan().newHall()
		h.draw(event, i)
		t, err := h.play(ctx, i)
		if err != nil {
			return nil, inEvent(err, event, format)
		}
		return t, nil
	}
	faults.Addf(ErrUnknownName, "", "the study has no format %.40q; use one of %s", format, strings.Join(known, ", "))
	return nil, faults.Err()
}
