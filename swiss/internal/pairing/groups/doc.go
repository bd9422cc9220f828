// Package groups pairs a round by score groups. docs/score-groups.md is the
// specification, and [Pair] repeats its order of criteria. In here a player is
// known by rank, their place from 0 by score and then by seed, and a club is a
// ban or an avoided group.
//
// The best round is a perfect matching of least cost, where a cost is a list that
// is compared item by item. It is found in two parts. The bye and the games
// between groups come first. What is then left of each group, its remainder, is
// paired alone. Each part has a quick solver, which proves its answer by attaining
// a lower bound, and an exact polynomial one, which takes over when the bound is
// missed or a budget of steps runs out. Both make the style's choices in the same
// order, each time the first that keeps the least cost. So they give the same
// pairing, and no budget but the look-ahead's can change one.
//
// # Between groups
//
// The quick solver (recurrence.go) sorts each group into classes of like players,
// and takes those of a class to be free to meet anyone outside their club. All
// that a group then passes on to the next is T, the multiset of the classes of the
// lower players who have an opponent already:
//
//	best(g, T)  = min over D of  within(g, T+D) + down(D) + place(g, T+D)
//	place(g, S) = min over u, v of  game(u, v) + place(g, S-u+v)
//	            = best(g+1, S), once S has nobody of g
//
// D is the classes of the leavers, who go down from g: as few as allow a round.
// Place starts from them and the lower part of T; there u is a leaver, and v a class
// of the nearest group that allows a round. In the bye's group, best first adds the
// bye's class to T. The cost within a group is a bound from counts: a club or side
// with m of its 2k players has at least m-k games inside it. No term is ever too
// high, so best(0, {}) is a lower bound, and real players who attain it (attain.go)
// are the optimum. Where they miss it, the classes at fault are split and the
// recurrence is solved again. This takes about linear time in an ordinary round.
//
// The exact solver is the blossom algorithm (exact.go). It takes the rounds with a
// dead end, a rematch, a bye that cannot go to the best claim or many pair-downs,
// and the late rounds of long events. It has two forms. One applies the criteria
// one after another to the set of best pairings, a [matching.Face] (criteria.go), in
// quadratic memory. The other, for a large field with few scores, weighs them all at
// once as digits of one cost, over kinds of player (kinds.go), in about linear time
// for each pair-down. A kind, unlike a class, need hide nothing: the matcher is told
// which of its players have met.
//
// # Within a group
//
// Each player in turn takes the first opponent who leaves the bound from counts
// within reach (greedy.go). If all find one, the pairing is at the bound, and each
// choice passed over was illegal or would have missed it. If the last few are stuck,
// more and more of the last games are undone (within.go), and this tail is paired
// exactly (tail.go) until the whole is at the bound, or is all tail.
//
// # The look-ahead
//
// In a field of up to 32, the pairing must also leave the most rounds to come
// (ahead.go). A search for their schedule (schedule.go) shows that it does. A flow
// that each player's games must satisfy (factor.go) is mended at each game of that
// search, and rules out nearly all that cannot fit. If the pairing leaves too few,
// branch and bound over the solvers above finds the best that does not (replace.go).
// All this runs on a budget, and a note tells if that may have changed the pairing.
package groups
