package charset

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const byteOrderMark = "\ufeff"

// EncodeLike returns text with the encoding and the line ending of a model, which
// [Decode] has read. If Windows-1252 cannot hold the text, it is UTF-8 with the
// byte order mark by which Excel knows that.
func EncodeLike(model []byte, text string) []byte {
	decoded, _ := toUTF8(model)
	switch i := strings.IndexAny(decoded, "\r\n"); {
	case i < 0, decoded[i] == '\n':
	case strings.Contains(decoded, "\r\n"):
		text = strings.ReplaceAll(text, "\n", "\r\n")
	default:
		text = strings.ReplaceAll(text, "\n", "\r")
	}
	switch {
	case bytes.HasPrefix(model, []byte("\xff\xfe")):
		return toUTF16(byteOrderMark+text, binary.LittleEndian)
	case bytes.HasPrefix(model, []byte("\xfe\xff")):
		return toUTF16(byteOrderMark+text, binary.BigEndian)
	case guessUTF16(model) != nil:
		return toUTF16(text, guessUTF16(model))
	case bytes.HasPrefix(model, []byte(byteOrderMark)):
		return []byte(byteOrderMark + text)
	case utf8.Valid(model):
		return []byte(text)
	}
	if data, ok := toWindows1252(text); ok {
		return data
	}
	return []byte(byteOrderMark + text)
}

func toUTF16(text string, order binary.ByteOrder) []byte {
	units := utf16.Encode([]rune(text))
	data := make([]byte, 2*len(units))
	for i, unit := range units {
		order.PutUint16(data[2*i:], unit)
	}
	return data
}

func toWindows1252(text string) (data []byte, ok bool) {
	own := []rune(windows1252)
	for _, r := range text {
		if r >= 0x80 && (r < 0xa0 || r > 0xff) {
			i := slices.Index(own, r)
			if i < 0 {
				return nil, false
			}
			r = 0x80 + rune(i)
		}
		data = append(data, byte(r))
	}
	return data, !showsUTF8(data)
}
