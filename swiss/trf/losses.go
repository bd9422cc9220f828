package trf

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// reportLosses warns of each fact of the event that the format has no place for.
func (w *writer) reportLosses() {
	w.reportRules()
	w.reportPlayers()
	w.reportGames()
	for _, bye := range w.rec.Byes {
		if bye.Kind == swiss.PenaltyBye {
			w.warn("Byes", "a penalty bye is written as a zero-point bye", bye.Player)
		}
		if bye.Score != 0 {
			w.warn("Byes.Score", "the game scores of byes are left out")
		}
	}
	for _, m := range w.rec.Moves {
		if m.Kind == swiss.Disqualification {
			w.warn("Moves", "a disqualification is written as a withdrawal with the last place, so standings made from the file rank the player again", m.Player)
		}
	}
	for _, f := range w.warnings {
		slices.Sort(f.Players)
		f.Players = slices.Compact(f.Players)
	}
}

func (w *writer) reportRules() {
	r := w.rules
	const differs = ", so further rounds may be paired differently"
	scheduled := isRoundRobin(r.PairerFor(1))
	tookPart := func(row []cell) bool { return row[w.rec.Round-1].tookPart() }
	for _, loss := range []struct {
		applies        bool
		field, message string
	}{
		{r.Colours == swiss.NoColours, "Colours", "the first-named player of each game is given White" + differs},
		{r.Bye != swiss.ByeByMethod && !scheduled, "Bye", "the rule for the bye is left out" + differs},
		{r.Gibson != swiss.Gibson{}, "Gibson", "the Gibson rule is left out" + differs},
		{r.Rematches, "Rematches", "the leave to repeat a game at a dead end is left out"},
		{r.NoShowPenalty, "NoShowPenalty", "the penalty for a no-show is left out" + differs},
		{r.ForfeitIsMeeting, "ForfeitIsMeeting", "a forfeit no longer counts as a meeting" + differs},
		{r.NoDraws, "NoDraws", "the ban on draws is left out"},
		{r.FinalResults, "FinalResults", "the ban on late corrections is left out"},
		{len(r.Seeding) > 1 || len(r.Seeding) == 1 && r.Seeding[0].From > 1, "Seeding", "the seeding of the next round is written for all rounds"},
		{r.Seed != 0, "Seed", "the seed is left out, so lots may fall differently"},
		{r.Scoring.ForfeitScore != 0 || r.Scoring.ByeScore != 0, "Scoring", "the game scores of forfeits and byes are left out"},
		{r.Cut.Size != 0 || w.rec.Cut != nil, "Cut", "the knockout is left out"},
		{len(r.Articles) > 0, "Articles", "the articles to cite are left out"},
		{len(w.rec.Waivers) > 0, "Waivers", "waivers are left out, so a check will find their faults again"},
		{w.renumbered, "Players.ID", "the IDs are replaced by starting ranks, in seed order"},
		{w.rec.Round > 0 && !slices.ContainsFunc(w.cells, tookPart), "Round", "nobody was paired in the current round, so it will be taken for the next"},
	} {
		if loss.applies {
			w.warn(loss.field, loss.message)
		}
	}
	for _, field := range slices.Concat(core.OtherFields(*r, handledRules), core.OtherFields(r.Scoring, handledScoring)) {
		w.warn(field, "the rule is left out")
	}
}

// The fields that are written, or have a warning of their own.
const (
	handledRules = `Name Rounds Seed Scoring TieBreaks Pairer Phases Seeding Colours Bye Gibson Baku VirtualPoints Forbidden
		SeparateGroups Rematches ForfeitIsMeeting NoDraws FinalResults NoShowPenalty Cut Articles Details`
	handledScoring = "Win Draw Loss PairingBye ForfeitWin ForfeitLoss FullBye HalfBye ZeroBye Black ForfeitScore ByeScore"
)

func (w *writer) reportPlayers() {
	for _, p := range w.players {
		known := 0
		for _, field := range personal {
			if _, ok := p.Details[field.key]; ok {
				known++
			}
		}
		if len(p.Details) > known {
			w.warn("Players.Details", "details other than sex, federation, fideId and birthDate are left out", p.ID)
		}
		if p.Table != 0 {
			w.warn("Players.Table", "fixed tables are left out", p.ID)
		}
		if len(p.Groups) > 0 && !w.rules.SeparateGroups {
			w.warn("Players.Groups", "groups are left out", p.ID)
		}
	}
}

func (w *writer) reportGames() {
	for _, g := range w.rec.Games {
		if g.Scores != [2]int{} {
			w.warn("Games.Scores", "game scores are left out")
		}
		if g.Games != (tiebreak.Tally{}) {
			w.warn("Games.Games", "the games within a match are left out")
		}
		switch g.Outcome {
		case swiss.Resignation, swiss.Abandonment:
			w.warn("Games.Outcome", "a resignation or abandonment is written as a plain result", g.First, g.Second)
		case swiss.Pending:
			w.warn("Games.Outcome", "a game without a result is left blank, which other programs may refuse", g.First, g.Second)
		}
		if g.Excused && w.rules.NoShowPenalty {
			w.warn("Games.Excused", "excuses for absence are left out")
		}
	}
}
