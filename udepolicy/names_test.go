package udepolicy

import (
	"strings"
	"testing"
)

// cases returns a name as written, in upper case and in lower case.
func cases[S ~string](name S) []S {
	return []S{name, S(strings.ToUpper(string(name))), S(strings.ToLower(string(name)))}
}

func TestUDE3KnowsThePolicysOwnNames(t *testing.T) {
	for _, c := range []struct {
		employer Company
		game     Game
		barred   bool
	}{
		{"Upper Deck Entertainment", "World of Warcraft TCG", true},
		{"UDE", "JCC del Vs. System", true},
		{"Upper Deck", "Yu-Gi-Oh! JCC", true},
		{"Konami", "JCC Yu-Gi-Oh!", true},
		{"Viz Media", "Yu-Gi-Oh! Trading Card Game", true},
		{"DC Comics", "los JCC del Vs. System", true},
		{"Marvel", "JCC de Marvel", true},
		{"Marvel", "JCC de DC Comics", true},
		{"DC Comics", "los JCC de Marvel y DC Comics", true},
		{"Konami", "JCC del Vs. System", false},
		{"UDE Fontanería", "JCC Yu-Gi-Oh!", false},
		{"", "JCC Yu-Gi-Oh!", false},
	} {
		for i, game := range cases(c.game) {
			planned := tournament(4)
			planned.Game, planned.Players[0].Employer = game, cases(c.employer)[i]
			wantFaults(t, Official().Check(planned), when(c.barred, "employee 3"))
		}
	}
}

func TestUDE19TheJudgesExampleAsItIsWritten(t *testing.T) {
	planned := tournament(4)
	planned.HeadJudge.Certification = Certification{PlayerManagement: 2, Rules: map[Game]int{"Vs. System": 1, "Yu-Gi-Oh!": 3}}
	for game, want := range map[Game]int{"JCC Yu-Gi-Oh!": 15, "JCC del Vs. System": 13, "World of Warcraft TCG": 12} {
		planned.Game = game
		got, err := Official().CValue(planned)
		ok(t, err)
		equal(t, string(game), got, want)
	}
}

func TestUDE21AGameHasOneLevelUnderAllItsNames(t *testing.T) {
	got := Official().Experience([]Participation{{Game: "JCC Yu-Gi-Oh!", Reported: true}, {Game: "Yu-Gi-Oh! JCC", Reported: true}})
	equal(t, "games", got.Games, map[Game]Progress{YuGiOh: {Points: 2, Level: 1}})
}

func TestUDE1AnUnknownGameIsAWarning(t *testing.T) {
	planned := tournament(4)
	planned.Game = "Yu-Gi-Ho"
	for _, faults := range []Faults{Official().Check(planned), Official().CheckEntry(planned, member(5))} {
		wantFaults(t, faults, "unknown-game 1")
		ok(t, faults.Err())
	}
	p := Official()
	p.Games[0].Aliases = []Game{"Yu-Gi-Ho"}
	wantFaults(t, p.Check(planned), "")
}

func TestUDE31ATeamEventReadsTheTableByItsTeams(t *testing.T) {
	planned := tournament(24)
	for i := 0; i < len(planned.Players); i += 3 {
		three := planned.Players[i:]
		planned.Teams = append(planned.Teams, Team{ID: "team " + three[0].ID, Players: []ID{three[0].ID, three[1].ID, three[2].ID}})
	}
	for byPlayers, want := range map[bool][2]int{false: {3, 2}, true: {5, 8}} {
		p := Official()
		p.TeamsByPlayers = byPlayers
		ev, err := p.NewEvent(planned, 1)
		ok(t, err)
		equal(t, "rounds and cut", [2]int{ev.Rules().Rounds, ev.Rules().Cut.Size}, want)
	}
}
