package swiss_test

import (
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

func TestNotationIsFromTheFirstPlayersSide(t *testing.T) {
	for text, typed := range map[string]string{
		"1-0": "1 : 0", "0-1": "0,0", "1/2": "½–½", "0-0": "0 − 0", "+/-": "1F-0F", "-/+": "−/+", "-/-": "0-0ff", "": "*",
	} {
		r, err := swiss.ParseResult("A", "B", typed)
		ok(t, err)
		equal(t, r.Notation(), text)
		again, err := swiss.ParseResult("A", "B", text)
		ok(t, err)
		equal(t, again, r)
		ok(t, played(t, swiss.Rules{}, letters(2), "B-A").Report(1, r))
	}
	r, _ := swiss.ParseResult("A", "B", "-/+")
	equal(t, r, swiss.Result{First: "A", Second: "B", Outcome: swiss.Forfeit, Winner: "B"})
	equal(t, swiss.WinByResignation("A", "B").Notation(), "1-0")
	_, err := swiss.ParseResult("A", "B", "2-nil")
	fails(t, err, swiss.ErrSyntax)
}

func TestNextRound(t *testing.T) {
	equal(t, played(t, swiss.Rules{}, letters(2), "A>B").NextRound(), 2)
	equal(t, played(t, swiss.Rules{Rounds: 2}, letters(2), "A-B").NextRound(), 2)
	equal(t, played(t, swiss.Rules{Rounds: 1}, letters(2), "A-B").NextRound(), 0)
	ev := played(t, swiss.Rules{Cut: swiss.CutRule{Size: 2}}, letters(2), "A>B")
	startCut(t, ev)
	equal(t, ev.NextRound(), 0)
}
