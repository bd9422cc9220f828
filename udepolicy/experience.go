package udepolicy

// Participation is a tournament in which a player took part. It is a plain value.
type Participation struct {
	// Tournament is the caller's own ID for it. If it is not empty, the
	// tournament counts once however often it is listed.
	Tournament string `json:"tournament,omitempty"`
	Game       Game   `json:"game"`
	// Reported says that it was official, and was correctly reported to UDE.
	Reported bool `json:"reported,omitempty"`
}

// Progress is experience points and their level. The zero value is a newcomer's.
type Progress struct {
	Points int `json:"points"`
	Level  int `json:"level"`
}

// Experience is a player's progress over all games and in each. The zero value
// is a newcomer's.
type Experience struct {
	Overall Progress `json:"overall"`
	// Games is keyed by this package's constant for a game that has one, and
	// else by the spelling that came first.
	Games map[Game]Progress `json:"games,omitempty"`
}

// Level returns the player level of so many experience points (section 21).
func (p Policy) Level(points int) int {
	level := 0
	for level < len(p.Levels) && p.Levels[level] <= points {
		level++
	}
	return level
}

// Experience returns what one player's tournaments have brought them (section
// 21). Only those that were reported count.
func (p Policy) Experience(history []Participation) Experience {
	gain := func(before Progress) Progress {
		points := before.Points + p.EventExperience
		return Progress{Points: points, Level: p.Level(points)}
	}
	exp := Experience{Games: map[Game]Progress{}}
	games := map[string]Game{fold(YuGiOh): YuGiOh, fold(VsSystem): VsSystem, fold(WorldOfWarcraft): WorldOfWarcraft}
	counted := map[string]bool{}
	for _, a := range history {
		if !a.Reported || counted[a.Tournament] {
			continue
		}
		counted[a.Tournament] = a.Tournament != ""
		name, _ := p.game(a.Game)
		game, seen := games[fold(name)]
		if !seen {
			game, games[fold(name)] = name, name
		}
		exp.Overall, exp.Games[game] = gain(exp.Overall), gain(exp.Games[game])
	}
	return exp
}
