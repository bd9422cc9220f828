// Package forms prints the papers of a Scrabble event under the FISC's Document
// d'Observacions Tècniques (DOT), in Catalan, Spanish or English. Each is one HTML file
// that needs no other file and no network: open it in a browser, then print it
// on A4 or put it on the projector.
//
//	err := forms.Write(file, forms.Pairings{Event: ev}, forms.Options{Projector: true})
//
// Classic play has [GameSheets], [Pairings] and [Standings]. Duplicate play has
// [Slips], [TrackingSheets] and [DuplicateStandings]. The zero value of a sheet
// or slip is a blank one to photocopy.
//
// # These are not the official models
//
// Section 5 of the DOT names three official models and does not show them. The
// forms here are made from what its other sections require, and every page says
// so. The layout and the wording may improve in any release.
//
// # Text
//
// Names and titles are always shown as text, never read as HTML. A player with
// no name is shown by ID, and players with the same name by name and ID. A list
// on paper wraps a name over as many lines as it needs; a sheet or a screen
// gives it two, and then an ellipsis. Any text is cut after 256 characters.
package forms
