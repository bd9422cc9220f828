package swiss

import (
	"context"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"github.com/arbiter/arbiter/swiss/internal/pairing/roundrobin"
)

// Foreign stands for a pairing system that a file names and this library does not
// have. Its event can be ranked, rated, saved and converted. Pairing it, or checking
// a round, is [ErrUnsupported] until [Event.SetRules] gives it another method.
type Foreign struct {
	// System is the file's name for it, such as "FIDE_BURSTEIN".
	System string
	// RoundRobin says that the games were fixed beforehand, which changes how
	// unplayed rounds count in tie-breaks.
	RoundRobin bool
}

const foreignRoundRobin = "round-robin/"

// Name returns "foreign/SYSTEM" or "foreign/round-robin/SYSTEM".
func (f Foreign) Name() string {
	if f.RoundRobin {
		return "foreign/" + foreignRoundRobin + f.System
	}
	return "foreign/" + f.System
}

// Pair returns [ErrUnsupported].
func (f Foreign) Pair(ctx context.Context, field *Field) (Draft, error) {
	return field.pairBy(ctx, f.method())
}

func (f Foreign) method() pairing.Method {
	if f.RoundRobin {
		return unpairable{roundrobin.Method{Cycles: MaxRounds}, f.System}
	}
	return unpairable{fide.Basic{}, f.System}
}

func (Foreign) with(option string) builtIn {
	system, roundRobin := strings.CutPrefix(strings.ToValidUTF8(option, ""), foreignRoundRobin)
	return Foreign{System: system, RoundRobin: roundRobin}
}

// unpairable is the rules of a system without its pairing.
type unpairable struct {
	pairing.Rules
	system string
}

func (u unpairable) Pair(context.Context, *pairing.Field) (pairing.Result, error) {
	f := core.Faultf(ErrUnsupported, "the pairing system %.60s is not supported, so the event can be ranked but not paired or checked", u.system)
	f.Got = u.system
	return pairing.Result{}, f
}
