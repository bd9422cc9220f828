package sheet

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/internal/workbook"
	"github.com/arbiter/arbiter/rating"
)

// List is a table of players: a rating list, and beside it the user's own
// columns, such as names and clubs. To write the list after an event, replace
// Players and leave Columns as they are. The zero value is an empty list.
// Nothing in this package changes a List, so one may be shared.
type List struct {
	// Players is in the order of the rows.
	Players rating.List `json:"players"`
	// Columns is in the order of the file. [WriteList] adds player and rating
	// if they are missing, and any other field that some player has.
	Columns []Column `json:"columns,omitempty"`
}

// Column is a column of a [List]. With one of the headings player, rating,
// games, season_games, volatility, deviation, birth_year and peak it stands
// for that field of the players, and has no Cells. Any other is the user's own.
type Column struct {
	Heading string        `json:"heading"`
	Cells   map[ID]string `json:"cells,omitempty"` // those that are not empty
}

// field is a number of rating.Player, which one of the two accessors finds.
type field struct {
	column  table.Column
	count   func(*rating.Player) *int
	measure func(*rating.Player) *float64
}

func fields() []field {
	return []field{
		{column: table.Optional("rating"), measure: func(p *rating.Player) *float64 { return &p.Rating }},
		{column: table.Optional("games"), count: func(p *rating.Player) *int { return &p.Games }},
		{column: table.Optional("volatility"), measure: func(p *rating.Player) *float64 { return &p.Volatility }},
		{column: table.Optional("deviation"), measure: func(p *rating.Player) *float64 { return &p.Deviation }},
		{column: table.Optional("season_games"), count: func(p *rating.Player) *int { return &p.SeasonGames }},
		{
			column: table.Optional("birth_year").Or("year of birth", "any de naixement", "año de nacimiento"),
			count:  func(p *rating.Player) *int { return &p.BirthYear },
		},
		{column: table.Optional("peak").Or("peak rating"), measure: func(p *rating.Player) *float64 { return &p.Peak }},
	}
}

func (f field) read(row table.Row, p *rating.Player) {
	if f.count != nil {
		*f.count(p), _ = row.Int(f.column.Name)
	} else {
		*f.measure(p), _ = row.Float(f.column.Name)
	}
}

func (f field) isSet(p rating.Player) bool {
	return f.count != nil && *f.count(&p) != 0 || f.measure != nil && *f.measure(&p) != 0
}

// cell leaves a number out where 0 means that there is none.
func (f field) cell(p rating.Player) table.Cell {
	switch {
	case f.count != nil && (f.isSet(p) || f.column.Name != "birth_year"):
		return table.Int(*f.count(&p))
	case f.isSet(p):
		return table.Float(*f.measure(&p))
	}
	return table.Cell{}
}

// ReadList reads a table of players. It needs the column player, and takes
// those of rating, games, season_games, volatility, deviation, birth_year and
// peak that it has. An empty rating is a debutant's. Every other column is
// kept as text.
func ReadList(r io.Reader) (List, error) {
	numbers := fields()
	l := workbook.Layout{
		Sheets:  []string{"Players", "Jugadors", "Jugadores", "Ratings"},
		Columns: []table.Column{table.Required("player")},
	}
	for _, f := range numbers {
		l.Columns = append(l.Columns, f.column)
	}
	t, err := l.Read(r)
	if err != nil {
		return List{}, err
	}
	var list List
	for _, heading := range t.Headings() {
		list.Columns = append(list.Columns, Column{Heading: heading})
	}
	isField := map[int]bool{}
	for _, c := range l.Columns {
		if i := t.Index(c.Name); i >= 0 {
			list.Columns[i].Heading, isField[i] = c.Name, true
		}
	}
	lines := firstLines{}
	for row := range t.Rows() {
		if p, ok := readPlayer(row, lines, numbers); ok {
			list.Players = append(list.Players, p)
			list.keepCells(row, p.ID, isField)
		}
	}
	if !t.Has("rating") {
		list.suspectRatings(t)
	}
	if err := t.Err(); err != nil {
		return List{}, err
	}
	list.Columns = slices.DeleteFunc(list.Columns, func(c Column) bool { return c.Heading == "" && c.Cells == nil })
	return list, nil
}

func readPlayer(row table.Row, lines firstLines, numbers []field) (rating.Player, bool) {
	id, ok := lines.player(row)
	p := rating.Player{ID: id}
	for _, f := range numbers {
		f.read(row, &p)
	}
	if !ok {
		return p, false
	}
	for _, fault := range core.FaultsOf(rating.List{p}.Validate()) {
		name := text.Key(fault.Field[strings.LastIndexByte(fault.Field, '.')+1:])
		column := "player"
		if i := slices.IndexFunc(numbers, func(f field) bool { return text.Key(f.column.Name) == name }); i >= 0 {
			column = numbers[i].column.Name
		}
		row.Fault(column, fault)
	}
	return p, true
}

// keepCells copies a row's cells into the user's own columns.
func (l *List) keepCells(row table.Row, id ID, isField map[int]bool) {
	for i := range row.Len() {
		if cell := row.At(i); cell.Text != "" && !isField[i] {
			for len(l.Columns) <= i {
				l.Columns = append(l.Columns, Column{})
			}
			if l.Columns[i].Cells == nil {
				l.Columns[i].Cells = map[ID]string{}
			}
			l.Columns[i].Cells[id] = cell.Text
		}
	}
}

// suspectRatings refuses a list whose ratings may stand under a heading that
// we do not know, since everybody in it would silently be a debutant.
func (l *List) suspectRatings(t *table.Table) {
	for i, c := range l.Columns {
		numbers := 0
		for _, s := range c.Cells {
			if len(s) >= 3 && strings.Trim(s, "0123456789., ") == "" {
				numbers++
			}
		}
		if 2*numbers > len(c.Cells) {
			t.Add(core.Faultf(core.ErrAmbiguous,
				`no column is headed "rating", and %.40q holds numbers; rename it, or add an empty rating column`,
				c.Heading).At(t.HeaderLine(), i+1))
			return
		}
	}
}

// WriteList writes a table of players, with the fields under their English
// headings. It writes nothing if the list is not valid, or has an ID that
// [ReadList] would not give back.
func WriteList(w io.Writer, format Format, list List) error {
	if err := list.Players.Validate(); err != nil {
		return err
	}
	ids := core.IDs(list.Players, func(p rating.Player) ID { return p.ID })
	faults := checkPlayers(ids)
	var header []string
	var cells []func(rating.Player) table.Cell
	for _, c := range list.allColumns() {
		cell, isField := c.source()
		if isField && (len(c.Cells) > 0 || slices.ContainsFunc(header, sameHeading(c.Heading))) {
			faults = append(faults, core.Faultf(core.ErrInvalid,
				"the column %q is a field of the players: it stands once and has no cells of its own", c.Heading))
		}
		faults = append(faults, c.checkText(ids)...)
		header, cells = append(header, c.Heading), append(cells, cell)
	}
	if err := faults.Err(); err != nil {
		return err
	}
	return page{"Players", header, rowsOf(slices.Values(list.Players), func(p rating.Player) []table.Cell {
		row := make([]table.Cell, len(cells))
		for i, cell := range cells {
			row[i] = cell(p)
		}
		return row
	})}.write(w, format)
}

func sameHeading(heading string) func(string) bool {
	key := table.HeadingKey(heading)
	return func(other string) bool { return table.HeadingKey(other) == key }
}

// allColumns returns l.Columns and the fields that it lacks.
func (l List) allColumns() []Column {
	columns := slices.Clone(l.Columns)
	lacks := func(name string) bool {
		same := sameHeading(name)
		return !slices.ContainsFunc(l.Columns, func(c Column) bool { return same(c.Heading) })
	}
	if lacks("player") {
		columns = slices.Insert(columns, 0, Column{Heading: "player"})
	}
	for _, f := range fields() {
		if name := f.column.Name; lacks(name) && (name == "rating" || slices.ContainsFunc(l.Players, f.isSet)) {
			columns = append(columns, Column{Heading: name})
		}
	}
	return columns
}

// source returns what gives a player's cell of c.
func (c Column) source() (cell func(rating.Player) table.Cell, isField bool) {
	is := sameHeading(c.Heading)
	if is("player") {
		return func(p rating.Player) table.Cell { return idCell(p.ID) }, true
	}
	for _, f := range fields() {
		if is(f.column.Name) {
			return f.cell, true
		}
	}
	return func(p rating.Player) table.Cell { return userCell(c.Cells[p.ID]) }, false
}

// checkText refuses what would make the file unreadable as text.
func (c Column) checkText(ids []ID) (faults core.Faults) {
	check := func(s string, players ...ID) {
		if !utf8.ValidString(s) || strings.Contains(s, "\x00") {
			faults = append(faults, core.Faultf(core.ErrInvalid, "%.40q is not text", s).For(players...).InField(c.Heading))
		}
	}
	check(c.Heading)
	for _, id := range ids {
		check(c.Cells[id], id)
	}
	return faults
}

// userCell returns s as a number if a spreadsheet would show it unchanged, and
// otherwise as text.
func userCell(s string) table.Cell {
	const mostDigits = 11 // Excel shows more with an exponent
	if len(s) <= mostDigits && strings.Trim(s, "-.0123456789") == "" && s != "-0" {
		if f, err := strconv.ParseFloat(s, 64); err == nil && table.Float(f).Text == s {
			return table.Number(s)
		}
	}
	return table.Text(s)
}
