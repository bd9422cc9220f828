package wording_test

import (
	"context"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/clock"
	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/duplicate/lexicon"
	dupsheet "github.com/arbiter/arbiter/duplicate/sheet"
	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/wording"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/sheet"
	"github.com/arbiter/arbiter/udepolicy"
)

// What a reader of Catalan or Spanish must not meet.
var (
	foreign = regexp.MustCompile(`\[en (?:anglès|inglés)|%!|\{\w+\}|\b(?:the|is|of|and|not|to)\b|` + // English
		`\b[A-Za-z]*[a-z][A-Z][a-z]{2}|\[\d+\]|` + // Go's names and indexes
		`\d(?:h\d|m\d|m?s\b)|\d-\d\d-\d\dT`) // Go's durations and times
	quoted    = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`) // users' own text
	bareID    = regexp.MustCompile(`\bid[1-5]\b`)
	fieldName = regexp.MustCompile(`(?:^|\.)(\w+)(\[\d)?`)
	index     = regexp.MustCompile(`\d+]`)
	values    = regexp.MustCompile(`\S*[\d]\S*|\b[A-Z]+\b|\s`)
)

// judge checks each kind of fault that it is shown.
type judge struct {
	t    *testing.T
	seen map[string]bool
}

func (j judge) check(f *core.Fault) {
	cause := values.ReplaceAllString(quoted.ReplaceAllString(f.Message, ""), "")
	if j.seen[cause+index.ReplaceAllString(f.Field, "")] {
		return
	}
	j.seen[cause+index.ReplaceAllString(f.Field, "")] = true
	for _, lang := range []language.Tag{language.Catalan, language.Spanish} {
		s := wording.In(lang)
		s.Names = func(id core.ID) string { return "Anna " + strings.TrimPrefix(string(id), "id") }
		text := s.Fault(f)
		own := quoted.ReplaceAllString(text, "")
		if bad := foreign.FindString(own) + bareID.FindString(own); bad != "" {
			j.t.Errorf("%q needs an entry in texts: %s", bad, text)
			return
		}
		if testing.Verbose() {
			j.t.Log(text)
		}
		asWritten := strings.HasSuffix(f.File, ".trn") || s.Text(f.Field) != f.Field // a column of Swiss Perfect, or a phrase
		without := *f
		without.Field = ""
		for _, name := range fieldName.FindAllStringSubmatch(f.Field, -1) {
			key := "field/" + strings.ToLower(strings.ReplaceAll(name[1], "_", ""))
			if shown := s.Fault(&without) != text; shown && !asWritten && !s.Has(key) && (name[2] == "" || !s.Has(key+"[]")) {
				j.t.Errorf("the field %s has no entry in %q", name[0], text)
				return
			}
		}
	}
	// A message that is only worded by its code has lost its particulars.
	bare := core.Fault{Code: f.Code, Article: f.Article, Players: f.Players, Got: f.Got, Want: f.Want}
	if byCode := (wording.Speaker{}).Cause(&bare) == f.Message; !byCode && !wording.Recognised(f) {
		j.t.Errorf("add an entry for: %s", f.Message)
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Each source makes mistakes of every sort, and least is the fewest kinds of fault
// that they must bring, so that the test cannot go quiet.
func TestEveryFaultOfOrdinaryUseReadsWhole(t *testing.T) {
	if testing.Short() {
		t.Skip("takes some seconds")
	}
	for _, source := range []struct {
		name    string
		least   int
		provoke func(blunderer)
	}{
		{"swiss", 70, provokeSwiss}, {"bracket", 15, provokeBracket}, {"duplicate", 100, provokeDuplicate}, {"clock", 30, provokeClock},
		{"rating", 20, provokeRating}, {"fisc", 100, provokeFISC}, {"udepolicy", 80, provokeUDE}, {"tables", 100, provokeTables},
		{"formats", 50, provokeFormats}, {"stages", 30, provokeStages}, {"teams", 50, provokeTeams}, {"servers", 10, provokeServers},
		{"files", 40, provokeFiles}, {"upfloats", 4, provokeUpfloats},
	} {
		t.Run(source.name, func(t *testing.T) {
			j := judge{t, map[string]bool{}}
			source.provoke(blunderer{Rand: rand.New(rand.NewPCG(1, 2)), found: j.check})
			t.Logf("%d kinds of fault", len(j.seen))
			if len(j.seen) < source.least {
				t.Errorf("want at least %d", source.least)
			}
		})
	}
}

func (b blunderer) calls(n int, subjects ...any) {
	for range n {
		if subject := pick(b, subjects...); reflect.TypeOf(subject).Kind() == reflect.Func {
			b.apply(reflect.ValueOf(subject))
		} else {
			b.call(subject)
		}
	}
}

func (b blunderer) report(results ...any) {
	for _, result := range results {
		if result != nil {
			b.collect(reflect.ValueOf(result))
		}
	}
}

func provokeSwiss(b blunderer) {
	catalanRules := must(fisc.Official().Rules(fisc.Plan{Rounds: 4, KingOfTheHill: 1}, 1))
	cardRules := must(udepolicy.Structure(5, udepolicy.BestOfThree)).Rules(1)
	for range 60 {
		rules := pick(b, swiss.FIDE(), catalanRules, cardRules, swiss.Rules{Pairer: swiss.RoundRobin{}})
		ev := must(swiss.New(rules, swiss.Players(field...)))
		for range 6 {
			draft, err := ev.Pair(context.Background(), swiss.Request{})
			b.report(err)
			b.given = []any{draft}
			if err == nil && b.IntN(2) == 0 {
				changed := draft
				changed.Pairs = append([]swiss.Pair{{First: pick(b, field...), Second: pick(b, field...)}}, draft.Pairs[min(1, len(draft.Pairs)):]...)
				b.report(ev.Clone().Start(changed))
			}
			b.report(ev.Start(draft))
			b.calls(60, ev.Clone())
			for _, g := range ev.Outstanding() {
				b.report(ev.Report(g.Round, pick(b, swiss.Win, swiss.Win, swiss.WinByForfeit)(g.First, g.Second)))
			}
			b.calls(30, ev.Clone())
		}
		if cut, err := ev.Cut(); err == nil && ev.StartCut(cut) == nil {
			b.calls(100, ev)
		}
	}
	b.calls(500, swiss.New)
}

func provokeBracket(b blunderer) {
	for range 100 {
		knockout := must(bracket.New(bracket.Rules{}, field))
		for range 4 {
			b.calls(20, knockout.Clone())
			if ready := knockout.Ready(); len(ready) > 0 {
				b.report(knockout.Report(bracket.Win(ready[0].First, ready[0].Second)))
			}
		}
	}
	b.calls(200, bracket.New)
}

func provokeDuplicate(b blunderer) {
	rules := duplicate.Catalan()
	words := must(lexicon.New([]string{"casa", "cases", "canya", "set", "es", "te"}, rules.Tiles))
	b.given = []any{words}
	for range 100 {
		g := must(duplicate.New(duplicate.Setup{Rules: rules, Players: field}, words))
		for _, rack := range []string{"CASATEI", "TEISEAO"} {
			b.report(g.DrawByHand(tilesOf(rack)))
			b.calls(10, g.Submit)
			b.report(g.PlayTop())
			for range 10 {
				b.report(g.Submit(duplicate.Slip{
					Turn: g.Turns(), Player: pick(b, field...), Claimed: pick(b, 0, 3),
					Coord: pick(b, "H8", "8H", "H9", "H5", "H7", "I8", "A1", "H14"), Word: pick(b, "CASA", "CAS", "SET", "casa", "CAsA", "TES", "A", "CASES"),
				}))
			}
		}
		b.calls(40, g)
	}
	b.calls(2000, duplicate.Championship.Standings, duplicate.Rules.Validate)
}

func provokeClock(b blunderer) {
	ready := must(clock.New(fisc.Official().Clock))
	running := must(ready.Start(clock.First, noon))
	timer := must(fisc.Official().RoundTimer())
	b.calls(3000, ready, running, must(running.Pause(noon.Add(time.Minute))), timer, must(timer.Start(noon)), clock.New, clock.NewTimer)
}

func provokeRating(b blunderer) {
	b.calls(3000, fisc.Official().RaScCat.Rate, fisc.Official().RaPliCat.Rate, rating.FIDE().Rate, rating.Glicko2{Start: 1500}.Rate, rating.List.Validate)
	list := rating.List{{ID: "id1", Rating: 1200}, {ID: "id2", Rating: 1300}}
	for _, system := range []rating.System{rating.FIDE(), fisc.Official().RaScCat, rating.Glicko2{Start: 1500}} {
		b.report(rating.Check(system, list, rating.Event{Games: []rating.Game{{First: "id1", Second: "id2"}, {First: "id1", Second: "id3"}}}))
	}
}

func provokeFISC(b blunderer) {
	p := fisc.Official()
	ev := must(swiss.New(must(p.Rules(fisc.Plan{Rounds: 3}, 1)), swiss.Players(field...)))
	b.report(ev.Start(must(ev.Pair(context.Background(), swiss.Request{}))))
	b.given = []any{ev, swiss.Players(field...), must(lexicon.New([]string{"casa"}, p.Tiles))}
	b.calls(3000, p, p, p.Check, p.CheckPlan, fisc.Schedule{noon, noon.Add(time.Hour)})
}

func provokeUDE(b blunderer) {
	p := udepolicy.Official()
	ev := must(swiss.New(must(p.Structure(5, udepolicy.BestOfThree)).Rules(1), swiss.Players(field...)))
	b.given = []any{ev}
	b.calls(4000, p, p, p, p.Check, p.Result, udepolicy.Divide)
}

func provokeTables(b blunderer) {
	setup := sheet.Setup{Rules: must(fisc.Official().Rules(fisc.Plan{}, 1))}
	for _, table := range typos("round,player1,player2,score1,score2,result,table,flags\n1,id1,id2,400,300,,1,\n1,id3,id4,,,+/-,2,\n2,id1,id3,,,1-0,1,\n2,id2,,,,bye,,") {
		b.report(sheet.ReadGames(strings.NewReader(table), setup))
	}
	read := func(table string, reader func(*strings.Reader)) {
		for _, table := range typos(table) {
			reader(strings.NewReader(table))
		}
	}
	read("player,rating,games,volatility\nid1,1200,3,300\nid2,,,", func(r *strings.Reader) { b.report(sheet.ReadList(r)) })
	list := must(sheet.ReadList(strings.NewReader("player,rating\nid1,1200\nid2,\n")))
	for _, players := range [][]core.ID{{"id1", "ID2"}, {"id1", "id3"}, {"id1", "someone"}, {"other"}} {
		b.report(list.Check(players))
	}
	read("player,score\nid1,400\nid2,300", func(r *strings.Reader) { b.report(sheet.ReadScores(r)) })
	read("game,turn,player,score\n1,1,master,50\n1,2,master,40\n1,1,id1,30\n1,,id1,30", func(r *strings.Reader) { b.report(dupsheet.ReadScores(r)) })
	read("turn,player,coord,word\n1,id1,H8,CASA", func(r *strings.Reader) { b.report(dupsheet.ReadSlips(r)) })
	read("turn,rack,coord,word,score\n1,CASATEI,H8,CASA,10\n2,TEISEAO,,,", func(r *strings.Reader) {
		b.report(dupsheet.ReadMoves(r, duplicate.Catalan().Tiles))
	})
}
