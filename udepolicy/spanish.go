package udepolicy

import (
	"github.com/arbiter/arbiter/internal/rulebook"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// spanish words what packages swiss, tiebreak and rating say.
var spanish = rulebook.Texts{
	Words: commonWords, Faults: engineFaults, Notes: notes, Reasons: noteReasons, Terms: terms, Skips: skips, Endings: endings,
}

var commonWords = map[string]string{
	"warning":           "aviso",
	"line":              "línea %s",
	"column":            "columna %s",
	"round":             "ronda %s",
	"and":               "%s y %s",
	"more":              "%s más",
	"in-english":        "%s [en inglés: %s]",
	"other-choice":      "la otra opción",
	"against":           "%s contra %s",
	"opponent":          "contra %s",
	"raw":               "era %s",
	"weight":            "por %s",
	"cut":               "se descarta",
	"undefined":         "sin valor",
	"decimal-separator": ",",

	"debut":       "debut",
	"rated":       "puntuación %s",
	"limited":     "variación limitada",
	"scored":      "resultado %s, esperado %s",
	"place":       "posición %s de %s, objetivo %s",
	"volatility":  "volatilidad %s → %s",
	"counted":     "cuenta como partida",
	"not-counted": "no cuenta como partida",
}

var engineFaults = map[Code]string{
	ErrRequired:                   "falta un valor",
	ErrInvalid:                    "un valor no es válido",
	ErrInvalid + "/values":        "%[4]s no es válido; se espera %[5]s",
	ErrLimit:                      "se supera un límite",
	ErrLimit + "/values":          "%[4]s supera el límite de %[5]s",
	ErrUnknownName:                "nombre desconocido",
	ErrUnknownName + "/values":    "%[4]q es desconocido; use uno de estos: %[5]s",
	ErrUnknownPlayer:              "ningún jugador tiene el identificador %[1]q",
	ErrUnknownPlayer + "/nobody":  "jugador desconocido",
	ErrRepeatedPlayer:             "%[1]s aparece dos veces",
	ErrRepeatedPlayer + "/nobody": "un jugador aparece dos veces",
	swiss.ErrSyntax:               "no se pueden leer los datos",
	swiss.ErrAmbiguous:            "los datos admiten dos lecturas",
	swiss.ErrUnsupported:          "esto no se admite",
	swiss.ErrNewerVersion:         "el archivo procede de una versión posterior",

	swiss.ErrNotPaired:               "%[3]s no tienen partida entre sí",
	swiss.ErrNotPaired + "/nobody":   "la ronda o la eliminatoria no ha comenzado",
	swiss.ErrReported:                "la partida entre %[3]s ya tiene un resultado",
	swiss.ErrReported + "/nobody":    "ya hay resultados",
	swiss.ErrOutstanding:             "faltan los resultados de %[3]s",
	swiss.ErrFinalResult:             "el resultado entre %[3]s no puede corregirse porque ya comenzó la ronda siguiente",
	swiss.ErrFinalResult + "/nobody": "ningún resultado puede corregirse porque ya comenzó la ronda siguiente",
	ErrNoDraws:                       "la partida de %[1]s contra %[2]s no puede acabar en empate",
	swiss.ErrStarted:                 "es demasiado tarde: ya se ha comenzado",
	swiss.ErrStaleDraft:              "el borrador no corresponde al estado actual del torneo; vuelva a emparejar",
	swiss.ErrFinished:                "ya se han emparejado todas las rondas",
	swiss.ErrUnfinished:              "quedan rondas por emparejar",
	swiss.ErrAbsentPlayer:            "%[1]s no participa en esta ronda",
	swiss.ErrMissingPlayer:           "%[1]s no tiene ni partida ni ronda libre",
	swiss.ErrDeadEnd:                 "no existe un emparejamiento válido para %[3]s",
	swiss.ErrDeadEnd + "/nobody":     "no existe ningún emparejamiento válido",

	swiss.ErrRematch:          "%[1]s y %[2]s ya se han enfrentado",
	swiss.ErrForbidden:        "%[1]s y %[2]s no pueden enfrentarse",
	swiss.ErrSecondBye:        "%[1]s no puede recibir la ronda libre",
	swiss.ErrExtraBye:         "la ronda libre de %[1]s es una más de las necesarias",
	swiss.ErrColourClash:      "a %[1]s y a %[2]s les corresponde el mismo color",
	swiss.ErrColourLimit:      "los colores de %[3]s superan el límite",
	swiss.ErrDiffers:          "las reglas emparejan a %[1]s con %[5]s",
	swiss.ErrDiffers + "/bye": "las reglas dan la ronda libre a %[1]s",
	swiss.ErrWrongColours:     "las reglas dan a %[3]s los colores al revés",

	"dependent":            "%[3]s ya no se enfrentarían; borre antes su resultado", // swiss/bracket
	"disqualified":         "%[3]s: hay una descalificación, que no permite volver al torneo",
	tiebreak.ErrMismatch:   "las dos filas de una partida no coinciden",
	tiebreak.ErrUnsuitable: "una definición de empate no es adecuada para este torneo",
}

var notes = map[Code]string{
	swiss.NoteFloat:          "%[1]s baja del grupo con puntuación %[3]s",
	swiss.NoteSpared:         "%[2]s baja en lugar de %[1]s",
	swiss.NotePairedDown:     "%[1]s, con puntuación %[3]s, baja para enfrentarse a %[2]s",
	swiss.NoteDownAgain:      "%[1]s vuelve a bajar de grupo",
	swiss.NoteUpAgain:        "%[1]s vuelve a subir de grupo, contra %[2]s",
	swiss.NoteBye:            "%[1]s tiene ronda libre",
	swiss.NotePassedOver:     "%[1]s no recibe la ronda libre",
	swiss.NoteMildColour:     "la preferencia leve de color de %[1]s cede ante la de %[2]s",
	swiss.NoteStrongColour:   "la preferencia fuerte de color de %[1]s cede ante la de %[2]s",
	swiss.NoteAbsoluteColour: "la preferencia absoluta de color de %[1]s cede ante la de %[2]s",
	swiss.NoteSide:           "a %[1]s le correspondía el lado que tiene %[2]s",
	swiss.NoteSameGroup:      "%[1]s y %[2]s se enfrentan aunque son del mismo club o grupo",
	swiss.NotePinned:         "la partida entre %[1]s y %[2]s se fijó a mano",
	swiss.NoteGibson:         "%[1]s tiene su puesto asegurado y se enfrenta a %[2]s",
	swiss.NoteLookAhead:      "se descartó un emparejamiento mejor porque dejaría sin ninguno a una ronda posterior",
	swiss.NoteRematch:        "%[1]s y %[2]s vuelven a enfrentarse",
	swiss.NoteSecondBye:      "%[1]s tiene ronda libre aunque no le correspondía otra",
	swiss.NoteColourClash:    "%[1]s y %[2]s se enfrentan aunque les corresponde el mismo color",
}

var noteReasons = map[swiss.Reason]string{
	swiss.ReasonOdd:                        "su grupo es impar",
	swiss.ReasonNoOpponent:                 "no hay oponente válido en su grupo",
	swiss.ReasonNoMorePairs:                "su grupo no admite más partidas válidas",
	swiss.ReasonCompletion:                 "%[2]s dejaría al resto sin emparejamiento válido",
	swiss.ReasonCompletion + "/others":     "%[2]s dejaría a %[1]s sin emparejamiento válido",
	swiss.ReasonRematch:                    "%[2]s obligaría a repetir una partida",
	swiss.ReasonRematch + "/others":        "%[2]s obligaría a repetir una partida como la de %[1]s",
	swiss.ReasonByeScore:                   "si no, la ronda libre iría a una puntuación más alta",
	swiss.ReasonNextBracket:                "si no, el grupo siguiente se emparejaría peor",
	swiss.ReasonLaterRounds:                "si no, una ronda posterior quedaría sin emparejamiento",
	swiss.ReasonLowestScore:                "tiene la puntuación más baja entre quienes pueden recibirla",
	swiss.ReasonFewestUnplayed:             "tiene la puntuación más baja entre quienes pueden recibirla, y menos rondas sin jugar",
	swiss.ReasonLowestRank:                 "es quien va más abajo entre quienes pueden recibirla",
	swiss.ReasonLowestRank + "/others":     "es quien va más abajo entre quienes pueden recibirla, tras descartar a %[1]s",
	swiss.ReasonBarred:                     "ya tuvo una ronda libre o una victoria sin jugar",
	swiss.ReasonPinned:                     "lo decidió la dirección del torneo",
	swiss.ReasonSchedule:                   "el calendario no le asigna partida",
	swiss.ReasonOpponentAbsent:             "su oponente previsto está ausente",
	swiss.ReasonOpponentAbsent + "/others": "%[1]s, su oponente previsto, está ausente",
	swiss.ReasonStrongerPreference:         "la otra preferencia es más fuerte",
	swiss.ReasonAlternation:                "invierten los colores de la última vez que fueron distintos",
	swiss.ReasonHigherRank:                 "decide la mejor posición",
	swiss.ReasonLastRound:                  "como en la ronda anterior",
	swiss.ReasonEarlierRound:               "como en una ronda previa",
	swiss.ReasonUnavoidable:                "no se puede evitar",
	swiss.ReasonStandings:                  "decide la clasificación",
	swiss.ReasonBothClinched:               "ambos tienen su puesto asegurado",
	swiss.ReasonOutOfPrizes:                "su oponente ya no puede alcanzar un premio",
	swiss.ReasonFallback:                   "ningún oponente válido estaba fuera de los premios",
}

var terms = map[tiebreak.Reason]string{
	tiebreak.ReasonOpponent:    "valor del oponente",
	tiebreak.ReasonAdjusted:    "puntuación ajustada del oponente",
	tiebreak.ReasonDummy:       "oponente ficticio",
	tiebreak.ReasonCappedDummy: "oponente ficticio, con tope",
	tiebreak.ReasonFloor:       "elevado al mínimo",
	tiebreak.ReasonCap:         "reducido al máximo",
	tiebreak.ReasonResult:      "resultado propio",
	tiebreak.ReasonOwn:         "valor propio",
	tiebreak.ReasonUnplayed:    "ronda no jugada",
	tiebreak.ReasonPending:     "aún sin resultado",
	tiebreak.ReasonUnrated:     "sin puntuación",
	tiebreak.ReasonPerformance: "rendimiento",
	tiebreak.ReasonLot:         "sorteo",
}

var skips = map[rating.Reason]string{
	rating.MarkedUnrated: "marcada como no puntuable",
	rating.UnratedEnding: "no puntúa",
	rating.NoRating:      "uno de los dos no tiene puntuación",
	rating.NoRatedGames:  "ninguna partida puntuable",
	rating.NoRivals:      "sin rivales",
}

var endings = map[rating.Ending]string{
	rating.Resignation: "concesión",
	rating.Abandonment: "ausencia prolongada",
	rating.Forfeit:     "incomparecencia",
	rating.DoubleLoss:  "derrota mutua",
	rating.Bye:         "ronda libre",
}
