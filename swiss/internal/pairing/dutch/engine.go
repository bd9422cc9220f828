package dutch

import (
	"cmp"
	"context"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// engine is the state of one call. Players are known by their index in the
// field, and within a bracket by their place in it.
type engine struct {
	ctx context.Context
	err error // that of ctx; once it is set, no result means anything
	f   *pairing.Field

	players []player
	order   []int32      // all players by rank
	groups  []scoregroup // from the top
	teams   [][]int32    // see formTeams
	metBits []uint64     // if not nil, the metBit of each player's past opponents

	odd      bool
	byeGroup int // the scoregroup that C5 gives the bye to

	lenient   bool     // C2 and C3 may be broken, at a cost
	repeats   bool     // and so may C1
	rematched []uint64 // then, how many rematches each player has had

	tuning
	used          usage
	notes         []Note
	byeByUnplayed bool // C9 told the takers of the bye apart

	// Working storage.
	matcher  matching.Matcher // for cheapest matchings
	checker  matching.Matcher // for maximum ones
	greedy   greedy
	model    *model
	options  []option
	list     []int32
	nextList []int32
	kinds    []int32
}

// tuning chooses among methods that all give the same answer. Tests change it
// to drive small fields down the paths meant for large ones.
type tuning struct {
	shortcuts   bool // try the counted and small solvers
	largeSet    int  // draft more choices than this; idealise or repair half as many players
	plain       bool // give the matcher no head start, and ask it about every crosser
	retreats    int  // how often the greedy pass may take a pair back
	firstTail   int  // how many of a draft's last decisions to take back at first
	firstRadius int  // see remainder.charge
}

// usage counts the brackets that each solver settled, and their ways of saving
// work.
type usage struct{ counted, small, exact, idealised, exchanged, levelled, drafted, repaired, headStarts int }

// player is what the solvers need at hand about a player.
type player struct {
	fide.Preference
	group     int32
	blocked   int32 // at least the number of players met or banned
	team      int32
	class     class
	rigid     pairing.Colour // see rigidColour
	topscorer bool
	floats    [2]pairing.Float
}

// scoregroup is the players of one score.
type scoregroup struct {
	score    int64
	from, to int    // its part of engine.order
	own      census // of its players
	down     census // of its players and all below them
}

// bracket is a scoregroup with the players moved down to it, and a candidate.
type bracket struct {
	group   int
	members []int32 // by rank
	movers  int     // how many of the first members were moved down
	mate    []int32 // for each place, the opponent's place or nobody
}

func newEngine(ctx context.Context, f *pairing.Field) *engine {
	n := len(f.Players)
	e := &engine{
		ctx: ctx, f: f, odd: n%2 == 1,
		players: make([]player, n),
		tuning:  tuning{shortcuts: true, largeSet: 24, retreats: 60, firstTail: 6, firstRadius: 1},
	}
	for v := range f.Players {
		p, src := &e.players[v], &f.Players[v]
		p.Preference = fide.PreferenceOf(f, int32(v))
		p.class = classOf(p.Preference)
		p.rigid = fide.Guaranteed(p.Preference, src.Topscorer)
		p.topscorer, p.floats, p.blocked = src.Topscorer, src.Floats, int32(len(src.Met))
	}
	e.formTeams()
	e.formGroups()
	return e
}

// formGroups ranks the players by a counting sort on their scores.
func (e *engine) formGroups() {
	scores := distinctScores(e.f.Players)
	e.groups = make([]scoregroup, len(scores), len(scores)+1)
	for v := range e.players {
		g := scoreIndex(scores, e.f.Players[v].Score)
		e.players[v].group = int32(g)
		e.groups[g].own.add(&e.players[v])
	}
	var below census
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
// most repeats out of the sort.
func distinctScores(players []pairing.Player) []int64 {
	var cache [64]int // where in scores a score may be, plus one
	scores := make([]int64, 0, 32)
	for v := range players {
		s := players[v].Score
		if at := &cache[uint64(s)*0x9e3779b97f4a7c15>>58]; *at == 0 || scores[*at-1] != s {
			scores = append(scores, s)
			*at = len(scores)
		}
	}
	slices.SortFunc(scores, func(a, b int64) int { return cmp.Compare(b, a) })
	return slices.Compact(scores)
}

// scoreIndex finds s among descending scores.
func scoreIndex(scores []int64, s int64) int {
	at := 0
	for n := len(scores); n > 1; n -= n / 2 {
		at += n / 2 * count[int](scores[at+n/2] >= s)
	}
	return at
}

// count is 1 for true and 0 for false.
func count[T int | int32 | uint8 | uint64](b bool) T {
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

func (e *engine) cancelled() bool {
	if e.err == nil {
		e.err = e.ctx.Err()
	}
	return e.err != nil
}

// fail keeps the first error, and reports whether there has been one.
func (e *engine) fail(err error) bool {
	if e.err == nil {
		e.err = err
	}
	return e.err != nil
}

// legal reports whether C1, C3 and the bans let a play b.
func (e *engine) legal(a, b int32) bool { return !e.clash(a, b) && e.unmet(a, b) }

func (e *engine) clash(a, b int32) bool { return e.players[a].rigid&e.players[b].rigid != 0 }

func (e *engine) unmet(a, b int32) bool {
	mayHaveMet := e.metBits == nil || e.metBits[a]&metBit(b) != 0
	return (!mayHaveMet || !slices.Contains(e.f.Players[a].Met, b)) && (e.teams == nil || !e.banned(a, b))
}

func metBit(v int32) uint64 { return 1 << (uint32(v) * 0x9e3779b1 >> 26) }

// summariseMeetings makes unmet quicker, for a round that will ask it often.
func (e *engine) summariseMeetings() {
	e.metBits = make([]uint64, len(e.players))
	for v := range e.metBits {
		for _, w := range e.f.Players[v].Met {
			e.metBits[v] |= metBit(w)
		}
	}
}

func (e *engine) banned(a, b int32) bool {
	few, many := e.f.Players[a].Bans, e.f.Players[b].Bans
	if len(few) > len(many) {
		few, many = many, few
	}
	for _, ban := range few {
		if _, found := slices.BinarySearch(many, ban); found {
			return true
		}
	}
	return false
}

// takesBye reports whether C2 and C5 let v have the bye.
func (e *engine) takesBye(v int32) bool {
	return e.odd && int(e.players[v].group) == e.byeGroup && !e.f.Players[v].ByeBarred
}

// settlesBye reports whether a lone downfloater of b must be the bye, which is
// when C9 applies.
func (e *engine) settlesBye(b *bracket) bool { return e.odd && b.group >= e.byeGroup }

// newBracket returns a bracket with room for most that the round will form.
func (e *engine) newBracket() *bracket {
	room := 0
	for g := range e.groups {
		room = max(room, int(e.groups[g].own.size)+4)
	}
	return &bracket{members: make([]int32, 0, room), mate: make([]int32, 0, room)}
}

// open makes b the bracket of scoregroup g.
func (e *engine) open(b *bracket, g int, movers []int32) {
	b.group, b.movers = g, len(movers)
	b.members = append(append(b.members[:0], movers...), e.residents(g)...)
	b.mate = slices.Grow(b.mate[:0], len(b.members))[:len(b.members)]
	b.clear()
}

func (b *bracket) clear() {
	for i := range b.mate {
		b.mate[i] = nobody
	}
}

func (b *bracket) join(i, j int32) { b.mate[i], b.mate[j] = j, i }

func (b *bracket) isMover(i int32) bool { return int(i) < b.movers }

func (b *bracket) appendFloaters(list []int32) []int32 {
	for i, j := range b.mate {
		if j == nobody {
			list = append(list, b.members[i])
		}
	}
	return list
}

// appendRemainder appends the places of the residents who have no opponent.
func (b *bracket) appendRemainder(list []int32) []int32 {
	for i := b.movers; i < len(b.mate); i++ {
		if b.mate[i] == nobody {
			list = append(list, int32(i))
		}
	}
	return list
}
