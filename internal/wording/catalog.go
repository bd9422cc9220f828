package wording

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

// The languages, in the order of an entry's lines.
const (
	english = iota
	catalan
	spanish
	languages
)

// entry is one text in every language.
type entry struct {
	lines [languages]template
	// broad marks the text of a code with many causes, which says less than a
	// fault's own message.
	broad bool
}

// catalog is every entry. It never changes once read.
type catalog struct {
	byKey map[string]*entry
	// messages holds the entries without a key, in the order in which they are
	// tried on a message.
	messages []*entry
}

//go:embed texts/*.txt
var files embed.FS

// texts is read at its first use. A test reports any entry that is malformed;
// here it is only left out.
var texts = sync.OnceValue(func() *catalog {
	c, _ := readCatalog(files)
	return c
})

// readCatalog returns the sound entries of the folder texts, and what is wrong
// with the others.
func readCatalog(folder fs.FS) (c *catalog, problems []error) {
	c = &catalog{byKey: map[string]*entry{}}
	paths, _ := fs.Glob(folder, "texts/*.txt") // the pattern is well formed
	for _, path := range paths {
		data, err := fs.ReadFile(folder, path)
		if err != nil {
			problems = append(problems, err)
		}
		for block := range strings.SplitSeq(strings.ReplaceAll(string(data), "\r", ""), "\n\n") {
			lines := slices.DeleteFunc(strings.Split(block, "\n"), func(line string) bool { return line == "" || line[0] == '#' })
			if len(lines) == 0 {
				continue
			}
			if problem := c.add(lines); problem != "" {
				problems = append(problems, fmt.Errorf("%s: the entry %q %s", path, lines[0], problem))
			}
		}
	}
	// An entry that wraps another goes first, or a hole at the start of the inner
	// one would swallow the wrapping. After that, the more words, the surer.
	slices.SortStableFunc(c.messages, func(a, b *entry) int {
		x, y := a.lines[english], b.lines[english]
		return cmp.Or(min(y.count(textHole), 1)-min(x.count(textHole), 1), y.fixedBytes()-x.fixedBytes())
	})
	return c, problems
}

// add enters one block of lines, or says what is wrong with it.
func (c *catalog) add(lines []string) (problem string) {
	e := &entry{}
	key, keyed := strings.CutPrefix(lines[0], "@")
	if keyed {
		key, e.broad = strings.CutSuffix(key, " broad")
		lines = lines[1:]
	}
	if len(lines) != languages {
		return "needs three lines"
	}
	for lang, line := range lines {
		e.lines[lang] = parseTemplate(line)
	}
	holes := e.lines[catalan].names()
	wordedElsewhere := keyed && lines[english] == "-"
	switch {
	case !slices.Equal(holes, e.lines[spanish].names()), !wordedElsewhere && !slices.Equal(holes, e.lines[english].names()):
		return "does not have the same holes in every language"
	case !keyed:
		c.messages = append(c.messages, e)
	case c.byKey[key] != nil:
		return "stands twice"
	default:
		c.byKey[key] = e
	}
	return ""
}
