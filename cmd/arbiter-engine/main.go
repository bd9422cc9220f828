// Arbiter-engine pairs, checks and generates FIDE Dutch events for a tournament
// manager that calls BBP Pairings or JaVaFo. It takes their arguments, writes their
// files and has BBP Pairings' exit statuses.
//
//	arbiter-engine [--dutch] FILE -p [OUT] [-l [LIST]]
//	arbiter-engine [--dutch] FILE -c [ROUND] [-l [LIST]]
//	arbiter-engine [--dutch] (MODEL -g | -g [CONFIG]) -o OUT [-s SEED] [-l [LIST]]
//	arbiter-engine -r
//
// docs/command.md has the details. It is apart from arbiter so that it starts at
// once; for the same reason the runtime is told not to look up a container's share
// of the processors.
//
//go:debug containermaxprocs=0
//go:debug updatemaxprocs=0
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/internal/engine"
	"github.com/arbiter/arbiter/internal/safefile"
	"github.com/arbiter/arbiter/swiss"
)

const name = "arbiter-engine"

func main() {
	safefile.Main(func(ctx context.Context) int { return run(ctx, os.Args[1:], os.Stdout, os.Stderr) })
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	if slices.Equal(args, []string{"--help"}) || slices.Equal(args, []string{"-h"}) {
		fmt.Fprintln(stdout, engine.Usage(name))
		return 0
	}
	e := engine.Engine{Release: release, Out: stdout, StandIn: true}
	e.Warn = func(file string, warnings swiss.Faults) {
		for _, w := range warnings {
			w.File, w.Warning = file, true
			say(stderr, w)
		}
	}
	call, err := engine.Parse(args)
	if err == nil {
		err = e.Run(ctx, call)
	}
	if err != nil {
		say(stderr, err)
	}
	if errors.Is(err, engine.ErrUsage) {
		fmt.Fprintln(stderr, engine.Usage(name))
	}
	return engine.Status(err)
}

func release() string { return engine.Release(name) }

// say prints a message without the control characters of a user's text.
func say(w io.Writer, message error) {
	for line := range strings.SplitSeq(message.Error(), "\n") {
		fmt.Fprintln(w, name+":", strings.Join(strings.FieldsFunc(line, unicode.IsControl), " "))
	}
}
