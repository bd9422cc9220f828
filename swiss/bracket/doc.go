// Package bracket runs a knockout, on its own or as the cut of a Swiss event:
// single elimination, double elimination or a stepladder.
//
// [New] takes the players in seed order and draws the standard bracket, in
// which the best seeds meet last: 1-8, 4-5, 2-7, 3-6. A field that is no power
// of two gives byes to its best seeds. The draw is fixed; nobody is reseeded.
//
//	rules := bracket.Rules{Elimination: bracket.Double}
//	b, err := bracket.New(rules, []bracket.ID{"ann", "bob", "cy", "di"})
//	for !b.Done() {
//		for _, m := range b.Ready() {
//			err = b.Report(bracket.Win(m.First, m.Second).In(m.ID()))
//		}
//	}
//
// [Bracket.Ready] lists the matches that can be played now, and [Bracket.Places]
// and [Bracket.Champion] give the end. [Bracket.Matches] and [Bracket.Round] show
// the whole draw, [Bracket.Graph] adds where each winner and loser goes, and
// [Bracket.WriteSVG] draws it. [Rules] has the choices.
//
// # When things go wrong
//
// After [BothLose] or [BothAbsent] both players are out, and whoever would have
// met one of them has a bye. A player who leaves ([Bracket.Withdraw]) forfeits
// each match that is still theirs to play; [Bracket.Disqualify] also takes their
// place away. [Bracket.Correct], [Bracket.Clear], [Bracket.Reenter] and
// [Bracket.UndoDisqualify] mend a mistake, and never discard another result:
// where one depends on the mistake they return [ErrDependent], and change nothing.
//
// # Saving
//
// A Bracket is saved and loaded with encoding/json. The file holds the rules,
// the seeds, the reported results and who has left; the rest is derived.
package bracket
