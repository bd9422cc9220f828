// Package text is the one place where the bytes of a file become text. It
// accepts what people's programs save (UTF-8, UTF-16, Windows-1252, any line
// ending, accents composed or not) and gives every parser the same thing:
// UTF-8 in composed form (NFC), with "\n" between lines.
package text

import (
	"bytes"
	"io"
	"io/fs"
	"iter"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/arbiter/arbiter/internal/charset"
	"github.com/arbiter/arbiter/internal/core"
)

// Read reads r to its end and decodes it as [Decode] does. It refuses more
// than [core.MaxFileBytes].
func Read(r io.Reader) (string, error) {
	data, err := ReadBytes(r, core.MaxFileBytes)
	if err != nil {
		return "", err
	}
	return Decode(data)
}

// ReadAll is [ReadBytes] up to [core.MaxFileBytes].
func ReadAll(r io.Reader) ([]byte, error) { return ReadBytes(r, core.MaxFileBytes) }

// ReadFile opens a file for read, and names it in the faults.
func ReadFile[T any](path string, read func(io.Reader) (T, error)) (value T, err error) {
	f, err := os.Open(path)
	if err != nil {
		return value, err
	}
	defer f.Close()
	value, err = read(f)
	return value, core.InFile(path, err)
}

// ReadBytes reads r to its end, undecoded. It refuses more than limit bytes
// with [core.ErrLimit], before reading any if r is a file or knows its length.
// An error of r passes through.
func ReadBytes(r io.Reader, limit int64) ([]byte, error) {
	size := sizeOf(r)
	if size > limit {
		return nil, core.Limit("bytes in a file", size, limit)
	}
	// A stream is kept in pieces until it has ended, since growing one buffer
	// would take several times the limit before refusing it.
	const smallest, largest = 4 << 10, 4 << 20
	var pieces [][]byte
	for total, next := int64(0), max(size+1, smallest); total <= limit; next = min(total, largest) {
		piece, err := fill(r, make([]byte, min(next, limit+1-total)))
		pieces, total = append(pieces, piece), total+int64(len(piece))
		switch {
		case err == nil, total > limit:
		case err != io.EOF: //nolint:errorlint // a reader ends with this very value
			return nil, err
		case len(pieces) == 1:
			return piece, nil
		default:
			return bytes.Join(pieces, nil), nil
		}
	}
	return nil, core.Limit("or more bytes in a file", limit+1, limit)
}

// fill reads until buf is full or r fails. Unlike [io.ReadFull], it keeps the
// end of r apart from an [io.ErrUnexpectedEOF] of r's own.
func fill(r io.Reader, buf []byte) (filled []byte, err error) {
	size := 0
	for size < len(buf) && err == nil {
		var n int
		n, err = r.Read(buf[size:])
		size += n
	}
	return buf[:size], err
}

// sizeOf returns the length that r declares, or 0.
func sizeOf(r io.Reader) int64 {
	switch r := r.(type) {
	case interface{ Len() int }:
		return int64(max(r.Len(), 0))
	case interface{ Stat() (fs.FileInfo, error) }:
		if info, err := r.Stat(); err == nil && info.Mode().IsRegular() {
			return max(info.Size(), 0)
		}
	}
	return 0
}

// Decode returns data as [Characters] does, with its accents composed.
func Decode(data []byte) (string, error) {
	s, err := Characters(data)
	return Compose(s), err
}

// Characters returns data as [charset.Decode] does. It leaves accents as they
// are, for a format of fixed columns that must be cut before it is composed.
func Characters(data []byte) (string, error) { return charset.Decode(data) }

// Lines yields each line of decoded text, without its ending, and its number
// from 1.
func Lines(s string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		n := 0
		for line := range strings.Lines(s) {
			if n++; !yield(n, strings.TrimSuffix(line, "\n")) {
				return
			}
		}
	}
}

// Compose returns s in composed form (NFC).
func Compose(s string) string {
	if isASCII(s) {
		return s
	}
	return norm.NFC.String(s)
}

// IsSpace reports whether r is white space, breaking or not, or one of the
// characters without width that come along with pasted text.
func IsSpace(r rune) bool {
	return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' || r == '\u2060' || r == '\u200e' || r == '\u200f'
}

// Trim returns s without the spaces of [IsSpace] at its ends.
func Trim(s string) string { return strings.TrimFunc(s, IsSpace) }

// Fold returns s in lower case, trimmed, with one plain space for each run of
// spaces. Two names with the same fold may well be one person.
func Fold(s string) string {
	if strings.ContainsFunc(s, IsSpace) {
		s = strings.Join(strings.FieldsFunc(s, IsSpace), " ")
	}
	if !isASCII(s) {
		s = strings.ToUpper(norm.NFC.String(s)) // so that the two small sigmas meet
	}
	return strings.ToLower(s)
}

// Key returns the letters and digits of s, in lower case and without accents,
// to recognise a heading or keyword however it was typed: "Puntuació 1" and
// "PUNTUACIO_1" both give "puntuacio1".
func Key(s string) string {
	if !isASCII(s) {
		s = norm.NFKD.String(s)
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, s)
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
