package swiss

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/tiebreak"
)

// Rules is everything that is decided before an event. The zero value is an
// open-ended FIDE Dutch event scored 1, ½, 0, with White for the top seed and
// no tie-breaks. An event keeps its own copy.
type Rules struct {
	Name string `json:"name,omitempty"` // of the event
	// Rounds is the number announced. With 0 the event is open-ended, and the
	// rules for the last round never apply.
	Rounds int `json:"rounds,omitempty"`
	// Seed decides everything random: orders, pairings and lots.
	Seed      uint64        `json:"seed,string"`
	Scoring   Scoring       `json:"scoring,omitzero"`
	Match     MatchRule     `json:"match,omitzero"`
	TieBreaks tiebreak.List `json:"-"` // saved by name

	// GamePoints gives the entrants a second score, as teams have; package team
	// sets it. Scoring is then their match points. A played match brings its
	// Result.Scores as game points, in hundredths, and so does a forfeit that has
	// any. Other rounds bring what GamePoints says, in which a win is one on every
	// board.
	GamePoints *Scoring `json:"gamePoints,omitempty"`
	// GamePointsFirst pairs and ranks by game points, and makes match points the
	// secondary score.
	GamePointsFirst bool `json:"gamePointsFirst,omitempty"`

	// Pairer is the pairing method; nil is [Dutch]. Phases replace it from
	// later rounds on, in ascending order. Both are saved by name.
	Pairer Pairer  `json:"-"`
	Phases []Phase `json:"-"`
	// Seeding gives the pairing numbers, in ascending order of rounds. Before
	// its first entry they go by rating.
	Seeding []Seeding `json:"seeding,omitempty"`
	Colours Colours   `json:"colours,omitempty"`
	Bye     ByeRule   `json:"bye,omitempty"`
	Gibson  Gibson    `json:"gibson,omitzero"`

	// Baku accelerates as FIDE C.04.7 does. It needs Rounds, and a win worth
	// two draws with nothing for a loss. VirtualPoints is any other scheme.
	Baku          bool            `json:"baku,omitempty"`
	VirtualPoints []VirtualPoints `json:"virtualPoints,omitempty"`

	// Forbidden lists players who may never meet. SeparateGroups does the same
	// for all who share one of Player.Groups.
	Forbidden      []Ban `json:"forbidden,omitempty"`
	SeparateGroups bool  `json:"separateGroups,omitempty"`
	// Rematches turns a dead end into the pairing with the fewest rematches,
	// each flagged in the draft. Bans still hold.
	Rematches bool `json:"rematches,omitempty"`

	// ForfeitIsMeeting makes a forfeited game bar a rematch like a played one, as
	// it should where the tie-breaks count it as a match.
	ForfeitIsMeeting bool `json:"forfeitIsMeeting,omitempty"`
	// KOTHCountsPenalty makes a penalty bye count as a bye that the player has
	// had, in the rounds of [KingOfTheHill].
	KOTHCountsPenalty bool `json:"kothCountsPenalty,omitempty"`

	// NoDraws refuses a drawn result.
	NoDraws bool `json:"noDraws,omitempty"`
	// FinalResults refuses a correction once the next round has started.
	FinalResults bool `json:"finalResults,omitempty"`
	// NoShowPenalty gives a player who forfeits or abandons a game, unless it
	// is excused, a penalty bye in the next round. After that round they are
	// out until [Event.Reenter] readmits them.
	NoShowPenalty bool `json:"noShowPenalty,omitempty"`
	// BothMayForfeit makes a game a loss for both when both players withdraw
	// from it after the draw, in either order. One who came, and leaves with the
	// win, does so by [Event.WithdrawAfter], or once the forfeit is reported.
	BothMayForfeit bool `json:"bothMayForfeit,omitempty"`

	// Threshold ends a player's event at so many wins or losses.
	Threshold Threshold `json:"threshold,omitzero"`
	// Cut is the knockout after the last round.
	Cut CutRule `json:"cut,omitzero"`

	// Articles names the article that a fault or note with a code cites.
	Articles map[Code]string `json:"articles,omitempty"`
	// Details is the caller's own text. It is saved, and never read.
	Details map[string]string `json:"details,omitempty"`
}

// Phase is a pairing method and the first round that it pairs.
type Phase struct {
	From   int
	Pairer Pairer
}

// Ban keeps any two of some players apart.
type Ban struct {
	Players []ID `json:"players"`
	From    int  `json:"from,omitempty"` // the first round; 0 is 1
	To      int  `json:"to,omitempty"`   // the last round; 0 is no end
}

// Colours says whether a game has sides, and what the top seed has in round 1.
type Colours uint8

// The choices of colours. In a game without sides, White is who starts.
const (
	WhiteFirst Colours = iota
	BlackFirst
	NoColours // sides play no part in pairing; the higher-ranked player is named first
)

var colourRules = core.Enum[Colours]{What: "choice of colours", Names: []string{"white-first", "black-first", "none"}}

// PairerFor returns the method that pairs a round.
func (r Rules) PairerFor(round int) Pairer { return r.phase(round).Pairer }

func (r *Rules) phase(round int) Phase {
	phase := Phase{From: 1, Pairer: r.Pairer}
	for _, p := range r.Phases {
		if p.From <= round {
			phase = p
		}
	}
	if phase.Pairer == nil {
		phase.Pairer = Dutch{}
	}
	return phase
}

func (r *Rules) scheduled(round int) bool { return rulesOf(r.phase(round).Pairer).Scheduled() }

// Validate returns every fault of the rules as [Faults], or nil.
func (r Rules) Validate() error {
	var faults core.Collector
	if r.Rounds < 0 {
		faults.Add(invalid("Rounds", "%d is no number of rounds", r.Rounds))
	}
	faults.Add(checkSize(0, r.Rounds))
	r.checkScoring(&faults)
	r.Match.check(&r, &faults)
	r.checkTieBreaks(&faults)
	r.checkPairing(&faults)
	r.checkAcceleration(&faults)
	r.Gibson.check(&r, &faults)
	r.Threshold.check(&r, &faults)
	r.Cut.check(&faults)
	for i, b := range r.Forbidden {
		field := fmt.Sprintf("Forbidden[%d]", i)
		if b.From < 0 || b.To < 0 || b.To != 0 && b.To < b.From {
			faults.Add(invalid(field, "%d to %d is no run of rounds", b.From, b.To))
		}
		faults.Add(checkDistinct(field, b.Players))
	}
	if !isText(r.Name) || !isTextMap(r.Articles) || !isTextMap(r.Details) {
		faults.Add(invalid("", "the rules have text that is not UTF-8, which could not be saved"))
	}
	return faults.Err()
}

func (r *Rules) checkPairing(faults *core.Collector) {
	faults.Add(checkPairer("Pairer", r.Pairer))
	last := 0
	for i, p := range r.Phases {
		field := fmt.Sprintf("Phases[%d]", i)
		if p.From <= last {
			faults.Add(invalid(field, "round %d does not come after round %d", p.From, last))
		}
		faults.Add(checkPairer(field, p.Pairer))
		last = p.From
	}
	last = 0
	for i, s := range r.Seeding {
		if from := max(s.From, 1); s.From < 0 || from <= last || !orders.Valid(s.Order) || s.Unrated < -maxRating || s.Unrated > maxRating {
			faults.Add(invalid(fmt.Sprintf("Seeding[%d]", i), "a seeding needs a round after %d, a known order and a rating within ±%d", last, maxRating))
		}
		last = max(s.From, 1)
	}
	if !colourRules.Valid(r.Colours) {
		faults.Add(invalid("Colours", "%v is unknown", r.Colours))
	}
	if !byeRules.Valid(r.Bye) {
		faults.Add(invalid("Bye", "%v is unknown", r.Bye))
	}
}

func (r *Rules) checkAcceleration(faults *core.Collector) {
	if a := r.awards(); r.Baku && (r.Rounds == 0 || a.win() != 2*a.draw() || a.loss() != 0) {
		f := invalid("Baku", "Baku acceleration needs announced rounds, a win worth two draws and nothing for a loss")
		f.Article = "FIDE C.04.7, 1.1"
		faults.Add(f)
	}
	for i, v := range r.VirtualPoints {
		v.check(i, faults)
	}
}

// checkTieBreaks makes sure that the list would come back from its names, and
// that no built-in can be changed behind the event's back.
func (r *Rules) checkTieBreaks(faults *core.Collector) {
	for _, f := range core.FaultsOf(r.TieBreaks.Validate()) {
		faults.Add(f.InField("TieBreaks"))
	}
	for _, tb := range r.TieBreaks {
		if t := reflect.TypeOf(tb); t != nil && t.Kind() == reflect.Pointer && t.Elem().PkgPath() == reflect.TypeFor[tiebreak.List]().PkgPath() {
			faults.Add(invalid("TieBreaks", "give the built-in tie-break %s as a value, not a pointer", t.Elem().Name()))
		}
	}
}

func checkDistinct(field string, ids []ID) *Fault {
	sorted := slices.Sorted(slices.Values(ids))
	for i := 1; i < len(sorted); i++ {
		if id := sorted[i]; id == sorted[i-1] {
			return core.Faultf(ErrRepeatedPlayer, "%s is named twice", id).For(id).InField(field)
		}
	}
	return nil
}

// cite gives a fault the article that the rules name for its code.
func (r *Rules) cite(f *Fault) *Fault {
	if article, ok := r.Articles[f.Code]; ok {
		f.Article = article
	}
	return f
}
