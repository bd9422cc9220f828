package engine

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"github.com/arbiter/arbiter/internal/safefile"
	"github.com/arbiter/arbiter/swiss"
)

// The exit statuses of BBP Pairings.
const (
	exitNoPairing  = 1
	exitBadInput   = 3
	exitLimit      = 4
	exitFileAccess = 5
)

// Status returns the exit status of a call that ended with err.
func Status(err error) int {
	_, onPath := errors.AsType[*fs.PathError](err)
	_, onLink := errors.AsType[*os.LinkError](err)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		return safefile.Interrupted
	case errors.Is(err, swiss.ErrDeadEnd):
		return exitNoPairing
	case errors.Is(err, swiss.ErrLimit):
		return exitLimit
	case onPath || onLink:
		return exitFileAccess
	}
	return exitBadInput
}
