package table

import (
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/text"
)

// Column is a column that a reader wants. Headings are compared without
// regard to case, accents, spacing or punctuation.
type Column struct {
	Name     string // the heading that we write, by which cells are asked for
	Required bool   // the header must have it

	// Aliases are other headings with the same meaning. Name goes before
	// them, and two of them in one header are ambiguous.
	Aliases []string
	// Fallbacks are headings that will do, best first, if there is no other.
	Fallbacks []string
}

// Required returns a column that the header must have, with the English,
// Catalan and Spanish headings that this package knows for it.
func Required(name string) Column {
	c := Optional(name)
	c.Required = true
	return c
}

// Optional is like [Required], for a column that may be missing.
func Optional(name string) Column {
	known := vocabulary[name]
	return Column{Name: name, Aliases: strings.Fields(known.aliases), Fallbacks: strings.Fields(known.fallbacks)}
}

// Or returns c with further aliases.
func (c Column) Or(aliases ...string) Column {
	c.Aliases = slices.Concat(c.Aliases, aliases)
	return c
}

// vocabulary holds the other headings of the library's columns, with blanks
// between them.
var vocabulary = map[string]struct{ aliases, fallbacks string }{
	"player":  {"player_id jugador jugadora jugador/a participant participante", "id name nom nombre"},
	"round":   {"ronda rnd rd round_no round_number núm_ronda", "jornada partida"},
	"table":   {"board taula tauler mesa tablero", ""},
	"player1": {"jugador1 jugadora1 jugador/a1 player_a jugador_a white blanques blancas", ""},
	"player2": {"jugador2 jugadora2 jugador/a2 player_b jugador_b black negres negras", ""},
	"score1":  {"puntuació1 puntuación1 punts1 puntos1 score_a white_score", "points1"},
	"score2":  {"puntuació2 puntuación2 punts2 puntos2 score_b black_score", "points2"},
	"wins1":   {"victòries1 victorias1", ""},
	"wins2":   {"victòries2 victorias2", ""},
	"draws":   {"empats empates", ""},
	"flags":   {"indicadors indicadores", ""},
	"name1":   {"nom1 nombre1", ""},
	"name2":   {"nom2 nombre2", ""},
	"result":  {"resultat resultado result1 resultat1 resultado1 white_result", ""},
	"points":  {"punts puntos", ""},
	"reason":  {"motiu motivo", ""},
	"score":   {"puntuació puntuación punts puntos", "points"},
	"rating":  {"elo rtg barruf rasccat raplicat valoració valoración coeficient coeficiente", ""},
	"games":   {"partides partidas games_played partides_jugades partidas_jugadas", ""},
	"season_games": {"partides_temporada partidas_temporada partides_de_temporada partidas_de_temporada " +
		"partides_de_la_temporada partidas_de_la_temporada", ""},
	"volatility": {"volatilitat volatilidad", ""},
	"deviation":  {"desviació desviación rd rating_deviation", ""},
	"game":       {"partida joc juego", ""},
	"turn":       {"torn turno", "jugada move tirada"},
	"rack":       {"faristol atril lletres letras fitxes fichas", ""},
	"coord":      {"coords coordinate coordinates coordenada coordenades coordenadas", "position posició posición casella casilla"},
	"word":       {"paraula mot palabra", ""},
}

// header is a record read as the headings of the wanted columns.
type header struct {
	columns  []Column
	line     int
	headings []string
	places   []int // the index of each column in headings, or -1
	rivals   []int // the index of a second heading as good, or -1
	found    int   // the columns with a place
	missing  int   // the required ones without
}

// Index returns the index in a row of the named column, or -1.
func (h *header) Index(name string) int {
	for i := range h.columns {
		if h.columns[i].Name == name {
			return h.places[i]
		}
	}
	return -1
}

// sure reports whether h is too good to be a title that has a column's name in
// it by chance.
func (h *header) sure() bool { return h.missing == 0 && h.found >= min(2, len(h.columns)) }

func (h *header) beats(other header) bool {
	switch {
	case h.line == 0 || other.line == 0:
		return h.line != 0
	case h.sure() && other.sure() && h.line != other.line:
		return h.line < other.line
	case h.missing != other.missing:
		return h.missing < other.missing
	}
	return h.found > other.found
}

// isRepeat reports whether cells are the header again, as where two files were
// joined.
func (h *header) isRepeat(cells []Cell) bool {
	n := filled(cells)
	return n > 1 && n <= len(h.headings) && h.named() == n &&
		slices.EqualFunc(cells[:n], h.headings[:n], func(c Cell, heading string) bool { return c.Text == heading })
}

// named returns the number of headings up to the last that is not empty.
func (h *header) named() int {
	n := len(h.headings)
	for n > 0 && h.headings[n-1] == "" {
		n--
	}
	return n
}

func (h *header) check() error {
	if h.line == 0 {
		return core.Faultf(core.ErrSyntax, "the table is empty: it has no header")
	}
	var faults core.Faults
	for i, c := range h.columns {
		if c.Required && h.places[i] < 0 {
			f := core.Faultf(core.ErrSyntax, "no column is headed %q; the nearest to a header is %.80q",
				c.Name, strings.Join(h.headings, ", "))
			f.Want = c.Name
			faults = append(faults, f.At(h.line, 0))
		}
		if rival := h.rivals[i]; rival >= 0 {
			f := core.Faultf(core.ErrAmbiguous, "both %.40q and %.40q could be the column %q; rename one",
				h.headings[h.places[i]], h.headings[rival], c.Name)
			faults = append(faults, f.At(h.line, rival+1))
		}
	}
	return faults.Err()
}

// maxTitleRows is how far down the header is looked for.
const maxTitleRows = 100

// search looks for the header among the first records.
type search struct {
	columns []Column
	meaning map[string]meaning // by the key of a heading
	offered int
	best    header
}

type meaning struct{ column, rank int } // the lower rank is the better

func newSearch(columns []Column) *search {
	s := &search{columns: columns, meaning: map[string]meaning{}}
	learn := func(heading string, m meaning) {
		key := text.Key(heading)
		if old, ok := s.meaning[key]; !ok || m.rank < old.rank {
			s.meaning[key] = m
		}
	}
	for i, c := range columns {
		learn(c.Name, meaning{i, 0})
		for _, alias := range c.Aliases {
			learn(alias, meaning{i, 1})
		}
		for rank, fallback := range c.Fallbacks {
			learn(fallback, meaning{i, 2 + rank})
		}
	}
	return s
}

// offer tries a record as the header, and reports whether the search is over.
func (s *search) offer(rec Record) bool {
	if h := s.read(rec); h.beats(s.best) {
		s.best = h
	}
	s.offered++
	return s.best.sure() || s.offered > maxTitleRows
}

func (s *search) read(rec Record) header {
	none := slices.Repeat([]int{-1}, len(s.columns))
	h := header{columns: s.columns, line: rec.Line, places: none, rivals: slices.Clone(none)}
	ranks := make([]int, len(s.columns))
	for i, cell := range rec.Cells {
		h.headings = append(h.headings, cell.Text)
		m, ok := s.meaning[HeadingKey(cell.Text)]
		switch {
		case !ok:
		case h.places[m.column] < 0 || m.rank < ranks[m.column]:
			h.places[m.column], h.rivals[m.column], ranks[m.column] = i, -1, m.rank
		case m.rank == ranks[m.column]:
			h.rivals[m.column] = i
		}
	}
	for i, c := range s.columns {
		if h.places[i] >= 0 {
			h.found++
		} else if c.Required {
			h.missing++
		}
	}
	return h
}

// HeadingKey returns the same string for every spelling of a heading. It
// returns none for a cell with a delimiter in it: "player;1" is
// two headings split by the wrong delimiter, not "player1".
func HeadingKey(heading string) string {
	if len(heading) > 100 || strings.ContainsAny(heading, delimiters) {
		return ""
	}
	return text.Key(heading)
}
