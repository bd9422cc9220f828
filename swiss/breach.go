package swiss

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

// maxMeetings returns how often the round's method lets two players meet.
func (h *history) maxMeetings() int {
	switch p := h.pairer.(type) {
	case KingOfTheHill:
		return p.limit()
	case RoundRobin:
		// A round robin that follows other rounds starts afresh.
		return p.cycles() + h.event.rules.phase(h.Round).From - 1
	}
	return 1
}

func (h *history) isDutch() bool {
	_, ok := h.pairer.(Dutch)
	return ok
}

func (h *history) forbidden(a, b int32) bool {
	return pairing.Share(h.Players[a].Bans, h.Players[b].Bans)
}

func (h *history) clash(a, b int32) bool { return h.isDutch() && fide.Clash(&h.Field, a, b) }

// breach returns the first absolute rule that keeps two members apart, if any.
func (h *history) breach(a, b int32) Code {
	switch {
	case h.meetings(a, b) >= h.maxMeetings():
		return ErrRematch
	case h.forbidden(a, b):
		return ErrForbidden
	case h.clash(a, b):
		return ErrColourClash
	}
	return ""
}

// breaches returns every absolute rule that a round breaks.
func (h *history) breaches(laid layout) Faults {
	var faults faultList
	most := h.maxMeetings()
	for _, g := range laid.games {
		a, b := h.at[g.players[0]], h.at[g.players[1]]
		if a == pairing.Nobody || b == pairing.Nobody {
			continue
		}
		if h.meetings(a, b) >= most {
			faults.add(h.pairFault(ErrRematch, "C1", "have met", a, b))
		}
		if h.forbidden(a, b) {
			faults.add(h.pairFault(ErrForbidden, "", "are forbidden to meet", a, b))
		}
		if h.clash(a, b) {
			faults.add(h.pairFault(ErrColourClash, "C3", "must both have the same colour", a, b))
		} else if h.isDutch() && h.breaksColourLimit(a, b) {
			faults.add(h.pairFault(ErrColourLimit, "5.2", "must have their colours the other way round", a, b))
		}
	}
	if !h.event.scheduled(h.Round) {
		h.checkByes(laid.byes, &faults)
	}
	return Faults(faults)
}

// AllowedBye reports whether a player of the round may have the pairing bye:
// under a custom pairer, whether nobody in the round has had fewer.
func (f *Field) AllowedBye(player ID) bool {
	m := f.h.member(player)
	return m != pairing.Nobody && !f.h.barredFromBye(m, f.h.leastByes())
}

// barredFromBye takes the leastByes of the round.
func (h *history) barredFromBye(member, least int32) bool {
	p := &h.Players[member]
	if h.isDutch() && h.event.rules.Bye == ByeByMethod {
		return p.ByeBarred
	}
	return p.Byes > least
}

func (h *history) checkByes(byes []placedBye, faults *faultList) {
	if len(byes) == 0 {
		return
	}
	least := h.leastByes()
	for _, bye := range byes {
		if bye.Kind == PairingBye && h.barredFromBye(h.at[bye.player], least) {
			faults.add(h.placed(core.Faultf(ErrSecondBye, "%s is barred from the pairing bye", bye.Player).For(bye.Player), "C2"))
		}
		if bye.Kind != PairingBye || len(byes) > 1 {
			faults.add(h.placed(core.Faultf(ErrExtraBye, "%s has a bye, where the round needs at most one pairing bye", bye.Player).For(bye.Player), ""))
		}
	}
}

// breaksColourLimit reports whether the colours, given against the rules' own,
// take a player past a difference of two or to a third in a row (FIDE C.04.1, 6 and 7).
func (h *history) breaksColourLimit(white, black int32) bool {
	past := func(m int32, next pairing.Colour) bool {
		colours, lead := h.Players[m].Colours, 1
		for _, c := range colours {
			if lead++; c != next {
				lead -= 2
			}
		}
		n := len(colours)
		return lead > 2 || n >= 2 && colours[n-1] == next && colours[n-2] == next
	}
	return (past(white, pairing.White) || past(black, pairing.Black)) && fide.Colours(&h.Field, white, black).First != white
}

func (h *history) pairFault(code Code, criterion, cause string, a, b int32) *Fault {
	return h.placed(core.Faultf(code, "%s and %s %s", h.id(a), h.id(b), cause).For(h.id(a), h.id(b)), criterion)
}

// placed gives a fault its round and, in a Dutch round, its article.
func (h *history) placed(f *Fault, criterion string) *Fault {
	if f.Round = h.Round; criterion != "" && h.isDutch() {
		f.Article = dutchArticle + criterion
	}
	return h.event.rules.cite(f)
}
