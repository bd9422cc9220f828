package tiebreak_test

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	tb "github.com/arbiter/arbiter/tiebreak"
)

// anyTieBreak draws any built-in, with any options.
var anyTieBreak = rapid.Custom(func(t *rapid.T) tb.TieBreak {
	flag := func() bool { return rapid.Bool().Draw(t, "flag") }
	small := func() uint8 { return rapid.Uint8().Draw(t, "number") }
	value := func() tb.Value {
		return tb.Ratio(rapid.Int64Range(-3000, 3000).Draw(t, "num"), rapid.Int64Range(0, 12).Draw(t, "den"))
	}
	of, unplayed := tb.Whose(small()%3), tb.Unplayed(small()%4)
	unrated := rapid.Uint16().Draw(t, "unrated")
	counting := tb.Counting{SkipByes: flag(), SkipForfeits: flag(), AbsencesLose: flag(), SkipDoubleLosses: flag()}
	buchholz := tb.Buchholz{CutLow: small(), CutHigh: small(), Fore: flag(), Unplayed: unplayed, Forfeits: flag(), SkipAdjustments: flag()}
	all := []tb.TieBreak{
		buchholz,
		tb.SonnebornBerger{CutLow: small(), CutHigh: small(), Unplayed: unplayed, Forfeits: flag(), SkipAdjustments: flag()},
		tb.AverageBuchholz{Of: buchholz, Exact: flag()},
		tb.Koya{Limit: int8(small()), SkipAdjustments: flag()},
		tb.DirectEncounter{Forfeits: flag(), OnlyTwo: flag()},
		tb.Lots{},
		tb.Count(small() % 8),
		tb.Progressive{Cut: small(), SkipAdjustments: flag()},
		tb.PairingNumber{Reverse: flag()},
		tb.AverageRating{CutLow: small(), CutHigh: small(), Unrated: unrated},
		tb.Performance{Perfect: flag(), Opponents: flag(), Unrated: unrated},
		tb.OwnRating{Reverse: flag(), Unrated: unrated},
		tb.WinLoss{Of: of, Floor: value(), Counting: counting, OwnBye: value()},
		tb.LostRounds{Counting: counting},
		tb.MatchWin{Of: of, Floor: value(), Decimals: small(), Truncate: flag(), Counting: counting},
		tb.GameWin{Of: of, Floor: value(), ByeGames: small(), Counting: counting},
		tb.WinRate{Of: of, Floor: value(), DroppedCap: value(), Draw: value(), Counting: counting},
		tb.KonamiNumber{Floor: value(), Truncate: flag(), Counting: counting},
	}
	return rapid.Permutation(all).Draw(t, "kinds")[len(all)/2]
})

func TestEveryOptionSurvivesItsName(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list := tb.List(rapid.SliceOfN(anyTieBreak, 10, 10).Draw(t, "list"))
		data, err := json.Marshal(list)
		var back tb.List
		if err = errors.Join(err, json.Unmarshal(data, &back)); err != nil || !slices.Equal(back, list) {
			t.Fatalf("%s came back as %#v: %v", data, back, err)
		}
	})
}

// Events are saved by these names, so they can never change.
func TestNamesAreFrozen(t *testing.T) {
	third, every := tb.Ratio(1, 3), tb.Counting{SkipByes: true, SkipForfeits: true, AbsencesLose: true}
	for name, list := range map[string]tb.List{
		"":                         nil,
		"OWL,OOWL,LRS":             tb.UDE(),
		"OMW,GW,OGW":               tb.Magic(),
		"OWP,OOWP,DE-TWO,LOT":      tb.Pokemon(),
		"OMW-F0-R3,OOMW-F0-R3,LRS": tb.Konami(),
		"WIN,WON,BPG,BWG,REP,STD,SPREAD,TOTAL": {
			tb.Wins, tb.GamesWon, tb.BlackGames, tb.BlackWins, tb.RoundsElected, tb.StandardPoints, tb.Spread, tb.TotalScore,
		},
		"BH-C2-H1-P-2024-NOADJ": {tb.Buchholz{CutLow: 2, CutHigh: 1, Forfeits: true, Unplayed: tb.FIDE2024, SkipAdjustments: true}},
		"FB-M1-SP,SB-FACE":      {tb.Buchholz{Fore: true, CutLow: 1, CutHigh: 1, Unplayed: tb.SwissPerfect}, tb.SonnebornBerger{Unplayed: tb.FaceValue}},
		"AOB-F-EXACT,DE-P":      {tb.AverageBuchholz{Of: tb.Buchholz{Fore: true}, Exact: true}, tb.DirectEncounter{Forfeits: true}},
		"KS-L+1,KS-L-2,PS-C1":   {tb.Koya{Limit: 1}, tb.Koya{Limit: -2}, tb.Progressive{Cut: 1}},
		"TPN-R,RTNG-R-U1400":    {tb.PairingNumber{Reverse: true}, tb.OwnRating{Reverse: true, Unrated: 1400}},
		"ARO-C1,TPR,PTP":        {tb.AverageRating{CutLow: 1}, tb.Performance{}, tb.Performance{Perfect: true}},
		"APRO,APPO":             {tb.Performance{Opponents: true}, tb.Performance{Opponents: true, Perfect: true}},
		"WL-F-2024,GW-F1:3-B1":  {tb.WinLoss{Floor: tb.Int(-2024)}, tb.GameWin{Floor: third, ByeGames: 1}},
		"WP-X0.8-D1:3":          {tb.WinRate{DroppedCap: tb.Ratio(4, 5), Draw: third}},

		"KONAMI-TRUNC-NOBYE-NOFF-ABS": {tb.KonamiNumber{Truncate: true, Counting: every}},
	} {
		if got := parse(t, name); list.String() != name || !slices.Equal(got, list) {
			t.Errorf("%q is read as %#v; %#v is written as %q", name, got, list, list)
		}
	}
}

func TestParseTakesListsAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"PTS, bh/c1; Bh\tsb\r\n": "BH-C1,BH,SB",
		"pts":                    "",
		"KS/L-1,ks-l1,BH/P/C1,":  "KS-L-1,KS-L+1,BH-C1-P",
		"BH-C1-H1 BH-C0 BH-2026": "BH-M1,BH,BH",
		"OMW-F0.250,OMW-F2:8":    "OMW-F0.25,OMW-F0.25",
	} {
		if got := parse(t, text).String(); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for _, text := range []string{
		"XYZ", "BH,PTS", "BH-", "-", "/", "BH-C", "BH-C256", "BH-C-1", "BH-C1-C2", "BH-C1-M1", "BH-H1-M1", "BH-P-P",
		"BH-SP-2024", "BH-1", "WIN-C1", "OOOWL", "OMW-F1:0", "OMW-F1e9", "OMW-F1-F2", "KS-L200", "?",
	} {
		list := tb.UDE()
		var fault *tb.Fault
		if err := list.UnmarshalText([]byte(text)); !errors.Is(err, tb.ErrUnknownName) || !errors.As(err, &fault) || fault.Got == "" {
			t.Errorf("%q: %v", text, err)
		}
		if !slices.Equal(list, tb.UDE()) {
			t.Errorf("%q changed the list", text)
		}
	}
	var faults tb.Faults
	if _, err := tb.Parse("X,BH,Y"); !errors.As(err, &faults) || len(faults) != 2 {
		t.Errorf("two unknown names: %v", err)
	}
	for _, text := range []string{strings.Repeat("BH,", 65), strings.Repeat("B", 1<<17)} {
		if _, err := tb.Parse(text); !errors.Is(err, tb.ErrLimit) {
			t.Errorf("%d bytes: %v", len(text), err)
		}
	}
}

// named is a custom tie-break that separates nobody.
type named string

func (n named) Name() string            { return string(n) }
func (named) Value(tb.Subject) tb.Value { return tb.Int(0) }

func TestCustomNames(t *testing.T) {
	list, err := tb.Parse("age,BH,AGE,club/x", nil, named("Age"), named("AGE"), named("Club/X"))
	if want := (tb.List{named("Age"), tb.Buchholz{}, named("AGE"), named("Club/X")}); err != nil || !slices.Equal(list, want) {
		t.Errorf("got %#v, %v", list, err)
	}
	if err := (tb.List{named("Age"), &tb.Buchholz{}}).Validate(); err != nil {
		t.Error(err)
	}
	for _, bad := range []tb.TieBreak{
		named(""), named("a b"), named("a,b"), named("bh/c1"), named("pts"), nil, (*tb.Buchholz)(nil),
	} {
		if _, err := (tb.List{bad}).MarshalText(); !errors.Is(err, tb.ErrInvalid) {
			t.Errorf("%#v: %v", bad, err)
		}
	}
}

func TestBadListsAreRefused(t *testing.T) {
	bad := tb.List{
		nil, tb.Buchholz{Unplayed: 9}, tb.SonnebornBerger{Unplayed: 9}, tb.AverageBuchholz{Of: tb.Buchholz{Unplayed: 9}},
		tb.Count(99), tb.WinLoss{Of: 3}, tb.MatchWin{Of: 3}, tb.GameWin{Of: 3}, tb.WinRate{Of: 3}, &tb.Buchholz{Unplayed: 9},
	}
	var faults tb.Faults
	if _, err := tb.Rank(unplayedEvent(), bad); !errors.As(err, &faults) || len(faults) != len(bad) {
		t.Errorf("%v: %v", bad, err)
	}
	if got := bad.String(); strings.Count(got, "?") != len(bad) {
		t.Errorf("written as %s", got)
	}
	if _, err := tb.Rank(unplayedEvent(), slices.Repeat(tb.UDE(), 22)); !errors.Is(err, tb.ErrLimit) {
		t.Errorf("66 tie-breaks: %v", err)
	}
}

func TestCheckWarnsOfWhatFIDEBars(t *testing.T) {
	ct, list := unplayedEvent(), parse(t, "BH,AOB,SB,ARO,TPR,RTNG,ARO-U1400")
	if faults := tb.Check(ct, list); faults != nil {
		t.Errorf("a rated Swiss: %v", faults)
	}
	ct.RoundRobin, ct.Players[0].Rating = true, 0
	var got []string
	faults := tb.Check(ct, list)
	for _, f := range faults {
		got = append(got, f.Field[9:]+strings.TrimPrefix(f.Article, "FIDE C.07 "))
	}
	if fmt.Sprint(got) != "[[0]8 [1]8 [3]10 [4]10 [5]10]" || faults.Err() != nil || !errors.Is(faults, tb.ErrUnsuitable) {
		t.Errorf("got %v: %v", got, faults)
	}
	if err := tb.Check(ct, tb.List{nil}).Err(); !errors.Is(err, tb.ErrInvalid) {
		t.Errorf("a nil tie-break: %v", err)
	}
}

func checkEnum[E interface {
	~uint8
	fmt.Stringer
	encoding.TextMarshaler
}](t *testing.T, names string) {
	t.Helper()
	for i, name := range strings.Fields(names) {
		var back E
		data, err := json.Marshal(E(i))
		if err = errors.Join(err, json.Unmarshal(data, &back)); err != nil || back != E(i) || back.String() != name {
			t.Errorf("%s is written as %s and read as %v: %v", name, data, back, err)
		}
	}
	if _, err := E(len(strings.Fields(names))).MarshalText(); err == nil {
		t.Errorf("there is a value after %s", names)
	}
}

func TestEnumerationsAreFrozen(t *testing.T) {
	checkEnum[tb.Outcome](t, "not-entered pending played resignation abandonment forfeit double-loss pairing-bye requested-bye penalty-bye withdrawn")
	checkEnum[tb.Verdict](t, "loss draw win")
	checkEnum[tb.Colour](t, "none white black")
	checkEnum[tb.Unplayed](t, "fide-2026 fide-2024 swiss-perfect face-value")
	checkEnum[tb.Whose](t, "own opponents opponents-opponents")
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"PTS,BH/C1,SB-P-2024", "KS-L-1;OWL-F-5", "OWP-F1:3-D0.5-X1", "AOB-F-2024 KONAMI", "OMW-R30-F.5"} {
		f.Add(seed)
	}
	ct := unplayedEvent()
	f.Fuzz(func(t *testing.T, text string) {
		list, err := tb.Parse(text)
		if err != nil {
			return
		}
		saved, err := list.MarshalText()
		if err != nil {
			t.Fatalf("%q cannot be saved: %v", text, err)
		}
		if back := parse(t, string(saved)); !slices.Equal(back, list) {
			t.Fatalf("%q became %v, then %v", text, list, back)
		}
		checkOrder(t, ct, rank(t, ct, list...))
	})
}
