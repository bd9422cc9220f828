package swiss

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

func (h *history) metTooOften(a, b member) bool {
	return h.Meetings(int32(a), int32(b)) >= h.method.MaxMeetings(&h.Field)
}

func (h *history) banned(a, b member) bool {
	return pairing.Share(h.Players[a].Bans, h.Players[b].Bans)
}

func (h *history) clash(a, b member) bool { return h.method.Clash(&h.Field, int32(a), int32(b)) }

// breach returns the first absolute rule that keeps two members apart, if any.
func (h *history) breach(a, b member) Code {
	switch {
	case h.metTooOften(a, b):
		return ErrRematch
	case h.banned(a, b):
		return ErrForbidden
	case h.clash(a, b):
		return ErrColourClash
	}
	return ""
}

// breaches returns every absolute rule that a round breaks.
func (h *history) breaches(round resolved) Faults {
	var faults core.Collector
	for i := range round.games {
		a, b := h.at[round.games[i].Players[0]], h.at[round.games[i].Players[1]]
		if a == noMember || b == noMember {
			continue // one has left a round robin, or a corrected result has put them out
		}
		if h.metTooOften(a, b) {
			faults.Add(h.pairFault(ErrRematch, "have met", a, b))
		}
		if h.banned(a, b) {
			faults.Add(h.pairFault(ErrForbidden, "are forbidden to meet", a, b))
		}
		if h.clash(a, b) {
			faults.Add(h.pairFault(ErrColourClash, "must both have the same colour", a, b))
		} else if h.breaksColourLimit(a, b) {
			faults.Add(h.pairFault(ErrColourLimit, "must have their colours the other way round", a, b))
		}
	}
	if h.method.Scheduled() {
		return Faults(faults)
	}
	for _, bye := range round.byes {
		id, byPairing := h.event.facts.ID(bye.Player), bye.Kind == ledger.PairingBye
		holder := h.at[bye.Player] // none if a corrected result has since put them out
		if byPairing && holder != noMember && h.barredFromBye(holder) {
			faults.Add(h.placed(core.Faultf(ErrSecondBye, "%s is barred from the pairing bye", id).For(id)))
		}
		if !byPairing || len(round.byes) > 1 {
			faults.Add(h.placed(core.Faultf(ErrExtraBye, "%s has a bye, where the round needs at most one pairing bye", id).For(id)))
		}
	}
	return Faults(faults)
}

// barredFromBye asks the method, unless the bye goes by the standings.
func (h *history) barredFromBye(m member) bool {
	if h.event.rules.Bye != ByeByMethod {
		return h.Players[m].Byes > h.FewestByes
	}
	return h.method.BarredFromBye(&h.Field, int32(m))
}

// breaksColourLimit reports whether the colours take a player past a limit, and
// are not those that the method itself would have to give.
func (h *history) breaksColourLimit(white, black member) bool {
	game := pairing.Pair{First: int32(white), Second: int32(black)}
	return h.method.PastColourLimit(&h.Field, game) && h.method.Colours(&h.Field, game.First, game.Second) != game
}

func (h *history) pairFault(code Code, cause string, a, b member) *Fault {
	return h.placed(core.Faultf(code, "%s and %s %s", h.id(a), h.id(b), cause).For(h.id(a), h.id(b)))
}

// placed gives a fault its round and its article.
func (h *history) placed(f *Fault) *Fault {
	f.Round, f.Article = h.Round, h.method.Article(f.Code)
	return h.event.rules.cite(f)
}
