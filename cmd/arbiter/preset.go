package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/udepolicy"
)

// preset is the name of a set of rules; empty leaves them to the event's file.
type preset string

const (
	presetFIDE    preset = "fide"
	presetFISC    preset = "fisc"
	presetUDE     preset = "ude"
	presetMagic   preset = "magic"
	presetPokemon preset = "pokemon"
	presetKonami  preset = "konami"
	presetMajor   preset = "major"
)

var presets = []preset{presetFIDE, presetFISC, presetUDE, presetMagic, presetPokemon, presetKonami, presetMajor}

func presetNames() string {
	var names []string
	for _, p := range presets {
		names = append(names, string(p))
	}
	return strings.Join(names, ", ")
}

// presetNamed takes a name in any case, and returns "" if no preset has it.
func presetNamed(name preset) preset {
	if p := preset(strings.ReplaceAll(strings.ToLower(string(name)), "é", "e")); slices.Contains(presets, p) {
		return p
	}
	return ""
}

// rules returns the preset's rules for a number of rounds, which may be 0.
func (p preset) rules(rounds int) (rules swiss.Rules, err error) {
	switch p {
	case presetFISC:
		return fisc.Official().Rules(fisc.Plan{Rounds: rounds}, 0)
	case presetUDE:
		rules = udepolicy.Official().Swiss
	case presetMagic:
		rules = swiss.Magic()
	case presetPokemon:
		rules = swiss.Pokemon()
	case presetKonami:
		rules = swiss.Konami()
	case presetMajor:
		rules = swiss.Major()
	default:
		rules = swiss.FIDE()
	}
	rules.Rounds = rounds
	return rules, nil
}

// presetOf returns the preset that rules come from, or "". It goes by what the flags
// leave alone, so that an event is named alike from its table and from its JSON.
func presetOf(rules swiss.Rules) (found preset) {
	for _, p := range presets {
		model, err := p.rules(rules.Rounds)
		alike := err == nil && rules.PairerFor(0).Name() == model.PairerFor(0).Name() &&
			rules.NoShowPenalty == model.NoShowPenalty && rules.NoDraws == model.NoDraws &&
			(rules.Colours == swiss.NoColours) == (model.Colours == swiss.NoColours)
		// The card games differ only in their tie-breaks.
		if alike && (!model.Rematches || model.NoDraws || model.NoShowPenalty || rules.TieBreaks.String() == model.TieBreaks.String()) {
			return p
		}
	}
	return ""
}

// heading says, above an answer in text, which round it shows and by what rules.
func (s *session) heading(what string, rules swiss.Rules, round int) []string {
	if rules.Name != "" {
		what = rules.Name + ". " + what
	}
	terms := []string{cmp.Or(string(presetOf(rules)), s.phrase("the file's own"))}
	if rules.Rounds > 0 && rules.Rounds < swiss.MaxRounds && rules.Rounds >= round {
		terms = append(terms, s.phrase("rounds: %d", rules.Rounds))
	}
	pairer := rules.PairerFor(round)
	terms = append(terms, s.phrase("pairing: %s", s.pairerName(pairer)))
	for _, phase := range rules.Phases {
		if phase.From > round {
			terms = append(terms, s.phrase("from round %d: %s", phase.From, s.pairerName(rules.PairerFor(phase.From))))
		}
	}
	if rules.Match.Games > 1 {
		terms = append(terms, s.phrase("games in a round: %d", rules.Match.Games))
	}
	if rules.Gibson.Prizes > 0 {
		terms = append(terms, s.phrase("Gibson prizes: %d", rules.Gibson.Prizes))
	}
	if rules.Baku || len(rules.VirtualPoints) > 0 {
		terms = append(terms, s.phrase("accelerated"))
	}
	if pairsByLot(pairer) || slices.ContainsFunc(rules.Seeding, func(by swiss.Seeding) bool { return by.Order == swiss.ByLot }) {
		terms = append(terms, s.phrase("seed: %d", rules.Seed))
	}
	return []string{what, s.phrase("Rules: %s", strings.Join(terms, "; "))}
}

func (s *session) pairerName(pairer swiss.Pairer) string {
	if pairer == (swiss.KingOfTheHill{}) {
		return s.phrase("king of the hill")
	}
	return pairer.Name()
}

func pairsByLot(pairer swiss.Pairer) bool {
	pairer = swiss.KindOf(pairer)
	return pairer == swiss.Groups{Style: swiss.Random} || pairer == swiss.Groups{Style: swiss.RandomHalves}
}
