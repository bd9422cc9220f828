package charset

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/arbiter/arbiter/internal/core"
)

const saveAsUTF8 = "; save the file as UTF-8"

func toUTF8(data []byte) (string, *core.Fault) {
	starts := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return "", faultAfter("", core.ErrUnsupported, "the text is UTF-32"+saveAsUTF8)
	case starts("\xff\xfe"):
		return fromUTF16(data[2:], binary.LittleEndian)
	case starts("\xfe\xff"):
		return fromUTF16(data[2:], binary.BigEndian)
	case starts("PK\x03\x04"):
		return "", core.Faultf(core.ErrSyntax, "this is not a text file but a zip archive or a spreadsheet")
	case starts("\xd0\xcf\x11\xe0"):
		return "", core.Faultf(core.ErrSyntax, "this is not a text file but an old or encrypted Office document")
	}
	if order := guessUTF16(data); order != nil {
		return fromUTF16(data, order)
	}
	if utf8.Valid(data) {
		return string(data), nil
	}
	if i := bytes.IndexByte(data, 0); i >= 0 {
		return string(data[:i+1]), nil // not text in any encoding; Decode says where
	}
	if showsUTF8(data) {
		return "", faultAfter(validPrefix(data), core.ErrAmbiguous,
			"the file is partly UTF-8 and partly another encoding, or is cut short"+saveAsUTF8)
	}
	return fromWindows1252(data)
}

// guessUTF16 recognises UTF-16 with no byte order mark by its digits, spaces
// and delimiters, each of which has a zero byte on the same side.
func guessUTF16(data []byte) binary.ByteOrder {
	sample := data[:min(len(data), 4096)]
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	for side, order := range []binary.ByteOrder{binary.BigEndian, binary.LittleEndian} {
		// A stray zero in a short file of another encoding is not enough.
		enough := min(len(sample)/4, 3+len(sample)/32)
		if zeros[side] > enough && zeros[side] > 4*zeros[1-side] {
			return order
		}
	}
	return nil
}

func fromUTF16(data []byte, order binary.ByteOrder) (string, *core.Fault) {
	var b strings.Builder
	b.Grow(len(data) / 2)
	for ; len(data) >= 2; data = data[2:] {
		r := rune(order.Uint16(data))
		if utf16.IsSurrogate(r) {
			if len(data) < 4 {
				break
			}
			if r = utf16.DecodeRune(r, rune(order.Uint16(data[2:]))); r == utf8.RuneError {
				break
			}
			data = data[2:]
		}
		b.WriteRune(r)
	}
	if len(data) > 0 {
		return "", faultAfter(b.String(), core.ErrSyntax, "the UTF-16 text is damaged or cut short")
	}
	return b.String(), nil
}

// showsUTF8 reports whether data holds the UTF-8 of a byte order mark, an
// accented letter or a typographic sign. Read as Windows-1252 these are pairs
// such as "Ã©" that nobody types, unlike "É’", which is valid UTF-8 by chance.
func showsUTF8(data []byte) bool {
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r >= 0xa0 && r <= 0x17f || r >= 0x300 && r <= 0x30c || r >= 0x2010 && r <= 0x2026 || r == '\ufeff' {
			return true
		}
		data = data[size:]
	}
	return false
}

func validPrefix(data []byte) string {
	for i := 0; ; {
		r, size := utf8.DecodeRune(data[i:])
		if r == utf8.RuneError && size <= 1 {
			return string(data[:i])
		}
		i += size
	}
}

// Windows-1252 is Latin-1 but for these bytes from 0x80, of which five mean nothing.
const windows1252 = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ"

func fromWindows1252(data []byte) (string, *core.Fault) {
	own := []rune(windows1252)
	var b strings.Builder
	b.Grow(len(data) + len(data)/8)
	for _, c := range data {
		r := rune(c)
		if c >= 0x80 && c < 0xa0 {
			r = own[c-0x80]
		}
		if r == '?' && c != '?' {
			return "", faultAfter(b.String(), core.ErrSyntax, "the text is not UTF-8, UTF-16 or Windows-1252"+saveAsUTF8)
		}
		b.WriteRune(r)
	}
	return b.String(), nil
}

// faultAfter returns a fault placed at the character that follows before.
func faultAfter(before string, code core.Code, message string) *core.Fault {
	before = unifyLineEnds(strings.TrimLeft(before, "\ufeff"))
	last := before[strings.LastIndexByte(before, '\n')+1:]
	return core.Faultf(code, "%s", message).At(strings.Count(before, "\n")+1, utf8.RuneCountInString(last)+1)
}
