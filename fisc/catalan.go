package fisc

import (
	"github.com/arbiter/arbiter/internal/rulebook"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// catalan words what packages swiss, tiebreak and rating say. No text puts
// "de" before a name, where it might have to be elided.
var catalan = rulebook.Texts{
	Words: commonWords, Faults: engineFaults, Notes: notes, Reasons: noteReasons, Terms: terms, Skips: skips, Endings: endings,
}

var commonWords = map[string]string{
	"warning":           "avís",
	"line":              "línia %s",
	"column":            "columna %s",
	"round":             "ronda %s",
	"and":               "%s i %s",
	"more":              "%s més",
	"in-english":        "%s [en anglès: %s]",
	"other-choice":      "l'altra opció",
	"against":           "%s contra %s",
	"opponent":          "contra %s",
	"raw":               "era %s",
	"weight":            "per %s",
	"cut":               "es descarta",
	"undefined":         "sense valor",
	"decimal-separator": ",",

	"debut":       "debut",
	"rated":       "escalafó %s",
	"limited":     "variació limitada",
	"scored":      "resultat %s, esperat %s",
	"place":       "posició %s de %s, objectiu %s",
	"volatility":  "volatilitat %s → %s",
	"counted":     "compta com a partida",
	"not-counted": "no compta com a partida",
}

var engineFaults = map[Code]string{
	ErrRequired:                   "falta un valor",
	ErrInvalid:                    "hi ha un valor no vàlid",
	ErrInvalid + "/values":        "el valor %[4]s no és vàlid; s'espera %[5]s",
	ErrLimit:                      "se supera un límit",
	ErrLimit + "/values":          "%[4]s supera el límit (%[5]s)",
	ErrUnknownName:                "nom desconegut",
	ErrUnknownName + "/values":    "no es coneix %[4]q; les opcions són %[5]s",
	ErrUnknownPlayer:              "cap jugador no té l'identificador %[1]q",
	ErrUnknownPlayer + "/nobody":  "jugador desconegut",
	ErrRepeatedPlayer:             "%[1]s apareix dues vegades",
	ErrRepeatedPlayer + "/nobody": "un jugador apareix dues vegades",
	swiss.ErrSyntax:               "no es poden llegir les dades",
	swiss.ErrAmbiguous:            "les dades es poden llegir de dues maneres",
	swiss.ErrUnsupported:          "això no s'admet",
	swiss.ErrNewerVersion:         "el fitxer prové d'una versió posterior",

	swiss.ErrNotPaired:             "no hi ha cap partida entre %[3]s",
	swiss.ErrNotPaired + "/nobody": "la ronda o l'eliminatòria no ha començat",
	swiss.ErrReported:              "la partida entre %[3]s ja té resultat",
	swiss.ErrReported + "/nobody":  "ja hi ha resultats",
	swiss.ErrOutstanding:           "falten resultats: %[3]s",
	ErrFinalResult:                 "el resultat entre %[3]s no es pot corregir perquè ja ha començat la ronda següent",
	ErrFinalResult + "/nobody":     "no es pot corregir cap resultat perquè ja ha començat la ronda següent",
	swiss.ErrNoDraws:               "la partida entre %[1]s i %[2]s no pot acabar en empat",
	swiss.ErrStarted:               "és massa tard: ja s'ha començat",
	swiss.ErrStaleDraft:            "l'esborrany no correspon a l'estat actual de la competició; cal tornar a aparellar",
	swiss.ErrFinished:              "ja s'han aparellat totes les rondes",
	swiss.ErrUnfinished:            "encara queden rondes per aparellar",
	swiss.ErrAbsentPlayer:          "%[1]s no participa en aquesta ronda",
	swiss.ErrMissingPlayer:         "%[1]s no té partida ni bye",
	swiss.ErrDeadEnd:               "no hi ha cap aparellament vàlid per a %[3]s",
	swiss.ErrDeadEnd + "/nobody":   "no hi ha cap aparellament vàlid",

	swiss.ErrRematch:          "%[1]s i %[2]s ja s'han enfrontat",
	swiss.ErrForbidden:        "%[1]s i %[2]s no es poden enfrontar",
	swiss.ErrSecondBye:        "%[1]s no pot rebre el bye",
	swiss.ErrExtraBye:         "%[1]s té un bye que la ronda no necessita",
	swiss.ErrColourClash:      "%[1]s i %[2]s han de tenir el mateix color",
	swiss.ErrColourLimit:      "se supera el límit de colors: %[3]s",
	swiss.ErrDiffers:          "les normes aparellen %[1]s amb %[5]s",
	swiss.ErrDiffers + "/bye": "les normes donen el bye a %[1]s",
	swiss.ErrWrongColours:     "les normes donen a %[3]s els colors a l'inrevés",

	"dependent":            "%[3]s ja no s'enfrontarien; abans cal esborrar-ne el resultat", // swiss/bracket
	"disqualified":         "%[3]s: hi ha una expulsió, que no permet tornar a la competició",
	tiebreak.ErrMismatch:   "les dues files d'una partida no coincideixen",
	tiebreak.ErrUnsuitable: "un criteri de desempat no és adequat per a aquesta competició",
}

var notes = map[Code]string{
	swiss.NoteFloat:          "%[1]s baixa del grup amb puntuació %[3]s",
	swiss.NoteSpared:         "%[2]s baixa de grup i %[1]s s'hi queda",
	swiss.NotePairedDown:     "%[1]s, amb puntuació %[3]s, baixa de grup i juga contra %[2]s",
	swiss.NoteDownAgain:      "%[1]s torna a baixar de grup",
	swiss.NoteUpAgain:        "%[1]s torna a pujar de grup, contra %[2]s",
	swiss.NoteBye:            "%[1]s té el bye",
	swiss.NotePassedOver:     "%[1]s no rep el bye",
	swiss.NoteMildColour:     "%[1]s cedeix a %[2]s el color que preferia lleument",
	swiss.NoteStrongColour:   "%[1]s cedeix a %[2]s el color que preferia fortament",
	swiss.NoteAbsoluteColour: "%[1]s cedeix a %[2]s el color que havia de tenir",
	swiss.NoteSide:           "a %[1]s li tocava el costat que té %[2]s",
	swiss.NoteSameGroup:      "%[1]s i %[2]s s'enfronten tot i ser del mateix club o grup",
	swiss.NotePinned:         "la partida entre %[1]s i %[2]s s'ha fixat a mà",
	swiss.NoteGibson:         "%[1]s ja té la posició assegurada i juga contra %[2]s",
	swiss.NoteLookAhead:      "s'ha descartat un aparellament millor perquè faria impossible aparellar una ronda posterior",
	swiss.NoteRematch:        "%[1]s i %[2]s es tornen a enfrontar",
	swiss.NoteSecondBye:      "%[1]s té el bye tot i que no n'hi tocava cap més",
	swiss.NoteColourClash:    "%[1]s i %[2]s s'enfronten tot i que han de tenir el mateix color",
}

var noteReasons = map[swiss.Reason]string{
	swiss.ReasonOdd:                        "el seu grup és senar",
	swiss.ReasonNoOpponent:                 "no té cap rival vàlid al seu grup",
	swiss.ReasonNoMorePairs:                "el seu grup no admet més partides vàlides",
	swiss.ReasonCompletion:                 "%[2]s deixaria la resta sense cap aparellament vàlid",
	swiss.ReasonCompletion + "/others":     "%[2]s deixaria %[1]s sense cap aparellament vàlid",
	swiss.ReasonRematch:                    "%[2]s obligaria a repetir una partida",
	swiss.ReasonRematch + "/others":        "%[2]s obligaria a repetir una partida, com ara la que van jugar %[1]s",
	swiss.ReasonByeScore:                   "si no, el bye aniria a una puntuació més alta",
	swiss.ReasonNextBracket:                "si no, el grup següent s'aparellaria pitjor",
	swiss.ReasonLaterRounds:                "si no, una ronda posterior no es podria aparellar",
	swiss.ReasonLowestScore:                "té la puntuació més baixa entre els que el poden rebre",
	swiss.ReasonFewestUnplayed:             "té la puntuació més baixa entre els que el poden rebre, i menys rondes sense jugar",
	swiss.ReasonLowestRank:                 "és qui va més avall entre els que el poden rebre",
	swiss.ReasonLowestRank + "/others":     "és qui va més avall entre els que el poden rebre, després de descartar %[1]s",
	swiss.ReasonBarred:                     "ja ha tingut un bye o una victòria sense jugar",
	swiss.ReasonPinned:                     "ho ha decidit el jutge",
	swiss.ReasonSchedule:                   "el calendari no li assigna cap partida",
	swiss.ReasonOpponentAbsent:             "el rival previst és absent",
	swiss.ReasonOpponentAbsent + "/others": "%[1]s, que havia de ser el rival, és absent",
	swiss.ReasonStrongerPreference:         "l'altra preferència és més forta",
	swiss.ReasonAlternation:                "inverteixen els colors de l'última vegada que van ser diferents",
	swiss.ReasonHigherRank:                 "decideix la millor posició",
	swiss.ReasonLastRound:                  "com a la ronda anterior",
	swiss.ReasonEarlierRound:               "com en una ronda prèvia",
	swiss.ReasonUnavoidable:                "no es pot evitar",
	swiss.ReasonStandings:                  "ho decideix la classificació",
	swiss.ReasonBothClinched:               "tots dos tenen la posició assegurada",
	swiss.ReasonOutOfPrizes:                "el rival ja no pot acabar a la zona de premis",
	swiss.ReasonFallback:                   "no hi havia cap rival vàlid sense opcions de premi",
}

var terms = map[tiebreak.Reason]string{
	tiebreak.ReasonOpponent:    "valor del rival",
	tiebreak.ReasonAdjusted:    "puntuació ajustada del rival",
	tiebreak.ReasonDummy:       "rival fictici",
	tiebreak.ReasonCappedDummy: "rival fictici, amb topall",
	tiebreak.ReasonFloor:       "apujat al mínim",
	tiebreak.ReasonCap:         "abaixat al màxim",
	tiebreak.ReasonResult:      "resultat propi",
	tiebreak.ReasonOwn:         "valor propi",
	tiebreak.ReasonUnplayed:    "ronda no jugada",
	tiebreak.ReasonPending:     "encara sense resultat",
	tiebreak.ReasonUnrated:     "sense escalafó",
	tiebreak.ReasonPerformance: "rendiment",
	tiebreak.ReasonLot:         "sorteig",
}

var skips = map[rating.Reason]string{
	rating.MarkedUnrated: "marcada com a no puntuable",
	rating.UnratedEnding: "no puntua",
	rating.NoRating:      "un dels dos no té escalafó",
	rating.NoRatedGames:  "cap partida puntuable",
	rating.NoRivals:      "sense rivals",
}

var endings = map[rating.Ending]string{
	rating.Resignation: "abandonament",
	rating.Abandonment: "absència prolongada",
	rating.Forfeit:     "incompareixença",
	rating.DoubleLoss:  "doble derrota",
	rating.Bye:         "bye",
}
