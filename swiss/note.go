package swiss

// Note is one fact in the explanation of a draft. It is data, for an app to
// translate by Code and Reason; String gives it in English, with the players by
// ID and not by name. A later release may add codes and reasons.
type Note struct {
	Code   Code   `json:"code"`
	Reason Reason `json:"reason,omitempty"`
	// Players holds whom the note is about, then the other player if its code
	// has one.
	Players []ID `json:"players"`
	// Others holds those who caused it: who would have been stuck, or who were
	// passed over.
	Others []ID `json:"others,omitempty"`
	// Instead is the opponent whom the first player would otherwise have had.
	Instead ID `json:"instead,omitempty"`
	// Score is that of the bracket or group; for a bye, the player's.
	Score   Points `json:"score"`
	Article string `json:"article,omitempty"`
}

// The codes of notes. A and B stand for the first and second of Note.Players.
const (
	NoteFloat      Code = "float"       // A moves down from a bracket
	NoteSpared     Code = "spared"      // A, the last of the bracket, stays and B moves down instead
	NotePairedDown Code = "paired-down" // A meets B, who is on a lower score
	NoteDownAgain  Code = "down-again"  // A moves down as in an earlier round
	NoteUpAgain    Code = "up-again"    // A meets B, who is on a higher score, as in an earlier round
	NoteBye        Code = "bye"         // A has the bye
	NotePassedOver Code = "passed-over" // A ranks lower or has had fewer byes, yet B has the bye

	NoteMildColour     Code = "mild-colour"     // A's mild preference gave way to B's
	NoteStrongColour   Code = "strong-colour"   // A's strong preference gave way to B's
	NoteAbsoluteColour Code = "absolute-colour" // A's absolute preference gave way to B's
	NoteSide           Code = "side"            // A was owed the side that B has
	NoteSameGroup      Code = "same-group"      // A and B meet though they share a group

	NotePinned    Code = "pinned"     // A and B were pinned
	NoteGibson    Code = "gibson"     // A has clinched, and meets B
	NoteLookAhead Code = "look-ahead" // a better pairing would have left a later round with none; with ReasonSearchLimit, one may exist

	// A note with one of these codes waives the fault of the same name.
	NoteRematch     = ErrRematch     // A and B have met
	NoteSecondBye   = ErrSecondBye   // A has the bye though barred
	NoteColourClash = ErrColourClash // A and B must both have the same colour
)

// Reason is the stable name of why a [Note] holds.
type Reason string

// The reasons.
const (
	ReasonOdd         Reason = "odd"           // the bracket or group has an odd number
	ReasonNoOpponent  Reason = "no-opponent"   // it holds no legal opponent for A
	ReasonNoMorePairs Reason = "no-more-pairs" // it allows no more legal games
	ReasonCompletion  Reason = "completion"    // otherwise the rest, or Others, could not be paired
	ReasonRematch     Reason = "rematch"       // the same, where Others are two who would have to meet again
	ReasonByeScore    Reason = "bye-score"     // otherwise the bye would go to a higher score
	ReasonNextBracket Reason = "next-bracket"  // otherwise more would move down from the next bracket
	ReasonLaterRounds Reason = "later-rounds"  // otherwise a later round would have no pairing
	ReasonSearchLimit Reason = "search-limit"  // the look-ahead ran out of steps, so a better pairing may exist

	ReasonLowestScore    Reason = "lowest-score"    // the lowest score that can take the bye
	ReasonFewestUnplayed Reason = "fewest-unplayed" // that, and the fewest unplayed rounds
	ReasonLowestRank     Reason = "lowest-rank"     // the lowest player who can take it
	ReasonBarred         Reason = "barred"          // A has had a bye or its like
	ReasonPinned         Reason = "pinned"          // the director's choice
	ReasonSchedule       Reason = "schedule"        // the round robin has no game for A
	ReasonOpponentAbsent Reason = "opponent-absent" // the scheduled opponent has a bye

	ReasonStrongerPreference Reason = "stronger-preference" // B's is stronger
	ReasonAlternation        Reason = "alternation"         // they swap the colours of when these last differed
	ReasonHigherRank         Reason = "higher-rank"         // B ranks higher

	ReasonLastRound    Reason = "last-round"
	ReasonEarlierRound Reason = "earlier-round"
	ReasonUnavoidable  Reason = "unavoidable" // no pairing that ranks as high does without it
	ReasonStandings    Reason = "standings"   // king of the hill follows them

	ReasonBothClinched Reason = "both-clinched" // B has clinched too
	ReasonOutOfPrizes  Reason = "out-of-prizes" // B cannot reach a prize
	ReasonFallback     Reason = "fallback"      // no such opponent could be had, so B may still reach one
)
