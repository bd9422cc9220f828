// Package dutch pairs one round by the FIDE Dutch system (FIDE Handbook C.04.3,
// in force from 1 February 2026). Bare article numbers and the criteria C1 to
// C21 refer to that text. No call depends on another, and the field is only read.
//
// # Words
//
// A scoregroup is the players of one score. Its bracket is those residents, and
// the moved-down players (MDPs) whom the bracket above left. Two MDPs never meet,
// and one who stays unpaired is in Limbo. A candidate is some pairs of the bracket
// and its floaters, who move down. The remainder is the residents who meet no MDP;
// S1 is the first of them, one for each pair, and S2 the others. A transposition
// reorders S2, and an exchange swaps players between S1 and S2. A place is an
// index in the bracket: the handbook's sequence number less one.
//
// The answer for a bracket is the candidate that is best on C6 to C21, among those
// that keep C1 to C5, and then first in the order of article 4: by the MDPs who
// are paired, their opponents, the exchange and the transposition.
//
// # The round
//
// First the field is checked, and in an odd one the bye's scoregroup is found (C5;
// deadend.go). If it has no pairing and the field allows rematches, the round is
// lenient: each breach of C1 to C3 is a concession, whose cost outranks all criteria.
// If a second bye is the only one needed, the round is an ordinary one after all.
// Then the brackets are solved from the top, with this invariant:
//
//	The MDPs and all players from this scoregroup down have a perfect matching
//	under C1 to C3, with the bye in its scoregroup.
//
// A solver accepts floaters only with proof that they keep it (complete.go). So a
// bracket always has a candidate, and none is ever undone.
//
// That matching may join two MDPs, as far as C4 goes, but below a best candidate it
// never does. If one of the two was a resident, their pair would have bettered C6;
// if both were MDPs already, the same is true of a bracket above. So the last
// bracket leaves nobody but the bye.
//
// # The solvers
//
// A bracket goes to the first solver that can prove its answer. The first two
// give up after a bounded number of steps, and the others are polynomial.
//
//   - The counted solver (counted.go) takes the usual bracket in linear time.
//     Counting colour preferences gives a value for each criterion that no
//     candidate can beat. A greedy pass in the order of transpositions skips only
//     pairs that the count rules out. If it reaches those values, no candidate is
//     better and none as good is earlier.
//   - The small solver (small.go) takes up to 12 players. It goes through the sets
//     of floaters in the order of C6 and C7, and through each set's pairings by
//     branch and bound. It passes over a candidate only for a better one.
//   - The sieve (sieve.go) takes a field of up to 2,048 that has played many rounds
//     for its size, or needs rematches. It keeps all the best ways to finish the round,
//     and narrows them by one criterion, or one decision of article 4, after another.
//     Its work lasts from bracket to bracket.
//   - The exact solver (exact.go) takes anything. The bracket, the players below it
//     and the bye form a graph (model.go) whose perfect matchings are the
//     candidates that keep C1 to C5, each with a completion of the round. An edge
//     costs what it adds to C6 to C21 (cost.go), as digits of one integer that never
//     carry (layout.go), so the cheapest matchings are the best candidates. Article
//     4 is then applied one decision at a time: each takes the first choice that
//     some cheapest matching still has, which package matching reads from its duals.
//     A small remainder goes through its tight edges instead (tight.go).
//
// # Relaxations
//
// The matcher is near linear if the players are of few kinds, a kind being those
// whom no criterion can tell apart. Four relaxations keep the graph small and its
// kinds few. Each solves a problem that allows all that the real one does, at no
// higher cost, and then checks that the winner is real. If it is not, a fuller
// problem is solved, at most a logarithmic number of times.
//
//   - Stand-ins (exact.go), who can play anyone, replace the players below the
//     bracket, or below the next. The check is that those can take the floaters too.
//   - Bands (band.go) count MDPs of several scores as of one. The check is that
//     all of a band fare alike.
//   - Blocks (exchange.go) give neighbours in the remainder one sequence number.
//     The check is that each block is exchanged entirely, or not at all.
//   - The quotient (quotient.go) keeps only the number of pairs between each two
//     kinds, and proposes the decisions of article 4 (propose.go). The check is that
//     a real matching of those left still has the best cost.
//
// The tests hold a fifth solver, which generates every transposition and exchange
// as the handbook says and keeps the first of the best.
package dutch
