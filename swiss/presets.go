package swiss

import "github.com/arbiter/arbiter/tiebreak"

// FIDE returns the zero Rules with the tie-breaks BH-C1, BH and SB. Assumed:
// FIDE leaves that list to the organiser, and this is a common one.
func FIDE() Rules {
	return Rules{TieBreaks: tiebreak.List{tiebreak.Buchholz{CutLow: 1}, tiebreak.Buchholz{}, tiebreak.SonnebornBerger{}}}
}

// Magic returns the rules of a Magic: The Gathering event: a match scored 3, 1,
// 0, and the tie-breaks of tiebreak.Magic. Assumed: pairing is at random within
// score groups in every round, with the fewest rematches if some are forced,
// and a no-show counts as a meeting, as it does in the tie-breaks.
// Set Rounds, and a Seed of your own: equal seeds draw equal lots.
func Magic() Rules { return cardGame(tiebreak.Magic()) }

// Pokemon is like [Magic], with the tie-breaks of tiebreak.Pokemon.
func Pokemon() Rules { return cardGame(tiebreak.Pokemon()) }

// Konami is like [Magic], with the tie-breaks of tiebreak.Konami.
func Konami() Rules { return cardGame(tiebreak.Konami()) }

func cardGame(tieBreaks tiebreak.List) Rules {
	return Rules{
		Scoring: Scoring{Win: 3 * Point, Draw: Point}, TieBreaks: tieBreaks,
		Pairer: Groups{}, Colours: NoColours, Rematches: true, ForfeitIsMeeting: true,
	}
}
