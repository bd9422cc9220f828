// Package sim measures how fair a tournament format is, by playing many events
// between players whose true strength is known.
//
//	rules := swiss.FIDE()
//	rules.Rounds = 5
//	study := sim.Study{
//		Events: 10_000,
//		Field:  sim.Field{Players: 32, RatingNoise: 100},
//		Model:  sim.Elo{DrawRate: 0.3, Edge: 35},
//		Formats: []sim.Format{
//			{Name: "dutch", Rules: rules},
//			{Name: "knockout", Knockout: &bracket.Rules{PlayFor: bracket.EveryPlace}},
//		},
//	}
//	result, err := study.Run(ctx, sim.Options{})
//	gain, ok := result.Summary().Difference("dutch", "knockout", "kendall")
//
// # Where to look
//
//   - Setting up: [Study], [Field], [Format], [Study.Validate], [Load].
//   - Games: [Elo], [Linear], [Scrabble], [Gambit], or your own [Model].
//   - Measures: [Statistic], [Top], [Schedule], [Place], [Score], [DecidedBy], or your
//     own [Measure].
//   - Running: [Study.Run], [Options], [Study.Part], [Merge], [Study.Replay].
//   - Reading: [Result.Summary], [Row], [Trial.Players], [Trial.Games], and the
//     package chart below this one.
//   - A real event: [Audit].
//
// # Reproducibility
//
// An event depends only on the study and its own number, and the sums over
// events are exact. So a result is the same to the last bit on any number of
// cores, for any split into parts, and on any platform. A model or measure of
// your own keeps the last of those if it avoids the transcendental functions of
// package math, and wraps in float64(...) each product that it adds to
// something, which stops the compiler from fusing the two steps.
package sim
