// Package arbiter is the index of a library of competition rules. It has no API
// of its own.
//
// The engines:
//
//   - [github.com/arbiter/arbiter/swiss] runs an event: FIDE Dutch, Dubov,
//     score groups, king of the hill and round robin. Below it are bracket (single
//     and double elimination), stage (pools and playoffs), team (line-ups and
//     boards), view (JSON for a front end), trf, swissperfect and sheet (files),
//     and sim (experiments).
//   - [github.com/arbiter/arbiter/tiebreak] ranks a plain crosstable, and
//     says who can still win.
//   - [github.com/arbiter/arbiter/rating] has the Elo family, Glicko-2 and
//     the volatility rating.
//   - [github.com/arbiter/arbiter/clock] has game clocks and round timers.
//   - [github.com/arbiter/arbiter/duplicate] runs duplicate Scrabble. Below
//     it are board, lexicon, and eliot and sheet (files).
//
// The rulebooks, made from the engines' exported API:
//
//   - [github.com/arbiter/arbiter/udepolicy] is Upper Deck's Official
//     Tournament Policy.
//   - [github.com/arbiter/arbiter/fisc] is the Catalan Scrabble
//     federation's Document d'Observacions Tècniques. Below it are the forms.
//
// All of them share one type for a player's ID and one for errors, so values
// pass from one to another without conversion.
//
// The command cmd/arbiter runs events from files, and cmd/arbiter-engine stands in
// for BBP Pairings or JaVaFo. The folder docs has a guide for app developers, one
// for directors and one for researchers.
//
// # Errors
//
// Every error is a *Fault or a Faults, unless it comes from the caller's own
// context, reader, writer or pairer. A call that fails changes nothing, and a
// check lists every fault, not only the first. Fault, Faults and Code are the
// same three types in each package that names them.
//
// A Code is the stable name of a kind of fault, such as swiss.ErrUnknownPlayer.
// It is a string type and an error, so errors.Is(err, code) finds a fault of that
// kind. Each package lists its codes.
//
//	func (Code) Error() string // the code itself
//
// A Fault is one thing that is wrong. Only Code and Message are always set. In
// JSON the keys are in lower case, and empty fields are left out.
//
//	type Fault struct {
//		Code    Code
//		Message string // the cause in English, without the place; its wording may change
//		Warning bool   // advice only: the rules allow it
//		Article string // the rule, such as "DOT 3.2.2"
//		Players []ID   // whom it concerns
//		Got     string // the offending value
//		Want    string // the value or bound that the rule asks for
//		Round   int    // from 1
//		Field   string // a struct field, JSON path or column name
//		File    string
//		Line    int    // from 1; the row or record in a table
//		Column  int    // from 1
//	}
//
//	func (*Fault) Error() string      // the place, the cause and the article
//	func (*Fault) Unwrap() error      // the code
//	func (*Fault) As(target any) bool // lets errors.As read it as a Faults of one
//
// Four methods return a copy with one part set, for a fault of your own:
//
//	func (*Fault) At(line, column int) *Fault
//	func (*Fault) For(players ...ID) *Fault
//	func (*Fault) InField(name string) *Fault
//	func (*Fault) InRound(round int) *Fault
//
// A Faults is every fault that a check found, in a fixed order. errors.As reads
// any of the library's errors into a Faults, and the first fault into a *Fault.
// A function that returns Faults and not error may list warnings; test the result
// with Err, since a nil Faults stored in an error is not a nil error.
//
//	type Faults []*Fault
//
//	func (Faults) Err() error      // those that are not warnings, or nil
//	func (Faults) Error() string   // the first 50, one a line
//	func (Faults) Unwrap() []error // all of them
package arbiter
