package swiss_test

import (
	"fmt"

	"github.com/arbiter/arbiter/swiss"
)

func ExampleRules_Accelerated() {
	fmt.Println("FIDE's scoring allows Baku:", swiss.FIDE().Accelerated().Baku)
	for _, v := range swiss.Magic().Accelerated().VirtualPoints {
		fmt.Printf("Magic: %v points for the top %d%% in rounds %d to %d\n", v.Points, v.TopPercent, v.From, v.To)
	}
	// Output:
	// FIDE's scoring allows Baku: true
	// Magic: 3 points for the top 50% in rounds 1 to 2
}
