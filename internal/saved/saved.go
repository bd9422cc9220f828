// Package saved reads the library's versioned JSON files. Each is an object
// that starts with "format" and "version"; the rest is the format's own.
package saved

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/arbiter/arbiter/internal/charset"
	"github.com/arbiter/arbiter/internal/core"
)

// Header names a file's format, such as "arbiter/swiss", and its version, from
// 1. Embed it first in the struct that is saved.
type Header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

func (h *Header) header() *Header { return h }

// File is a pointer to a struct that embeds Header.
type File interface{ header() *Header }

// Decode reads data into file, if it has the format of newest and no later
// version. It refuses unknown and repeated fields, since skipping one would lose
// it, and lists that would take far more memory than the file.
func Decode(data []byte, newest Header, file File) error {
	data, err := asUTF8(data)
	if err != nil {
		return err
	}
	if !readQuickly(data, reflect.ValueOf(file)) {
		err = Strict(data, file)
	}
	if errors.Is(err, core.ErrLimit) {
		return err
	}
	got := *file.header()
	if err != nil {
		// A later version may have fields that we lack: blame the version.
		if json.Unmarshal(data, &got) != nil {
			return err
		}
	}
	switch {
	case got.Format != newest.Format:
		return core.Faultf(core.ErrSyntax, "the file's format is %.40q, not %q", got.Format, newest.Format).InField("format")
	case got.Version > newest.Version:
		f := core.Faultf(core.ErrNewerVersion, "the file is version %d of %s; this release reads up to version %d", got.Version, got.Format, newest.Version)
		f.Got, f.Want = strconv.Itoa(got.Version), strconv.Itoa(newest.Version)
		return f
	case got.Version < 1:
		return core.Faultf(core.ErrSyntax, "the file has no version").InField("version")
	}
	return err
}

// Encode returns a file as JSON, or [core.ErrLimit] if it would be too large for
// [Decode].
func Encode(file File) ([]byte, error) {
	data, err := json.Marshal(file)
	if len(data) > core.MaxFileBytes {
		return nil, core.Limit("bytes", len(data), core.MaxFileBytes)
	}
	return data, err
}

// Within places the faults of a file that is a field of another. Their lines count
// from its own start, and would mislead.
func Within(field string, err error) error {
	var faults core.Collector
	faults.Nest(field, err)
	for _, f := range faults {
		f.Line, f.Column = 0, 0
	}
	return faults.Err()
}

// asUTF8 undoes what an editor does to a file's encoding. Accents stay as they
// are, since an ID must come back byte for byte.
func asUTF8(data []byte) ([]byte, error) {
	if len(data) > core.MaxFileBytes {
		return nil, core.Limit("bytes", len(data), core.MaxFileBytes)
	}
	if utf8.Valid(data) && bytes.IndexByte(data, 0) < 0 {
		return bytes.TrimSuffix(bytes.TrimLeft(data, "\ufeff"), []byte("\x1a")), nil
	}
	s, err := charset.Decode(data)
	return []byte(s), err
}

// Strict decodes one JSON value with no unknown or repeated field and nothing
// after it, and gives a fault its line and column where they are known.
func Strict[T any](data []byte, value T) error {
	// What the survey makes of bad syntax is not to be trusted, and package json
	// refuses that before it allocates.
	if f := survey(data, reflect.ValueOf(value), false); f != nil && (f.Code == core.ErrLimit || isWhole(data)) {
		return f
	}
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.DisallowUnknownFields()
	err := dec.Decode(value)
	if err == nil {
		if rest := bytes.TrimLeft(data[dec.InputOffset():], " \t\r\n"); len(rest) > 0 {
			return core.Faultf(core.ErrSyntax, "text follows the end of the JSON value").At(position(data, int64(len(data)-len(rest)+1)))
		}
		return nil
	}
	var (
		syntax *json.SyntaxError
		kind   *json.UnmarshalTypeError
		faults core.Faults
	)
	switch {
	case errors.As(err, &faults):
		if f := survey(data, reflect.ValueOf(value), true); f != nil && len(faults) == 1 && f.Message == faults[0].Message {
			return f
		}
		return err
	case errors.As(err, &syntax):
		return core.Faultf(core.ErrSyntax, "the JSON is malformed: %v", err).At(position(data, syntax.Offset))
	case errors.As(err, &kind):
		key := kind.Field[strings.LastIndexByte(kind.Field, '.')+1:] // the path has the names of embedded Go types
		advice := ""
		switch {
		case kind.Type.Kind() == reflect.Int:
			advice = "; write a whole number in plain digits"
		case kind.Type.Kind() == reflect.String, reflect.PointerTo(kind.Type).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
			advice = "; write a text in quotation marks"
		}
		return core.Faultf(core.ErrSyntax, "a JSON %s cannot stand here%s", kind.Value, advice).InField(key).At(position(data, kind.Offset))
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return core.Faultf(core.ErrSyntax, "the file ends too early").At(position(data, int64(len(data))))
	}
	message := strings.TrimPrefix(err.Error(), "json: ")
	f := core.Faultf(core.ErrSyntax, "%s", message)
	if name, ok := strings.CutPrefix(message, "unknown field "); ok {
		if i := bytes.Index(data, []byte(name)); i >= 0 {
			return f.At(position(data, int64(i)+1))
		}
	}
	return f
}

// isWhole reports whether data starts with a JSON value, whatever follows it.
func isWhole(data []byte) bool {
	return json.Valid(data) || json.NewDecoder(bytes.NewReader(data)).Decode(new(skipped)) == nil
}

type skipped struct{}

func (*skipped) UnmarshalJSON([]byte) error { return nil }

// position returns the line and column of the offset-th byte, from 1.
func position(data []byte, offset int64) (line, column int) {
	before := data[:max(0, min(offset-1, int64(len(data))))]
	return 1 + bytes.Count(before, []byte("\n")), len(before) - bytes.LastIndexByte(before, '\n')
}
