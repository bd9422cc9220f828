package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/engine"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
	"github.com/arbiter/arbiter/udepolicy"
)

// setupFlags say what an event's file does not, or overrule it.
type setupFlags struct {
	Rules      preset         `placeholder:"R" help:"Scoring, tie-breaks and pairing: one of ${presets}, or a file that holds these flags. By default the event's own, or fide."`
	Rounds     int            `placeholder:"N" help:"The rounds announced. By default those in the file."`
	List       string         `placeholder:"LIST" help:"A table of player,rating: the entrants and their ratings."`
	Ratings    string         `placeholder:"LIST" help:"A rating list in which to look the players up. It enters nobody."`
	Order      order          `placeholder:"BY" help:"Seed by rating, by the rows of the list, or by lot: rating, list or lot."`
	Tiebreaks  *tiebreak.List `placeholder:"BH-C1,BH,SB" help:"The tie-breaks, in place of the rules' own."`
	Seed       *uint64        `placeholder:"N" help:"The seed of everything drawn by lot. By default the file's, or 0."`
	Koth       int            `placeholder:"N" help:"Pair the last N rounds king of the hill."`
	Gibson     int            `placeholder:"PRIZES" help:"Pair a leader who has clinched with a player who is out of this many prizes."`
	Accelerate bool           `help:"Accelerate: as the FISC does under its rules, by the Baku method where its scoring allows, or else with a virtual win for the top half in two rounds."`
	Games      uint8          `placeholder:"N" help:"A round is N games against one opponent, each of which scores."`
	BestOf     uint8          `placeholder:"N" help:"A round is a match, the best of N games."`
	Ban        []string       `placeholder:"A,B" sep:"none" help:"Keep these players apart. It can be repeated."`
	Name       string         `placeholder:"TEXT" help:"The event's name, for headings."`
}

// order is a way to seed; empty leaves it to the rules.
type order string

const (
	byRating order = "rating"
	byList   order = "list"
	byLot    order = "lot"
)

// UnmarshalText takes a name in any case.
func (o *order) UnmarshalText(text []byte) error {
	if *o = order(strings.ToLower(string(text))); *o != byRating && *o != byList && *o != byLot {
		return fmt.Errorf("the order is rating, list or lot, not %.40q", text)
	}
	return nil
}

// needEnd reports whether a flag depends on which round is the last.
func (f setupFlags) needEnd() bool { return f.Koth > 0 || f.Gibson > 0 }

// settlesRounds reports whether the event will have a number of rounds, whatever its
// file says.
func (u setup) settlesRounds() bool {
	return u.why == asPlayed || u.Rounds > 0 || u.why == toContinue && u.needEnd()
}

// rules returns those that --rules names, for a number of rounds.
func (u setup) rules(rounds int) (swiss.Rules, error) {
	if u.stored == nil {
		return u.Rules.rules(rounds)
	}
	rules := core.Clone(*u.stored)
	rules.Rounds = cmp.Or(rounds, u.Rounds)
	return rules, nil
}

// apply returns an event under the setup, and warnings, such as what keeps it
// from being official.
func (u setup) apply(rec swiss.Record, src source) (*swiss.Event, swiss.Faults, error) {
	rounds, assumed, err := u.countRounds(&rec, src.path)
	if err != nil {
		return nil, nil, err
	}
	u.lists.enter(&rec)
	for _, step := range []func() error{
		func() error { return u.chooseRules(&rec, src.kind, rounds) },
		func() error { return u.vary(&rec) },
		func() error { return u.seed(&rec) },
		func() error { return u.overrule(&rec) },
	} {
		if err := step(); err != nil {
			return nil, nil, err
		}
	}
	ev, err := swiss.FromRecord(rec)
	return ev, append(assumed, u.checkOfficial(rec.Players, rounds)...), err
}

// countRounds returns the event's number of rounds, or 0 if it is open-ended.
func (u setup) countRounds(rec *swiss.Record, path string) (rounds int, assumed swiss.Faults, err error) {
	rounds = cmp.Or(u.Rounds, rec.Rules.Rounds)
	switch {
	case rounds != 0:
	case u.why == asPlayed:
		rounds = engine.LastRoundNamed(rec)
	case u.why == toContinue && u.needEnd():
		rounds = rec.Round + 1
		assumed = swiss.Faults{core.Faultf(core.ErrAmbiguous, "without --rounds, round %d is taken to be the last", rounds)}
	}
	switch {
	case u.Rounds < 0 || u.Koth < 0 || u.Gibson < 0:
		err = errors.New("--rounds, --koth and --gibson cannot be negative")
	case rounds == 0 && u.needEnd():
		err = errors.New("--koth and --gibson need --rounds, since the file announces none")
	case u.Koth > rounds:
		err = fmt.Errorf("--koth is more than the %d rounds; see --rounds", rounds)
	case rounds > 0 && rec.Round > rounds:
		err = fmt.Errorf("%s has %d rounds, and --rounds announces only %d; for an earlier round's standings use --after", path, rec.Round, rounds)
	}
	return rounds, assumed, err
}

// followsFISC reports whether the rules are made from a [fisc.Plan], which then
// takes the place of vary.
func (u setup) followsFISC() bool { return u.Rules == presetFISC && u.stored == nil }

func (u setup) plan(rounds int) fisc.Plan {
	return fisc.Plan{Rounds: rounds, KingOfTheHill: u.Koth, GibsonPrizes: u.Gibson, Accelerated: u.Accelerate, RandomOrder: u.Order == byLot}
}

// chooseRules puts those that --rules names in place of the file's, which keep what
// belongs to the one event. A TRF's own are FIDE's already.
func (u setup) chooseRules(rec *swiss.Record, kind fileKind, rounds int) (err error) {
	own := rec.Rules
	switch {
	case u.stored != nil:
		rec.Rules, err = u.rules(rounds)
	case u.followsFISC():
		soFar := rec.Round // the tie-breaks go by the rounds, even if none are announced
		if u.why == toContinue {
			soFar++
		}
		rec.Rules, err = fisc.Official().Rules(u.plan(cmp.Or(rounds, soFar)), own.Seed)
	case kind == tableFile || u.Rules != "" && (u.Rules != presetFIDE || kind != trfFile && own.GamePoints == nil):
		rec.Rules, err = u.rules(rounds)
		rec.Rules.Seed, rec.Rules.Seeding = own.Seed, own.Seeding
	default:
		own.Forbidden = nil // they stay where they are
	}
	r := &rec.Rules
	r.Rounds, r.Name, r.Forbidden = rounds, cmp.Or(own.Name, r.Name), slices.Concat(r.Forbidden, own.Forbidden)
	if own.GamePoints != nil { // the boards are the same under any rules
		r.GamePoints, r.GamePointsFirst = own.GamePoints, own.GamePointsFirst
	}
	if kind != tableFile {
		r.Details = own.Details
	}
	return err
}

// vary adds king of the hill, the Gibson rule and acceleration.
func (u setup) vary(rec *swiss.Record) error {
	if u.followsFISC() {
		return nil
	}
	rules := &rec.Rules
	if u.Koth > 0 {
		from := rules.Rounds - u.Koth + 1
		earlier := slices.DeleteFunc(rules.Phases, func(p swiss.Phase) bool { return p.From >= from })
		rules.Phases = slices.Concat(earlier, []swiss.Phase{{From: from, Pairer: swiss.KingOfTheHill{}}})
	}
	if u.Gibson > 0 {
		rules.Gibson.Prizes, rules.Gibson.Exact = u.Gibson, !rules.GamePointsFirst // which the exact rule refuses
	}
	if !u.Accelerate {
		return nil
	}
	*rules = rules.Accelerated()
	if rules.Baku && rules.Rounds == 0 {
		if u.why != toContinue || rec.Round > 0 {
			return errors.New("the Baku method goes by the number of rounds, and the file announces none; give --rounds")
		}
		rules.Rounds = swiss.MaxRounds // round 1 is the same for any number
	}
	return nil
}

// seed settles the order of the players.
func (u setup) seed(rec *swiss.Record) (err error) {
	switch {
	case u.Order == byList && u.List == "" && u.Ratings == "":
		return errors.New("--order list needs --list")
	case u.Order == byList, u.Order == "" && u.Rules == presetMajor && u.List != "": // its seeds are given
		u.lists.sortByRows(rec.Players)
		rec.Rules.Seeding = []swiss.Seeding{{Order: swiss.ByEntry}}
	case u.Order == "" || u.followsFISC():
	case u.Order == byLot:
		rec.Rules.Seeding = []swiss.Seeding{{Order: swiss.ByLot}}
	default:
		rec.Rules.Seeding = nil
	}
	if u.Rules == presetFISC {
		rec.Players, err = fisc.Official().Entrants(rec.Players, u.lists.rated())
	}
	return err
}

// overrule sets what a flag states outright.
func (u setup) overrule(rec *swiss.Record) error {
	rules := &rec.Rules
	rules.Name = cmp.Or(u.Name, rules.Name)
	u.setMatch(rules)
	if u.Seed != nil {
		rules.Seed = *u.Seed
	}
	if u.Tiebreaks != nil {
		rules.TieBreaks = *u.Tiebreaks
	}
	for _, ban := range u.Ban {
		players, err := namedPlayers("--ban", ban, rec.Players)
		if err != nil {
			return err
		}
		if len(players) < 2 {
			return errors.New("--ban takes two or more players, as in A,B")
		}
		rules.Forbidden = append(rules.Forbidden, swiss.Ban{Players: players})
	}
	return nil
}

func (f setupFlags) setMatch(rules *swiss.Rules) {
	if match := (swiss.MatchRule{Games: f.Games, BestOf: f.BestOf}); match != (swiss.MatchRule{}) {
		rules.Match = match
	}
}

// checkOfficial returns what keeps an event from being official under a rulebook.
func (u setup) checkOfficial(players []swiss.Player, rounds int) swiss.Faults {
	switch {
	case u.followsFISC() && rounds > 0:
		return fisc.Official().CheckPlan(u.plan(rounds), len(players))
	case u.Rules == presetUDE:
		return checkUDE(players, rounds)
	}
	return nil
}

func checkUDE(players []swiss.Player, rounds int) (official swiss.Faults) {
	policy := udepolicy.Official()
	if plan, err := policy.Structure(len(players), udepolicy.BestOfThree); err == nil {
		if rounds > 0 {
			plan.Rounds, plan.Announced = rounds, true
		}
		official = policy.CheckPlan(plan)
	}
	for _, p := range players {
		if _, err := policy.ParseNumber(string(p.ID)); err != nil {
			return append(official, core.FaultsOf(err)...) // one is enough to tell a club's names from numbers
		}
	}
	return official
}
