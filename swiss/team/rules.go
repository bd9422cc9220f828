package team

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// The limits of an event.
const (
	maxBoards  = 100
	maxTeams   = 10_000
	maxPlayers = 50_000    // few enough for an event of them to have swiss.MaxRounds
	maxSeats   = 5_000_000 // teams times boards times the rounds that have line-ups
)

// Rules is everything that is decided before a team event. Only Boards is needed.
type Rules struct {
	// Boards is the number of games in a match.
	Boards int `json:"boards"`
	// Colours gives, board by board, the colours of the team that the pairing names
	// first. It starts with White, since a team's colour is that of its first board
	// (FIDE C.04.6, 1.6.1). If it is empty the colours alternate.
	Colours []tiebreak.Colour `json:"colours,omitempty"`
	// Scoring is the game points of one board. A forfeited match, and a bye other
	// than the pairing bye, count so on every board.
	Scoring swiss.Scoring `json:"scoring,omitzero"`
	// ByeGamePoints is the game points of the pairing bye; nil is a draw on every
	// board (C.04.6, 1.4).
	ByeGamePoints *swiss.Points `json:"byeGamePoints,omitempty"`

	// Swiss is the rules among the teams: rounds, method, tie-breaks, bans, cut, and
	// whether GamePointsFirst. Its GamePoints must be nil, since they follow from
	// the above. Its zero values are those of FIDE C.04.6:
	//
	//   - Scoring, the match points, is 2, 1 and 0, with a draw for the pairing bye;
	//   - Pairer is [swiss.TeamSwiss];
	//   - Seeding is the order of entry, since FIDE defines no strength for a team.
	Swiss swiss.Rules `json:"swiss,omitzero"`
}

// Validate returns every fault of the rules as [swiss.Faults], or nil.
func (r Rules) Validate() error {
	var faults core.Collector
	faults.Count("Boards", "boards", r.Boards, 1, maxBoards)
	unknown := func(c tiebreak.Colour) bool { return c != tiebreak.White && c != tiebreak.Black }
	if len(r.Colours) > 0 && (len(r.Colours) != r.Boards || r.Colours[0] != tiebreak.White || slices.ContainsFunc(r.Colours, unknown)) {
		faults.Addf(swiss.ErrInvalid, "Colours", "give White or Black for each of the %d boards, and White for the first", r.Boards)
	}
	faults.Add(core.FaultsOf(swiss.Rules{Scoring: r.Scoring}.Validate())...)
	if r.Scoring.Black != nil {
		faults.Addf(swiss.ErrUnsupported, "Scoring.Black", "a board is worth the same with either colour")
	}
	if r.Swiss.GamePoints != nil {
		faults.Addf(swiss.ErrInvalid, "Swiss.GamePoints", "leave it nil: the game points follow from the boards")
	}
	if faults == nil {
		faults.Nest("Swiss", r.derived().Validate())
	}
	return faults.Err()
}

// derived returns the rules of the event of teams.
func (r *Rules) derived() swiss.Rules {
	d := r.Swiss
	if s := &d.Scoring; s.Win == 0 && s.Draw == 0 && s.Loss == 0 {
		s.Win, s.Draw = 2*swiss.Point, swiss.Point
	}
	d.Scoring.PairingBye = cmp.Or(d.Scoring.PairingBye, new(d.Scoring.Draw))
	if d.Pairer == nil {
		d.Pairer = swiss.TeamSwiss{}
	}
	if len(d.Seeding) == 0 {
		d.Seeding = []swiss.Seeding{{Order: swiss.ByEntry}}
	}
	board, boards := r.board(), swiss.Points(r.Boards)
	onEveryBoard := func(p *swiss.Points) *swiss.Points {
		if p == nil {
			return nil
		}
		return new(*p * boards)
	}
	d.GamePoints = &swiss.Scoring{
		Win: board.Win * boards, Draw: board.Draw * boards, Loss: board.Loss * boards,
		PairingBye: cmp.Or(r.ByeGamePoints, onEveryBoard(&board.Draw)),
		ForfeitWin: onEveryBoard(board.ForfeitWin), ForfeitLoss: onEveryBoard(board.ForfeitLoss),
		FullBye: onEveryBoard(board.FullBye), HalfBye: onEveryBoard(board.HalfBye), ZeroBye: onEveryBoard(board.ZeroBye),
	}
	return d
}

// underived undoes derived, as far as the result would follow other rules.
func underived(d swiss.Rules) swiss.Rules {
	d.GamePoints = nil
	if bye := d.Scoring.PairingBye; bye != nil && *bye == d.Scoring.Draw {
		d.Scoring.PairingBye = nil
	}
	return d
}

// board returns the scoring of a board, with its win and draw filled in.
func (r *Rules) board() swiss.Scoring {
	s := r.Scoring
	if s.Win == 0 && s.Draw == 0 && s.Loss == 0 {
		s.Win, s.Draw = swiss.Point, swiss.HalfPoint
	}
	return s
}

// points returns what a board brought each side.
func (r *Rules) points(board *swiss.Result) (points [2]swiss.Points) {
	s := r.board()
	for side, player := range [2]swiss.ID{board.First, board.Second} {
		won := player != "" && board.Winner == player
		switch {
		case board.Outcome == swiss.Pending:
		case board.Outcome == swiss.Forfeit && won:
			points[side] = *cmp.Or(s.ForfeitWin, &s.Win)
		case board.Outcome == swiss.Forfeit:
			points[side] = *cmp.Or(s.ForfeitLoss, new(swiss.Points))
		case won:
			points[side] = s.Win
		case board.Outcome == swiss.Played && board.Winner == "" && board.Penalised != player:
			points[side] = s.Draw
		default:
			points[side] = s.Loss
		}
	}
	return points
}

// firstHasWhite reports the colour of the first team on a board, counted from 0.
func (r *Rules) firstHasWhite(board int) bool {
	if len(r.Colours) > 0 {
		return r.Colours[board] == tiebreak.White
	}
	return board%2 == 0
}
