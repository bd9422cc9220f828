package pairing

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// Note is one fact in the explanation of a round: a swiss.Note with indexes in
// place of IDs. Make one with [NewNote], since the zero index is a player.
type Note struct {
	Code   core.Code
	Reason Reason
	// Player is whom the note is about, Other the second player if its code has
	// one, and Instead the opponent that Player would otherwise have had. Each
	// may be Nobody.
	Player, Other, Instead int32
	Others                 []int32 // who would have been stuck, or were passed over
	Score                  int64   // of the bracket or group; for a bye, the player's
	Article                string
}

// NewNote returns a note on two players, either of whom may be Nobody.
func NewNote(code core.Code, reason Reason, player, other int32) Note {
	return Note{Code: code, Reason: reason, Player: player, Other: other, Instead: Nobody}
}

// Obstacle returns the reason that a group who cannot be paired stands for.
func (f *Field) Obstacle(stuck ...int32) Reason {
	if len(stuck) == 2 && slices.Contains(f.Players[stuck[0]].Met, stuck[1]) {
		return ReasonRematch
	}
	return ReasonCompletion
}

// Reason is why a note holds.
type Reason string

// The codes and reasons that methods give. Package swiss declares and explains
// them under the same names, and a test there holds the two lists together.
const (
	NoteFloat          core.Code = "float"
	NoteSpared         core.Code = "spared"
	NotePairedDown     core.Code = "paired-down"
	NoteDownAgain      core.Code = "down-again"
	NoteUpAgain        core.Code = "up-again"
	NoteBye            core.Code = "bye"
	NotePassedOver     core.Code = "passed-over"
	NoteMildColour     core.Code = "mild-colour"
	NoteStrongColour   core.Code = "strong-colour"
	NoteAbsoluteColour core.Code = "absolute-colour"
	NoteSide           core.Code = "side"
	NoteSameGroup      core.Code = "same-group"
	NoteLookAhead      core.Code = "look-ahead"
	NoteRematch                  = ErrRematch
	NoteSecondBye                = ErrSecondBye
	NoteColourClash              = ErrColourClash

	ReasonOdd                Reason = "odd"
	ReasonNoOpponent         Reason = "no-opponent"
	ReasonNoMorePairs        Reason = "no-more-pairs"
	ReasonCompletion         Reason = "completion"
	ReasonRematch            Reason = "rematch"
	ReasonByeScore           Reason = "bye-score"
	ReasonNextBracket        Reason = "next-bracket"
	ReasonLaterRounds        Reason = "later-rounds"
	ReasonSearchLimit        Reason = "search-limit"
	ReasonLowestScore        Reason = "lowest-score"
	ReasonFewestUnplayed     Reason = "fewest-unplayed"
	ReasonLowestRank         Reason = "lowest-rank"
	ReasonBarred             Reason = "barred"
	ReasonSchedule           Reason = "schedule"
	ReasonOpponentAbsent     Reason = "opponent-absent"
	ReasonStrongerPreference Reason = "stronger-preference"
	ReasonAlternation        Reason = "alternation"
	ReasonHigherRank         Reason = "higher-rank"
	ReasonLastRound          Reason = "last-round"
	ReasonEarlierRound       Reason = "earlier-round"
	ReasonUnavoidable        Reason = "unavoidable"
	ReasonStandings          Reason = "standings"
)
