package ledger

import "strconv"

// Hash accumulates a digest. It tells a stale draft from a fresh one, and is no
// defence against someone who forges one. Each sort of fact starts from a small
// number of its own, and facts that have no order are summed.
type Hash uint64

// Int adds a number, by Fibonacci hashing and a shift that brings the high bits down.
func (h Hash) Int(n int64) Hash {
	h = (h ^ Hash(n)) * 0x9e3779b97f4a7c15
	return h ^ h>>29
}

// Text adds a string, with the step of FNV-1a for each byte.
func (h Hash) Text(s string) Hash {
	for i := range len(s) {
		h = (h ^ Hash(s[i])) * 0x100000001b3
	}
	return h.Int(int64(len(s)))
}

func (h Hash) flag(set bool) Hash { return h.Int(1 + bit(set)) }

func bit(set bool) int64 {
	if set {
		return 1
	}
	return 0
}

func digestPlayer(index Index, p *Player) uint64 {
	h := Hash(1).Int(int64(index)).Text(string(p.ID)).Text(p.Name).Text(p.Title).Text(p.SeedKey)
	for _, g := range p.Groups {
		h = h.Text(g)
	}
	var details Hash // a custom pairer may read them
	for key, value := range p.Details {
		details += Hash(5).Text(key).Text(value)
	}
	return uint64(h.Int(int64(p.Rating)).Int(int64(p.Table)).Int(int64(details)))
}

// Digest returns that of the rules' own digest and all the facts that the next
// pairing depends on. Ledgers with the same facts and no gaps have the same one,
// however they came by them. Users store drafts, so it must never change for
// facts that an earlier release could hold.
func (l *Ledger) Digest(rules Hash) Hash {
	h := rules.Int(int64(l.list().digest)).Int(int64(l.started))
	for i, r := range l.rounds[:min(l.started+1, len(l.rounds))] {
		if d := r.digest(); d != 0 { // an empty round is as good as none
			h = h.Int(int64(i)).Int(d)
		}
	}
	var unordered Hash
	for p, pr := range l.presence {
		one := Hash(2).Int(int64(p)).Int(int64(pr.missed))
		for _, m := range pr.moves {
			one = one.Int(int64(m.Round)).flag(m.Out)
		}
		if pr.disqualified != 0 {
			one = one.Int(-int64(pr.disqualified))
		}
		unordered += one
	}
	for _, a := range l.adjustments {
		unordered += Hash(3).Text(string(l.ID(a.Player))).Int(int64(a.Round)).Int(int64(a.Points))
		if a.Secondary != 0 {
			unordered += Hash(7).Text(string(l.ID(a.Player))).Int(int64(a.Round)).Int(int64(a.Secondary))
		}
	}
	return h.Int(int64(unordered))
}

// digest returns that of the round's games and byes, or 0 if it has none.
func (r *round) digest() int64 {
	if known := r.knownDigest.Load(); known != 0 {
		return known
	}
	var h Hash
	for j := range r.games {
		g := &r.games[j]
		// Each game is hashed on its own first, so that the processor can overlap them.
		one := Hash(6).Int(int64(g.Players[0])<<32 | int64(g.Players[1])).Int(int64(g.Scores[0])<<32 ^ int64(g.Scores[1]))
		one = one.Int(int64(g.Penalised)<<42 | bit(g.Excused)<<41 | bit(g.ByWithdrawal)<<40 | int64(g.Outcome)<<32 | int64(g.Winner)<<24 |
			int64(g.Tally.Won)<<16 | int64(g.Tally.Lost)<<8 | int64(g.Tally.Drawn))
		h = h.Int(int64(one))
	}
	for p, s := range r.seats {
		if s.IsBye() {
			h = h.Int(int64(p)<<8 | int64(-s)).Int(int64(r.byeScores[Index(p)]))
		}
	}
	r.knownDigest.Store(int64(h))
	return int64(h)
}

func (h Hash) String() string { return strconv.FormatUint(uint64(h), 32) }
