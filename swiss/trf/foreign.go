package trf

import (
	"context"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// foreign is a system that a file names and that the library cannot pair.
type foreign struct {
	System     string
	RoundRobin bool
}

func (f foreign) Name() string { return "foreign/" + f.System }

func (f foreign) Pair(context.Context, *swiss.Field) (swiss.Draft, error) {
	return swiss.Draft{}, core.Faultf(swiss.ErrUnsupported, "the pairing system %s is not supported", f.System)
}
