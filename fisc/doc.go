// Package fisc runs Catalan Scrabble events by the Document d'Observacions
// Tècniques (DOT) of the FISC. It is made of packages swiss, tiebreak, rating,
// clock and duplicate, and its events are plain [swiss.Event] values that
// [swiss.Load] reads back.
//
//	policy := fisc.Official()
//	t := fisc.Tournament{Plan: fisc.Plan{Rounds: 7, KingOfTheHill: 1}, Players: players, List: list}
//	faults := policy.Check(t)           // every fault and warning, each with its article
//	ev, err := policy.NewEvent(t, seed) // pair and report as in package swiss
//	status, err := policy.Classify(t)   // whether it is rated, and as what
//	update, err := policy.Rate(list, status.RatedAs, ev.RatingGames())
//
// For an event of any size, with no check, take the parts:
//
//	rules, err := policy.Rules(fisc.Plan{Rounds: 3}, seed)
//	seeded, err := policy.Entrants(players, list)
//	ev, err := swiss.New(rules, seeded)
//
// # Where to look
//
//   - Every number, and every assumption: [Policy], [Official].
//   - Before the event: [Plan], [Policy.CheckPlan], [Tournament], [Policy.Classify],
//     [Calendar], [Policy.Admit], [Policy.CheckEntry].
//   - The round: [Schedule], [Policy.RoundTimer], [Policy.NoShow],
//     [Policy.CheckClaim].
//   - At the table: [Policy.Starter], [Policy.Judge], [Policy.ShortRack],
//     [Policy.FoundTiles], [Policy.Settle], [Policy.ReplaceClock].
//   - Afterwards: [Policy.Rate], [Policy.Rank], [Sanction].
//   - A season, for [rating.Replay]: [Policy.Step], [Policy.DuplicateSteps],
//     [Policy.StrikeStep].
//   - Duplicate: [Policy.CheckDuplicate], [Policy.RateDuplicate], [Spelling].
//   - Catalan, Spanish and English, with players' names: [Describer].
//
// The DOT leans on the FISC's Reglament, which is not covered: what only that
// defines, such as the score after a resignation, is the caller's to give. Where
// the DOT is silent, a comment says "Assumed".
package fisc
