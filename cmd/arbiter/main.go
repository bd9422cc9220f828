// Arbiter pairs, checks, ranks, rates and converts tournaments, for directors
// with a spreadsheet and for tools that are not written in Go. It parses, calls
// the library and prints. "arbiter --help" lists the calls, and docs/command.md
// describes them.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"

	"github.com/arbiter/arbiter/internal/engine"
	"github.com/arbiter/arbiter/internal/safefile"
)

// The exit statuses that a call gives itself. [engine.Status] gives those of errors.
const (
	exitDone      = 0
	exitNoPairing = 1 // or a check found a difference
	exitStopped   = safefile.Interrupted
)

const description = `Pair, check, rank, rate and convert tournaments.

As a pairing engine, it is called like JaVaFo and BBP Pairings:

	arbiter --dutch FILE.trf -p [OUT]   pair the next round
	arbiter --dutch FILE.trf -c         check every round

An EVENT is told by its content. It is a .trf, .json, .trn or .zip (Swiss Perfect) file, or a games table (.csv, .tsv, .xlsx) with the columns round, player1, player2 and result, or score1 and score2.

Exit status: 0 done; 1 no pairing exists, or a check found a difference; 3 bad input or usage; 4 past a limit; 5 file access.`

type commands struct {
	Format  format           `enum:"text,csv,json" default:"text" help:"Output format: ${enum}."`
	Lang    lang             `placeholder:"L" help:"The language of messages, forms and reports: en, ca or es."`
	Version kong.VersionFlag `help:"Print the version."`

	Pair      pairCommand      `cmd:"" help:"Pair the next round. Only --append changes the event's file."`
	Forms     formsCommand     `cmd:"" help:"Print pairings, standings, game sheets or slips as a page of HTML."`
	Check     checkCommand     `cmd:"" help:"Say how each round differs from the rules."`
	Standings standingsCommand `cmd:"" help:"Rank the players."`
	Rate      rateCommand      `cmd:"" help:"Print the rating list after some events or contests."`
	Convert   convertCommand   `cmd:"" help:"Write an event in another format, chosen by extension."`
	Duplicate duplicateCommand `cmd:"" help:"Rank, analyse and score duplicate Scrabble."`
	Simulate  simulateCommand  `cmd:"" help:"Play a study of tournament formats, and measure their fairness."`
}

// session is what every call works with: data goes to out, messages to messages.
type session struct {
	ctx           context.Context
	out, messages io.Writer
	format        format
	lang          lang
	inputs        []string // the files read so far, which no output may overwrite
}

func main() {
	safefile.Main(func(ctx context.Context) int { return run(ctx, os.Args[1:], os.Stdout, os.Stderr) })
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	s := &session{ctx: ctx, out: stdout, messages: stderr, format: formatText}
	if isEngineCall(args) {
		return s.status(s.engineCall(args))
	}
	var cli commands
	answered := false // by --help or --version
	parser := kong.Must(&cli, kong.Name("arbiter"), kong.Description(description), kong.Writers(stdout, stderr),
		flagVars(), kong.Exit(func(int) { answered = true }))
	call, err := parser.Parse(args)
	switch {
	case answered:
		return exitDone
	case err != nil:
		return s.status(s.misused(args, err))
	}
	s.format, s.lang = cli.Format, cli.Lang
	return s.status(call.Run(s))
}

// flagVars are the values that the help of the flags refers to.
func flagVars() kong.Vars {
	return kong.Vars{"version": release(), "presets": presetNames()}
}

func release() string { return engine.Release("arbiter") }

// reported is the error of a call that has said all that there is to say.
type reported int

func (r reported) Error() string { return fmt.Sprint("exit status ", int(r)) }

// status prints an error and returns its exit status.
func (s *session) status(err error) int {
	if err == nil {
		return exitDone
	}
	if r, ok := errors.AsType[reported](err); ok {
		return int(r)
	}
	s.say(s.describe(err))
	return engine.Status(err)
}
