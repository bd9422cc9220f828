package forms

import (
	"bufio"
	"cmp"
	"embed"
	"html/template"
	"io"
	"reflect"
	"slices"

	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/swiss"
)

// The limits of a form. Past one, [Write] returns [ErrLimit].
const (
	MaxPages      = 10_000 // of sheets or slips in one file
	MaxSheetTurns = 40     // lines on a game sheet or a tracking sheet
	MaxScreenRows = 40     // rows on one screen of the projector
)

const (
	defaultScreenRows    = 16
	roomyScreenRows      = 8 // a shorter list does not stretch its rows further
	defaultScreenSeconds = 12
	maxScreenSeconds     = 3600
)

// Form is a paper that [Write] can print: [GameSheets], [Pairings],
// [Standings], [Slips], [TrackingSheets] or [DuplicateStandings]. Write only
// reads a form and its event, so they may be shared while nobody changes them.
type Form interface {
	document(w *words) (document, Faults)
}

// Options says how a form is shown. The zero value is Catalan, on A4, under the
// event's own name. It is a plain value.
type Options struct {
	// Language gives Catalan for the zero Tag and any variety of Catalan,
	// Spanish for any variety of that, and else English.
	Language language.Tag `json:"language,omitzero"`
	// Title replaces the event's Rules.Name. Subtitle is for the place, the
	// date or the time at which the round starts.
	Title    string `json:"title,omitempty"`
	Subtitle string `json:"subtitle,omitempty"`

	// Projector lays a list out as screens of large type, which follow each
	// other in a loop. The arrow keys turn them, and the space bar stops and
	// starts the loop. Sheets and slips ignore it.
	Projector bool `json:"projector,omitempty"`
	// ScreenRows is the most rows on a screen; 0 is 16. Fewer are larger.
	ScreenRows int `json:"screenRows,omitempty"`
	// ScreenSeconds is how long a screen stays, up to an hour; 0 is 12.
	ScreenSeconds int `json:"screenSeconds,omitempty"`
}

// Validate returns every fault of the options as [Faults], or nil.
func (o Options) Validate() error { return o.faults().Err() }

func (o Options) faults() Faults {
	return slices.Concat(
		checkCount("ScreenRows", o.ScreenRows, MaxScreenRows),
		checkCount("ScreenSeconds", o.ScreenSeconds, maxScreenSeconds),
	)
}

// document is what the templates see. It has either a List or Sheets.
type document struct {
	Kind            string // picks the template of a sheet
	Heading         string
	Title, Subtitle string
	Words           *words

	List   *list
	Sheets []sheet

	Screens                   []screen
	ScreenRows, ScreenSeconds int
}

//go:embed html
var files embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"inc": func(i int) int { return i + 1 },
}).ParseFS(files, "html/*"))

// Write writes a form as a whole HTML document in UTF-8. The same input gives
// the same bytes. If the form or the options have faults, it returns them all
// and writes nothing; any other error is the writer's.
func Write(w io.Writer, form Form, options Options) error {
	if v := reflect.ValueOf(form); !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil() {
		return faultf(ErrInvalid, "", "there is no form")
	}
	words := wordsIn(options.Language)
	doc, faults := form.document(words)
	if err := append(options.faults(), faults...).Err(); err != nil {
		return err
	}
	doc.Words = words
	doc.Title, doc.Subtitle = plain(cmp.Or(options.Title, doc.Title)), plain(options.Subtitle)
	if options.Projector && doc.List != nil {
		most := cmp.Or(options.ScreenRows, defaultScreenRows)
		doc.ScreenSeconds = cmp.Or(options.ScreenSeconds, defaultScreenSeconds)
		doc.Screens = screens(doc.List.Rows, most)
		doc.ScreenRows = min(most, max(len(doc.Screens[0]), roomyScreenRows))
	}
	buffer := bufio.NewWriter(w)
	if err := templates.ExecuteTemplate(buffer, "document.html", doc); err != nil {
		return err
	}
	return buffer.Flush()
}

// ID is the caller's own name for a player: a string type, the same in every
// package of the library.
type ID = swiss.ID
