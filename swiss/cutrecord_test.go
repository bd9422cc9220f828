package swiss_test

import (
	"encoding/json"
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/tiebreak"
)

func atTheCut(t tb, rules bracket.Rules, size int) *swiss.Event {
	t.Helper()
	ev := played(t, swiss.Rules{Cut: swiss.CutRule{Size: size, Bracket: rules}}, letters(size))
	cut, err := ev.Cut()
	ok(t, err)
	ok(t, ev.StartCut(cut))
	return ev
}

func TestTheCutComesBackFromItsRows(t *testing.T) {
	shapes := []bracket.Rules{
		{}, {PlayFor: bracket.ThirdPlace}, {PlayFor: bracket.EveryPlace}, {Elimination: bracket.Stepladder},
		{Elimination: bracket.Double}, {Elimination: bracket.Double, GrandFinal: bracket.PlayedOnce},
	}
	endings := []func(a, b swiss.ID) swiss.Result{
		swiss.Win, func(a, b swiss.ID) swiss.Result { return swiss.Score(a, 380, b, 412).WithGames(1, 2, 0) },
		swiss.WinByForfeit, swiss.WinByResignation, swiss.BothLose,
		func(a, b swiss.ID) swiss.Result { r := swiss.Win(b, a); r.Unrated = true; return r },
	}
	rapid.Check(t, func(t *rapid.T) {
		ev := atTheCut(t, rapid.SampledFrom(shapes).Draw(t, "shape"), rapid.IntRange(1, 9).Draw(t, "size"))
		for !ev.Bracket().Done() {
			id := rapid.SampledFrom(ev.CutRecord().Seeds).Draw(t, "player")
			switch rapid.IntRange(0, 9).Draw(t, "step") {
			case 8:
				ok(t, ev.Withdraw(id))
			case 9:
				ok(t, ev.Disqualify(id))
			default:
				m := rapid.SampledFrom(ev.Bracket().Ready()).Draw(t, "match")
				ok(t, ev.ReportCut(rapid.SampledFrom(endings).Draw(t, "ending")(m.First, m.Second)))
			}
			rec, rows := ev.Record(), ev.CutRecord()
			rows.Games = rapid.Permutation(rows.Games).Draw(t, "order")
			var err error
			rec.Cut, err = rows.Bracket()
			ok(t, err)
			rebuilt, err := swiss.FromRecord(rec)
			ok(t, err)
			equal(t, save(t, rebuilt), save(t, ev))
		}
	})
}

func TestRowsTellAGrandFinalFromItsReset(t *testing.T) {
	ev := played(t, swiss.Rules{Cut: swiss.CutRule{Size: 2, Bracket: bracket.Rules{Elimination: bracket.Double}}}, letters(2))
	none, err := ev.CutRecord().Bracket()
	ok(t, err)
	equal(t, none == nil, true)

	ok(t, ev.StartCut(swiss.Cut{Players: ids("A B")}))
	ok(t, ev.ReportCut(swiss.Win("A", "B"), swiss.Win("B", "A")))
	ok(t, ev.Withdraw("B"))
	walkover := swiss.WinByForfeit("A", "B")
	walkover.ByWithdrawal = true
	equal(t, ev.CutRecord().Games, []swiss.Game{
		{Round: 1, Table: 1, Result: result("A>B")}, {Round: 2, Table: 1, Result: result("A<B")}, {Round: 3, Table: 1, Result: walkover},
	})
}

func TestEachBadRowOfACutIsNamed(t *testing.T) {
	rows := swiss.CutRecord{Seeds: ids("A B C D"), Departures: []bracket.Departure{{Player: "Z"}}, Games: []swiss.Game{
		{Round: 1, Table: 1, Result: result("A>D")}, {Round: 1, Table: 1, Result: result("A<D")},
		{Round: 1, Table: 2, Result: result("B=C")}, {Round: 2, Table: 1, Result: result("A>B")},
	}}
	_, err := rows.Bracket()
	faults, _ := errors.AsType[swiss.Faults](err)
	var got []string
	for _, f := range faults {
		got = append(got, f.Field+" "+string(f.Code))
	}
	equal(t, got, []string{"Departures[0] unknown-player", "Games[1] reported", "Games[2] no-draws", "Games[3] not-paired"})

	rows.Seeds = nil
	_, err = rows.Bracket()
	fails(t, err, swiss.ErrInvalid)
}

// houseRule is both a custom pairer and a custom tie-break.
type houseRule struct{ swiss.Dutch }

func (houseRule) Name() string                          { return "house" }
func (houseRule) Value(tiebreak.Subject) tiebreak.Value { return tiebreak.Int(1) }

func TestCustomRulesAreReadBack(t *testing.T) {
	rules := swiss.Rules{Rounds: 4, Pairer: houseRule{}, Phases: []swiss.Phase{{From: 3, Pairer: houseRule{}}}, TieBreaks: tiebreak.List{houseRule{}}}
	data, err := json.Marshal(rules)
	ok(t, err)
	read, err := swiss.LoadRules(append([]byte("\ufeff"), data...), houseRule{}) // as an editor may save it
	ok(t, err)
	equal(t, read, rules)
	_, err = swiss.LoadRules(data)
	fails(t, err, swiss.ErrUnknownName)
	_, err = swiss.LoadRules(data[1:], houseRule{})
	fails(t, err, swiss.ErrSyntax)
}

func FuzzLoadRules(f *testing.F) {
	f.Add([]byte(`{"rounds":4,"seed":"7","tieBreaks":"house,BH","pairer":"house","phases":[{"from":3,"pairer":"koth"}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		rules, err := swiss.LoadRules(data, houseRule{})
		if err != nil {
			return
		}
		written, err := json.Marshal(rules)
		ok(t, err)
		rules, err = swiss.LoadRules(written, houseRule{})
		ok(t, err)
		again, err := json.Marshal(rules)
		ok(t, err)
		equal(t, string(again), string(written))
	})
}
