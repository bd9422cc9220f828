package eliot

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/duplicate/board"
	"github.com/arbiter/arbiter/duplicate/lexicon"
	"github.com/arbiter/arbiter/internal/core"
)

// asRecorded is the reason given for what Replay takes from the file.
const asRecorded = "as recorded in Eliot's file"

// Replay plays the record through a new game, which can then be continued. The
// word list may be nil; with rules.Lenient the master moves need not be its tops.
//
// The recorded scores stand: where a slip is worth something else under these
// words it is overridden, and where the solos differ from those of the rules
// the total is adjusted. Each such case is a warning, as is a master move with
// a wrong score and what rules.Lenient let through. A fault's Round is its turn.
// A rack that lacks the kept tiles is taken as redrawn, and the tiles left over
// at the end are not a turn.
func (r Record) Replay(rules duplicate.Rules, words *lexicon.Lexicon) (g *duplicate.Game, warnings duplicate.Faults, err error) {
	if err := r.Validate(); err != nil {
		return nil, nil, err
	}
	if len(r.Variants) > 0 {
		return nil, nil, core.Faultf(core.ErrUnsupported, "the variant %.40q cannot be replayed", r.Variants[0])
	}
	people := r.people()
	if g, err = duplicate.New(duplicate.Setup{Rules: rules, Players: people}, words); err != nil {
		return nil, nil, err
	}
	p := replay{game: g, set: rules.Tiles, plays: core.Set(people)}
	for i, t := range r.Turns {
		if t.Open && t.Entries == nil && g.Ending() != duplicate.Running {
			break
		}
		p.number = i + 1
		if err := p.turn(t); err != nil {
			faults := core.FaultsOf(err)
			for _, f := range faults {
				f.Round = p.number
			}
			return nil, nil, faults
		}
	}
	return g, append(p.warnings, g.CheckRules()...), nil
}

type replay struct {
	game     *duplicate.Game
	set      board.TileSet
	plays    map[duplicate.ID]bool
	number   int // of the turn
	warnings core.Faults
}

func (p *replay) differs(what string, recorded, actual int, players ...duplicate.ID) {
	f := core.Faultf(duplicate.ErrWrongClaim, "%s is recorded as %d, and is worth %d", what, recorded, actual)
	f.Warning, f.Got, f.Want = true, strconv.Itoa(recorded), strconv.Itoa(actual)
	p.warnings = append(p.warnings, f.For(players...).InRound(p.number))
}

// turn enters the slips before the master move, so that one which the judge
// refused is overridden before it is held against the master's score.
func (p *replay) turn(t Turn) error {
	rack, err := p.rack(t)
	if err != nil {
		return err
	}
	draw := p.game.DrawByHand
	if _, lacking := rack.Without(p.game.Kept()...); lacking != nil || strings.HasPrefix(t.Rack, "-") {
		draw = p.game.RedrawByHand
	} else if t.Open && t.Entries == nil && len(rack) == len(p.game.Kept()) && len(p.game.Bag()) > 0 {
		return nil // only the leftovers of a game that was broken off
	}
	if _, err := draw(rack); err != nil {
		return err
	}
	for _, e := range t.Entries {
		if p.plays[e.Player] {
			if err := p.entry(e); err != nil {
				return err
			}
		}
	}
	if !t.Open {
		if err := p.master(t.Master); err != nil {
			return err
		}
		return p.solos(t.Entries)
	}
	return nil
}

// rack reads a turn's rack. Spelled out, a short one can look like another: the
// six tiles QUESTIO like seven with a bare Q, and RR like R and R. But a short
// rack is the last tiles or the leftovers, and the game knows both.
func (p *replay) rack(t Turn) (board.Rack, error) {
	rack, err := p.set.ParseRack(t.Rack)
	kept := p.game.Kept()
	known := slices.Concat(kept, p.game.Bag())
	if len(known) > board.RackSize && t.Open && t.Entries == nil {
		known = kept
	}
	misread := err != nil || len(rack) != len(known)
	if misread && len(known) <= board.RackSize && slices.Equal(characters(t.Rack), characters(spell(known))) {
		return known, nil
	}
	return rack, err
}

// characters returns those of a rack, sorted and without its signs.
func characters(rack string) []rune {
	all := slices.DeleteFunc([]rune(rack), func(r rune) bool { return r == '+' || r == '-' })
	slices.Sort(all)
	return all
}

func (p *replay) entry(e Entry) error {
	g := p.game
	if e.Move.Kind != None {
		coord := recode(e.Move.Coord, board.LetteredRows, p.set.Notation)
		ruling, err := g.Submit(duplicate.Slip{Turn: p.number, Player: e.Player, Coord: coord, Word: e.Move.Word})
		// A slip that hides its blank still has its recorded score.
		if err != nil && !errors.Is(err, duplicate.ErrAmbiguous) {
			return err
		}
		if ruling.Score != e.Move.score() {
			p.differs("the slip of "+string(e.Player), e.Move.score(), ruling.Score, e.Player)
			if err := g.Override(p.number, e.Player, e.Move.score(), asRecorded); err != nil {
				return err
			}
		}
	}
	for range e.Warnings {
		if err := g.Warn(p.number, e.Player, ""); err != nil {
			return err
		}
	}
	if e.Penalty == 0 {
		return nil
	}
	return g.Adjust(p.number, e.Player, e.Penalty, asRecorded)
}

func (p *replay) master(m Move) error {
	move, err := p.set.ParseMove(recode(m.Coord, board.LetteredRows, p.set.Notation), m.Word)
	if err != nil {
		return err
	}
	play, err := p.game.Play(move)
	if err == nil && play.Score != m.Points {
		p.differs("the master move", m.Points, play.Score)
	}
	return err
}

// solos makes each player's bonus for the turn the recorded one.
func (p *replay) solos(entries []Entry) error {
	turn, err := p.game.Turn(p.number)
	if err != nil {
		return err
	}
	earned := map[duplicate.ID]int{}
	for _, ruling := range turn.Rulings {
		earned[ruling.Player] = ruling.Solo
	}
	for _, e := range entries {
		if p.plays[e.Player] && e.Solo != earned[e.Player] {
			p.differs("the solo of "+string(e.Player), e.Solo, earned[e.Player], e.Player)
			if err := p.game.Adjust(p.number, e.Player, e.Solo-earned[e.Player], asRecorded); err != nil {
				return err
			}
		}
	}
	return nil
}
