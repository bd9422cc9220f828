package fisc

import (
	"time"

	"github.com/arbiter/arbiter/clock"
	"github.com/arbiter/arbiter/duplicate/board"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Policy holds every number of the DOT, each with its article. Start from
// [Official] and change what a technical note (6) or a club changes; the zero
// value is not valid. It can be saved as JSON. Its methods only read it, so it
// may be shared.
type Policy struct {
	// Campionat and Torneig hold what those kinds ask (1.1, 3.2).
	Campionat KindRule `json:"campionat"`
	Torneig   KindRule `json:"torneig"`
	// Periods holds the calendar's notices and deadlines (3.1, 3.10.2).
	Periods Periods `json:"periods"`
	// Weekend lists the days of the week that are not working days (3.1).
	// Assumed: Saturday and Sunday.
	Weekend []time.Weekday `json:"weekend,omitempty"`
	// Assumed: an application from before entries open has no place in the queue
	// (3.1). With EarlyApplications it has.
	EarlyApplications bool `json:"earlyApplications,omitempty"`

	// Swiss is the rules of an event, less what [Policy.Rules] takes from the plan
	// and from TieBreaks. The DOT gives the seeding (3.4.1), the penalty bye (3.4.2),
	// the loss of both who leave after the draw (3.4.2.2) and the end of corrections
	// (3.4.3.1); the points and the bye come, at second hand, from the Reglament dels
	// campionats oficials 2018/19.
	//
	// Assumed: the bye is chosen first and the rest are paired by FIDE Dutch,
	// without colours or rematches; a bye and a single no-show score 50-0; in
	// king of the hill a penalty bye counts as the player's one bye (3.2.2).
	// Its Seeding has the debutants' 1000, apart from RaScCat's Start.
	Swiss swiss.Rules `json:"swiss"`
	// TieBreaks goes by the rounds announced, in ascending order. It comes from
	// the same Reglament. Assumed: unplayed rounds count by FIDE's rule of 2026.
	TieBreaks []TieBreakRow `json:"tieBreaks"`
	// Assumed: rounds of king of the hill may follow a round robin (3.2.1). With
	// PureRoundRobin they may not.
	PureRoundRobin bool `json:"pureRoundRobin,omitempty"`
	// KingOfTheHill says how many rounds may be paired so (3.2.2), in ascending
	// order; an event shorter than the first row may have none. MaxMeetings is
	// that of [swiss.KingOfTheHill]. Assumed: "pure" lets rematches stand.
	KingOfTheHill []HillRow `json:"kingOfTheHill,omitempty"`
	MaxMeetings   int       `json:"maxMeetings,omitempty"`
	// Gibson is the rule of 3.2.3, whose Prizes the plan gives. Assumed: only
	// first place is clinched, which in the last round the tie-breaks can do; in a
	// Swiss round the leader passes over opponents already met; and with nobody out
	// of the prizes the leader meets the lowest.
	Gibson swiss.Gibson `json:"gibson,omitzero"`
	// Acceleration holds the numbers of 3.2.4.
	Acceleration AccelerationRule `json:"acceleration"`

	// Committee lists the seats of the consulting committee (3.3).
	Committee []Seat `json:"committee,omitempty"`
	// Assumed: stand-ins "of different clubs" differ from every other member.
	// With LooseStandIns they need differ only from each other.
	LooseStandIns bool `json:"looseStandIns,omitempty"`
	// Assumed: players whom ListOrder leaves level are seeded in Catalan
	// alphabetical order (3.4.1). With OwnSeedKeys they go first by the SeedKey
	// that the caller gave them.
	OwnSeedKeys bool `json:"ownSeedKeys,omitempty"`
	// RandomOrderRounds is the shortest event that may start in random order,
	// and that must tell the technical commission its choice (3.4.1). Assumed: a
	// shorter one has no such choice. With ShortRandomOrder it has.
	RandomOrderRounds int  `json:"randomOrderRounds"`
	ShortRandomOrder  bool `json:"shortRandomOrder,omitempty"`
	// DebutByGames seeds as a debutant whoever is listed at RaScCat's start with
	// no official game, as after a no-show (3.4.1, 3.4.2.4). Without it, or if the
	// list counts nobody's games, whoever has a rating is no debutant.
	DebutByGames bool `json:"debutByGames,omitempty"`
	// NoShowWait is how long a player is waited for (3.4.2.2). After a single
	// absence, to come on the very instant is in time. With StrictWait it is too
	// late where both missed the signal: cases A and B say "before", and case C
	// and A's second wait are assumed alike.
	NoShowWait time.Duration `json:"noShowWait"`
	StrictWait bool          `json:"strictWait,omitempty"`
	// Round holds the marks of a round (3.4.3, 3.5).
	Round RoundTimes `json:"round"`

	// Tiles is the set, whose order decides who starts (3.5). The DOT places
	// the digraphs; Ç after C and the blank before A come from ajuscrabble.cat.
	Tiles board.TileSet `json:"tiles"`
	// BlankLast puts the blank after every letter instead.
	BlankLast bool `json:"blankLast,omitempty"`
	// RackSize is the tiles of a full rack (3.7).
	RackSize int `json:"rackSize"`
	// ShortRacksInGame and ShortRacksInEvent are the offences of playing with
	// too few tiles that bring expulsion (3.7).
	ShortRacksInGame  int `json:"shortRacksInGame"`
	ShortRacksInEvent int `json:"shortRacksInEvent"`
	// ShortRackGrade says how far that expulsion reaches. Assumed: to the event
	// alone, as for [Minor]. The DOT calls the offence "greu", so [Serious], which
	// bars the season (3.9), is the other reading.
	ShortRackGrade Misconduct `json:"shortRackGrade,omitempty"`
	// Clock is the time control (3.8.1, 3.8.2), for [clock.New].
	Clock clock.Control `json:"clock"`
	// Sanctions holds what each grade of misconduct brings (3.9). Assumed: a
	// very serious one also bars the rest of its own season.
	Sanctions map[Misconduct]SanctionRule `json:"sanctions"`
	// Assumed: a concurs is open to a sanctioned player. With BarredFromConcurs
	// it is not.
	BarredFromConcurs bool `json:"barredFromConcurs,omitempty"`

	// RaScCat is the rating system of a campionat (3.10). The DOT gives the
	// start, and in 3.4.2.4 what counts, but no formula. Assumed: the curve,
	// the rounding and the K of 30 and 20 are those of [rating.BARRUF], by the
	// games before the event; byes and double losses count for nothing.
	RaScCat rating.Elo `json:"rasccat"`
	// StrictRating keeps from RaScCat an event with too few clocks (3.8), and
	// one outside the circuit that breaks the DOT (3.10.2). Without it only the
	// notice, the report and Tournament.OtherRules count.
	StrictRating bool `json:"strictRating,omitempty"`
	// ListOrder separates equal ratings in RaScCat and in the seeding (3.10.1).
	ListOrder []rating.TieBreak `json:"listOrder,omitempty"`

	// DuplicatePlayers and DuplicateCapacity are the smallest official field
	// and venue of a duplicate championship (4.1).
	DuplicatePlayers  int `json:"duplicatePlayers"`
	DuplicateCapacity int `json:"duplicateCapacity"`
	// RaPliCat is the rating system of one duplicate game (4.3). The DOT gives
	// the start values. Assumed: the formula is TopCoder's, with newcomers in
	// one pool with the rest.
	RaPliCat rating.Volatility `json:"raplicat"`
}

// KindRule is what a [Kind] asks of an event. The zero value asks nothing.
type KindRule struct {
	MinRounds  int `json:"minRounds"`
	MinPlayers int `json:"minPlayers"`
	// MaxLength, unless 0, is the longest that the event may last. Assumed: a
	// torneig's "half a day" is six hours.
	MaxLength time.Duration `json:"maxLength,omitempty"`
	// RoundLength is what each round is taken to last in an event whose length
	// is not stated. Assumed: the two players' 25 minutes (3.8.1). Rounds that are
	// too long only if each runs to Policy.Round.End get a warning.
	RoundLength time.Duration `json:"roundLength,omitempty"`
	// Organised asks for the calendar and the capacity (3.1), the judge and the
	// committee (3.3), notice of the order (3.4.1) and the clocks (3.8). Assumed:
	// a torneig needs none, since the DOT asks them of a campionat.
	Organised bool `json:"organised,omitempty"`
	// Conditional rates an event outside the circuit only on the conditions of
	// 3.10.2. Assumed: they hold for a torneig too.
	Conditional bool `json:"conditional,omitempty"`
	// K, unless empty, replaces that of Policy.RaScCat. Assumed: a torneig's
	// "weight" is its K.
	K []rating.KRule `json:"k,omitempty"`
}

// Periods holds the notices and deadlines of a [Calendar]. It is a plain value.
type Periods struct {
	NoticeMonths     int `json:"noticeMonths"`     // from the announcement to the event
	CallDays         int `json:"callDays"`         // from the call to the opening of entries
	EntryDays        int `json:"entryDays"`        // from that opening to the event
	ReportWorkdays   int `json:"reportWorkdays"`   // from the event to its results
	RatingReportDays int `json:"ratingReportDays"` // the same, for RaScCat to take them
}

// TieBreakRow is the tie-breaks of an event of From rounds or more.
type TieBreakRow struct {
	From int           `json:"from"`
	List tiebreak.List `json:"list"`
}

// HillRow is the most rounds of king of the hill in an event of From rounds or
// more. It is a plain value.
type HillRow struct {
	From   int `json:"from"`
	Rounds int `json:"rounds"`
}

// AccelerationRule gives the top of the list virtual points. It is a plain value.
type AccelerationRule struct {
	// Percent, rounded down, is the largest share of the field that is
	// recommended, and MinPlayers the smallest field.
	Percent    int `json:"percent"`
	MinPlayers int `json:"minPlayers"`
	// Assumed: the group has 1 point in each of the first 2 rounds.
	Points swiss.Points `json:"points"`
	Rounds int          `json:"rounds"`
}

// RoundTimes holds the marks of a round. It is a plain value.
type RoundTimes struct {
	Start  time.Duration `json:"start"`  // from the end of the announcement to the official start
	Tables time.Duration `json:"tables"` // from the official start to the check of the tables
	End    time.Duration `json:"end"`    // from the official start until the judge may end the round
}

// Official returns the policy of the DOT. Each call returns a value of its own.
func Official() Policy {
	const start, novice = 1000, 51 // "50 games or fewer"
	return Policy{
		Campionat: KindRule{MinRounds: 5, MinPlayers: 10, Organised: true, Conditional: true},
		Torneig: KindRule{
			MinRounds: 3, MinPlayers: 6, MaxLength: 6 * time.Hour, RoundLength: 50 * time.Minute, Conditional: true,
			K: []rating.KRule{{K: 2, GamesBelow: novice}, {K: 1}},
		},
		Periods: Periods{NoticeMonths: 1, CallDays: 7, EntryDays: 7, ReportWorkdays: 2, RatingReportDays: 7},
		Weekend: []time.Weekday{time.Saturday, time.Sunday},
		Swiss: swiss.Rules{
			Scoring:           swiss.Scoring{Win: swiss.Point, Draw: swiss.HalfPoint, ForfeitScore: 50, ByeScore: 50},
			Pairer:            swiss.Dutch{},
			Seeding:           []swiss.Seeding{{From: 1}, {From: 2, Unrated: start}},
			Colours:           swiss.NoColours,
			Bye:               swiss.ByeToLowestStarter,
			FinalResults:      true,
			NoShowPenalty:     true,
			KOTHCountsPenalty: true,
			BothMayForfeit:    true,
			Articles:          map[Code]string{ErrFinalResult: article("3.4.3.1"), swiss.NoteGibson: article("3.2.3")},
		},
		TieBreaks:     []TieBreakRow{{0, tieBreaks(1)}, {7, tieBreaks(2)}},
		KingOfTheHill: []HillRow{{6, 1}, {7, 2}},
		Gibson:        swiss.Gibson{Exact: true},
		Acceleration:  AccelerationRule{Percent: 50, MinPlayers: 10, Points: swiss.Point, Rounds: 2},

		Committee:         []Seat{Organisation, TechnicalCommission, Directors},
		RandomOrderRounds: 9,
		DebutByGames:      true,
		NoShowWait:        15 * time.Minute,
		StrictWait:        true,
		Round:             RoundTimes{Start: time.Minute, Tables: 5 * time.Minute, End: 65 * time.Minute},

		Tiles:             board.Catalan(),
		RackSize:          board.RackSize,
		ShortRacksInGame:  2,
		ShortRacksInEvent: 3,
		Clock: clock.Control{
			Stages:   []clock.Stage{{Time: 25 * time.Minute}},
			Overtime: clock.Overtime{Limit: 10 * time.Minute, Penalty: 10, Per: time.Minute},
		},
		Sanctions: map[Misconduct]SanctionRule{
			Minor:       {},
			Serious:     {Season: true},
			VerySerious: {Season: true, LaterSeasons: 3, Unlisted: true},
		},

		RaScCat:      rasccat(start, []rating.KRule{{K: 30, GamesBelow: novice}, {K: 20}}),
		StrictRating: true,
		ListOrder:    []rating.TieBreak{rating.BySeasonGames, rating.ByGames},

		DuplicatePlayers:  5,
		DuplicateCapacity: 10,
		RaPliCat:          rating.Volatility{Start: 1200, StartVolatility: 535},
	}
}

// tieBreaks returns the federation's list. It calls the first one "median",
// but only the worst opponents are cut.
func tieBreaks(cut uint8) tiebreak.List {
	return tiebreak.List{tiebreak.Buchholz{CutLow: cut}, tiebreak.SonnebornBerger{}, tiebreak.Spread, tiebreak.TotalScore}
}

func rasccat(start float64, k []rating.KRule) rating.Elo {
	elo := rating.BARRUF()
	elo.Start, elo.K = start, k
	elo.Endings = rating.Endings{ // 3.4.2.4
		Played:      rating.Counts{Rated: true, Winner: true, Loser: true},
		Resignation: rating.Counts{Rated: true, Winner: true, Loser: true},
		Sham:        rating.Counts{Rated: true, Winner: true},
		Abandonment: rating.Counts{Rated: true, Winner: true},
		Forfeit:     rating.Counts{Winner: true},
	}
	return elo
}
