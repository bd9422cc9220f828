package stage

import (
	"fmt"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// The faults of this package are swiss.Fault, with the codes of package swiss.

// inStage and inPool name a place for Fault.Field.
func inStage(s int) string { return fmt.Sprint("stage ", s+1) }

func inPool(s, p int) string { return fmt.Sprintf("stage %d, pool %d", s+1, p+1) }

func notStarted(stage int) *swiss.Fault {
	return core.Faultf(swiss.ErrNotPaired, "stage %d has not started", stage)
}

func isDisqualified(id swiss.ID) *swiss.Fault {
	return core.Faultf(swiss.ErrDisqualified, "%q is disqualified, and cannot come back", id).For(id)
}
