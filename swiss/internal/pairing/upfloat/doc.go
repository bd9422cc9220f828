// Package upfloat is the procedure that FIDE's Dubov system (FIDE Handbook
// C.04.4.1) and its team system (C.04.6) share. The bye is settled first. Then,
// from the top, the residents of each scoregroup take upfloaters from below, and
// the system pairs that bracket. Each choice is final, and leaves the rest pairable.
//
// # Choosing the upfloaters
//
// The residents are the unpaired players on the highest score, and an upfloater is
// a lower player who joins their bracket.
//
// A set of upfloaters is admissible if the bracket and the rest can each be paired.
// The smallest such sets are just the lower players who meet a resident in some
// perfect matching of all who are left, since two upfloaters who met each other
// could be left out. So every criterion is a cost on such matchings: the games
// between a resident and a lower player; those with each score, from the lowest;
// the system's own; and then, for each lower player in turn, not being one. A
// [matching.Face] minimises them one after another, which is exact (exact.go).
//
// That takes memory quadratic in the field, so two shortcuts come first
// (choose.go). Each finds the best set under fewer conditions, and is taken only if
// that set turns out to meet them all, so it cannot change the answer.
//
// # Pairing a bracket
//
// Both systems end by giving each player of one list, in turn, the first of
// another that leaves the rest a best pairing. [Round.Across] does that greedily
// against a bound from counts, and falls back on a Face for the last few players.
package upfloat
