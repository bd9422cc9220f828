package dutch

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

const nobody = pairing.Nobody

// engine is the state of one call. Players are known by their index in the
// field, and within a bracket by their place in it.
type engine struct {
	ctx context.Context
	err error // that of ctx; once it is set, no result means anything
	f   *pairing.Field

	players    []player
	order      []int32      // all players by rank
	groups     []scoregroup // from the top
	mostMet    int          // the most games that a player has had
	banClasses [][]int32    // the large bans of each class; nil if the field has no bans
	stored     *storedGraph // nil until it is worth having
	metBits    []uint64     // in its place in a large field: the pairing.MetBit of each past opponent

	odd      bool
	byeGroup int // the scoregroup that C5 gives the bye to

	lenient    bool     // C2 and C3 may be broken, at a cost
	rematching bool     // and so may C1
	rematched  []uint64 // then, how many rematches each player has had
	timesMet   []uint16 // and, unless the field is large, how often each two have met
	secondBye  int32    // the bye's byeCost, if that is the only concession; the round is then not lenient

	tuning
	stepsLeft int // of the search under way
	matched   int // the players in all of completable's matchings so far
	used      usage

	notes         []pairing.Note
	byeByUnplayed bool // C9 told those who could have the bye apart

	solvedAhead *bracket // the last that a note had solved, which is often the one to come

	greedy greedy
	model  *model
	sieve  *sieve
	*storage
}

// storage is room to work in. Nothing in it outlasts its use, so one call can leave
// it to the next. It is half of what a hard round would allocate.
type storage struct {
	matcher matching.Matcher // for cheapest matchings
	checker matching.Matcher // for maximum ones
	options []option
	list    []int32
	kinds   []int32
}

var spareStorage = sync.Pool{New: func() any { return new(storage) }}

// tuning chooses among ways that all give the same answer. Tests change it to
// drive small fields down the paths meant for large ones.
type tuning struct {
	shortcuts   bool // try the other solvers before the exact one
	plain       bool // give the matcher no head start, and ask it about every exchanged player
	large       int  // the players, or decisions, from which a relaxation saves more than it costs
	sieving     sieving
	steps       int // the budget of a search; a step is about that of trying one pair
	retreats    int // how often the greedy pass may take a pair back
	firstTail   int // how many of the greedy pass's pairs a repair takes back at first
	firstRadius int // see remainder.formBlocks
}

// sieving says when the sieve takes the place of the exact solver.
type sieving uint8

const (
	never sieving = iota
	ifTight
	always
)

// usualTuning comes from the benchmarks. The steps, and the retreats, each take
// about as long as the exact solver would on a small bracket.
var usualTuning = tuning{shortcuts: true, large: 24, sieving: ifTight, steps: 1000, retreats: 60, firstTail: 6, firstRadius: 1}

// usage counts the brackets that each solver settled, and the uses of each way to
// save work, so that tests can show that they reach them all.
type usage struct{ counted, small, sieved, exact, standIns, banded, exchanged, levelled, proposed, tight, repaired int }

// player is what the solvers need at hand about a player.
type player struct {
	fide.Preference
	group      int32
	refused    int32 // at least the number of players whom they have met or are banned from
	banClass   int32 // see formBanClasses
	class      class
	guaranteed pairing.Colour // by C3: two who are guaranteed one colour may not meet
	topscorer  bool
	floats     [2]pairing.Float // in the last round, and in the one before it
}

// floated returns 1 or 0 for whether p had that float in the last round, and in
// the one before.
func (p *player) floated(f pairing.Float) (last, before uint64) {
	return count[uint64](p.floats[0] == f), count[uint64](p.floats[1] == f)
}

// scoregroup is the players of one score.
type scoregroup struct {
	score    int64
	from, to int     // its part of engine.order
	own      density // of its players
	down     density // of its players and all below them
}

func newEngine(ctx context.Context, f *pairing.Field) *engine {
	n := len(f.Players)
	e := &engine{ctx: ctx, f: f, odd: n%2 == 1, players: make([]player, n), tuning: usualTuning}
	e.storage = spareStorage.Get().(*storage)
	for v := range f.Players {
		p, src := &e.players[v], &f.Players[v]
		p.Preference = fide.PreferenceOf(f, int32(v))
		p.class = classOf(p.Preference)
		p.guaranteed = fide.Guaranteed(p.Preference, src.Topscorer)
		p.topscorer, p.floats, p.refused = src.Topscorer, src.Floats, int32(len(src.Met))
		e.mostMet = max(e.mostMet, len(src.Met))
	}
	e.formBanClasses()
	e.formGroups()
	return e
}

// formGroups ranks the players by a counting sort on their scores.
func (e *engine) formGroups() {
	scores := distinctScores(e.f.Players)
	e.groups = make([]scoregroup, len(scores))
	for v := range e.players {
		g := scoreIndex(scores, e.f.Players[v].Score)
		e.players[v].group = int32(g)
		e.groups[g].own.add(&e.players[v])
	}
	var below density
	end := len(e.players)
	for g := len(scores) - 1; g >= 0; g-- {
		s := &e.groups[g]
		below.merge(s.own)
		end -= int(s.own.size)
		s.score, s.from, s.to, s.down = scores[g], end, end, below
	}
	e.order = make([]int32, len(e.players))
	for v := range e.players {
		s := &e.groups[e.players[v].group]
		e.order[s.to] = int32(v)
		s.to++
	}
}

// distinctScores returns the scores from the highest down. A small cache keeps
// most repeats out of the sort, which would be a fifth of an ordinary round.
func distinctScores(players []pairing.Player) []int64 {
	const goldenRatio, cacheBits = 0x9e3779b97f4a7c15, 6 // Fibonacci hashing
	var cache [1 << cacheBits]int                        // where in scores a score may be, plus one
	scores := make([]int64, 0, 32)
	for v := range players {
		s := players[v].Score
		at := &cache[uint64(s)*goldenRatio>>(64-cacheBits)]
		if *at == 0 || scores[*at-1] != s {
			scores = append(scores, s)
			*at = len(scores)
		}
	}
	slices.SortFunc(scores, func(a, b int64) int { return cmp.Compare(b, a) })
	return slices.Compact(scores)
}

// scoreIndex finds s among descending scores, by a binary search with no branch
// to mispredict.
func scoreIndex(scores []int64, s int64) int {
	at := 0
	for n := len(scores); n > 1; n -= n / 2 {
		at += n / 2 * count[int](scores[at+n/2] >= s)
	}
	return at
}

// count is 1 for true and 0 for false.
func count[T int | int32 | uint64](b bool) T {
	if b {
		return 1
	}
	return 0
}

// group returns scoregroup g, or an empty one below the last.
func (e *engine) group(g int) scoregroup {
	if g < len(e.groups) {
		return e.groups[g]
	}
	return scoregroup{from: len(e.order), to: len(e.order)}
}

func (e *engine) residents(g int) []int32 {
	s := e.group(g)
	return e.order[s.from:s.to]
}

// downFrom returns the players of scoregroup g and all below it.
func (e *engine) downFrom(g int) []int32 { return e.order[e.group(g).from:] }

func (e *engine) cancelled() bool { return e.err != nil || e.fail(e.ctx.Err()) }

// fail keeps the first error, and reports whether there has been one.
func (e *engine) fail(err error) bool {
	if e.err == nil {
		e.err = err
	}
	return e.err != nil
}

// unbarred reports whether C2 lets v have the bye.
func (e *engine) unbarred(v int32) bool { return !e.f.Players[v].ByeBarred }

// byeCost is the concession of giving v the bye, which is 0 if C2 allows it.
func (e *engine) byeCost(v int32) int32 {
	if e.unbarred(v) {
		return 0
	}
	return e.f.Players[v].Byes + 1
}

// takesBye reports whether C2, as far as it holds, and C5 let v have the bye.
func (e *engine) takesBye(v int32) bool {
	return e.odd && int(e.players[v].group) == e.byeGroup && e.byeCost(v) == e.secondBye
}

// concedes reports whether the round breaks any of C1 to C3.
func (e *engine) concedes() bool { return e.lenient || e.secondBye > 0 }

// settlesBye reports whether a lone floater of b must be the bye, which is when
// C9 applies.
func (e *engine) settlesBye(b *bracket) bool { return e.odd && b.group >= e.byeGroup }
