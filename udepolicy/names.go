package udepolicy

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Game names a card game. Any name will do; names are compared by their letters
// and digits alone and in any case, so "Yu-Gi-Oh!" is [YuGiOh]. A game of
// Policy.Games is also known by its aliases, and with the words for a card game
// around either, as in "JCC Yu-Gi-Oh!" and "World of Warcraft TCG".
type Game string

// The games that the policy names.
const (
	YuGiOh          Game = "yu-gi-oh"
	VsSystem        Game = "vs-system"
	WorldOfWarcraft Game = "world-of-warcraft"
)

// KnownGame is a game and the other names that stand for it.
type KnownGame struct {
	Game    Game   `json:"game"`
	Aliases []Game `json:"aliases,omitempty"`
}

// Company names an employer. Names are compared by their letters and digits
// alone, in any case.
type Company string

// The companies that section 3 names.
const (
	UpperDeck Company = "upper-deck"
	Konami    Company = "konami"
	VizMedia  Company = "viz-media"
	Marvel    Company = "marvel"
	DCComics  Company = "dc-comics"
)

// fold returns the form in which names are compared.
func fold[S ~string](name S) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, string(name))
}

// Employer is a company and the games that its employees may not play. The
// policy says so only of Konami and Yu-Gi-Oh!. Assumed: Viz Media goes with
// Yu-Gi-Oh! too, Marvel and DC Comics with the Vs. System, and Upper Deck with all.
type Employer struct {
	Company Company   `json:"company"`
	Aliases []Company `json:"aliases,omitempty"` // its other names
	Games   []Game    `json:"games,omitempty"`   // none means every game
}

// cardGameWords finds, at either end of a folded name, the words that only say
// that it is a card game.
var cardGameWords = regexp.MustCompile(`^(?:el|los|the)?` + cardGame + `(?:del?)?|` + cardGame + `$`)

const cardGame = `(?:jcc|tcg|ccg|tradingcardgame|juegodecartascoleccionables)`

// game returns the game of Policy.Games that a name stands for, or else the name
// and false.
func (p Policy) game(name Game) (game Game, known bool) {
	whole := fold(name)
	bare := cardGameWords.ReplaceAllString(whole, "")
	same := func(g Game) bool { return fold(g) == whole || fold(g) == bare }
	for _, g := range p.Games {
		if same(g.Game) || slices.ContainsFunc(g.Aliases, same) {
			return g.Game, true
		}
	}
	return name, false
}

// gameKey returns the form in which two names of one game are equal.
func (p Policy) gameKey(name Game) string {
	game, _ := p.game(name)
	return fold(game)
}

// barredEmployers returns the folded names of the companies behind a game.
func (p Policy) barredEmployers(game Game) map[string]bool {
	barred := map[string]bool{}
	for _, e := range p.Employers {
		if len(e.Games) == 0 || slices.ContainsFunc(e.Games, func(g Game) bool { return p.gameKey(g) == p.gameKey(game) }) {
			barred[fold(e.Company)] = true
			for _, alias := range e.Aliases {
				barred[fold(alias)] = true
			}
		}
	}
	delete(barred, "") // an empty alias would bar whoever names no employer
	return barred
}
