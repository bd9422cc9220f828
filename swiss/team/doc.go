// Package team runs an event of teams: a league, a school cup, an olympiad of
// clubs. It holds the rosters, the line-ups and the result of each board, and from
// them derives a [swiss.Event] whose entrants are the teams.
//
//	ev, err := team.New(team.Rules{Boards: 4, Swiss: swiss.Rules{Rounds: 7}}, teams)
//	draft, err := ev.Pair(ctx, swiss.Request{})
//	err = ev.Start(draft)
//	err = ev.SetLineUp(1, "sants", "ann", "bob", "", "eva") // board 3 is empty
//	err = ev.ReportBoards(1, swiss.Win("ann", "zoe"))       // by the players' IDs
//	err = ev.Report(1, team.Total("vic", 3*swiss.Point, "reus", swiss.Point))
//	table, err := ev.Standings()
//
// # Where to look
//
//   - Setting up: [Rules], [Team], [New]. Any method of package swiss pairs
//     teams, and package tiebreak has the teams' tie-breaks.
//   - Results: [Event.SetLineUp], [Event.ReportBoards] board by board, or
//     [Event.Report] for a whole match; [Event.Matches].
//   - Pairing, byes, comings and goings, and the cut: the methods that have the
//     names of those of [swiss.Event], and do the same for teams. [Event.Swiss]
//     answers every other question about the teams.
//   - The players: [Event.RatingGames], [Event.BoardPrizes], [Event.Individuals].
//   - Storage: [Load], [Record], and package trf.
//
// # How a match counts
//
// A match has its result once every board has. The side with more game points
// wins it, and level sides draw. It was played if any board was. If none was, and
// only one side has won a board by forfeit, that side wins the match by forfeit,
// with a win on every board. Assumed: if both have, game points decide as usual,
// and the match counts as not played.
//
// In the cut, whose rounds are numbered on from the last Swiss round, and under
// NoDraws, a level match waits for [Event.Report] to name its winner.
//
// # Errors and limits
//
// A call that fails changes nothing. Its error is a *[swiss.Fault] or a list of
// them, with the codes of package swiss. An event may have 100 boards, 10,000
// teams, 50,000 players, and 5,000,000 for teams times boards times rounds.
package team
