package lexicon

import (
	"bytes"
	"compress/gzip"
	"io"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/text"
)

// Read reads a word list with one word on each line, in any order.
//
// The file may be plain or gzip, in UTF-8, UTF-16 or Windows-1252. Words may be
// in any case. Accents that the alphabet lacks are dropped, and a digraph is
// spelled out or in brackets. Repeats, empty lines, lines that start with # and
// the quotes and separators that a spreadsheet puts around a word are ignored.
//
// Any other line, such as one with a space or a letter that no tile has, is left
// out and reported by [Lexicon.Skipped]. If no word is left, the error has the
// code [ErrNoWords].
func Read(r io.Reader, alphabet Alphabet) (*Lexicon, error) {
	g, err := newGatherer(alphabet)
	if err != nil {
		return nil, err
	}
	content, err := decode(r)
	if err != nil {
		return nil, err
	}
	count := 0
	for number, line := range text.Lines(content) {
		word := wordOf(line)
		if word == "" || word[0] == '#' {
			continue
		}
		if count++; count > MaxWords {
			return nil, core.Limit("words", count, MaxWords).At(number, 0)
		}
		g.add(word, number)
	}
	if count == g.skipped.Total {
		none := core.Faultf(ErrNoWords, "the file has no word that these tiles can spell")
		return nil, append(Faults{none}, g.skipped.First[:min(count, 3)]...)
	}
	return g.lexicon(), nil
}

// wordOf returns a line without what surrounds its word.
func wordOf(line string) string {
	return strings.TrimFunc(line, func(r rune) bool { return text.IsSpace(r) || strings.ContainsRune(`",;`, r) })
}

// decode returns the text of a file, unzipped if need be.
func decode(r io.Reader) (string, error) {
	data, err := text.ReadBytes(r, core.MaxFileBytes)
	if err != nil {
		return "", err
	}
	if bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		if data, err = unzip(data); err != nil {
			return "", err
		}
	}
	return text.Characters(data)
}

// unzip measures the content before it sets memory aside for it, so that a
// small file of huge content is refused at no cost in memory.
func unzip(zipped []byte) ([]byte, error) {
	size, err := inflate(io.Discard, zipped)
	if err != nil {
		return nil, err
	}
	content := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err = inflate(content, zipped)
	return content.Bytes(), err
}

func inflate(w io.Writer, zipped []byte) (size int64, err error) {
	z, err := gzip.NewReader(bytes.NewReader(zipped))
	if err == nil {
		size, err = io.Copy(w, io.LimitReader(z, core.MaxFileBytes+1))
	}
	switch {
	case err != nil:
		return 0, core.Faultf(ErrSyntax, "the gzip file is damaged: %v", err)
	case size > core.MaxFileBytes:
		return 0, core.Limit("or more unzipped bytes", size, core.MaxFileBytes)
	}
	return size, nil
}
