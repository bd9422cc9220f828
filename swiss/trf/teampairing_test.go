package trf_test

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/internal/testkit"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/team"
	"github.com/arbiter/arbiter/tiebreak"
)

// rowsOf returns the rows about an event in a table that lies beside it or one folder up.
func rowsOf(t *testing.T, path, table string) (rows [][]string) {
	name, folder := strings.TrimSuffix(filepath.Base(path), ".trf"), filepath.Dir(path)
	if filepath.Base(folder) == "events" {
		folder = filepath.Dir(folder)
	}
	for line := range strings.Lines(contents(t, filepath.Join(folder, table))) {
		if strings.HasPrefix(line, name+"\t") {
			rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
		}
	}
	return rows
}

// pairedAgain returns a round as it is paired when nothing of it but its absences is known.
func pairedAgain(t *testing.T, event *swiss.Event, round int) string {
	rec := event.Record()
	rec.Round = round - 1
	rec.Games = slices.DeleteFunc(rec.Games, func(g swiss.Game) bool { return g.Round >= round })
	rec.Byes = slices.DeleteFunc(rec.Byes, func(b swiss.Bye) bool { return b.Round >= round && b.Kind == swiss.PairingBye })
	before, err := swiss.FromRecord(rec)
	must(t, err)
	draft, err := before.Pair(context.Background(), swiss.Request{})
	must(t, err)
	var matches []string
	for _, p := range draft.Pairs {
		matches = append(matches, string(p.First+"-"+p.Second))
	}
	for _, bye := range draft.Byes {
		matches = append(matches, string(bye.Player+"-0"))
	}
	return strings.Join(matches, " ")
}

func TestEveryRoundOfTeams(t *testing.T) {
	rounds := 0
	teamFiles(t, "e*.trf", func(t *testing.T, path string) {
		event, rows := readTeams(t, contents(t, path)).Swiss(), rowsOf(t, path, "pairings.tsv")
		same(t, "rounds", len(rows), event.Round())
		for i, row := range rows {
			same(t, "round "+row[1], pairedAgain(t, event, i+1), row[2])
			faults, err := event.CheckRound(context.Background(), i+1)
			must(t, err)
			same(t, "faults", faults, nil)
			for table, g := range event.Games(i + 1) {
				same(t, "the match that was read", string(g.First+"-"+g.Second), strings.Fields(row[2])[table])
			}
			rounds++
		}
	})
	t.Log(rounds, "rounds")
}

// Each open reading must change just the rounds that the data's own program found.
func TestOpenReadingsOfTeams(t *testing.T) {
	teamFiles(t, "e*.trf", func(t *testing.T, path string) {
		event, listed := readTeams(t, contents(t, path)).Swiss(), strings.Fields(rowsOf(t, path, "index.tsv")[0][4])
		for _, name := range []string{"ffloat", "lastB", "c6next", "c6graded", "bakucol", "ffmet"} {
			want := ""
			for _, entry := range listed {
				if rounds, ok := strings.CutPrefix(entry, name+":"); ok {
					want = rounds
				}
			}
			if want == "" && !strings.HasPrefix(path, "testdata") {
				continue // that a reading changes nothing is tried on the samples only, to save time
			}
			rules, other := event.Rules(), event.Clone()
			p := rules.Pairer.(swiss.TeamSwiss)
			*map[string]*bool{
				"ffloat": &p.ForfeitsFloat, "lastB": &p.LastRoundNeutral, "c6next": &p.SkipEmptied, "c6graded": &p.GradedLookAhead,
				"bakucol": &p.VirtualColours, "ffmet": &rules.ForfeitIsMeeting,
			}[name] = true
			rules.Pairer = p
			must(t, other.SetRules(rules))
			var changed []string
			for round := 1; round <= event.Round(); round++ {
				faults, err := other.CheckRound(context.Background(), round)
				if must(t, err); faults != nil {
					changed = append(changed, strconv.Itoa(round))
				}
			}
			same(t, name, strings.Join(changed, ","), want)
		}
	})
}

func TestRareAndLargeRoundsOfTeams(t *testing.T) {
	teamFiles(t, "[hl]*.trf", func(t *testing.T, path string) {
		got, err := answer(t, readTeams(t, contents(t, path)).Swiss())
		if strings.Contains(path, "stuck") {
			same(t, "a dead end", errors.Is(err, swiss.ErrDeadEnd), true)
			return
		}
		must(t, err)
		same(t, "answer", got, contents(t, strings.TrimSuffix(path, "trf")+"expected"))
	})
}

// The event that is paired by hand in M. Held, Mastering the FIDE Team Pairing System.
func TestFIDEsWorkedExample(t *testing.T) {
	rows, err := csv.NewReader(strings.NewReader(contents(t, testkit.Data(t, "teams", "outside", "fide-worked-example.csv")))).ReadAll()
	must(t, err)
	var teams []team.Team
	for number := range 16 {
		teams = append(teams, team.Team{ID: swiss.ID(strconv.Itoa(number + 1))})
	}
	event, err := team.New(team.Rules{Boards: 4, Swiss: swiss.Rules{Rounds: 9}}, teams)
	must(t, err)
	points := func(text string) swiss.Points {
		p, err := tiebreak.ParsePoints(text)
		must(t, err)
		return p
	}
	type line struct{ kind, opponent, colour, matchPoints, gamePoints string }
	for round := 1; round <= 9; round++ {
		lines := map[swiss.ID]line{}
		for _, row := range rows {
			if row[0] == strconv.Itoa(round) {
				lines[swiss.ID(row[1])] = line{row[2], row[3], row[4], row[5], row[6]}
			}
		}
		for id, l := range lines {
			if kind, granted := map[string]swiss.ByeKind{"H": swiss.HalfBye, "Z": swiss.ZeroBye}[l.kind]; granted {
				must(t, event.GrantBye(round, id, kind))
			}
		}
		draft, err := event.Pair(context.Background(), swiss.Request{})
		must(t, errors.Join(err, event.Start(draft)))
		for _, bye := range draft.Byes {
			same(t, fmt.Sprint("the bye of round ", round), lines[bye.Player].kind, "U")
		}
		for _, p := range draft.Pairs {
			white, black := lines[p.First], lines[p.Second]
			same(t, fmt.Sprint("the opponent of ", p.First, " in round ", round), white.opponent, string(p.Second))
			result := team.Total(p.First, points(white.gamePoints), p.Second, points(black.gamePoints))
			switch white.kind {
			case "W":
				result = swiss.WinByForfeit(p.First, p.Second)
			case "L":
				result = swiss.WinByForfeit(p.Second, p.First)
			default:
				same(t, fmt.Sprint("the colour of ", p.First, " in round ", round), white.colour, "w")
			}
			must(t, event.Report(round, result))
		}
		for _, p := range event.Crosstable().Players {
			got := []swiss.Points{p.Rounds[round-1].Points, p.Matches[round-1].Secondary}
			same(t, "both scores", got, []swiss.Points{points(lines[p.ID].matchPoints), points(lines[p.ID].gamePoints)})
		}
	}
}
