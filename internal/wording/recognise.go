package wording

import (
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
)

// maxTries bounds the ways of cutting one message into its values. Only IDs that
// repeat the message's own words, many times over, come near it.
const maxTries = 10_000

// maxQuotedRunes is where the library's messages cut a quoted ID short.
const maxQuotedRunes = 40

// reader finds the entry that made an English message.
type reader struct {
	Speaker
	players []core.ID // those of the fault
	// strict admits only those players to a hole for one. It settles where the
	// first ID ends in "Pau and Sons and Ona have met".
	strict bool
	tries  int
}

// recognise returns an English message in the speaker's language, and whether it
// has an entry.
func (s Speaker) recognise(message string, players []core.ID) (string, bool) {
	r := reader{Speaker: s, players: players, strict: true}
	if text, ok := r.read(message); ok {
		return text, true
	}
	r.strict, r.tries = false, 0
	return r.read(message)
}

func (r *reader) read(message string) (string, bool) {
	values := map[string]string{}
	for _, e := range texts().messages {
		t := e.lines[english]
		endsAlike := strings.HasSuffix(message, t.fixed[len(t.holes)])
		if rest, beginsAlike := strings.CutPrefix(message, t.fixed[0]); beginsAlike && endsAlike && r.match(t, 0, rest, values) {
			return e.fill(r.lang, values), true
		}
	}
	return "", false
}

// match cuts text, which begins at the i-th hole, into the values of that hole
// and the later ones. It tries each place where the next fixed text stands.
func (r *reader) match(t template, i int, text string, values map[string]string) bool {
	if i == len(t.holes) {
		return text == ""
	}
	next, last := t.fixed[i+1], i+1 == len(t.holes)
	for end := 0; end <= len(text) && r.tries < maxTries; end++ {
		if last {
			end = max(end, len(text)-len(next))
		}
		skip := strings.Index(text[end:], next)
		if skip < 0 {
			break
		}
		end += skip
		r.tries++
		if !r.match(t, i+1, text[end+len(next):], values) {
			continue
		}
		if value, fits := r.show(t.holes[i].kind, text[:end]); fits {
			values[t.holes[i].name] = value
			return true
		}
	}
	return false
}

// show returns a piece of a message as the speaker says it, and whether it can be
// of the kind.
func (r *reader) show(kind holeKind, piece string) (string, bool) {
	switch kind {
	case playerHole:
		return r.player(piece)
	case playersHole:
		isList := len(r.players) > 0 && strings.HasPrefix(strings.TrimPrefix(piece, `"`), string(r.players[0]))
		return r.Players(r.players), isList
	case numberHole:
		return r.Decimal(piece), isNumber(piece)
	case valueHole:
		return r.value(piece), isValue(piece)
	case quotedHole:
		_, isQuoted := unquote(piece)
		return piece, isQuoted
	case textHole:
		return r.read(piece)
	default:
		return piece, true
	}
}

// player returns the name of the player whose ID is a piece of a message, or else
// the piece.
func (r *reader) player(piece string) (string, bool) {
	bare, isQuoted := unquote(piece)
	cutShort := isQuoted && len([]rune(bare)) == maxQuotedRunes
	id, concerned := core.ID(bare), false
	for _, p := range r.players {
		if string(p) == piece || string(p) == bare || cutShort && strings.HasPrefix(string(p), bare) {
			id, concerned = p, true
			break
		}
	}
	if name := r.Name(id); name != string(id) {
		piece = name
	} else if piece == "" && !r.English() {
		piece = `""` // an ID that was left out
	}
	return piece, concerned || !r.strict
}

// unquote returns what %q wrote, or else the text itself and false.
func unquote(text string) (string, bool) {
	bare, err := strconv.Unquote(text)
	if err != nil || text[0] != '"' {
		return text, false
	}
	return bare, true
}
