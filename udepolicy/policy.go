package udepolicy

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/arbiter/arbiter/internal/rulebook"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Policy holds every number of the rulebook, each with its section. Start from
// [Official] and change what a later edition or a club changes; the zero value
// is not valid. It can be saved as JSON. Its methods only read it, so it may be
// shared.
type Policy struct {
	// Games lists the games that the policy knows, with their other names (1). If
	// it is not empty, any other game gets the warning [ErrUnknownGame].
	Games []KnownGame `json:"games,omitempty"`
	// Employers lists the companies whose employees may not play (3).
	Employers []Employer `json:"employers,omitempty"`
	// Assumed: in a common year, a birthday on 29 February falls on 1 March (3).
	// With EarlyLeapBirthday it falls on 28 February.
	EarlyLeapBirthday bool `json:"earlyLeapBirthday,omitempty"`
	// NumberDigits is the length of a membership number (5).
	NumberDigits int `json:"numberDigits"`

	// Swiss is the rules of an event, less its rounds, cut size and seed: no
	// drawn match (16), and ranking by wins and three tie-breaks (24).
	//
	// Pairing at random within equal records comes from advice on UDE's forum.
	// Assumed: there are no rematches but the fewest that cannot be avoided, and a
	// match lost by a no-show is a meeting; the bye is a win, also for opponents'
	// tie-breaks, and goes by lot to one of the lowest without one; a dropped
	// player's record stands still. In the tie-breaks a double loss is a loss for
	// both, and one's own bye adds nothing to the second: see [tiebreak.Counting] and
	// [tiebreak.WinLoss].
	Swiss swiss.Rules `json:"swiss"`
	// Matches holds what the policy leaves open within a match (16, 18).
	Matches MatchRules `json:"matches,omitzero"`
	// Shuffles holds the times allowed for shuffling (17).
	Shuffles ShuffleLimits `json:"shuffles"`

	// Kinds holds what each kind of tournament is worth and asks (3, 19).
	Kinds map[Kind]KindRule `json:"kinds"`
	// LevelBonus is what each level of the head judge adds to a C-value (19).
	LevelBonus int `json:"levelBonus"`
	// Elo is the rating system (20), whose K [Policy.Rate] multiplies by the
	// C-value. The policy gives the start and one example, but no formula.
	// Assumed: a K of 1; the logistic curve with a scale of 400; each match in
	// turn, rounded with halves away from zero; byes, no-shows and double losses
	// are not rated.
	Elo rating.Elo `json:"elo"`
	// UpdateDay is the day on which the rankings are updated (20).
	UpdateDay time.Weekday `json:"updateDay"`

	// EventExperience is the experience that a tournament brings, and Levels
	// the least experience of level 1, level 2 and so on (21).
	EventExperience int   `json:"eventExperience"`
	Levels          []int `json:"levels"`

	// Exams holds the rules of certification (25).
	Exams ExamRules `json:"exams"`

	// MinPlayers and MinTeams are the smallest official fields (30).
	MinPlayers int `json:"minPlayers"`
	MinTeams   int `json:"minTeams"`
	// BestOfThree and SingleGame are the two tables of rounds (31), in
	// ascending order. Assumed: 1,024 players, who stand in two rows of the
	// first, play 10 rounds.
	BestOfThree []RoundsRow `json:"bestOfThree"`
	SingleGame  []RoundsRow `json:"singleGame"`
	// Assumed: a team event reads them by its number of teams, though the policy
	// says players. With TeamsByPlayers it reads them by its players.
	TeamsByPlayers bool `json:"teamsByPlayers,omitempty"`
	// SmallFields is the table for a field below the first row of those, which
	// only an unofficial event has. Assumed: everyone meets everyone.
	SmallFields []RoundsRow `json:"smallFields,omitempty"`
	// MaxAdjustment is the most rounds that an organiser may add or take away
	// (31). Assumed: "slightly" means 1.
	MaxAdjustment int `json:"maxAdjustment"`

	// OrganiserLevel is the least certification of an organiser (32).
	OrganiserLevel int `json:"organiserLevel"`
	// Periods holds the time allowed for each [Duty].
	Periods Periods `json:"periods"`
}

// Official returns the policy as updated on 22 January 2007. Each call returns
// a value of its own.
func Official() Policy {
	return Policy{
		Games: []KnownGame{
			{Game: YuGiOh},
			{Game: VsSystem, Aliases: []Game{"Marvel", "DC Comics", "Marvel y DC Comics"}},
			{Game: WorldOfWarcraft},
		},
		Employers: []Employer{
			{Company: UpperDeck, Aliases: []Company{"Upper Deck Entertainment", "UDE", "Upper Deck Entertainment (UDE)"}},
			{Company: Konami, Games: []Game{YuGiOh}},
			{Company: VizMedia, Games: []Game{YuGiOh}},
			{Company: Marvel, Games: []Game{VsSystem}},
			{Company: DCComics, Games: []Game{VsSystem}},
		},
		NumberDigits: 9,
		Swiss: swiss.Rules{
			Scoring:          swiss.Scoring{Win: swiss.Point},
			TieBreaks:        tiebreak.UDE(),
			Pairer:           swiss.Groups{Style: swiss.Random},
			Seeding:          []swiss.Seeding{{Order: swiss.ByLot}},
			Colours:          swiss.NoColours,
			Rematches:        true,
			NoDraws:          true,
			ForfeitIsMeeting: true,
			Articles:         map[Code]string{ErrNoDraws: article("16")},
		},
		Shuffles: ShuffleLimits{DuringGame: 30 * time.Second, BetweenGames: 2 * time.Minute, OpponentsDeck: 10 * time.Second},
		Kinds: map[Kind]KindRule{
			Local:                   {CValue: 10},
			SneakPreview:            {CValue: 10},
			CityChampionship:        {CValue: 20},
			StateChampionship:       {CValue: 20},
			ComicBookChallenge:      {CValue: 20},
			RegionalChampionship:    {CValue: 30},
			ProCircuitQualifier:     {CValue: 30},
			ScholarshipCircuit:      {CValue: 30, MaxAge: 17},
			NationalChampionship:    {CValue: 40},
			ShonenJumpChampionship:  {CValue: 40},
			TenThousandChampionship: {CValue: 40},
			WorldChampionship:       {CValue: 50},
			ProCircuit:              {CValue: 50, ByInvitation: true},
		},
		LevelBonus: 1,
		Elo: rating.Elo{
			Start: 2500, Curve: rating.Logistic, Scale: 400, K: []rating.KRule{{K: 1}},
			PerGame: true, Rounding: rating.HalfAway, Endings: rating.StandardEndings(),
		},
		UpdateDay:       time.Wednesday,
		EventExperience: 1,
		Levels:          []int{1, 5, 10, 15, 20, 30, 45, 60, 75, 100, 125, 150, 175, 200, 250, 300, 400, 500, 750, 1000},
		Exams:           ExamRules{MaxLevel: 5, PassMark: 80, WrittenPassMark: 80, ExaminerLead: 1},
		MinPlayers:      4,
		MinTeams:        4,
		BestOfThree: []RoundsRow{
			{4, 3, 2}, {9, 4, 4}, {17, 5, 8}, {33, 6, 8}, {65, 7, 8},
			{129, 8, 8}, {257, 9, 8}, {513, 10, 8}, {1025, 11, 8},
		},
		SingleGame: []RoundsRow{
			{4, 4, 2}, {9, 5, 4}, {17, 6, 8}, {23, 7, 8}, {37, 8, 8},
			{53, 9, 8}, {95, 10, 8}, {153, 11, 8}, {257, 12, 8}, {441, 13, 8},
		},
		SmallFields:    []RoundsRow{{0, 1, 0}, {3, 3, 2}},
		MaxAdjustment:  1,
		OrganiserLevel: 1,
		Periods: Periods{
			JudgeArrival: 30 * time.Minute, CardsDays: 7, LeakNotice: 24 * time.Hour,
			RecordsMonths: 6, ReportDays: 7,
		},
	}
}

// Bounds on a policy, which keep every product within 32 bits.
const (
	maxDigits = 30
	maxSmall  = 10_000
)

// Validate returns every fault of the policy as [Faults], or nil. Each method
// that returns an error or faults reports these first.
func (p Policy) Validate() error { return p.faults().Err() }

func (p Policy) faults() faultList {
	var faults faultList
	for i, g := range p.Games {
		if fold(g.Game) == "" {
			faults.Required(rulebook.Indexed("Policy.Games", i) + ".Game")
		}
	}
	for i, e := range p.Employers {
		if fold(e.Company) == "" {
			faults.Required(rulebook.Indexed("Policy.Employers", i) + ".Company")
		}
	}
	faults.Within("Policy.NumberDigits", p.NumberDigits, 1, maxDigits)
	faults.Within("Policy.LevelBonus", p.LevelBonus, 0, maxSmall)
	faults.Within("Policy.UpdateDay", int(p.UpdateDay), 0, int(time.Saturday))
	faults.Within("Policy.EventExperience", p.EventExperience, 0, 100)
	faults.Within("Policy.Exams.MaxLevel", p.Exams.MaxLevel, 1, maxSmall)
	faults.Within("Policy.Exams.PassMark", p.Exams.PassMark, 0, 100)
	faults.Within("Policy.Exams.WrittenPassMark", p.Exams.WrittenPassMark, 0, 100)
	faults.Within("Policy.Exams.ExaminerLead", p.Exams.ExaminerLead, 0, maxSmall)
	faults.Within("Policy.MinPlayers", p.MinPlayers, 0, swiss.MaxPlayers)
	faults.Within("Policy.MinTeams", p.MinTeams, 0, swiss.MaxPlayers)
	faults.Within("Policy.MaxAdjustment", p.MaxAdjustment, 0, swiss.MaxRounds)
	faults.Within("Policy.OrganiserLevel", p.OrganiserLevel, 0, maxSmall)
	faults.Within("Policy.Periods.CardsDays", p.Periods.CardsDays, 0, maxSmall)
	faults.Within("Policy.Periods.RecordsMonths", p.Periods.RecordsMonths, 0, maxSmall)
	faults.Within("Policy.Periods.ReportDays", p.Periods.ReportDays, 0, maxSmall)
	faults.Duration("Policy.Shuffles.DuringGame", p.Shuffles.DuringGame)
	faults.Duration("Policy.Shuffles.BetweenGames", p.Shuffles.BetweenGames)
	faults.Duration("Policy.Shuffles.OpponentsDeck", p.Shuffles.OpponentsDeck)
	faults.Duration("Policy.Periods.JudgeArrival", p.Periods.JudgeArrival)
	faults.Duration("Policy.Periods.LeakNotice", p.Periods.LeakNotice)
	faults.Nest("Policy.Swiss", p.Swiss.Validate())
	faults.Nest("Policy.Elo", p.Elo.Validate())
	for _, kind := range slices.Sorted(maps.Keys(p.Kinds)) {
		field := "Policy.Kinds[" + kind.String() + "]"
		rulebook.Known(&faults, field, kindNames, kind)
		faults.Within(field+".CValue", p.Kinds[kind].CValue, 1, maxSmall)
		faults.Within(field+".MaxAge", p.Kinds[kind].MaxAge, 0, maxSmall)
	}
	previous := 0
	for i, least := range p.Levels {
		if least <= previous {
			faults.Invalid(rulebook.Indexed("Policy.Levels", i), strconv.Itoa(least), "> "+strconv.Itoa(previous))
		}
		previous = least
	}
	checkRows("Policy.BestOfThree", p.BestOfThree, &faults)
	checkRows("Policy.SingleGame", p.SingleGame, &faults)
	checkRows("Policy.SmallFields", p.SmallFields, &faults)
	return faults
}

func checkRows(table string, rows []RoundsRow, faults *faultList) {
	least := 0
	for i, row := range rows {
		field := rulebook.Indexed(table, i)
		if faults.Within(field+".From", row.From, least, swiss.MaxPlayers) {
			least = row.From + 1
		}
		faults.Within(field+".Rounds", row.Rounds, 1, swiss.MaxRounds)
		faults.Within(field+".Cut", row.Cut, 0, swiss.MaxPlayers)
	}
}
