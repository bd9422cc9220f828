// Package udepolicy runs card-game events by Upper Deck Entertainment's Official
// Tournament Policy of 22 January 2007. It is made of packages swiss, tiebreak
// and rating, and its events are plain [swiss.Event] values that [swiss.Load]
// reads back.
//
// With only the players at hand:
//
//	plan, err := udepolicy.Structure(len(players), udepolicy.BestOfThree) // 300 players: 9 rounds, top 8
//	ev, err := swiss.New(plan.Rules(seed), players)
//
// For an official event, describe it in a [Tournament]:
//
//	policy := udepolicy.Official()
//	faults := policy.Check(t)           // every fault, each with its section
//	ev, err := policy.NewEvent(t, seed) // pair, report and cut as in package swiss
//	c, err := policy.CValue(t)
//	update, err := policy.Rate(list, c, ev.RatingGames())
//
// # Where to look
//
//   - Every number, and every assumption: [Policy], [Official].
//   - Rounds and the cut: [Structure], [Plan], [Policy.CheckPlan].
//   - Who may play: [Person], [Policy.CheckEntry], [Policy.ParseNumber].
//   - At the table: [Match], [Policy.Choice], [Policy.Result], [Policy.CheckShuffle].
//   - The final: [Split], [Divide], [Policy.CheckSplit].
//   - Afterwards: [Policy.Rate], [Policy.Step], [Policy.Rank], [Policy.Ranks],
//     [Policy.NextUpdate], [Policy.Experience].
//   - Officials: [Certification], [Policy.CheckExam], [Policy.Deadline].
//   - Spanish, Catalan and English, with players' names: [Describer].
//
// The policy's appendices, which hold each game's own rules and the penalties,
// are not covered. Where the policy is silent, a comment says "Assumed".
package udepolicy
