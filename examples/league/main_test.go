package main

import "os"

func Example() {
	report(os.Stdout, play())
	// Output:
	// Round 5
	// Gorse      2 - 2   Alder
	// Ivy        1 - 3   Damson
	// Hazel      2 - 2   Fir
	// Elm      3.5 - 0.5 Birch
	//
	// Standings: match points, then MPvGP,EDE,EMGSB-C1
	// 1 Damson    8 [12 0 54.5]
	// 2 Alder     7 [11.5 0 51.5]
	// 3 Gorse     6 [10.5 0 50]
	// 4 Hazel     5 [10.5 0 53.5]
	// 5 Elm       5 [10.5 0 37]
	// 6 Ivy       5 [10 0 33]
	// 7 Cedar     4 [9.5 0 39]
	// 8 Fir       4 [9.5 0 30.5]
	// 9 Birch     1 [6 0 17]
	//
	// Board prizes
	// 1 Fir 2    3 of 3
	// 2 Gorse 2  4 of 5
	// 3 Cedar 3  4 of 4
	// 4 Alder 5  3 of 4
	// 4 Gorse 5  3 of 4
}
