// Package view shows an event to a front end, as values whose JSON a page can use
// as it comes:
//
//   - Every number is a JSON number. A tie-break's value is rounded to six
//     decimals, where package tiebreak writes a fraction such as "8609/17160".
//   - A player comes with a name, and in the standings with a record and a [Status].
//   - An error, a warning and a note are each a [Message], with its text in the
//     players' names, in English, Catalan or Spanish.
//   - No key is left out, and an empty list is []. The only null is a tie-break's
//     value that does not exist, such as the mean of no games.
//
// A handler needs little else:
//
//	v := view.View{Event: ev, Language: language.Spanish}
//	if err := ev.Report(round, result); err != nil {
//		return reply(http.StatusConflict, v.Faults(err))
//	}
//	table, err := v.Standings()
//
// Names and texts are plain text, for the page to escape. A view is not for
// storage, and a later release may add keys to it. To store an event, see
// [swiss.Record] and examples/sql.
package view
