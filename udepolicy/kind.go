package udepolicy

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/rulebook"
)

// Kind is a kind of tournament.
type Kind uint8

// The kinds in the table of section 19.
const (
	Local Kind = iota // an ordinary official tournament
	SneakPreview
	CityChampionship
	StateChampionship
	ComicBookChallenge
	RegionalChampionship
	ProCircuitQualifier
	ScholarshipCircuit // Assumed in Policy.Kinds: it is the Scholarship Series of section 3
	NationalChampionship
	ShonenJumpChampionship
	TenThousandChampionship // a $10,000 championship
	WorldChampionship
	ProCircuit
)

var kindNames = core.Enum[Kind]{What: "kind of event", Bare: true, Names: []string{
	"local", "sneak-preview", "city-championship", "state-championship", "comic-book-challenge",
	"regional-championship", "pro-circuit-qualifier", "scholarship-circuit", "national-championship",
	"shonen-jump-championship", "ten-thousand-championship", "world-championship", "pro-circuit",
}}

// KindRule is what holds for every tournament of a kind. It is a plain value.
type KindRule struct {
	CValue       int  `json:"cValue"`           // before the head judge's bonus
	MaxAge       int  `json:"maxAge,omitempty"` // 0 is no limit
	ByInvitation bool `json:"byInvitation,omitempty"`
}

func (p Policy) kindRule(kind Kind, faults *faultList) KindRule {
	rule, ok := p.Kinds[kind]
	if rulebook.Known(faults, "Kind", kindNames, kind) && !ok {
		faults.Required("Policy.Kinds[" + kind.String() + "]")
	}
	return rule
}

// CValue returns a tournament's challenge value (section 19): that of its kind,
// plus the head judge's levels in player management and in the rules of its
// game. An unofficial tournament has 0, which moves no rating. Nothing else of
// the tournament is read.
func (p Policy) CValue(t Tournament) (int, error) {
	faults := p.faults()
	rule, judge := p.kindRule(t.Kind, &faults), t.HeadJudge.Certification
	p.checkCertification("HeadJudge", judge, &faults)
	if fold(t.Game) == "" && len(judge.Rules) > 0 {
		faults.Required("Game")
	}
	if faults != nil || t.Unofficial {
		return 0, faults.Err()
	}
	return rule.CValue + p.LevelBonus*(judge.PlayerManagement+p.rulesLevel(judge, t.Game)), nil
}
