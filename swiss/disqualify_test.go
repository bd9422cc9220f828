package swiss_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

func places(t tb, ev *swiss.Event) string {
	list, err := ev.Places()
	ok(t, err)
	return fmt.Sprint(list)
}

func TestADisqualifiedLeaderTakesNoPlace(t *testing.T) {
	ev := played(t, swiss.Rules{TieBreaks: tieBreaks(t, "BH")}, letters(4), "A>C B>D", "A>B C-D")
	before := save(t, ev)
	ok(t, ev.Disqualify("A"))
	equal(t, ranking(t, ev), "B:1/2 C:0/2 D:0/1") // A's two points still count for B and C
	equal(t, len(ev.RatingGames()), 3)
	refuses(t, ev, swiss.ErrDisqualified, func() error { return ev.Reenter("A") })
	earlier, err := ev.StandingsAfter(1)
	ok(t, err)
	equal(t, len(earlier.Rows), 4)

	ok(t, ev.Disqualify("C"))
	equal(t, ev.Outstanding(), nil)
	ev = reload(t, ev)
	ok(t, ev.UndoDisqualify("A"))
	ok(t, ev.UndoDisqualify("C"))
	equal(t, save(t, ev), before)
}

func TestADisqualificationUndoneLaterLeavesTheMissedRounds(t *testing.T) {
	ev := played(t, swiss.Rules{}, letters(4), "A>C B>D")
	ok(t, ev.Disqualify("A"))
	equal(t, opponents(start(t, ev)), "B-C D")
	ok(t, ev.UndoDisqualify("A"))
	equal(t, ev.Record().Moves, []swiss.Move{{Round: 2, Player: "A", Kind: swiss.Withdrawal}, {Round: 3, Player: "A", Kind: swiss.Reentry}})
}

func inCut(t tb) *swiss.Event {
	ev := played(t, swiss.Rules{Rounds: 2, Cut: swiss.CutRule{Size: 2}}, letters(4), "A>C B=D", "A>D B>C")
	ok(t, ev.StartCut(swiss.Cut{Players: ids("A B")}))
	return ev
}

func TestNobodyTakesADisqualifiedPlayersSeatInTheCut(t *testing.T) {
	ev := inCut(t)
	before := save(t, ev)
	ok(t, ev.Disqualify("A"))
	equal(t, ev.Bracket().Done(), true)
	equal(t, places(t, reload(t, ev)), "[{1 B} {2 D} {3 C}]")
	undone := ev.Clone()
	ok(t, undone.UndoCut())
	equal(t, undone.Disqualified("A"), true)
	ok(t, ev.UndoDisqualify("A"))
	equal(t, save(t, ev), before)
}

func TestARecordsMovesHoldInItsCut(t *testing.T) {
	for kind, call := range map[swiss.MoveKind]func(*swiss.Event, swiss.ID) error{
		swiss.Withdrawal: (*swiss.Event).Withdraw, swiss.Disqualification: (*swiss.Event).Disqualify,
	} {
		want, rec := inCut(t), inCut(t).Record()
		ok(t, call(want, "A"))
		rec.Moves = []swiss.Move{{Round: 3, Player: "A", Kind: kind}}
		got, err := swiss.FromRecord(rec)
		ok(t, err)
		equal(t, len(got.Bracket().Ready()), 0)
		equal(t, save(t, got), save(t, want))
	}
}

func TestCheckCutFindsWhatACorrectionChanged(t *testing.T) {
	check := func(ev *swiss.Event) []string {
		faults, err := ev.CheckCut()
		ok(t, err)
		return codes(faults)
	}
	ev := inCut(t)
	equal(t, check(ev), nil)
	ok(t, ev.Correct(2, swiss.Win("D", "A")))
	equal(t, check(ev), []string{"differs[B A]", "differs[D A]"})
	ok(t, ev.Withdraw("D"))
	equal(t, check(ev), []string{"differs[B A]"})
	ok(t, ev.UndoCut())
	_, err := ev.CheckCut()
	fails(t, err, swiss.ErrNotPaired)
}

func TestUndoBringsBackAByeThatLapsed(t *testing.T) {
	ev := played(t, swiss.Rules{}, letters(3))
	ok(t, ev.GrantBye(1, "C", swiss.HalfBye))
	ok(t, ev.Withdraw("C"))
	start(t, ev)
	equal(t, ranking(t, ev), "A:0 B:0 C:0")
	ev = reload(t, ev)
	ok(t, ev.Undo(1))
	ok(t, ev.Reenter("C"))
	equal(t, ev.Byes(1), []swiss.Bye{{Round: 1, Player: "C", Kind: swiss.HalfBye}})
}

func TestANoShowIsAMeetingUnderTheCardPresets(t *testing.T) {
	for _, rules := range []swiss.Rules{swiss.Magic(), swiss.Pokemon(), swiss.Konami()} {
		ev := played(t, rules, letters(4), "A+B C=D")
		equal(t, errors.Is(ev.Start(byHand(ev, "A-B C-D")), swiss.ErrRematch), true)
		ev = played(t, rules, letters(2), "A+B")
		equal(t, len(notes(pair(t, ev), swiss.NoteRematch)), 1)
		rules.ForfeitIsMeeting = false
		equal(t, len(notes(pair(t, played(t, rules, letters(2), "A+B")), swiss.NoteRematch)), 0)
	}
}

func TestAPenaltyByeCanCountInKingOfTheHillAlone(t *testing.T) {
	bye := func(counts bool, pairer swiss.Pairer) swiss.ID {
		ev := played(t, swiss.Rules{Pairer: pairer, Bye: swiss.ByeToLowest, KOTHCountsPenalty: counts}, letters(3))
		ok(t, ev.GrantBye(1, "C", swiss.PenaltyBye))
		start(t, ev)
		ok(t, ev.Report(1, swiss.Draw("A", "B")))
		ok(t, ev.Enter(swiss.Players("D", "E")...))
		ok(t, ev.Adjust(swiss.Adjustment{Round: 1, Player: "C", Points: -swiss.Point}))
		return pair(t, ev).Byes[0].Player
	}
	equal(t, []swiss.ID{bye(true, swiss.KingOfTheHill{}), bye(false, swiss.KingOfTheHill{}), bye(true, swiss.Dutch{})}, ids("E C C"))
}

func TestADeadEndSaysWhenNobodyMayHaveTheBye(t *testing.T) {
	ev := played(t, swiss.Rules{}, letters(3), "A+B C", "B+C A")
	f := fails(t, pairErr(ev, swiss.Request{}), swiss.ErrDeadEnd)
	equal(t, strings.HasSuffix(f.Message, "every player is barred from the bye"), true)
}

func TestRemovedPlayersLeaveNoTrace(t *testing.T) {
	rules := func(players string) swiss.Rules {
		return swiss.Rules{
			Forbidden:     []swiss.Ban{{Players: ids(players)}},
			VirtualPoints: []swiss.VirtualPoints{{From: 1, To: 1, Points: swiss.Point, Players: ids(players)}},
		}
	}
	ev := played(t, rules("A B E"), letters(6))
	ok(t, ev.Remove("A"))
	want := played(t, rules("B E"), letters(6)[1:])
	equal(t, save(t, ev), save(t, want))
	equal(t, ev.Acceleration(), want.Acceleration())
	equal(t, pair(t, ev), pair(t, want))
	for _, event := range []*swiss.Event{ev, want} {
		ok(t, event.Enter(swiss.Player{ID: "A"})) // a namesake, whom no ban names
	}
	equal(t, save(t, ev), save(t, want))
	equal(t, ev.Acceleration(), want.Acceleration())
	equal(t, pair(t, ev), pair(t, want))
	for _, event := range []*swiss.Event{ev, want} {
		ok(t, event.SetRules(rules("A C"))) // until one does
	}
	equal(t, save(t, ev), save(t, want))
}
