package core

// FitsBestOf reports whether a match of at most bestOf decisive games can have so
// many won and lost. It may have ended early, on time. A bestOf of 0 is no rule.
func FitsBestOf(won, lost, bestOf uint8) bool {
	enough := bestOf/2 + 1 // to end the match
	return bestOf == 0 || max(won, lost) <= enough && int(won)+int(lost) <= int(bestOf)
}
