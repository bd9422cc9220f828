// Package charset recognises a file's encoding and line endings. It stands apart
// from package text so that a saved clock can be read with the standard library
// alone.
package charset

import (
	"strings"

	"github.com/arbiter/arbiter/internal/core"
)

// Decode returns data as UTF-8 with "\n" for every line ending, and with
// no byte order mark or DOS end-of-file mark. It leaves accents as they are.
//
// The encoding is UTF-16 if a byte order mark or the zero bytes say so, else
// UTF-8 if it is valid, else Windows-1252. Data that is not text, or mixes two
// encodings, is a fault with its line and column.
func Decode(data []byte) (string, error) {
	s, fault := toUTF8(data)
	if fault != nil {
		return "", fault
	}
	if i := strings.IndexByte(s, 0); i >= 0 {
		return "", faultAfter(s[:i], core.ErrSyntax, "this is not a text file: it holds a zero byte")
	}
	return unifyLineEnds(strings.TrimRight(strings.TrimLeft(s, "\ufeff"), "\x1a")), nil
}

// lineEnds takes "\r\r\n", which a second conversion to Windows line endings
// leaves, for one ending.
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

func unifyLineEnds(s string) string {
	if !strings.Contains(s, "\r") {
		return s
	}
	return lineEnds.Replace(s)
}
