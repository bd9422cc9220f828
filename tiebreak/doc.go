// Package tiebreak ranks the players of an event, exactly, and explains the
// result.
//
// Fill a [Crosstable] from your own records, or take one from an event of
// package swiss, and rank it by a [List]:
//
//	list, err := tiebreak.Parse("BH-C1,BH,SB")
//	standings, err := tiebreak.Rank(crosstable, list)
//
// [Crosstable.AsOf] goes back to an earlier round. [Standings.Explain] gives
// the terms behind each value, and [Standings.Separation] what put one player
// ahead of another. [Outlooks] gives the best and the worst place that the
// pending games leave each player, and [Decisions] only whose place is settled.
//
// # Tie-breaks
//
// Each is a plain value, and has a name that holds all its options.
//
//   - FIDE Handbook C.07 (March 2026): [DirectEncounter], [Buchholz],
//     [AverageBuchholz], [SonnebornBerger], [Koya], [Progressive], the kinds of
//     [Count], [PairingNumber], [AverageRating], [Performance] and [OwnRating].
//   - Teams, in the same: [TeamScore], [ExtendedBerger], [ExtendedEncounter],
//     [ScheduleStrength], [BoardRule], and any of the above [OnScore]. They need
//     Crosstable.Secondary and a [Match] beside each entry.
//   - Games with scores, such as Scrabble: [Spread] and [TotalScore].
//   - Card games: the lists [UDE], [Magic], [Pokemon] and [Konami], made of
//     [WinLoss], [LostRounds], [MatchWin], [GameWin] and [WinRate]; also
//     [KonamiNumber].
//   - [Lots], seeded.
//   - Your own: any value with the two methods of [TieBreak].
//
// # What counts
//
// A [Pending] game counts for nothing, except in Fore Buchholz and in
// Buchholz under [SwissPerfect]. [Unplayed]
// chooses how byes, forfeits and absences count in Buchholz and
// Sonneborn-Berger. In FIDE's terms, [Resignation], [Abandonment] and
// [DoubleLoss] are games played, [PenaltyBye] is a forfeit loss without an
// opponent, and [NotEntered] and [Withdrawn] are zero-point byes.
//
// An [Adjustment] is part of a player's points. Assumed: it is also part of the
// score that opponents count, unless a tie-break's SkipAdjustments is set.
package tiebreak
