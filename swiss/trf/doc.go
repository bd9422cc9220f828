// Package trf reads and writes FIDE's Tournament Report File: TRF16, the pairing
// and team records of TRF-2026, and the XX and BB records of JaVaFo and BBP
// Pairings.
//
//	event, warnings, err := trf.Read(file, trf.Setup{})
//	draft, err := event.Pair(ctx, swiss.Request{})
//	err = trf.WritePairing(os.Stdout, event, draft) // the answer of a pairing engine
//	warnings, err = trf.Write(out, event)
//
// A player's ID is the starting rank, as in "17", and the seeding is the file's.
// A team event has [ReadTeams] and [WriteTeams]; [HasTeams] tells which kind a file is.
//
// # What is kept
//
// A record that has no bearing on pairing or ranking goes to Rules.Details under
// "trf." and its code, as in Details["trf.022"] = "Manacor", with a line feed
// between several of one code. Sex, federation, FIDE number and date of birth go
// to Player.Details under "sex", "federation", "fideId" and "birthDate". [Write]
// takes them from there, so they survive a save as JSON, and can be set by hand.
// Details["trf.ranking"] = "PTS" states that an event has no tie-breaks.
//
// # Errors and warnings
//
// A bad file gives [swiss.Faults] with each fault's Line, Column and cause; test
// for a kind with errors.Is and the codes of package swiss. A record that would
// change the pairing and is not supported is [swiss.ErrUnsupported]. An unknown
// pairing system is no fault: it becomes [swiss.Foreign]. Errors of the io.Reader
// or io.Writer pass through.
//
// Warnings say what Read had to assume, and what Write had to leave out.
//
// A file may have 256 MiB, 1 MiB in a line, 9,999 players, 999 teams and 500 rounds,
// and Read stops at 1,000 faults. Past that the fault is [swiss.ErrLimit].
package trf
