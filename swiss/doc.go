// Package swiss runs a tournament: it enters players, pairs rounds, takes
// results, ranks, cuts to a knockout and saves. It pairs by the FIDE Dutch,
// Dubov and team systems, by score groups, king of the hill, round robin or the
// caller's own method.
//
//	ev, err := swiss.New(swiss.Rules{Rounds: 5}, players) // the caller's own IDs
//	draft, err := ev.Pair(ctx, swiss.Request{})           // changes nothing
//	err = ev.Start(draft)
//	err = ev.Report(1, swiss.Win("ann", "bob"))
//	table, err := ev.Standings()
//	data, err := json.Marshal(ev)                         // Load reads it back
//
// # Where to look
//
//   - Setting up: [Rules], [Scoring], [Player], [New], [Event.SetRules], and the
//     presets [FIDE], [Magic], [Pokemon], [Konami] and [Major].
//   - Pairing: [Event.Pair], [Request], [Draft], [Note], [Event.Start], [Event.Undo].
//   - Methods: [Dutch], [Dubov], [TeamSwiss], [Groups], [KingOfTheHill], [RoundRobin],
//     [MajorSwiss], [Weighted], [Pairer]; over them [Gibson], [ByeRule],
//     [VirtualPoints], [Ban] and [Threshold].
//   - Hand-made rounds: [Event.Check], [Draft.Waive], [Event.CheckRound]; once one
//     has started, [Event.SwapSeats] and [Event.SetTable].
//   - Results: [Result], [MatchRule], [Event.Report], [Event.Correct],
//     [Event.Outstanding], [Event.Adjust].
//   - Comings and goings: [Event.Enter], [Event.Seat], [Event.Withdraw],
//     [Event.Reenter], [Event.GrantBye], [Event.Disqualify].
//   - Ranking: [Event.Standings], [Event.Crosstable], [Event.Outlooks], [Event.Prospects],
//     [Event.RatingGames].
//   - The cut: [Event.Cut], [Event.StartCut], [Event.ReportCut], [Event.CheckCut],
//     [Event.Places].
//   - Storage: [Load], [LoadRules], [Record], [CutRecord], [FromRecord], and the
//     packages trf, sheet and swissperfect below this one. Package view has JSON for
//     a front end.
//   - Other formats: the packages bracket (knockouts), stage (pools and playoffs)
//     and team (line-ups and boards) below this one.
//
// # How each outcome counts
//
// Points names the field of [Scoring]. Met says whether the game bars a rematch
// and counts for colours. Bars says whether FIDE's rule then bars the player from
// the pairing bye; the other methods, and [ByeToLowest], count pairing byes
// alone. Tie-break is the kind of round in FIDE C.07, 16.2. Rated is the usual
// reading; each rating system has its own table.
//
//	Outcome        Points           Met  Bars  Tie-break      Rated
//	played         Win, Draw, Loss  yes  no    played         yes
//	resignation    Win, Loss        yes  no    played         yes
//	abandonment    Win, Loss        yes  no    played         yes
//	double loss    Loss             yes  no    played         no
//	forfeit win    ForfeitWin       no   yes*  forfeit win    no
//	forfeit loss   ForfeitLoss      no   no*   forfeit loss   no
//	pairing bye    PairingBye       no   yes   pairing bye    no
//	full bye       FullBye          no   yes*  pairing bye    no
//	half bye       HalfBye          no   no*   requested bye  no
//	zero bye, rest ZeroBye          no   no*   requested bye  no
//	penalty bye    ForfeitLoss      no   no*   forfeit loss   no
//	not entered    ZeroBye          no   no*   requested bye  no
//	withdrawn      ZeroBye          no   no*   requested bye  no
//	pending        none**           yes  no    nothing        no
//
//	*  At the usual values: any unplayed round worth a win bars.
//	   Under Rules.ForfeitIsMeeting a forfeit bars a rematch too.
//	** A draw for pairing, with Request.Adjourned.
//
// # Errors
//
// A call that fails changes nothing. Its error is a *[Fault] or a list of them,
// with a stable [Code], the players and the place:
//
//	if errors.Is(err, swiss.ErrDeadEnd) { ... }
//	if fault, ok := errors.AsType[*swiss.Fault](err); ok { ... fault.Players ... }
package swiss
