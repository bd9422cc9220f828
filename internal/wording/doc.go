// Package wording says in Catalan and Spanish what the library says in English.
// It knows no rule, and any package may import it.
//
//	s := wording.In(language.Catalan)
//	s.Fault(f)              // a fault, with its place and its article
//	s.Error(err)            // every fault of an error, one a line
//	s.Text("Standings")     // any English text that has an entry
//	s.Say("round", "3")     // the entry of a key
//
// # Adding a text
//
// Every file in the folder texts is read, so a package adds a file of its own.
// An entry is three lines, in English, Catalan and Spanish, and then a blank one:
//
//	{player} has the table {n}, outside 1 to {n2}
//	{player} té la taula {n}, que no és entre 1 i {n2}
//	{player} tiene la mesa {n}, que no está entre 1 y {n2}
//
// The English line is the message as the code writes it, with a hole for each
// value. A fault's message is recognised by that line, and the values are carried
// into the other two. So the code that reports a fault needs no change, and a
// fault read back from JSON is worded like any other. A test fails when an
// English line is no longer in the source, and another when a message of the
// command, or of a package listed in source_test.go, has no entry.
//
// A hole is named for its kind, with a digit to tell two of a kind apart:
//
//	{player}   an ID, bare or quoted; the player's name is shown if it is known
//	{players}  a list of the fault's Players
//	{n}        a number, which gets a decimal comma
//	{value}    a number, duration, date, instant or range, as people write it
//	{quoted}   text in quotes, as %q writes it
//	{text}     a phrase that has an entry of its own
//	{raw}      anything, shown as it is
//	{unsaid}   anything, which the translations leave out
//
// A name that is no kind, as in {got}, is raw unless the English line gives it
// one, as in {got:value}. A conjunction or preposition before a hole is fitted to
// the value: "Ana e Isabel", "el total d'Anna".
//
// A line such as "@round" before the three gives the entry a key, for
// [Speaker.Say], and keeps it from being recognised. Its English may then be "-",
// if another package words it. The head of texts/codes.txt lists the keys of
// faults, and that of texts/fields.txt those of fields.
package wording
