package swiss_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"pgregory.net/rapid"
)

// forwarding is a custom pairer that only hands the field on.
type forwarding struct{ to swiss.Pairer }

func (forwarding) Name() string { return "forwarding" }

func (p forwarding) Pair(ctx context.Context, f *swiss.Field) (swiss.Draft, error) {
	return p.to.Pair(ctx, f)
}

// alike is one that also follows the other's rules.
type alike struct{ forwarding }

func (p alike) Like() swiss.Pairer { return p.to }

func TestAForwardingPairerWithLikeIsTheBuiltIn(t *testing.T) {
	basis := regexp.MustCompile(`basis \S+`) // it digests the pairer's name
	kinds := families()
	kinds["dubov"] = []swiss.Pairer{swiss.Dubov{}}
	kinds["team-swiss"] = []swiss.Pairer{swiss.TeamSwiss{}, swiss.TeamSwiss{TypeB: true, ForfeitsFloat: true}}
	kinds["major"] = []swiss.Pairer{swiss.MajorSwiss{}}
	for name, variants := range kinds {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			kind, seed := rapid.SampledFrom(variants).Draw(t, "kind"), rapid.Uint64().Draw(t, "seed")
			lines := func(p swiss.Pairer) []string {
				return strings.Split(basis.ReplaceAllString(transcript(t, seed, p, kind), ""), "\n")
			}
			equal(t, lines(alike{forwarding{kind}}), lines(kind))
		}))
	}
}

func TestWithoutLikeACustomPairerKeepsItsOwnRules(t *testing.T) {
	type embedding struct {
		swiss.Dutch
	}
	equal(t, swiss.KindOf(embedding{}), nil)
	equal(t, swiss.KindOf(forwarding{swiss.Dutch{}}), nil)
	equal[swiss.Pairer](t, swiss.KindOf(alike{forwarding{alike{forwarding{swiss.RoundRobin{}}}}}), swiss.RoundRobin{})

	for pairer, want := range map[swiss.Pairer]bool{forwarding{swiss.Dutch{}}: false, alike{forwarding{swiss.Dutch{}}}: true} {
		ev := played(t, swiss.Rules{Pairer: pairer}, letters(4), "A=B D=C", "A=C B=D")
		err := ev.Start(byHand(ev, "A-D C-B")) // a third White for A
		equal(t, errors.Is(err, swiss.ErrColourLimit), want)
	}
}

type circular struct{ forwarding }

func (p circular) Like() swiss.Pairer { return p }

func TestLikeIsChecked(t *testing.T) {
	for _, kind := range []swiss.Pairer{&swiss.Dutch{}, swiss.Groups{Style: 99}, swiss.RoundRobin{SwapLastTwo: true}} {
		fails(t, swiss.Rules{Pairer: alike{forwarding{kind}}}.Validate(), swiss.ErrInvalid)
	}
	equal(t, swiss.KindOf(circular{}), nil)
	equal(t, swiss.KindOf(alike{}), nil)
}

// byFunc is a custom pairer made of a function.
type byFunc func(ctx context.Context, f *swiss.Field) (swiss.Draft, error)

func (byFunc) Name() string { return "by-func" }

func (p byFunc) Pair(ctx context.Context, f *swiss.Field) (swiss.Draft, error) { return p(ctx, f) }

func TestACustomPairerCanHonourRematches(t *testing.T) {
	twoPlayers := byFunc(func(_ context.Context, f *swiss.Field) (swiss.Draft, error) {
		d := swiss.Draft{Pairs: []swiss.Pair{f.Pair("A", "B")}}
		switch {
		case f.Allowed("A", "B"):
		case f.Rematches() && !f.Banned("A", "B"):
			d.Notes = []swiss.Note{{Code: swiss.NoteRematch, Players: ids("A B")}}
		default:
			return swiss.Draft{}, swiss.ErrDeadEnd
		}
		return d, nil
	})
	rules := swiss.Rules{Pairer: twoPlayers}
	equal(t, errors.Is(pairErr(played(t, rules, letters(2), "A>B"), swiss.Request{}), swiss.ErrDeadEnd), true)
	rules.Rematches = true
	equal(t, start(t, played(t, rules, letters(2), "A>B")).Waivers, []swiss.Waiver{{Code: swiss.ErrRematch, Players: ids("B A")}})
	rules.Forbidden = []swiss.Ban{{Players: ids("A B"), From: 2}}
	equal(t, errors.Is(pairErr(played(t, rules, letters(2), "A>B"), swiss.Request{}), swiss.ErrDeadEnd), true)
}

func TestAContenderGivesTheirPast(t *testing.T) {
	seen := map[swiss.ID]string{}
	spy := byFunc(func(ctx context.Context, f *swiss.Field) (swiss.Draft, error) {
		for _, c := range f.Players() {
			down, up := c.Floats()
			seen[c.ID] = fmt.Sprintf("%v %v %v %v %v", c.Rating(), c.Opponents(), c.Colours(), down, up)
		}
		return swiss.Dutch{}.Pair(ctx, f)
	})
	ev := played(t, swiss.Rules{Pairer: spy}, numbered(5), "1>3 4+2 5", "3>5 4>1 2")
	ok(t, ev.Withdraw("4"))
	pair(t, ev)
	equal(t, seen, map[swiss.ID]string{
		"1": "1005 [3 4] [white black] [] []",
		"2": "1004 [] [] [2] []",
		"3": "1003 [1 5] [black white] [] [2]",
		"5": "1001 [3] [black] [1 2] []",
	})
	var made swiss.Contender
	down, up := made.Floats()
	equal(t, fmt.Sprintf("%v %v %v %v %v", made.Rating(), made.Opponents(), made.Colours(), down, up), "0 [] [] [] []")
}

// The methods cannot import this package, so they spell its codes again.
func TestEachCodeOfTheMethodsIsDeclaredHere(t *testing.T) {
	constant := regexp.MustCompile(`(?m)^\t((?:Note|Reason|Err)\w+) +\S+ += ("[^"]+")`)
	declared := func(files ...string) map[string]string {
		values := map[string]string{}
		for _, file := range files {
			source, err := os.ReadFile(file)
			ok(t, err)
			for _, m := range constant.FindAllStringSubmatch(string(source), -1) {
				values[m[1]] = m[2]
			}
		}
		return values
	}
	public, internal := declared("note.go", "fault.go"), declared("internal/pairing/note.go", "internal/pairing/method.go")
	equal(t, len(internal) > 30, true)
	for name, value := range internal {
		equal(t, name+" "+public[name], name+" "+value)
	}
}

func TestANilPairerOrFieldIsAFault(t *testing.T) {
	for _, p := range []swiss.Pairer{(*swiss.Weighted)(nil), (*alike)(nil), (*forwarding)(nil), (*swiss.Dutch)(nil)} {
		_, err := swiss.New(swiss.Rules{Pairer: p}, letters(4))
		equal(t, fails(t, err, swiss.ErrInvalid).Field, "Pairer")
	}
	for _, p := range []swiss.Pairer{
		swiss.Dutch{}, swiss.Groups{}, swiss.KingOfTheHill{}, swiss.RoundRobin{}, swiss.Dubov{},
		swiss.TeamSwiss{}, swiss.MajorSwiss{}, swiss.Foreign{}, swiss.Weighted{},
	} {
		for _, field := range []*swiss.Field{nil, {}} {
			_, err := p.Pair(t.Context(), field)
			equal(t, fails(t, err, swiss.ErrInvalid).Field, "Field")
		}
	}
}
