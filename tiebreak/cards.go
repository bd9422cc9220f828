package tiebreak

import "github.com/arbiter/arbiter/internal/core"

// Whose says whose figure a card-game tie-break takes. Each step away from the
// player puts an O before the name, as in MW, OMW and OOMW. A player's own bye
// is never an opponent.
type Whose uint8

// The choices.
const (
	Own                Whose = iota // the player's own figure
	Opponents                       // the opponents' figures, which are then the terms
	OpponentsOpponents              // the opponents' values of Opponents, likewise
)

var whose = core.Enum[Whose]{What: "choice of players", Names: []string{"own", "opponents", "opponents-opponents"}}

func (w Whose) code(own string) string {
	if !whose.Valid(w) {
		return invalidName
	}
	return "OO"[:w] + own
}

// Counting says which rounds make up a record in the card-game tie-breaks.
// Each field changes an assumption. With the zero value, a bye or a forfeit is
// a match with its verdict, a double loss is a loss for both, and a record
// stands still before a player's entry and after their drop. Points that an
// arbiter adjusted are never part of a record, nor is the free round of a round
// robin.
type Counting struct {
	SkipByes     bool // a bye that was won is no part of a record (NOBYE)
	SkipForfeits bool // a forfeit is no part of a record, and gives no opponent (NOFF)
	AbsencesLose bool // each round before entry or after a drop is a loss (ABS)
	// SkipDoubleLosses leaves a match that both lost out of their records,
	// though they remain each other's opponents (NODL).
	SkipDoubleLosses bool
}

func (k *Counting) options(more ...option) []option {
	return append(more, flag{"NOBYE", &k.SkipByes}, flag{"NOFF", &k.SkipForfeits}, flag{"ABS", &k.AbsencesLose},
		flag{"NODL", &k.SkipDoubleLosses})
}

// verdict returns a round's verdict, and whether it is part of a record.
func (k Counting) verdict(s Subject, c cell) (Verdict, bool) {
	if s.stage.roundRobin && c.outcome == RequestedBye && c.verdict == Loss {
		return Loss, false
	}
	switch c.outcome {
	case Pending:
		return Loss, false
	case NotEntered, Withdrawn:
		return Loss, k.AbsencesLose
	case Forfeit:
		return c.verdict, !k.SkipForfeits
	case DoubleLoss:
		return Loss, !k.SkipDoubleLosses
	case PairingBye, RequestedBye:
		return c.verdict, !k.SkipByes || c.verdict != Win
	default:
		return c.verdict, true
	}
}

// figure is a card-game tie-break.
type figure interface {
	comparableTieBreak
	// own returns the player's own figure, as a term.
	own(s Subject) Term
}

// held returns a figure as a term, held between a floor and an optional cap.
func held(raw, floor, limit Value) Term {
	switch {
	case raw.Compare(floor) < 0:
		return Term{Amount: floor, Raw: raw, Reason: ReasonFloor}
	case limit.Defined() && raw.Compare(limit) > 0:
		return Term{Amount: limit, Raw: raw, Reason: ReasonCap}
	}
	return Term{Amount: raw, Reason: ReasonOwn}
}

// figureSum returns the sum and the number of the figures that a card-game
// tie-break takes. nearer is the same tie-break one step nearer to the player.
func figureSum[F figure](s Subject, of Whose, k Counting, nearer F) (sum Value, n int) {
	if s.stage == nil || !whose.Valid(of) {
		return Value{}, 0
	}
	if of == Own {
		term := nearer.own(s)
		s.Note(term)
		return term.Amount, 1
	}
	col := columnOf(s.stage, nearer)
	for r, c := range s.row() {
		if s.explaining() && c.isGame(!k.SkipForfeits) {
			term := s.roundTerm(r, col.values[c.opponent], ReasonOpponent)
			if own := nearer.own(s.Opponent(r + 1)); of == Opponents && own.Reason != ReasonOwn {
				term.Reason, term.Raw = own.Reason, own.Raw
			}
			s.Note(term)
		}
	}
	return col.sum(s.row(), !k.SkipForfeits)
}

// figureMean is the mean that goes with figureSum.
func figureMean[F figure](s Subject, of Whose, k Counting, nearer F) Value {
	sum, n := figureSum(s, of, k, nearer)
	return sum.Div(Int(n))
}

// step moves w one step nearer to the player, and returns what it was.
func (w *Whose) step() Whose {
	was := *w
	*w = max(was, Opponents) - 1
	return was
}

// WinLoss (WL, OWL, OOWL) is matches won less matches lost, summed over the
// opponents. OWL and OOWL are UDE's first and second tie-breaks.
type WinLoss struct {
	Of Whose
	// Floor is the least that one player's figure can be (F-5...). Undefined
	// means UDE's -3.
	Floor    Value
	Counting Counting
	// OwnBye is what each bye that the player won adds to this sum, in place of
	// an opponent's figure (B2, B-3...). It does not change the opponents' own
	// figures. Undefined means 0, which UDE states for its first tie-break and
	// is assumed for its second.
	OwnBye Value
}

// Name returns a name such as "OWL".
func (w WinLoss) Name() string { return spell(&w) }

// Article returns the rule.
func (WinLoss) Article() string { return udeArticle }

// Value returns the sum.
func (w WinLoss) Value(s Subject) Value {
	nearer := WinLoss{Of: w.Of, Floor: w.Floor, Counting: w.Counting}
	of := nearer.Of.step()
	sum, _ := figureSum(s, of, w.Counting, nearer)
	if of == Own || !w.OwnBye.Defined() {
		return sum
	}
	for r, c := range s.row() {
		if wonBye := c.opponent == nobody && c.verdict == Win; wonBye {
			sum = sum.Add(w.OwnBye)
			s.noteRound(r, w.OwnBye, ReasonDummy)
		}
	}
	return sum
}

func (w WinLoss) own(s Subject) Term {
	balance := 0
	for _, c := range s.row() {
		if verdict, ok := w.Counting.verdict(s, c); ok {
			balance += int(verdict) - int(Draw)
		}
	}
	return held(Int(balance), w.Floor.or(Int(-3)), Value{})
}

func (w *WinLoss) spelling() (string, []option) {
	return w.Of.code("WL"), w.Counting.options(fraction{"F", &w.Floor}, fraction{"B", &w.OwnBye})
}

// LostRounds (LRS) is the sum of the squares of the rounds that the player
// lost, so that later losses rank first. It is UDE's third tie-break, and
// Konami's.
type LostRounds struct {
	Counting Counting
}

// Name returns a name such as "LRS".
func (l LostRounds) Name() string { return spell(&l) }

// Article returns the rule.
func (LostRounds) Article() string { return udeArticle }

// Value returns the sum.
func (l LostRounds) Value(s Subject) Value {
	if s.stage == nil {
		return Value{}
	}
	sum := 0
	for r, c := range s.row() {
		if verdict, ok := l.Counting.verdict(s, c); ok && verdict == Loss {
			sum += (r + 1) * (r + 1)
			s.noteRound(r, Int((r+1)*(r+1)), ReasonResult)
		}
	}
	return Int(sum)
}

func (l *LostRounds) spelling() (string, []option) { return "LRS", l.Counting.options() }

const (
	udeArticle     = "UDE 24"
	magicArticle   = "Magic Tournament Rules 3.1, Appendix C"
	pokemonArticle = "Pokémon Tournament Rules Handbook"
)
