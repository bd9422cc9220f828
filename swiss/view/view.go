package view

import (
	"cmp"

	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/swiss"
)

// View shows an event as it is at each call. It only reads the event, so it may be
// shared whenever that may.
type View struct {
	// Event may be nil, as when there is only the error of [swiss.New] to show. It
	// then counts as an event without players.
	Event *swiss.Event
	// Language is any variety of Catalan or Spanish; any other gives English.
	Language language.Tag
}

// Player is a player to show. The zero value is a seat that is still empty.
type Player struct {
	ID   swiss.ID `json:"id"`
	Name string   `json:"name"` // the ID, if the event has no name for them
}

func (v View) event() *swiss.Event {
	if v.Event == nil {
		return new(swiss.Event)
	}
	return v.Event
}

// name returns "" for a player who has none, or is not in the event.
func (v View) name(id swiss.ID) string {
	p, _ := v.event().Player(id)
	return p.Name
}

func (v View) player(id swiss.ID) Player { return Player{ID: id, Name: cmp.Or(v.name(id), string(id))} }

// each converts a list. What it returns is never nil, which JSON would write as null.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}
