// Package sheet reads and writes duplicate games as tables: scores,
// master moves and slips.
//
//	game,turn,player,score         ReadScores, for a championship
//	turn,rack,coord,word,score     ReadMoves
//	turn,player,coord,word,score   ReadSlips
//
// [Record.Replay] plays the last two through a game, which then has the tops of every
// turn and the ruling on every slip.
//
// A table may be as a spreadsheet saves it: a workbook (.xlsx), where the sheets
// Scores, Moves and Slips can stand side by side, or text with commas, semicolons
// or tabs, in UTF-8, UTF-16 or Windows-1252. It may have a title above the header,
// empty rows, other columns, headings in English, Catalan or Spanish, and rows in
// any order. Errors are duplicate.Faults, each with its line. The writers give CSV
// in which no name can run as a formula.
package sheet
