package rulebook

import (
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// english lacks notes and their reasons, which package swiss words itself.
var english = Texts{Words: words, Faults: faults, Terms: terms, Skips: skips, Endings: endings}

var words = map[string]string{
	"warning":           "warning",
	"line":              "line %s",
	"column":            "column %s",
	"round":             "round %s",
	"and":               "%s and %s",
	"more":              "%s more",
	"in-english":        "%s: %s",
	"other-choice":      "the other choice",
	"against":           "%s against %s",
	"opponent":          "against %s",
	"raw":               "from %s",
	"weight":            "times %s",
	"cut":               "cut",
	"undefined":         "none",
	"decimal-separator": ".",

	"debut":       "debut",
	"rated":       "rated %s",
	"limited":     "held to a limit",
	"scored":      "scored %s, expected %s",
	"place":       "place %s of %s, target %s",
	"volatility":  "volatility %s → %s",
	"counted":     "counts as a game",
	"not-counted": "does not count as a game",
}

var faults = map[swiss.Code]string{
	errRequired:                         "a value is needed",
	swiss.ErrInvalid:                    "a value is not valid",
	swiss.ErrInvalid + "/values":        "%[4]s is not valid; want %[5]s",
	swiss.ErrLimit:                      "a limit is passed",
	swiss.ErrLimit + "/values":          "%[4]s is past the limit of %[5]s",
	swiss.ErrUnknownName:                "a name is not known",
	swiss.ErrUnknownName + "/values":    "%[4]q is not known; use one of %[5]s",
	swiss.ErrUnknownPlayer:              "no player has the ID %[1]q",
	swiss.ErrUnknownPlayer + "/nobody":  "a player is not known",
	swiss.ErrRepeatedPlayer:             "%[1]s stands twice",
	swiss.ErrRepeatedPlayer + "/nobody": "a player stands twice",
	swiss.ErrSyntax:                     "the input cannot be read",
	swiss.ErrAmbiguous:                  "the input can be read in two ways",
	swiss.ErrUnsupported:                "this is not supported",
	swiss.ErrNewerVersion:               "the file comes from a later release",

	swiss.ErrNotPaired:               "%[3]s have no game with each other",
	swiss.ErrNotPaired + "/nobody":   "the round or the cut has not started",
	swiss.ErrReported:                "the game of %[3]s has a result already",
	swiss.ErrReported + "/nobody":    "there are results already",
	swiss.ErrOutstanding:             "results are missing for %[3]s",
	swiss.ErrFinalResult:             "the result of %[3]s cannot be corrected now that the next round has started",
	swiss.ErrFinalResult + "/nobody": "no result can be corrected now that the next round has started",
	swiss.ErrNoDraws:                 "%[1]s against %[2]s cannot be drawn",
	swiss.ErrStarted:                 "it is too late, since play has started",
	swiss.ErrStaleDraft:              "the draft is not for the event as it stands; pair again",
	swiss.ErrFinished:                "every round has been paired",
	swiss.ErrUnfinished:              "some rounds are still to be paired",
	swiss.ErrAbsentPlayer:            "%[1]s is not in this round",
	swiss.ErrMissingPlayer:           "%[1]s has neither a game nor a bye",
	swiss.ErrDeadEnd:                 "no legal pairing exists for %[3]s",
	swiss.ErrDeadEnd + "/nobody":     "no legal pairing exists",

	swiss.ErrRematch:          "%[1]s and %[2]s have met",
	swiss.ErrForbidden:        "%[1]s and %[2]s may not meet",
	swiss.ErrSecondBye:        "%[1]s is barred from the bye",
	swiss.ErrExtraBye:         "%[1]s's bye is one more than the round needs",
	swiss.ErrColourClash:      "%[1]s and %[2]s must both have the same colour",
	swiss.ErrColourLimit:      "the colours of %[3]s break the limit",
	swiss.ErrDiffers:          "the rules pair %[1]s with %[5]s",
	swiss.ErrDiffers + "/bye": "the rules give %[1]s the bye",
	swiss.ErrWrongColours:     "the rules give %[3]s the colours the other way round",

	"dependent":            "%[3]s would no longer meet; clear their result first", // swiss/bracket
	"disqualified":         "%[3]s is disqualified, and cannot come back",
	tiebreak.ErrMismatch:   "the two rows of a game disagree",
	tiebreak.ErrUnsuitable: "a tie-break does not suit this event",
}

// broad lists the codes with many causes, which only a fault's own message
// tells apart.
var broad = []swiss.Code{
	swiss.ErrInvalid, swiss.ErrLimit, swiss.ErrUnknownName, swiss.ErrSyntax, swiss.ErrAmbiguous,
	swiss.ErrUnsupported, swiss.ErrStarted, tiebreak.ErrMismatch, tiebreak.ErrUnsuitable,
}

var terms = map[tiebreak.Reason]string{
	tiebreak.ReasonOpponent:    "the opponent's figure",
	tiebreak.ReasonAdjusted:    "the opponent's score, adjusted",
	tiebreak.ReasonDummy:       "a dummy opponent",
	tiebreak.ReasonCappedDummy: "a dummy opponent, capped",
	tiebreak.ReasonFloor:       "raised to the floor",
	tiebreak.ReasonCap:         "lowered to the cap",
	tiebreak.ReasonResult:      "own result",
	tiebreak.ReasonOwn:         "own figure",
	tiebreak.ReasonUnplayed:    "not played",
	tiebreak.ReasonPending:     "no result yet",
	tiebreak.ReasonUnrated:     "no rating",
	tiebreak.ReasonPerformance: "performance",
	tiebreak.ReasonLot:         "drawn by lot",
}

var skips = map[rating.Reason]string{
	rating.MarkedUnrated: "marked as not rated",
	rating.UnratedEnding: "not rated",
	rating.NoRating:      "one of the two has no rating",
	rating.NoRatedGames:  "no rated game",
	rating.NoRivals:      "no rivals",
}

var endings = map[rating.Ending]string{
	rating.Resignation: "resignation",
	rating.Abandonment: "prolonged absence",
	rating.Forfeit:     "no-show",
	rating.DoubleLoss:  "double loss",
	rating.Bye:         "bye",
}
