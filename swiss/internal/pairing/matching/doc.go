// Package matching finds matchings in general graphs, by the blossom algorithm of
// J. Edmonds, "Maximum matching and a polyhedron with 0,1-vertices" (1965).
//
//   - [Matcher] never stores an edge, and suits large graphs. Maximum finds a
//     matching with the most pairs, and Cheapest a perfect one of least cost, where
//     a cost is a list of integers compared from the first. Prefer and Remove then
//     choose among the cheapest, one vertex at a time, without solving again.
//   - [Face] applies any number of criteria, one at a time, to a stored graph.
//   - [Dense] says of one set of vertices after another how many must stay
//     unmatched.
//
// # Why a Matcher is exact
//
// A blossom is an odd cycle of nodes, each a vertex or a smaller blossom, that is
// matched within itself but for one vertex, its base. Each node has a dual. The
// slack of an edge is its cost less the duals of the nodes that it leaves, and an
// edge without slack is tight. The invariant is:
//
//	No slack and no blossom's dual is negative. Each matched edge, and each edge
//	on a blossom's cycle, is tight.
//
// Any perfect matching leaves each node at least once, so it costs at least the
// sum of the duals. Ours leaves each just once, by tight edges, so when it is
// perfect it costs that sum and is a cheapest one. Moreover every cheapest one uses
// tight edges only, which is what Tight and Prefer rely on.
//
// The work is done in phases (forest.go). A phase grows alternating trees over the
// tight edges from the unmatched vertices. Nodes at an even depth are outer, and the
// others inner. An edge between two outer nodes closes a blossom if they are of
// one tree, and otherwise an augmenting path, whose flip adds a pair. If there is no
// such path, the outer duals rise and the inner ones fall until another edge is
// tight or an inner blossom's dual is zero (dual.go). If nothing limits that step,
// there is no perfect matching. Maximum is the same with every edge tight.
//
// A Face solves each criterion by the same invariant, and then keeps just the
// matchings that the duals show to be as cheap; its own comment says how.
//
// # Why it is quick
//
// A [Graph] is kinds of vertices less some exceptions, and a phase looks at pairs of
// kinds, not of vertices. So it takes about linear time and memory when there are
// few kinds and few exceptions, and quadratic time when every vertex is a kind of
// its own. Most phases are saved by starting from the fractional matching (start.go),
// and a long run of steps is taken on one forest (nearest.go).
package matching
