// Package sheet reads and writes the tables that directors keep in a
// spreadsheet, as CSV, TSV or Excel workbooks (.xlsx):
//
//   - the games of an event: [ReadGames], [WriteGames] and [AppendRound];
//   - a list of players with their ratings: [ReadList] and [WriteList];
//   - the scores of one contest: [ReadScores] and [WriteScores];
//   - a finished event's report for a federation: [WriteReport].
//
// To take up an event from its two files:
//
//	list, err := sheet.ReadList(listFile)
//	event, warnings, err := sheet.ReadGames(gamesFile, sheet.Setup{Rules: rules, Players: list.Entrants()})
//
// # Files as people save them
//
// The readers tell the format from the content. They take commas, semicolons
// or tabs; UTF-8, UTF-16 or Windows-1252; a title above the header; empty rows;
// columns in any order, with others among them; headings in any case, in
// English, Catalan or Spanish; stray spaces; decimal commas and ½. In a workbook
// they read the one visible sheet that has the table's columns.
//
// What can be read in two ways is refused with [swiss.ErrAmbiguous]: 1.234, a
// result that Excel has made into a date, two names that differ only in case.
//
// The writers keep users' text as text. A name that starts with =, +, - or @
// gets an apostrophe before it in CSV and TSV, which the readers take off
// again, and is a cell of text in a workbook. A number in a workbook keeps 15
// digits, as in Excel; in CSV and TSV it is exact.
//
// # Errors
//
// A bad file or value gives [swiss.Faults] with every fault found, each with
// its Line (the row of a sheet) and, where one cell is to blame, its Column.
// Test for a kind with errors.Is and the codes of package swiss. Errors of the
// io.Reader or io.Writer pass through. A writer that finds a fault has written
// nothing.
//
// A file may have 256 MiB, zipped or unzipped, and 20,000,000 rows; a workbook
// 10,000,000 cells, and not far more text than its size on disk can hold. Past that
// the fault is [swiss.ErrLimit].
package sheet
