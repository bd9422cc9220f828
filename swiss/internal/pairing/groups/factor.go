package groups

import "slices"

// factor shows that each player can still have as many games as they need, if half
// games are allowed. Rounds that fit are a regular subgraph of the open games, so
// where there is no factor they do not fit.
//
// It is a flow: each player picks so many opponents and is picked by so many, and a
// pick is half a game. A change to the open games breaks only a few picks, which
// one augmenting path each puts back. After a change has returned false the factor
// is of no more use, so try it on a copy.
type factor struct {
	openGames
	need            [maxAhead]int8
	picks, pickedBy [maxAhead]set
	short, spare    set // who has too few picks, and who is picked by too few
	budget          *budget
}

// newFactor returns one for so many rounds, and whether there is one.
func newFactor(o openGames, rounds int32, b *budget) (factor, bool) {
	f := factor{openGames: o, short: o.everyone(), spare: o.everyone(), budget: b}
	for i := range o.n {
		f.need[i] = int8(rounds)
	}
	ok := f.mend()
	return f, ok
}

// flip makes or takes back i's pick of j.
func (f *factor) flip(i, j int32) {
	f.picks[i] ^= bit(j)
	f.pickedBy[j] ^= bit(i)
}

// release takes back i's pick of j, if there is one.
func (f *factor) release(i, j int32) {
	if f.picks[i]&bit(j) != 0 {
		f.flip(i, j)
		f.short, f.spare = f.short|bit(i), f.spare|bit(j)
	}
}

// bar closes an open game, and reports whether the players can do without it.
func (f *factor) bar(i, j int32) bool {
	f.toggle(i, j)
	f.release(i, j)
	f.release(j, i)
	return f.mend()
}

// play counts an open game as one that its players need, and reports whether
// everyone can have the rest.
func (f *factor) play(i, j int32) bool {
	f.toggle(i, j)
	f.release(i, j)
	f.release(j, i)
	for _, p := range [...]int32{i, j} {
		f.need[p]--
		if f.picks[p].count() > int32(f.need[p]) {
			f.release(p, f.picks[p].first())
		}
		if f.pickedBy[p].count() > int32(f.need[p]) {
			f.release(f.pickedBy[p].first(), p)
		}
	}
	return f.mend()
}

// playAll is play for each of some games.
func (f *factor) playAll(games []game) bool {
	f.budget.spend(int64(len(games)))
	return !slices.ContainsFunc(games, func(g game) bool { return !f.play(g.i, g.j) })
}

// mend makes the picks that are lacking. It charges the budget but does not stop
// for it, so that false is always a proof.
func (f *factor) mend() bool {
	for rest := f.spare; rest != 0; rest &= rest - 1 {
		if j := rest.first(); f.pickedBy[j].count() == int32(f.need[j]) {
			f.spare &^= bit(j)
		}
	}
	for ; f.short != 0; f.short &= f.short - 1 {
		for i := f.short.first(); f.picks[i].count() < int32(f.need[i]); {
			pickers, picked := bit(i), set(0)
			found := f.augment(i, &pickers, &picked)
			f.budget.spend(int64(pickers.count()))
			if !found {
				return false
			}
		}
	}
	return true
}

// augment gives i one more pick: of a spare player, or else of one whose picker can
// pick another. It leaves alone the pickers and the picked that it has tried.
func (f *factor) augment(i int32, pickers, picked *set) bool {
	options := f.edges[i] &^ f.picks[i] &^ *picked
	if free := options & f.spare; free != 0 {
		j := free.first()
		f.flip(i, j)
		if f.pickedBy[j].count() == int32(f.need[j]) {
			f.spare &^= bit(j)
		}
		return true
	}
	for *picked |= options; options != 0; options &= options - 1 {
		for j := options.first(); f.pickedBy[j]&^*pickers != 0; {
			rival := (f.pickedBy[j] &^ *pickers).first()
			*pickers |= bit(rival)
			if f.augment(rival, pickers, picked) {
				f.flip(rival, j)
				f.flip(i, j)
				return true
			}
		}
	}
	return false
}

// playable returns those of some open games that play would accept.
func (f *factor) playable(games openGames) openGames {
	for i := range f.n {
		whole := f.picks[i] & f.pickedBy[i]
		for doubtful := games.edges[i] & f.edges[i] &^ whole & (bit(i) - 1); doubtful != 0; doubtful &= doubtful - 1 {
			if trial := *f; !trial.play(i, doubtful.first()) {
				games.toggle(i, doubtful.first())
			}
		}
	}
	return games
}

// narrow bars the games that are not playable, and reports whether the players can
// do without them.
func (f *factor) narrow() bool {
	playable := f.playable(f.openGames)
	for i := range f.n {
		for f.edges[i] != playable.edges[i] {
			if !f.bar(i, (f.edges[i] &^ playable.edges[i]).first()) {
				return false
			}
		}
	}
	return true
}

// hasOddCut reports whether an odd number of players have too few playable games
// with the others, as each round needs one. Players fall into classes that no cut of
// so few games divides, and such a cut exists just if a class is odd. Two players
// are in one class if as many paths join them with no game in common (Menger).
func (f *factor) hasOddCut() bool {
	games, rounds := f.playable(f.openGames), slices.Min(f.need[:f.n])
	for left := f.everyone(); left != 0; {
		i := left.first()
		class := bit(i)
		for others := left &^ class; others != 0; others &= others - 1 {
			var used [maxAhead]set
			paths := int8(0)
			for seen := set(0); paths < rounds && games.route(i, others.first(), &used, &seen); seen = 0 {
				f.budget.spend(int64(seen.count()))
				paths++
			}
			if paths == rounds {
				class |= bit(others.first())
			}
		}
		if class.count()%2 == 1 {
			return true
		}
		left &^= class
	}
	return false
}

// route finds one more path from i to end, by an augmenting path. Used holds, for
// each player, those to whom the paths so far lead on.
func (o *openGames) route(i, end int32, used *[maxAhead]set, seen *set) bool {
	*seen |= bit(i)
	for next := o.edges[i] &^ used[i]; next&^*seen != 0; {
		j := (next &^ *seen).first()
		if next&bit(end) != 0 {
			j = end
		} else if !o.route(j, end, used, seen) {
			continue
		}
		if used[j]&bit(i) != 0 {
			used[j] &^= bit(i)
		} else {
			used[i] |= bit(j)
		}
		return true
	}
	return false
}
