package forms

import (
	"cmp"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// words is all the text of the forms in one language. The Catalan terms are the
// DOT's own where it has one.
type words struct {
	Tag, DecimalMark, Unofficial string

	Player, Opponent, Round, Table, Game string
	Turn, Word, Points, Running, Event   string

	GameSheet, Starts, Challenged, Sum, TilesLeft string
	Overtime, Final, Signature, Won, Drawn        string
	OwnChallenges, Incidents                      string
	Reminders                                     []string

	Slip, Coordinate, ForJudge, SlipHint string

	TrackingSheet, Rack, OwnMove, MasterMove, Coord               string
	RunningShort, Difference, OwnTotal, MasterTotal, Differential string
	Percentage, Tops, TopsMatched, BestMove, TrackingKey          string

	PairingsOf, ResultsOf, Result, PointsKey, Claims, Bye string
	RequestedBye, PenaltyBye, Rest, Forfeit, Resignation  string
	Abandonment, DoubleLoss                               string

	Standings, StandingsAfter, Provisional, Rank, Record    string
	RecordKey, Withdrawn, MoreTieBreaks, Spread, TotalScore string
	Progressive                                             string

	DuplicateStandings, Mean, GameNumber, MasterScored, DroppedKey string

	Keys, Paused string
}

func (w *words) bye(kind swiss.ByeKind) string {
	switch kind {
	case swiss.PairingBye:
		return w.Bye
	case swiss.PenaltyBye:
		return w.PenaltyBye
	case swiss.Rest:
		return w.Rest
	default:
		return w.RequestedBye
	}
}

// outcome returns how a game ended, or "" if it was in the usual way.
func (w *words) outcome(o tiebreak.Outcome) string {
	switch o {
	case tiebreak.Forfeit:
		return w.Forfeit
	case tiebreak.Resignation:
		return w.Resignation
	case tiebreak.Abandonment:
		return w.Abandonment
	case tiebreak.DoubleLoss:
		return w.DoubleLoss
	default:
		return ""
	}
}

// tieBreak spells out those that Scrabble players know by another name.
func (w *words) tieBreak(name string) string {
	known := map[string]string{"BH": "Buchholz", "SB": "Berger", "PS": w.Progressive, "SPREAD": w.Spread, "TOTAL": w.TotalScore}
	return cmp.Or(known[name], name)
}

func catalan() *words {
	return &words{
		Tag:         "ca",
		DecimalMark: ",",
		Unofficial:  "No és un model oficial de la FISC: s’ha elaborat a partir del que demana el DOT.",

		Player:   "Jugador/a",
		Opponent: "Contrincant",
		Round:    "Ronda",
		Table:    "Taula",
		Game:     "Partida",
		Turn:     "Torn",
		Word:     "Paraula",
		Points:   "Punts",
		Running:  "Acumulat",
		Event:    "Competició",

		GameSheet:     "Full de partida",
		Starts:        "Comença",
		Challenged:    "Imp.",
		Sum:           "Suma de les jugades",
		TilesLeft:     "Fitxes restants (+/−)",
		Overtime:      "Penalització per temps (−)",
		Final:         "Puntuació final",
		Signature:     "Signatura",
		Won:           "Guanya",
		Drawn:         "Empata",
		OwnChallenges: "Acordem resoldre nosaltres les impugnacions, si el jutge ho ha autoritzat (DOT 3.6).",
		Incidents:     "Incidències (jutge)",
		Reminders: []string{
			"Si vols impugnar una jugada o demanar-ne el recompte, no n’anotis el valor. Per impugnar, digues «Impugno!» (DOT 3.6.1).",
			"Si discrepes de la puntuació anunciada, digues-ho: s’acorda amb el rellotge aturat (DOT 3.8.5).",
			"Qui fa la darrera jugada anota els punts i l’acumulat, i atura el rellotge. La penalització per temps es reclama abans de signar (DOT 3.8.6).",
		},

		Slip:       "Papereta de joc",
		Coordinate: "Coordenada",
		ForJudge:   "Jutge",
		SlipHint:   "H8: horitzontal. 8H: vertical. Una fitxa per casella. Encercla l’escarràs.",

		TrackingSheet: "Full de seguiment de la duplicada",
		Rack:          "Faristol",
		OwnMove:       "La meva jugada",
		MasterMove:    "Jugada mestra",
		Coord:         "Coord.",
		RunningShort:  "Acum.",
		Difference:    "Dif.",
		OwnTotal:      "Els meus punts",
		MasterTotal:   "Punts del màster",
		Differential:  "Diferencial",
		Percentage:    "% del màster",
		Tops:          "Mestres",
		TopsMatched:   "Mestres igualades",
		BestMove:      "Millor jugada",
		TrackingKey:   "Diferencial: els punts del màster menys els teus (DOT 4.2). Les mestres igualades i la millor jugada serveixen per desempatar (DOT 4.9).",

		PairingsOf:   "Aparellaments de la ronda %d",
		ResultsOf:    "Resultats de la ronda %d",
		Result:       "Resultat",
		PointsKey:    "Entre parèntesis, els punts abans de la ronda.",
		Claims:       "Només es pot reclamar la puntuació global o el punt de victòria, i abans que comenci la ronda següent (DOT 3.4.3.1).",
		Bye:          "Bye",
		RequestedBye: "Absència autoritzada",
		PenaltyBye:   "Bye de penalització",
		Rest:         "Descansa",
		Forfeit:      "incompareixença",
		Resignation:  "abandonament",
		Abandonment:  "absència perllongada",
		DoubleLoss:   "doble derrota",

		Standings:      "Classificació",
		StandingsAfter: "Classificació després de la ronda %d",
		Provisional:    "Provisional: falten resultats",
		Rank:           "Pos.",
		Record:         "G–E–P",
		RecordKey:      "G–E–P: guanyades, empatades i perdudes, byes inclosos.",
		Withdrawn:      "baixa",
		MoreTieBreaks:  "Altres desempats aplicats: %s.",
		Spread:         "Dif.",
		TotalScore:     "A favor",
		Progressive:    "Progr.",

		DuplicateStandings: "Classificació de la duplicada",
		Mean:               "Mitjana %",
		GameNumber:         "P%d",
		MasterScored:       "Punts del màster: %d.",
		DroppedKey:         "Entre parèntesis, la partida descartada (DOT 4.2).",

		Keys:   "← → passa · espai atura",
		Paused: "aturat",
	}
}

func english() *words {
	return &words{
		Tag:         "en",
		DecimalMark: ".",
		Unofficial:  "Not an official FISC model: made from what the DOT requires.",

		Player:   "Player",
		Opponent: "Opponent",
		Round:    "Round",
		Table:    "Table",
		Game:     "Game",
		Turn:     "Turn",
		Word:     "Word",
		Points:   "Points",
		Running:  "Total",
		Event:    "Event",

		GameSheet:     "Game sheet",
		Starts:        "Starts",
		Challenged:    "Chal.",
		Sum:           "Sum of the moves",
		TilesLeft:     "Tiles left (+/−)",
		Overtime:      "Time penalty (−)",
		Final:         "Final score",
		Signature:     "Signature",
		Won:           "Wins",
		Drawn:         "Draws",
		OwnChallenges: "We agree to settle our own challenges, if the judge has allowed it (DOT 3.6).",
		Incidents:     "Incidents (judge)",
		Reminders: []string{
			"If you want to challenge a move or have it recounted, do not write down its score. To challenge, say “Impugno!” (DOT 3.6.1).",
			"If you disagree with an announced score, say so: it is agreed with the clock stopped (DOT 3.8.5).",
			"Whoever moves last writes the score and the total, then stops the clock. Claim a time penalty before signing (DOT 3.8.6).",
		},

		Slip:       "Duplicate slip",
		Coordinate: "Coordinate",
		ForJudge:   "Judge",
		SlipHint:   "H8 is across, 8H is down. One tile to a box. Circle a blank.",

		TrackingSheet: "Duplicate tracking sheet",
		Rack:          "Rack",
		OwnMove:       "My move",
		MasterMove:    "Master move",
		Coord:         "Coord.",
		RunningShort:  "Total",
		Difference:    "Diff.",
		OwnTotal:      "My points",
		MasterTotal:   "Master’s points",
		Differential:  "Differential",
		Percentage:    "% of the master",
		Tops:          "Tops",
		TopsMatched:   "Masters matched",
		BestMove:      "Best move",
		TrackingKey:   "Differential: the master’s points less yours (DOT 4.2). Masters matched and the best move serve to break ties (DOT 4.9).",

		PairingsOf:   "Pairings of round %d",
		ResultsOf:    "Results of round %d",
		Result:       "Result",
		PointsKey:    "Points before the round are in brackets.",
		Claims:       "Only the total score or the point for the win can be disputed, and only before the next round starts (DOT 3.4.3.1).",
		Bye:          "Bye",
		RequestedBye: "Excused absence",
		PenaltyBye:   "Penalty bye",
		Rest:         "Rests",
		Forfeit:      "no-show",
		Resignation:  "resignation",
		Abandonment:  "prolonged absence",
		DoubleLoss:   "double loss",

		Standings:      "Standings",
		StandingsAfter: "Standings after round %d",
		Provisional:    "Provisional: results are missing",
		Rank:           "Rank",
		Record:         "W–D–L",
		RecordKey:      "W–D–L: won, drawn and lost, byes included.",
		Withdrawn:      "withdrawn",
		MoreTieBreaks:  "Further tie-breaks applied: %s.",
		Spread:         "Spread",
		TotalScore:     "Scored",
		Progressive:    "Progr.",

		DuplicateStandings: "Duplicate standings",
		Mean:               "Mean %",
		GameNumber:         "G%d",
		MasterScored:       "The master’s points: %d.",
		DroppedKey:         "The dropped game is in brackets (DOT 4.2).",

		Keys:   "← → turn · space stops",
		Paused: "stopped",
	}
}
