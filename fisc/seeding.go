package fisc

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
)

// Entrants returns the players, in the order given, with the Rating and SeedKey
// that seed them by a RaScCat list (3.4.1). One whom the list lacks keeps their
// own Rating, which is 0 for a debutant; so is that of one who is listed but has
// yet to play an official game (see Policy.DebutByGames). Equal ratings go by the list's order
// (3.10.1), and then by Name, or by ID where there is none, in Catalan
// alphabetical order, which is assumed; see Policy.OwnSeedKeys.
//
// A player's key does not depend on the others, so a late entry can be passed
// alone, for [swiss.Event.Enter].
func (p Policy) Entrants(players []swiss.Player, list rating.List) ([]swiss.Player, error) {
	faults := p.faults()
	faults.Nest("List", list.Validate())
	if faults != nil {
		return nil, faults.Err()
	}
	return p.entrants(players, list), nil
}

func (p Policy) entrants(players []swiss.Player, list rating.List) []swiss.Player {
	listed := make(map[ID]rating.Player, len(list))
	countsGames := slices.ContainsFunc(list, func(row rating.Player) bool { return row.Games > 0 })
	for _, row := range list {
		if neverPlayed := countsGames && row.Games == 0 && row.Rating == p.RaScCat.Start; neverPlayed && p.DebutByGames {
			row.Rating = 0
		}
		listed[row.ID] = row
	}
	players = slices.Clone(players)
	for i := range players {
		player := &players[i]
		row, ok := listed[player.ID]
		if ok {
			player.Rating = int(math.Round(row.Rating))
		}
		key := p.gamesKey(row)
		if p.OwnSeedKeys {
			key += player.SeedKey + " "
		}
		player.SeedKey = key + alphabetKey(cmp.Or(player.Name, string(player.ID))) + " " + string(player.ID)
	}
	return players
}

// gamesKey returns text that sorts first for the player with more games.
func (p Policy) gamesKey(row rating.Player) string {
	var key string
	for _, by := range p.ListOrder {
		games := row.Games
		if by == rating.BySeasonGames {
			games = row.SeasonGames
		}
		key += fmt.Sprintf("%010d ", math.MaxInt32-games)
	}
	return key
}

// alphabetKey returns text that sorts as a Catalan list of names does: word by
// word, with Ç as C, L·L as LL and no regard for case, accents or apostrophes.
// Among names that are then alike, the one without a mark comes first.
func alphabetKey(name string) string {
	name = strings.NewReplacer("l.l", "l·l", "ŀ", "l·").Replace(norm.NFD.String(strings.ToLower(name)))
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || r == '-' || r == ',' })
	marked := strings.Join(words, "-")
	plain := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return -1
	}, marked)
	return plain + " " + marked
}

// fold returns a name without its case, accents and stray spaces.
func fold(name string) string {
	plain, _, _ := strings.Cut(alphabetKey(name), " ")
	return plain
}
