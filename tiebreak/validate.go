package tiebreak

import (
	"github.com/arbiter/arbiter/internal/core"
)

// The limits of a crosstable. Within them no sum or product in a built-in
// tie-break overflows.
const (
	maxEntries     = 32_000_000 // players × rounds
	maxPoints      = 10_000 * Point
	maxAdjustments = 1_000_000 * Point // of one player, signs aside
	maxGameScore   = 1_000_000_000
	maxRating      = 1_000_000
)

// Validate returns every fault of the crosstable as [Faults], or nil. IDs must
// be distinct, an entry must have an opponent just when its outcome does, and
// the two rows of a game must agree.
//
// The limits are 1,000,000 players, 500 rounds, 32,000,000 for their product,
// and either side of zero: 10,000 points a round, 1,000,000 points of
// adjustments a player, ratings of 1,000,000 and game scores of 1,000,000,000.
// A match may have 100 boards.
func (ct Crosstable) Validate() error {
	_, faults := newTable(ct)
	return faults.Err()
}

// builder fills a table and gathers the faults on the way.
type builder struct {
	*table
	faults Faults
	// winsScore says that a win brings points. In game points a match that is level
	// on nothing may have been decided otherwise.
	winsScore bool
}

// newTable returns the table of a crosstable, or its faults.
func newTable(ct Crosstable) (*table, Faults) {
	n, rounds := len(ct.Players), ct.rounds()
	switch {
	case n > core.MaxPlayers:
		return nil, Faults{core.Limit("players", n, core.MaxPlayers)}
	case rounds > core.MaxRounds:
		return nil, Faults{core.Limit("rounds", rounds, core.MaxRounds)}
	case n*rounds > maxEntries:
		return nil, Faults{core.Limit("entries (players times rounds)", n*rounds, maxEntries)}
	}
	b := builder{table: &table{
		rounds: rounds, scoring: ct.Scoring, roundRobin: ct.RoundRobin, unfinished: ct.Unfinished, seed: ct.Seed,
		perRound: max(int(ct.GamesPerRound), 1),
		ids:      make([]ID, n), ratings: make([]int32, n), points: make([]Points, n), cells: make([]cell, n*rounds),
	}}
	if s := ct.Scoring; s == (Scoring{}) {
		b.scoring = Scoring{Win: Point, Draw: HalfPoint}
	} else if outside(s.Win, maxPoints) || outside(s.Draw, maxPoints) || outside(s.Loss, maxPoints) {
		b.faults = append(b.faults, core.Faultf(ErrLimit, "a result is worth more than %v points", maxPoints).InField("scoring"))
	}
	b.winsScore = b.scoring.Win != 0 && !ct.GamePointsFirst
	b.index = newIndex(b.ids)
	for i := range ct.Players {
		b.addPlayer(i, &ct.Players[i])
	}
	opponents := lookups{index: &b.index}
	for i := range ct.Players {
		b.addRounds(int32(i), ct.Players[i].Rounds, &opponents)
	}
	opponents.flush()
	b.checkGames(ct)
	if ct.Secondary != (Scoring{}) {
		b.addTeams(ct)
	}
	if b.faults != nil {
		return nil, b.faults
	}
	return b.table, nil
}

func outside[N ~int | ~int64](n, bound N) bool { return n > bound || n < -bound }

// fault records a fault of player i; round 0 is none.
func (b *builder) fault(i int32, round int, code Code, format string, args ...any) {
	f := core.Faultf(code, format, args...)
	f.Message = "player " + quote(b.ids[i]) + " " + f.Message
	f.Players, f.Round = []ID{b.ids[i]}, round
	b.faults = append(b.faults, f)
}

// last returns the latest fault, to add to it.
func (b *builder) last() *Fault { return b.faults[len(b.faults)-1] }

func (b *builder) addPlayer(row int, p *Player) {
	i := int32(row)
	b.ids[i], b.ratings[i] = p.ID, int32(p.Rating)
	b.anyUnrated = b.anyUnrated || p.Rating == 0
	if f := core.CheckID(p.ID); f != nil {
		b.faults = append(b.faults, f.InField(indexed("players", row)))
	} else if !b.index.add(i) {
		b.fault(i, 0, ErrRepeatedPlayer, "has two rows")
		b.last().Field = indexed("players", row)
	}
	if outside(p.Rating, maxRating) {
		b.fault(i, 0, ErrLimit, "has a rating of %d, past the limit of %d", p.Rating, maxRating)
	}
	room := maxAdjustments
	for _, a := range p.Adjustments {
		switch {
		case a.Round < 0:
			b.fault(i, 0, ErrInvalid, "has an adjustment in round %d", a.Round)
		case outside(a.Points, room):
			b.fault(i, a.Round, ErrLimit, "has adjustments of more than %v points", maxAdjustments)
		case a.Round <= b.rounds:
			if b.adjustments == nil {
				b.adjustments = map[int32][]Adjustment{}
			}
			b.adjustments[i] = append(b.adjustments[i], a)
			b.points[i] += a.Points
			room -= max(a.Points, -a.Points)
		}
	}
}

// cachedRows is the size up to which a table stays in the processor's cache. There
// it is quickest to look each game up once, and to tell its lower row.
const cachedRows = 256

func (b *builder) addRounds(i int32, entries []Entry, opponents *lookups) {
	row, games := b.row(i), 0
	for r := range row {
		if r >= len(entries) {
			row[r] = cell{opponent: nobody, outcome: Withdrawn}
			continue
		}
		e := &entries[r]
		b.checkEntry(i, r+1, e)
		named := row[r].opponent // by an upper row that has been read, or else 0
		row[r] = cell{opponent: nobody, outcome: e.Outcome, colour: e.Colour}
		if e.Outcome.HasOpponent() {
			games++
			switch {
			case e.Opponent == "":
			case len(b.ids) > cachedRows:
				opponents.add(e.Opponent, &row[r])
			case b.ids[named] == e.Opponent:
				row[r].opponent = named
			default:
				if row[r].opponent = b.index.find(e.Opponent); row[r].opponent > i {
					b.row(row[r].opponent)[r].opponent = i
				}
			}
		}
		if e.Outcome == Pending {
			continue // whatever it carries counts for nothing
		}
		row[r].points, row[r].verdict = int32(e.Points), e.Verdict
		b.points[i] += e.Points
		if e.Scored != 0 || e.Conceded != 0 || e.Games != (Tally{}) {
			if b.details == nil {
				b.details = make([]detail, len(b.cells))
			}
			b.details[int(i)*b.rounds+r] = detail{int32(e.Scored), int32(e.Conceded), e.Games}
		}
	}
	b.mostGames = max(b.mostGames, games)
}

func (b *builder) checkEntry(i int32, round int, e *Entry) {
	if e.Outcome > Withdrawn || e.Verdict > Win || e.Colour > Black {
		b.fault(i, round, ErrInvalid, "has an unknown outcome, verdict or colour: %v, %v, %v", e.Outcome, e.Verdict, e.Colour)
	}
	if paired := e.Outcome.HasOpponent(); paired && e.Opponent == "" {
		b.fault(i, round, ErrInvalid, "has the outcome %v but no opponent", e.Outcome)
	} else if !paired && e.Opponent != "" {
		b.fault(i, round, ErrInvalid, "has the opponent %s but the outcome %v", quote(e.Opponent), e.Outcome)
	}
	if outside(e.Points, maxPoints) {
		b.fault(i, round, ErrLimit, "has %v points, past the limit of %v", e.Points, maxPoints)
	}
	if outside(e.Scored, maxGameScore) || outside(e.Conceded, maxGameScore) {
		b.fault(i, round, ErrLimit, "has a game score past the limit of %d", maxGameScore)
	}
	if b.perRound > 1 && e.Outcome == Played && e.Games.total() != b.perRound {
		b.fault(i, round, ErrInvalid, "has %d games, where a round has %d", e.Games.total(), b.perRound)
	}
	if e.Points == 0 && e.Verdict == Win && e.Outcome == Played && b.winsScore {
		b.fault(i, round, ErrInvalid, "won a game but has no points for it")
	}
}

// batch is how many scattered reads are made together. In a large field each
// misses the cache, and the processor overlaps the waits only in a short loop
// whose reads do not depend on each other.
const batch = 128

// checkGames compares the two sides of every game. It starts from the upper
// row of each: if all those agree and as many games are on lower rows, no game
// is left over.
func (b *builder) checkGames(ct Crosstable) {
	var sides [batch]side
	n, unmatched, before := 0, 0, len(b.faults)
	for i := range int32(len(b.ids)) {
		for r, c := range b.row(i) {
			if c.outcome.HasOpponent() {
				unmatched++
			}
			sides[n] = side{i, int32(r), c.opponent}
			if c.opponent > i {
				n++
			}
			if n == batch {
				b.checkSides(sides[:])
				n, unmatched = 0, unmatched-2*batch
			}
		}
	}
	b.checkSides(sides[:n])
	if unmatched != 2*n || len(b.faults) > before {
		b.checkOtherSides(ct)
	}
}

// side is a player's entry at index r.
type side struct{ player, r, opponent int32 }

func (b *builder) checkSides(sides []side) {
	var far [batch]cell
	for k, s := range sides {
		far[k] = b.cells[int(s.opponent)*b.rounds+int(s.r)]
	}
	for k, s := range sides {
		b.checkGame(s.player, int(s.r), b.cells[int(s.player)*b.rounds+int(s.r)], far[k])
	}
}

// checkOtherSides checks the entries that checkGames did not start from.
func (b *builder) checkOtherSides(ct Crosstable) {
	for i := range int32(len(b.ids)) {
		for r, c := range b.row(i) {
			if !c.outcome.HasOpponent() || c.opponent > i {
				continue
			}
			if c.opponent != nobody {
				b.checkGame(i, r, c, b.row(c.opponent)[r])
			} else if id := ct.Players[i].Rounds[r].Opponent; id != "" {
				b.fault(i, r+1, ErrUnknownPlayer, "meets %s, who has no row", quote(id))
				b.last().Got = string(id)
			}
		}
	}
}

func (b *builder) checkGame(i int32, r int, near, far cell) {
	var problem string
	j := near.opponent
	switch {
	case j == i:
		b.fault(i, r+1, ErrInvalid, "is their own opponent")
	case far.opponent != i:
		problem = "only the first has it"
	case i < j:
		problem = disagreement(near, far, b.detail(i, r), b.detail(j, r))
	}
	if problem != "" {
		b.fault(i, r+1, ErrMismatch, "and player %s disagree on their game: %s", quote(b.ids[j]), problem)
		b.last().Players = []ID{b.ids[i], b.ids[j]}
	}
}

// disagreement says how two sides of a game contradict each other, if they do.
// A draw against a loss stands, since an arbiter may award it.
func disagreement(a, b cell, da, db detail) string {
	switch {
	case a.outcome != b.outcome:
		return "the outcomes are " + a.outcome.String() + " and " + b.outcome.String()
	case a.verdict+b.verdict > Win, a.outcome == DoubleLoss && a.verdict+b.verdict != Loss:
		return "the verdicts are " + a.verdict.String() + " and " + b.verdict.String()
	case a.outcome == Played && a.verdict+b.verdict == Loss:
		return "both lost, which is the outcome double-loss"
	case a.colour == b.colour && a.colour != NoColour:
		return "both have " + a.colour.String()
	case da.scored != db.conceded || da.conceded != db.scored:
		return "the game scores differ"
	case da.games != Tally{Won: db.games.Lost, Lost: db.games.Won, Drawn: db.games.Drawn}:
		return "the games of the match differ"
	}
	return ""
}
