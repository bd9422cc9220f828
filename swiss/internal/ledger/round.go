package ledger

import (
	"maps"
	"slices"
	"sync/atomic"

	"github.com/arbiter/arbiter/internal/core"
)

// round is the stored facts of a round. One that has not started holds only
// the byes granted for it.
type round struct {
	games     []Game // by table
	seats     []Seat // by player; those past the end have none
	byeScores map[Index]int
	lapsed    map[Index]Bye // see [Ledger.Lapsed]
	waivers   []Waiver

	knownDigest atomic.Int64 // 0 until it is asked for, and again after a change
	shared      atomic.Bool  // with a clone, so copy it before a change
}

// Waiver has the fields of swiss.Waiver, so that each converts to the other.
type Waiver struct {
	Round   int
	Code    core.Code
	Players []core.ID
}

func (r *round) seat(p Index) Seat {
	if int(p) >= len(r.seats) {
		return NoSeat
	}
	return r.seats[p]
}

func (r *round) setSeat(p Index, s Seat) {
	if int(p) >= len(r.seats) {
		r.seats = append(r.seats, make([]Seat, int(p)+1-len(r.seats))...)
	}
	r.seats[p] = s
	if r.byeScores != nil {
		delete(r.byeScores, p)
	}
}

func (r *round) bye(p Index) Bye { return Bye{p, r.seat(p).Bye(), r.byeScores[p]} }

func (r *round) setBye(b Bye) {
	r.setSeat(b.Player, byeSeat(b.Kind))
	if b.Score != 0 {
		if r.byeScores == nil {
			r.byeScores = map[Index]int{}
		}
		r.byeScores[b.Player] = b.Score
	}
}

func (r *round) lapse(b Bye) {
	if r.lapsed == nil {
		r.lapsed = map[Index]Bye{}
	}
	r.lapsed[b.Player] = b
}

// setGames keeps games, which are in order of tables, and seats their players.
func (r *round) setGames(games []Game) {
	r.games = games
	for i := range games {
		for _, p := range games[i].Players {
			r.setSeat(p, gameSeat(i))
		}
	}
}

// blank is any round that holds nothing. It is only read.
var blank round

// round returns a round to read; any number will do.
func (l *Ledger) round(number int) *round {
	if number < 1 || number > len(l.rounds) {
		return &blank
	}
	return l.rounds[number-1]
}

// ownRound returns a round to change, adding it if need be.
func (l *Ledger) ownRound(number int) *round {
	if number < l.byRating.round {
		l.byRating = ratingOrder{} // a no-show decides who is in the later rounds
	}
	for len(l.rounds) < number {
		l.rounds = append(l.rounds, new(round))
	}
	if old := l.rounds[number-1]; old.shared.Load() {
		l.rounds[number-1] = &round{
			games: slices.Clone(old.games), seats: slices.Clone(old.seats), waivers: slices.Clip(old.waivers),
			byeScores: maps.Clone(old.byeScores), lapsed: maps.Clone(old.lapsed),
		}
	}
	l.rounds[number-1].knownDigest.Store(0)
	return l.rounds[number-1]
}

// Started returns the number of the last round started.
func (l *Ledger) Started() int { return l.started }

// Rounds returns the last round that is started or has had a bye granted.
func (l *Ledger) Rounds() int { return len(l.rounds) }

// Seat returns a player's place in any round.
func (l *Ledger) Seat(round int, p Index) Seat { return l.round(round).seat(p) }

// FirstPaired returns the first round in whose pairing a player took part, or 0.
func (l *Ledger) FirstPaired(p Index) int {
	return 1 + slices.IndexFunc(l.rounds[:l.started], func(r *round) bool { return r.seat(p).TookPart() })
}

// Games returns those of any round, by table.
func (l *Ledger) Games(round int) []Game { return l.round(round).games }

// GameOf returns a player's game in any round, or nil, and their side in it.
func (l *Ledger) GameOf(round int, p Index) (*Game, int) {
	r := l.round(round)
	s := r.seat(p)
	if !s.IsGame() {
		return nil, 0
	}
	g := &r.games[s.Game()]
	if g.Players[0] == p {
		return g, 0
	}
	return g, 1
}

// Bye returns the bye of a player whose seat in a round is one.
func (l *Ledger) Bye(round int, p Index) Bye { return l.round(round).bye(p) }

// Byes returns those of any round, in order of entry.
func (l *Ledger) Byes(round int) (byes []Bye) {
	r := l.round(round)
	for p, s := range r.seats {
		if s.IsBye() {
			byes = append(byes, r.bye(Index(p)))
		}
	}
	return byes
}

// Lapsed returns the byes that were granted for a round and that its start set
// aside, in order of entry. They count for nothing, and Undo brings them back.
func (l *Ledger) Lapsed(round int) []Bye {
	return slices.SortedFunc(maps.Values(l.round(round).lapsed), func(a, b Bye) int { return int(a.Player - b.Player) })
}

// Waivers returns those of any round.
func (l *Ledger) Waivers(round int) []Waiver { return l.round(round).waivers }

// SetBye gives a player a bye in place of any other, lapsed or not.
func (l *Ledger) SetBye(round int, b Bye) {
	r := l.ownRound(round)
	r.setBye(b)
	delete(r.lapsed, b.Player)
}

// ClearSeat takes back a player's bye, lapsed or not, if they have one.
func (l *Ledger) ClearSeat(round int, p Index) {
	if _, lapsed := l.round(round).lapsed[p]; lapsed || l.Seat(round, p) != NoSeat {
		r := l.ownRound(round)
		r.setSeat(p, NoSeat)
		delete(r.lapsed, p)
	}
}

// AddLapsed adds to [Ledger.Lapsed], and reports whether the player had none there.
func (l *Ledger) AddLapsed(round int, b Bye) bool {
	r := l.ownRound(round)
	_, had := r.lapsed[b.Player]
	r.lapse(b)
	return !had
}

// AddWaiver keeps a waiver with its round.
func (l *Ledger) AddWaiver(w Waiver) {
	r := l.ownRound(w.Round)
	r.waivers = append(r.waivers, w)
}

// AddGame seats two players at a game after the last of a round. SetGames must
// follow, unless its table is the highest.
func (l *Ledger) AddGame(round int, g Game) {
	r := l.ownRound(round)
	r.setSeat(g.Players[0], gameSeat(len(r.games)))
	r.setSeat(g.Players[1], gameSeat(len(r.games)))
	r.games = append(r.games, g)
}

// SetGames keeps games, in order of tables, in place of those of a round. Everyone
// who had a game must have one among them.
func (l *Ledger) SetGames(round int, games []Game) { l.ownRound(round).setGames(games) }

// Results returns the games of a round for the caller to change their results,
// until the ledger is next read or cloned. RevisePenalties must follow a change.
func (l *Ledger) Results(round int) []Game { return l.ownRound(round).games }
