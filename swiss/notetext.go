package swiss

import (
	"fmt"
	"strings"
)

// String returns the note as an English sentence, whose wording may change.
func (n Note) String() string {
	var two [2]ID
	copy(two[:], n.Players)
	a, b := two[0], two[1]
	s := n.fact(a, b)
	if why := n.why(a); why != "" {
		s += ": " + why
	}
	if n.Article != "" {
		s += " (" + n.Article + ")"
	}
	return s
}

func (n Note) fact(a, b ID) string {
	switch n.Code {
	case NoteFloat:
		return fmt.Sprintf("%s moves down from the bracket on %v", a, n.Score)
	case NoteSpared:
		return fmt.Sprintf("%s moves down in place of %s", b, a)
	case NotePairedDown:
		return fmt.Sprintf("%s is paired down from %v, with %s", a, n.Score, b)
	case NoteDownAgain:
		return fmt.Sprintf("%s moves down again", a)
	case NoteUpAgain:
		return fmt.Sprintf("%s is paired up again, with %s", a, b)
	case NoteBye:
		return fmt.Sprintf("%s has the bye", a)
	case NotePassedOver:
		return fmt.Sprintf("%s is passed over for the bye", a)
	case NoteMildColour, NoteStrongColour, NoteAbsoluteColour:
		return fmt.Sprintf("%s's %s colour preference gives way to %s's", a, strings.TrimSuffix(string(n.Code), "-colour"), b)
	case NoteSide:
		return fmt.Sprintf("%s was owed the side that %s has", a, b)
	case NoteSameGroup:
		return fmt.Sprintf("%s and %s meet though they share a group", a, b)
	case NotePinned:
		return fmt.Sprintf("%s and %s are pinned", a, b)
	case NoteGibson:
		return fmt.Sprintf("%s has clinched and meets %s", a, b)
	case NoteLookAhead:
		if n.Reason == ReasonSearchLimit {
			return "a better pairing may exist"
		}
		return "a pairing that ranks higher was passed over, since it would leave a later round with none"
	case NoteRematch:
		return fmt.Sprintf("%s and %s meet again", a, b)
	case NoteSecondBye:
		return fmt.Sprintf("%s has the bye though barred from it", a)
	case NoteColourClash:
		return fmt.Sprintf("%s and %s meet though both must have the same colour", a, b)
	}
	return strings.TrimSpace(string(n.Code) + " " + listIDs(n.Players))
}

func (n Note) why(a ID) string {
	switch n.Reason {
	case ReasonCompletion, ReasonRematch:
		return n.wouldBeStuck(a)
	case ReasonLowestRank:
		if len(n.Others) > 0 {
			return "the lowest player who can take it, passing over " + listIDs(n.Others)
		}
	case ReasonOutOfPrizes, ReasonFallback:
		if len(n.Others) > 0 {
			return reasonTexts[n.Reason] + ", passing over " + listIDs(n.Others)
		}
	case ReasonOpponentAbsent:
		return listIDs(n.Others) + ", the scheduled opponent, is absent"
	default: // the reason needs no names
	}
	if text, ok := reasonTexts[n.Reason]; ok {
		return text
	}
	return string(n.Reason)
}

func (n Note) wouldBeStuck(a ID) string {
	cause := "the other choice"
	if n.Instead != "" {
		cause = fmt.Sprintf("%s against %s", a, n.Instead)
	}
	switch len(n.Others) {
	case 0:
		return cause + " would leave the rest with no legal pairing"
	case 1:
		return fmt.Sprintf("%s would leave %s with no legal opponent", cause, n.Others[0])
	case 2:
		if n.Reason == ReasonRematch {
			return fmt.Sprintf("%s would force a game such as %s against %s again", cause, n.Others[0], n.Others[1])
		}
		return fmt.Sprintf("%s would force a game such as %s against %s, who may not meet", cause, n.Others[0], n.Others[1])
	}
	return fmt.Sprintf("%s would leave %s with no legal pairing", cause, listIDs(n.Others))
}

var reasonTexts = map[Reason]string{
	ReasonOdd:                "the number there is odd",
	ReasonNoOpponent:         "there is no legal opponent there",
	ReasonNoMorePairs:        "no more legal games can be made there",
	ReasonByeScore:           "otherwise the bye would go to a higher score",
	ReasonNextBracket:        "otherwise the next bracket would pair fewer or lower players",
	ReasonLaterRounds:        "otherwise a later round would have no pairing",
	ReasonSearchLimit:        "the search of the later rounds reached its limit",
	ReasonLowestScore:        "the lowest score that can take it",
	ReasonFewestUnplayed:     "the lowest score that can take it, and the fewest unplayed rounds",
	ReasonLowestRank:         "the lowest player who can take it",
	ReasonBarred:             "barred by an earlier bye or unplayed win",
	ReasonPinned:             "pinned by the director",
	ReasonSchedule:           "the schedule has no game for them",
	ReasonStrongerPreference: "that one is stronger",
	ReasonAlternation:        "they swap the colours of the last time that these differed",
	ReasonHigherRank:         "the higher rank decides",
	ReasonLastRound:          "it also happened in the last round",
	ReasonEarlierRound:       "it also happened in an earlier round",
	ReasonUnavoidable:        "it cannot be avoided",
	ReasonStandings:          "the standings decide",
	ReasonBothClinched:       "both have clinched",
	ReasonOutOfPrizes:        "the opponent cannot reach a prize",
	ReasonFallback:           "no opponent who is out of the prizes could be had",
}

// listIDs returns "a, b and c", cut short after a dozen.
func listIDs(ids []ID) string {
	const shown = 12
	names := make([]string, 0, shown+1)
	for _, id := range ids[:min(len(ids), shown)] {
		names = append(names, string(id))
	}
	if len(ids) > shown {
		names = append(names, fmt.Sprintf("%d more", len(ids)-shown))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
