// Package pairing is the interface between an event and its pairing methods.
// Package swiss derives a [Field] from the event's facts, a [Method] turns it
// into a [Result], and swiss gives the players their IDs back.
//
// A method carries its own [Rules]: what is legal, who may have the bye, colours,
// board order, schedule and articles. Nothing else asks which method it is. To
// add one, write a package below this one whose type embeds fide.Basic or
// fide.Swiss and has a Pair method, and name it in swiss/pairer.go.
//
// Here and below, a player is an int32 index of Field.Players. The other two ways
// to number players, by order of entry and by seed among all who are due in the
// round, have types of their own, and never reach a method.
package pairing
