// Package rating keeps rating lists under three systems: the [Elo] family, with
// the presets [PlainElo], [FIDE] and [BARRUF]; [Glicko2]; and TopCoder's
// [Volatility] rating for contests of many players.
//
// Each takes a [List] and an [Event], changes neither, and returns the new list
// with the reason for every change:
//
//	list := rating.List{{ID: "ana", Rating: 1620, Games: 80}}
//	update, err := rating.PlainElo().Rate(list, rating.Event{Games: []rating.Game{
//		{Round: 1, First: "ana", Second: "ben", Result: rating.Draw},
//	}})
//
// A player that the list lacks, as ben here, or who has a rating of 0, is a
// debutant and takes the system's start values. No update leaves a rating
// under 1.
//
// A game server rates each game as it ends, with [Glicko2.RateGame].
//
// [List.Rank] makes a ranking list. [Replay] rates a season again after a
// correction. [Elo.Expected], [Elo.Performance] and [Volatility.Targets] answer
// the questions that players ask before and after an event.
//
// A federation's own system is a value of one of the three types: see the
// example of [Elo]. Systems, lists and updates can be saved as JSON.
//
// Results are the same to the last bit on every platform. Bad input, NaN and
// infinities included, gets [Faults] that list every fault with its place.
package rating
