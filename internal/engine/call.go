package engine

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
)

// Task is what a call asks for.
type Task uint8

// The tasks.
const (
	Identify Task = iota // only print the release
	Pair
	Check
	Generate
)

// Call is a command line.
type Call struct {
	Task Task
	// Input is the event to pair or check, or the generator's model.
	Input string
	// Output is the answer file or the generated event. An answer without one goes
	// to standard output.
	Output string
	// Round is the one round to check; nil is all.
	Round *int

	release   bool    // -r
	checklist *string // -l and its file, which may be empty
	config    string  // the generator's
	seed      *uint64
	// ofBBP says that the call has the form which BBP Pairings takes and JaVaFo
	// does not: it names a system, and has no tuning flag.
	ofBBP bool
	// dutch says that the call names the Dutch system. Otherwise the file decides.
	dutch bool
}

// Usage lists the calls of a command.
func Usage(command string) string {
	return strings.ReplaceAll(`usage: @ [-r] [--dutch] FILE -p [OUT] [-l [LIST]]
       @ [-r] [--dutch] FILE -c [ROUND] [-l [LIST]]
       @ [-r] [--dutch] (MODEL -g | -g [CONFIG]) -o OUT [-s SEED] [-l [LIST]]
       @ -r`, "@", command)
}

// Release returns a command's name and the version that it was built from.
func Release(command string) string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return command + " " + info.Main.Version
	}
	return command + " (devel)"
}

// ErrUsage is matched by the error of arguments that form no call.
var ErrUsage = errors.New("the arguments form no call")

func misuse(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrUsage, fmt.Sprintf(format, args...))
}

func isSystem(arg string) bool {
	return arg == "--dutch" || arg == "--fast" || arg == "--team" || arg == "--burstein"
}

// IsCall tells an engine's arguments from those of a command with subcommands.
func IsCall(args []string) bool {
	flags := []string{"-r", "-p", "-c", "-g", "-w", "-q", "-b"}
	return slices.ContainsFunc(args, isSystem) ||
		slices.ContainsFunc(args[:min(len(args), 2)], func(arg string) bool { return slices.Contains(flags, arg) })
}

// Parse reads a command line, less the command's name.
func Parse(args []string) (Call, error) {
	var c Call
	var seen []string
	for rest := arguments(args); len(rest) > 0; {
		arg := rest[0]
		rest = rest[1:]
		if slices.Contains(seen, arg) && !isSystem(arg) {
			return Call{}, misuse("%s is given twice", arg)
		}
		if err := c.take(arg, &rest); err != nil {
			return Call{}, err
		}
		seen = append(seen, arg)
	}
	tuned := slices.Contains(seen, "-w") || slices.Contains(seen, "-q")
	c.ofBBP = slices.ContainsFunc(seen, isSystem) && !tuned
	return c, c.check(seen)
}

// arguments are those still to be read.
type arguments []string

// value takes the next argument, unless it is a flag or there is none.
func (a *arguments) value() string {
	if len(*a) == 0 || strings.HasPrefix((*a)[0], "-") {
		return ""
	}
	value := (*a)[0]
	*a = (*a)[1:]
	return value
}

func (c *Call) take(arg string, rest *arguments) error {
	switch arg {
	case "--dutch", "--fast": // lichess asks for the second only to save time
		c.dutch = true
	case "--team": // the file says so itself
	case "--burstein":
		return core.Faultf(core.ErrUnsupported, "the Burstein system is not supported; if it was chosen only for speed in a large field, use --dutch, which pairs thousands of players within a second")
	case "-b":
		return core.Faultf(core.ErrUnsupported, "-b is not supported; for Baku acceleration put 192 FIDE_DUTCH_BAKU in the file")
	case "-w": // this and -q tune JaVaFo's search, and ours is exact
	case "-q":
		if len(*rest) > 0 && strings.Trim((*rest)[0], "0123456789") == "" {
			rest.value()
		}
	case "-r":
		c.release = true
	case "-p", "-c", "-g":
		return c.takeTask(arg, rest.value())
	case "-l":
		c.checklist = new(rest.value())
	case "-o":
		c.Output = rest.value()
	case "-s":
		return c.takeSeed(rest.value())
	default:
		if strings.HasPrefix(arg, "-") {
			return misuse("%.40q is no flag", arg)
		}
		if c.Input != "" {
			return misuse("%.200q is a second input", arg)
		}
		c.Input = arg
	}
	return nil
}

func (c *Call) takeTask(flag, value string) error {
	if c.Task != Identify {
		return misuse("give only one of -p, -c and -g")
	}
	switch flag {
	case "-p":
		c.Task, c.Output = Pair, value
	case "-g":
		c.Task, c.config = Generate, value
	default:
		c.Task = Check
		if value == "" {
			break
		}
		round, err := strconv.Atoi(value)
		if err != nil {
			return misuse("-c takes the number of a round, not %.40q", value)
		}
		c.Round = &round
	}
	return nil
}

func (c *Call) takeSeed(value string) error {
	seed, err := strconv.ParseUint(value, 10, 64)
	if errors.Is(err, strconv.ErrRange) {
		return core.Faultf(core.ErrLimit, "the seed is past the limit of %d", seed)
	} else if err != nil {
		return misuse("-s takes a whole number from 0, not %.40q", value)
	}
	c.seed = &seed
	return nil
}

// check looks for what is missing from the arguments, or does not go together.
func (c *Call) check(seen []string) error {
	forGenerator := slices.Contains(seen, "-o") || c.seed != nil
	switch {
	case c.Task == Identify && len(seen) > 0 && !slices.Equal(seen, []string{"-r"}):
		return misuse("give one of -p, -c and -g")
	case c.Task == Generate && c.Output == "":
		return misuse("-g needs -o and the file to write")
	case c.Task == Generate && c.Input != "" && c.config != "":
		return misuse("-g takes a model or a configuration, not both")
	case c.Task != Generate && forGenerator:
		return misuse("-o and -s go with -g")
	case (c.Task == Pair || c.Task == Check) && c.Input == "":
		return misuse("the event's file is missing")
	}
	return nil
}
