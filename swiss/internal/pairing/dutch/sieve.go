package dutch

import (
	"iter"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// sieve holds all the ways to finish the round that are best so far, and applies
// the rules to them one criterion at a time. It suits a field whose players have met
// much of it, where every bracket depends on all those below.
//
// A game belongs to the bracket of its lower player, since a best candidate never
// leaves two MDPs to each other (see the package comment). So each criterion is a
// count of the games between two sets of players.
//
// C8 of one bracket is C6 and C7 of the next. So what a bracket leaves in the sieve
// is just what the next begins with, and no work is done twice.
type sieve struct {
	e    *engine
	face *matching.Face

	// The vertices are the players by rank, and then the bye. Those who were paired
	// before the sieve began are left out, so a scoregroup is still a run of them.
	players []int32
	left    int // how many are left out

	group int     // of the bracket to come, whose C6 and C7 have been applied
	mdps  []int32 // its MDPs, as vertices

	from, to matching.Set // room for the two sides of a criterion
}

// suitsSieve reports whether the field is tight, and small enough for its pairs to be
// stored. After m rounds there are some m scores, so in a field of up to m² a player
// has met about a scoregroup. Past opponents then decide more than kinds do, which is
// where the exact solver is slow.
func (e *engine) suitsSieve() bool {
	tight := e.rematching || len(e.players) <= e.mostMet*e.mostMet
	return (e.sieving == always || e.sieving == ifTight && tight) && e.store()
}

// solveBySieve needs suitsSieve.
func (e *engine) solveBySieve(b *bracket) {
	if !e.sieve.isReadyFor(b) {
		e.sieve = e.newSieve(b)
	}
	e.sieve.solve(b)
	e.used.sieved++
}

func (e *engine) newSieve(b *bracket) *sieve {
	s := &sieve{e: e, group: b.group, players: slices.Concat(b.members[:b.mdps], e.downFrom(b.group))}
	s.left, s.mdps = len(e.players)-len(s.players), appendRun(nil, 0, int32(b.mdps))
	if e.odd {
		s.players = append(s.players, int32(len(e.players))) // the bye of e.stored
	}
	n := len(s.players)
	s.face, s.from, s.to = matching.NewFace(n), matching.NewSet(n), matching.NewSet(n)
	for u := int32(b.mdps); int(u) < n; u++ {
		legal := e.stored.Neighbours(s.players[u])
		for v := range u {
			if legal.Has(s.players[v]) || e.lenient && s.mayConcede(u, v) {
				s.face.Edges(u).Add(v)
				s.face.Edges(v).Add(u)
			}
		}
	}
	_, err := s.face.Match(e.ctx) // there is a matching, by the round's invariant
	if !e.fail(err) && e.lenient {
		s.concedeLeast()
	}
	s.floatFewest(s.mdps, b.group)
	return s
}

// mayConcede reports whether a lenient round may pair u with an earlier vertex.
func (s *sieve) mayConcede(u, v int32) bool {
	e, a, b := s.e, s.players[u], s.players[v]
	if int(a) == len(e.players) {
		return int(e.players[b].group) == e.byeGroup
	}
	return !e.banned(a, b) && (e.rematching || e.unmet(a, b))
}

// concedeLeast applies the concessions, in the order that Method.Pair gives.
func (s *sieve) concedeLeast() {
	e := s.e
	s.minimiseBye(e.byeCost)
	games := func(cost func(a, b int32) int) {
		players := s.from.Range(0, s.start(len(e.groups)))
		s.minimise(players, players, func(u, v int32) int32 { return int32(cost(s.players[u], s.players[v])) })
	}
	rematches := func(cost func(a, b int32) int) {
		if e.rematching {
			games(func(a, b int32) int { return min(1, e.meetings(a, b)) * cost(a, b) })
		}
	}
	rematches(func(_, _ int32) int { return 1 })
	games(func(a, b int32) int { return count[int](e.clash(a, b)) })
	rematches(func(a, b int32) int { return e.meetings(a, b) * e.meetings(a, b) })
	rematches(func(a, b int32) int { return int(e.rematched[a] + e.rematched[b]) })
}

// isReadyFor reports whether b follows the last bracket that s solved. S may be nil.
func (s *sieve) isReadyFor(b *bracket) bool {
	isPlayer := func(u, v int32) bool { return s.players[u] == v }
	return s != nil && s.group == b.group && slices.EqualFunc(s.mdps, b.members[:b.mdps], isPlayer)
}

// solve fills b.mate for the bracket that s is ready for, and readies s for the next.
func (s *sieve) solve(b *bracket) {
	if s.e.err != nil {
		return
	}
	members := appendRun(s.mdps, s.start(b.group), s.start(b.group+1))
	mdps, residents := members[:b.mdps], members[b.mdps:]
	floating := countOf(members, s.floats)
	s.floatFewest(members, b.group+1) // C8
	if floating == 1 && s.e.settlesBye(b) {
		s.minimiseBye(func(v int32) int32 { return s.e.f.Players[v].Unplayed }) // C9
	}
	if floating < len(members) {
		contested := s.contested(mdps)
		s.grantColours(members, residents)
		s.avoidRepeats(mdps, contested, residents)
		for i := range contested { // 4.4: each MDP in turn is paired, if they can be
			s.avoid(s.only(contested[i:i+1]), s.below())
		}
		s.takeInOrder(mdps)
		s.pairRemainder(residents)
	}
	if s.e.err != nil {
		return
	}
	b.clear()
	for i, u := range members {
		if s.leads(u) {
			b.join(int32(i), int32(b.mdps)+s.face.Mate(u)-residents[0])
		}
	}
	s.mdps = slices.DeleteFunc(members, func(u int32) bool { return !s.floats(u) })
	s.group++
}

// floatFewest applies C6 and C7 to the bracket of scoregroup g. Its MDPs are those
// of a list who are not paired above it.
func (s *sieve) floatFewest(above []int32, g int) {
	first, end, last := s.start(g), s.start(g+1), int32(len(s.players))
	if first == end {
		return
	}
	// C6. The residents' games with each other and with those below are as many as the
	// residents less the pairs. Where MDPs pile up they are far fewer than the floaters,
	// and the Face takes time by the games that count.
	s.avoid(s.from.Range(first, end), s.to.Range(first, last))
	pairs := 0
	for u := first; u < end; u++ {
		pairs += count[int](s.face.Mate(u) < u)
	}
	meetsResident := func(u int32) bool { return s.face.Mate(u) >= first && s.face.Mate(u) < end }
	for equal := range s.byScore(above) {
		if pairs > 0 { // or else higher scores have taken them all
			s.avoid(s.only(equal), s.to.Range(end, last))
		}
		seats := countOf(equal, meetsResident)
		pairs -= seats
		if seats == 0 {
			// That rules out nothing more, but spares later criteria a search.
			s.avoid(s.only(equal), s.to.Range(first, end))
		}
	}
}

// grantColours applies C10 to C13.
func (s *sieve) grantColours(members, residents []int32) {
	inBracket := s.to.Range(0, s.start(s.group+1))
	// Only a topscorer's game can pass a limit.
	if slices.ContainsFunc(members, func(u int32) bool { return s.player(u).topscorer }) {
		faults := func(u, v int32) colourFaults { return s.e.colourFaults(s.players[u], s.players[v]) }
		s.minimise(s.only(residents), inBracket, func(u, v int32) int32 { return int32(faults(u, v).wide) })
		s.minimise(s.only(residents), inBracket, func(u, v int32) int32 { return int32(faults(u, v).third) })
	}
	denials := func(u, v int32) colourFaults { return denialFaults(s.player(u), s.player(v)) }
	s.minimise(s.only(residents), inBracket, func(u, v int32) int32 { return int32(denials(u, v).denied) })
	// A strong preference is denied only beside another that is no weaker.
	isMild := func(u int32) bool { return s.player(u).Strength < fide.Strong }
	strong := s.only(slices.DeleteFunc(slices.Clone(members), isMild))
	s.minimise(strong, strong, func(u, v int32) int32 { return int32(denials(u, v).strong) })
}

// contested returns the MDPs of the scores of which some are paired and some are
// not. C7 has settled the others.
func (s *sieve) contested(mdps []int32) (list []int32) {
	for equal := range s.byScore(mdps) {
		if n := countOf(equal, s.floats); n > 0 && n < len(equal) {
			list = append(list, equal...)
		}
	}
	return list
}

// avoidRepeats applies C14 to C21. It passes over those that the counts so far settle.
func (s *sieve) avoidRepeats(mdps, contested, residents []int32) {
	meetsMDP := func(u int32) bool { return s.face.Mate(u) < residents[0] }
	floating, seats := countOf(residents, s.floats), countOf(residents, meetsMDP)
	for round := range 2 { // C14 and C15, then C16 and C17
		if floating > 0 {
			s.avoid(s.floated(s.from, residents, round, pairing.Down), s.below())
		}
		if seats > 0 {
			s.avoid(s.floated(s.from, residents, round, pairing.Up), s.to.Range(0, residents[0]))
		}
	}
	for round := range 2 { // C18 and C19, then C20 and C21
		for equal := range s.byScore(contested) {
			s.avoid(s.floated(s.from, equal, round, pairing.Down), s.below())
		}
		upAgain := s.floated(s.to, residents, round, pairing.Up)
		meetsUpAgain := func(u int32) bool { return s.leads(u) && upAgain.Has(s.face.Mate(u)) }
		// Of the games that the lower scores still have, so many are such repeats.
		games, repeats := seats, countOf(mdps, meetsUpAgain)
		for equal := range s.byScore(mdps) {
			own := countOf(equal, s.leads)
			if isOpen := 0 < repeats && repeats < games && 0 < own && own < games; isOpen {
				s.avoid(s.only(equal), upAgain)
			}
			games, repeats = games-own, repeats-countOf(equal, meetsUpAgain)
		}
	}
}

// takeInOrder gives each of a list who is paired in the bracket their first possible
// opponent (4.2).
func (s *sieve) takeInOrder(s1 []int32) {
	for _, u := range s1 {
		if s.e.err == nil && s.leads(u) {
			s.e.fail(s.face.PairFirst(s.e.ctx, u))
		}
	}
}

// pairRemainder applies 4.3 and then 4.2 to the residents who meet no MDP. After an
// exchange, S1 is those who lead their pairs.
func (s *sieve) pairRemainder(residents []int32) {
	remainder := slices.DeleteFunc(slices.Clone(residents), func(u int32) bool { return s.face.Mate(u) < residents[0] })
	pairs := countOf(remainder, s.leads)
	if pairs == 0 {
		return
	}
	// Step 1, the fewest exchanged: one leaves S1 for each pair in it, and each floater.
	inS1OrBelow := s.below()
	inS1OrBelow.AddAll(s.only(remainder[:pairs]))
	s.avoid(s.only(remainder[:pairs]), inS1OrBelow)
	if exchanged := countOf(remainder[pairs:], s.leads); exchanged > 0 {
		s.exchange(remainder, pairs, exchanged)
	}
	s.takeInOrder(remainder)
}

// exchange applies steps 2 to 4 of 4.3, given the size of S1 and of the exchange.
func (s *sieve) exchange(remainder []int32, pairs, exchanged int) {
	end, last := s.start(s.group+1), int32(len(s.players))
	// Step 2: the difference of sums is the distance of those exchanged from the line
	// between S1 and S2. Who is exchanged is the nearer of two in one half, or a floater of S1.
	height := make([]int32, end) // above the line in S1, and negative in S2
	for i, u := range remainder {
		height[u] = int32(pairs - i - count[int](i >= pairs))
	}
	anyOpponent := s.below()
	anyOpponent.AddAll(s.only(remainder))
	s.minimise(s.only(remainder), anyOpponent, func(u, v int32) int32 {
		high, low := min(u, v), max(u, v)
		if low >= end {
			return max(0, height[high])
		}
		return max(0, height[low], -height[high])
	})
	// Step 3: each of S1 from the line upwards leaves it, if they can.
	for i, left := pairs-1, exchanged; left > 0 && s.e.err == nil; i-- {
		u := remainder[i]
		s.avoid(s.from.Range(u, u+1), s.to.Range(u, end))
		left -= count[int](!s.leads(u))
	}
	// Step 4: each of S2 from the line downwards enters it. Step 2 has settled the last.
	for i, left := pairs, exchanged; left > 1 && s.e.err == nil; i++ {
		u := remainder[i]
		s.to.Range(0, last).RemoveAll(s.from.Range(u, end))
		s.avoid(s.from.Range(u, u+1), s.to)
		left -= count[int](s.leads(u))
	}
}

// avoid keeps the pairings with the fewest games between two sets.
func (s *sieve) avoid(from, to matching.Set) { s.minimise(from, to, nil) }

// minimise keeps the pairings whose games between two sets cost least.
func (s *sieve) minimise(from, to matching.Set, cost func(u, v int32) int32) {
	if s.e.err == nil {
		s.e.fail(s.face.Minimise(s.e.ctx, matching.Criterion{From: from, To: to, Cost: cost}))
	}
}

// minimiseBye keeps the pairings that give the bye to a player of the least cost.
func (s *sieve) minimiseBye(cost func(player int32) int32) {
	if !s.e.odd {
		return
	}
	bye := s.start(len(s.e.groups))
	ofHolder := func(u, v int32) int32 { return cost(s.players[min(u, v)]) } // the bye is the last vertex
	s.minimise(s.from.Range(bye, bye+1), s.to.Range(0, bye), ofHolder)
}

func (s *sieve) player(u int32) *player { return &s.e.players[s.players[u]] }

// start returns the first vertex of scoregroup g.
func (s *sieve) start(g int) int32 { return int32(s.e.group(g).from - s.left) }

// floats reports whether a member floats in the pairing at hand.
func (s *sieve) floats(u int32) bool { return s.face.Mate(u) >= s.start(s.group+1) }

// leads reports whether a member is the higher of a pair in the pairing at hand.
func (s *sieve) leads(u int32) bool { return s.face.Mate(u) > u && !s.floats(u) }

// below makes s.to all who are below the bracket, and the bye.
func (s *sieve) below() matching.Set { return s.to.Range(s.start(s.group+1), int32(len(s.players))) }

// only makes s.from the vertices of a list.
func (s *sieve) only(list []int32) matching.Set {
	clear(s.from)
	for _, u := range list {
		s.from.Add(u)
	}
	return s.from
}

// floated makes set those of a list who had a float, so many rounds before the last.
func (s *sieve) floated(set matching.Set, list []int32, round int, f pairing.Float) matching.Set {
	clear(set)
	for _, u := range list {
		if s.player(u).floats[round] == f {
			set.Add(u)
		}
	}
	return set
}

// byScore yields the players of each score in a list that is by rank.
func (s *sieve) byScore(list []int32) iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		for from, to := 0, 1; from < len(list); to++ {
			if to < len(list) && s.player(list[to]).group == s.player(list[from]).group {
				continue
			}
			if !yield(list[from:to]) {
				return
			}
			from = to
		}
	}
}

func appendRun(list []int32, from, to int32) []int32 {
	for u := from; u < to; u++ {
		list = append(list, u)
	}
	return list
}

func countOf(list []int32, counts func(int32) bool) (n int) {
	for _, u := range list {
		n += count[int](counts(u))
	}
	return n
}
