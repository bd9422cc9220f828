package engine

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/safefile"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/trf"
)

// Engine answers calls.
type Engine struct {
	// Release returns the command's name and version.
	Release func() string
	// Out takes the data, and Warn the warnings about a file.
	Out  io.Writer
	Warn func(file string, warnings swiss.Faults)

	// StandIn follows BBP Pairings where arbiter has ways of its own:
	//
	//   - An output that is named without a folder goes beside the input.
	//   - A file is read leniently; see [trf.Setup].
	//   - A dead end leaves an empty answer file, so that no old answer stands.
	//   - A checklist that cannot be written is only a warning.
	//   - The file to pair must give its number of rounds; and before round 1 its
	//     initial colour, unless the call is one of JaVaFo's.
	StandIn bool

	// Answer, if set, writes a draft in place of the customary answer file.
	Answer func(w io.Writer, event *swiss.Event, draft swiss.Draft) error
	// Report, if set, checks and prints a run of rounds in place of the customary
	// report.
	Report func(path string, event *swiss.Event, first, last int) error
}

// Run answers a call.
func (e *Engine) Run(ctx context.Context, c Call) error {
	j := job{Engine: e, Call: c}
	if err := j.locate(); err != nil {
		return err
	}
	if c.release || c.Task == Identify {
		if _, err := fmt.Fprintln(e.Out, e.Release()); err != nil {
			return err
		}
	}
	switch c.Task {
	case Pair:
		return j.pair(ctx)
	case Check:
		return j.checkEvent(ctx)
	case Generate:
		return j.generate(ctx)
	default:
		return nil
	}
}

// job is a call that is being answered.
type job struct {
	*Engine
	Call
	list string // the checklist's path, or "" if none is asked for
}

// locate settles the paths to write, and refuses any that would destroy an input.
func (j *job) locate() error {
	beside := func(path string) string {
		if folder, _ := filepath.Split(path); folder != "" || path == "" || !j.StandIn {
			return path
		}
		folder, _ := filepath.Split(cmp.Or(j.Input, j.config))
		return folder + path
	}
	j.Output = beside(j.Output)
	if j.checklist != nil {
		subject := j.Input
		if j.Task == Generate {
			subject = j.Output
		}
		j.list = cmp.Or(beside(*j.checklist), stem(subject)+".list")
	}
	if j.list != "" && j.Output != "" && oneFile(j.list, j.Output) {
		return misuse("the checklist and the output are both %s", j.Output)
	}
	return cmp.Or(safefile.Spare(j.Output, j.Input, j.config), safefile.Spare(j.list, j.Input, j.config))
}

// oneFile reports whether writing to one path would replace what went to the other.
func oneFile(a, b string) bool {
	if _, err := os.Stat(a); err == nil {
		return safefile.Same(a, b) // a device takes both
	}
	a, errA := filepath.Abs(a)
	b, errB := filepath.Abs(b)
	return errA == nil && errB == nil && a == b
}

func stem(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// readEvent returns the event in a file. Of a team event it returns that of the teams.
func readEvent(data []byte, lenient bool) (*swiss.Event, swiss.Faults, error) {
	if !trf.HasTeams(data) {
		return trf.Read(bytes.NewReader(data), trf.Setup{Lenient: lenient})
	}
	teams, warnings, err := trf.ReadTeams(bytes.NewReader(data), trf.Setup{})
	if err != nil {
		return nil, nil, err
	}
	return teams.Swiss(), warnings, nil
}

// read returns the input's event, whose system must be one that the call allows. Managers
// ask for the Dutch system for teams too, having no other flag.
func (j *job) read() (*swiss.Event, error) {
	data, err := text.ReadFile(j.Input, text.ReadAll)
	if err != nil {
		return nil, err
	}
	event, warnings, err := readEvent(data, j.StandIn)
	if err != nil {
		return nil, core.InFile(j.Input, err)
	}
	missing := func(field string) bool {
		return slices.ContainsFunc(warnings, func(f *swiss.Fault) bool { return f.Field == field })
	}
	rules := event.Rules()
	pairer, ofTeams := rules.PairerFor(event.Round()+1), rules.GamePoints != nil
	isDutch := pairer == swiss.Dutch{} && !ofTeams
	if !isDutch && j.list != "" {
		warnings = append(warnings, core.Faultf(swiss.ErrUnsupported, "a checklist is written only for the Dutch system"))
		j.list = ""
	}
	switch other, foreign := pairer.(swiss.Foreign); {
	case foreign:
		err = core.Faultf(swiss.ErrUnsupported, "by its record 192 or 092 the file is paired by %s, which is not supported", other.System)
	case j.dutch && !isDutch && !ofTeams:
		err = core.Faultf(swiss.ErrUnsupported, "the file is paired by %s, and this call is for the Dutch system only; leave out --dutch", pairer.Name())
	case j.Task == Generate && ofTeams:
		err = core.Faultf(swiss.ErrUnsupported, "a team event cannot be the model of a random one")
	case j.Task != Pair: // the rounds are those in the file
		warnings = slices.DeleteFunc(warnings, func(f *swiss.Fault) bool { return f.Field == "Rounds" })
	case j.StandIn && missing("Rounds"):
		err = core.Faultf(swiss.ErrAmbiguous, "the file must give the number of rounds (142 or XXR), since the last has rules of its own")
	case j.StandIn && j.ofBBP && missing("Colours") && event.Round() == 0:
		err = core.Faultf(swiss.ErrAmbiguous, "before round 1 the file must give the initial colour (152 or XXC)")
	}
	if err != nil {
		// The warnings of what is not supported may say why; the others no longer apply.
		j.Warn(j.Input, slices.DeleteFunc(warnings, func(f *swiss.Fault) bool { return f.Code != swiss.ErrUnsupported }))
		return nil, core.InFile(j.Input, err)
	}
	j.Warn(j.Input, warnings)
	return event, nil
}

func (j *job) pair(ctx context.Context) error {
	event, err := j.read()
	if err != nil {
		return err
	}
	var w *witness
	paired := event
	if j.list != "" {
		if paired, w, err = watched(event); err != nil {
			return core.InFile(j.Input, err)
		}
	}
	draft, err := paired.Pair(ctx, swiss.Request{})
	if errors.Is(err, swiss.ErrDeadEnd) {
		return j.deadEnd(ctx, w, err)
	} else if err != nil {
		return core.InFile(j.Input, err)
	}
	if len(draft.Pairs)+len(draft.Byes) == 0 {
		nobody := core.Faultf(swiss.ErrAmbiguous, "nobody is left to pair: every player has withdrawn or has a bye")
		j.Warn(j.Input, swiss.Faults{nobody.InRound(draft.Round)})
	}
	write := j.Answer
	if write == nil {
		write = trf.WritePairing
	}
	var answer bytes.Buffer
	if err := write(&answer, event, draft); err != nil {
		return err
	}
	if j.Output == "" {
		_, err = j.Out.Write(answer.Bytes())
	} else {
		err = writeFile(ctx, j.Output, answer.Bytes())
	}
	if err != nil || w == nil {
		return err
	}
	return j.writeChecklist(ctx, append(w.appendTable(nil), j.Release()...))
}

// noPairing is what lichess looks for on standard error.
const noPairing = "No valid pairing exists"

// deadEnd writes what is due when a round cannot be paired, and returns its fault.
func (j *job) deadEnd(ctx context.Context, w *witness, cause error) error {
	if j.StandIn && j.Output != "" {
		if err := writeFile(ctx, j.Output, nil); err != nil {
			return err
		}
	}
	if w != nil {
		if err := j.writeChecklist(ctx, w.appendTable(nil)); err != nil {
			return err
		}
	}
	return core.InFile(j.Input, reworded(cause))
}

// reworded puts the customary words into the fault of a dead end.
func reworded(deadEnd error) error {
	faults := core.FaultsOf(deadEnd)
	faults[0].Message = noPairing + ": " + strings.TrimPrefix(faults[0].Message, "no legal pairing exists: ")
	return faults
}

// writeFile does not wait for the disk, which takes longer than most pairings.
// What an engine writes can be made again from its input.
func writeFile(ctx context.Context, path string, data []byte) error {
	return safefile.WriteDerived(ctx, safefile.File{Path: path, Data: data})
}

func (j *job) writeChecklist(ctx context.Context, tables []byte) error {
	err := writeFile(ctx, j.list, tables)
	if access, ok := errors.AsType[*fs.PathError](err); ok && j.StandIn {
		j.Warn(j.list, swiss.Faults{core.Faultf(swiss.ErrInvalid, "the checklist could not be written: %v", access.Err)})
		return nil
	}
	return err
}
