package arbiter_test

import (
	"errors"
	"fmt"

	"github.com/arbiter/arbiter/swiss"
)

func Example_errors() {
	_, err := swiss.New(swiss.Rules{Rounds: -1}, []swiss.Player{{ID: "ann"}, {ID: "bob"}, {ID: "ann"}})

	// Ask for one kind of fault by its code.
	fmt.Println("a player is repeated:", errors.Is(err, swiss.ErrRepeatedPlayer))

	// Or read every fault as data.
	if faults, ok := errors.AsType[swiss.Faults](err); ok {
		for _, f := range faults {
			fmt.Printf("code %s, field %q, players %v\n", f.Code, f.Field, f.Players)
		}
	}

	// A warning is a fault that does not make an error.
	late := &swiss.Fault{Code: "late", Message: "bob came late", Warning: true, Article: "Club rule 4"}
	warnings := swiss.Faults{late.For("bob").InRound(2)}
	fmt.Println(warnings)
	fmt.Println(warnings.Err())
	// Output:
	// a player is repeated: true
	// code repeated-player, field "", players [ann]
	// code invalid, field "Rounds", players []
	// warning: round 2: bob came late (Club rule 4)
	// <nil>
}
