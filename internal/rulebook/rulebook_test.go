package rulebook

import (
	"io"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/internal/wording"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

type sample struct{}

func (sample) Name() string { return "DOT" }

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestListWordsEachFault(t *testing.T) {
	var l List[sample]
	l.Add("2", swiss.Fault{Code: "self-challenge", Players: []swiss.ID{"%d"}})
	l.Limit(Indexed("Games", 2), 9, 8)
	l.Duration("Wait", -time.Second)
	l.Opponents("A", "", "B", "")
	l.Opponents("A", "a", "B", "a")
	l.Nest("Inner", &swiss.Fault{Code: "odd", Message: "it is", Field: "x", Article: "Y 1"})
	l.Nest("Plain", io.EOF)
	l.Nest("None", nil)
	l.Soften(true)
	equal(t, swiss.Faults(l).Error(), `warning: %d may not challenge their own move (DOT 2)
Games[2]: 9 is past the limit of 8
Wait: -1s is not valid; want 0s..8760h0m0s
A: a value is needed
B: a value is needed
B: a stands twice
Inner.x: it is (Y 1)
Plain: EOF`)
	catalan := wording.In(language.Catalan)
	equal(t, catalan.Fault(l[0]), "avís: %d no pot impugnar la seva pròpia jugada (DOT 2)")
	equal(t, catalan.Fault(l[6]), "Inner, x: odd [en anglès: it is] (Y 1)")
}

func TestEnglishExplanations(t *testing.T) {
	var s Speaker
	equal(t, s.Explanation(tiebreak.Explanation{TieBreak: "SB", Value: tiebreak.Int(1), Terms: []tiebreak.Term{
		{Round: 2, Opponent: "b", Amount: tiebreak.Int(1), Raw: tiebreak.Int(2), Cut: true, Reason: tiebreak.ReasonCap},
	}}), "SB = 1\n  round 2 against b: 1 (lowered to the cap; from 2; cut)")
	equal(t, s.Change(rating.Change{
		Player: "a", Before: rating.Player{Rating: 1000}, After: rating.Player{Rating: 1000.004}, K: 20, Limited: true,
		Games: []rating.GameChange{
			{Round: 1, Opponent: "b", OpponentRating: 2500, Delta: -0.001, Counted: true},
			{Round: 2, Opponent: "c", Skipped: rating.UnratedEnding, Ending: rating.Forfeit, Counted: true},
		},
	}), `a: 1000 → 1000 (K 20; scored 0, expected 0; held to a limit)
  round 1 against b: 0 (rated 2500; scored 0, expected 0)
  round 2 against c: not rated (no-show; counts as a game)`)
}
