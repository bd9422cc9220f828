package tiebreak

import "iter"

// TieBreak gives each player a value by which to order those who are level.
// The higher value ranks first, and an undefined one last. The built-in
// tie-breaks are plain values that can be compared with == and shared.
//
// A tie-break may also have either of these methods:
//
//	LowerFirst() bool // true ranks the lower value first
//	Article() string  // the rule that it comes from, for explanations
type TieBreak interface {
	// Name is the tie-break's name in a [List], and heads its column. It holds
	// no spaces, commas or semicolons.
	Name() string
	// Value returns one player's value. It must depend on s alone, since it is
	// called again to explain the value.
	Value(s Subject) Value
}

func lowerFirst(tb TieBreak) bool {
	l, ok := tb.(interface{ LowerFirst() bool })
	return ok && l.LowerFirst()
}

// Subject is a player as a tie-break sees them, with a way to their opponents
// and to those who are level with them. It is valid only during the call that
// it is passed to, in that goroutine. The zero value is nobody: it has no
// rounds, and its built-in tie-breaks are undefined.
type Subject struct {
	stage *stage
	terms *[]Term // nil unless the value is being explained
	i     int32
}

// stage is the table at the moment when one tie-break of a list is applied.
type stage struct {
	*table
	order  []int32 // the players, best first so far
	groups []span  // by player: where in order their tied group stands
	// places holds the answers of the tie-breaks that order a whole group.
	places map[TieBreak][]int32
	twin   *stage // the same moment in a team's other score; made when first needed
}

// span is a range of places, from 0 and without its end.
type span struct{ start, end int32 }

// members returns the players tied with i, and i, by pairing number.
func (g *stage) members(i int32) []int32 { return g.order[g.groups[i].start:g.groups[i].end] }

// place returns i's place in their group, as rank writes it for all members.
// It is 0 for a player who is alone.
func (g *stage) place(tb TieBreak, i int32, rank func(members, places []int32)) Value {
	places, ok := g.places[tb]
	if !ok {
		places = make([]int32, len(g.order))
		for at := 0; at < len(g.order); {
			members := g.members(g.order[at])
			if len(members) > 1 {
				rank(members, places)
			}
			at += len(members)
		}
		if g.places == nil {
			g.places = map[TieBreak][]int32{}
		}
		g.places[tb] = places
	}
	return Int(int(places[i]))
}

// row returns the player's rounds; nobody has none.
func (s Subject) row() []cell {
	if s.stage == nil {
		return nil
	}
	return s.stage.row(s.i)
}

// ID returns the player's ID.
func (s Subject) ID() ID {
	if s.stage == nil {
		return ""
	}
	return s.stage.ids[s.i]
}

// Number returns the player's pairing number, from 1.
func (s Subject) Number() int {
	if s.stage == nil {
		return 0
	}
	return int(s.i) + 1
}

// Rating returns the player's rating; 0 is unrated.
func (s Subject) Rating() int {
	if s.stage == nil {
		return 0
	}
	return int(s.stage.ratings[s.i])
}

// Points returns the player's score, adjustments included.
func (s Subject) Points() Points {
	if s.stage == nil {
		return 0
	}
	return s.stage.points[s.i]
}

// Scoring returns the event's point system, with the default filled in.
func (s Subject) Scoring() Scoring {
	if s.stage == nil {
		return Scoring{}
	}
	return s.stage.scoring
}

// Rounds yields each round of the event, from 1, with the player's entry.
func (s Subject) Rounds() iter.Seq2[int, Entry] {
	return func(yield func(int, Entry) bool) {
		for r, c := range s.row() {
			d := s.stage.detail(s.i, r)
			if !yield(r+1, Entry{
				Opponent: s.stage.id(c.opponent), Points: Points(c.points),
				Outcome: c.outcome, Verdict: c.verdict, Colour: c.colour,
				Scored: int(d.scored), Conceded: int(d.conceded), Games: d.games,
			}) {
				return
			}
		}
	}
}

// Opponent returns whom the player was paired with in a round, whether or not
// they played, or the zero Subject.
func (s Subject) Opponent(round int) Subject {
	row := s.row()
	if round < 1 || round > len(row) || row[round-1].opponent == nobody {
		return Subject{}
	}
	return Subject{stage: s.stage, i: row[round-1].opponent}
}

// TiedWith reports whether the two players are level on points and on every
// earlier tie-break of the list.
func (s Subject) TiedWith(other Subject) bool {
	return s.stage != nil && s.stage == other.stage && s.stage.groups[s.i] == s.stage.groups[other.i]
}

// Group yields every player with whom this one is tied, this one included, in
// the order of the pairing numbers.
func (s Subject) Group() iter.Seq[Subject] {
	return func(yield func(Subject) bool) {
		if s.stage == nil {
			return
		}
		for _, i := range s.stage.members(s.i) {
			if !yield(Subject{stage: s.stage, i: i}) {
				return
			}
		}
	}
}

// Note adds a term to the explanation of the value being worked out. It does
// nothing unless [Standings.Explain] is asking about this player.
func (s Subject) Note(term Term) {
	if s.terms != nil {
		*s.terms = append(*s.terms, term)
	}
}

// explaining lets a built-in skip the work of making its terms.
func (s Subject) explaining() bool { return s.terms != nil }

// noteRound notes a term for the round at index r.
func (s Subject) noteRound(r int, amount Value, reason Reason) {
	if s.explaining() {
		s.Note(s.roundTerm(r, amount, reason))
	}
}

func (s Subject) roundTerm(r int, amount Value, reason Reason) Term {
	return Term{Round: r + 1, Opponent: s.stage.id(s.row()[r].opponent), Amount: amount, Reason: reason}
}
