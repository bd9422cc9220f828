package tiebreak

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
)

const (
	pointsName  = "PTS"
	invalidName = "?" // stands for a value outside its enumeration
)

// builtin is a pointer to a built-in tie-break. One description of its options
// serves both to write its name and to read it, so the two cannot drift apart.
type builtin interface {
	TieBreak
	spelling() (code string, options []option)
}

// blanks returns every built-in with its options unset, one for each code.
func blanks() []builtin {
	all := []builtin{
		&DirectEncounter{}, &Buchholz{}, &Buchholz{Fore: true}, &AverageBuchholz{}, &SonnebornBerger{}, &Koya{},
		&Progressive{}, &PairingNumber{}, &AverageRating{}, &Performance{}, &Performance{Perfect: true},
		&Performance{Opponents: true}, &Performance{Opponents: true, Perfect: true}, &OwnRating{},
	}
	for k := range Count(len(counts)) {
		all = append(all, &k)
	}
	for of := range OpponentsOpponents + 1 {
		all = append(all, &WinLoss{Of: of}, &MatchWin{Of: of}, &GameWin{Of: of}, &WinRate{Of: of})
	}
	return append(append(all, &LostRounds{}, &KonamiNumber{}, &Lots{}), teamBlanks()...)
}

func spell(b builtin) string {
	name, options := b.spelling()
	for _, o := range options {
		if word := o.word(); word != "" {
			name += "-" + word
		}
	}
	return name
}

// parseBuiltin returns the built-in of a name.
func parseBuiltin(name string) (TieBreak, *Fault) {
	if code, rest, found := strings.Cut(name, ":"); found && !strings.ContainsAny(code, "-/") {
		return parseOnScore(name, code, rest)
	}
	words := splitName(strings.ToUpper(name))
	var codes []string
	for _, b := range blanks() {
		code, options := b.spelling()
		if !strings.EqualFold(code, words[0]) {
			codes = append(codes, code)
			continue
		}
		for _, word := range words[1:] {
			if !slices.ContainsFunc(options, func(o option) bool { return o.read(word) }) {
				return nil, unknownName(name, "in %.40q, %s cannot take the option %.40q", name, code, word)
			}
		}
		return reflect.ValueOf(b).Elem().Interface().(TieBreak), nil
	}
	return nil, unknownName(name, "%.40q is no tie-break; pass it as a custom one, or use one of %s", name, strings.Join(codes, ", "))
}

func unknownName(name, format string, args ...any) *Fault {
	f := core.Faultf(ErrUnknownName, format, args...)
	f.Got = name
	return f
}

// splitName splits a name into its code and options. A hyphen after a bare L
// or the like is a minus sign, as in KS-L-1, unless an edition follows.
func splitName(name string) []string {
	var words []string
	for part := range strings.SplitSeq(name, "/") {
		for at, word := range strings.Split(part, "-") {
			last := len(words) - 1
			if at > 0 && last > 0 && len(words[last]) == 1 && word != "" && isDigits(word[:1]) && !takesEdition(words[0], word) {
				words[last] += "-" + word
			} else {
				words = append(words, word)
			}
		}
	}
	return words
}

func takesEdition(code, word string) bool {
	return slices.Contains(unplayedWords[:], word) && slices.Contains([]string{"BH", "FB", "SB", "AOB", "SSSC", "EMMSB", "EMGSB", "EGMSB", "EGGSB"}, code)
}

// option is a field of a built-in, as a word of its name.
type option interface {
	// word returns the word, or "" for the field's zero value.
	word() string
	// read sets the field and returns true, if word is for this option and the
	// field is not set yet.
	read(word string) bool
}

type flag struct {
	name string
	on   *bool
}

func (f flag) word() string {
	if *f.on {
		return f.name
	}
	return ""
}

func (f flag) read(word string) bool {
	if word != f.name || *f.on {
		return false
	}
	*f.on = true
	return true
}

// number is a letter and an integer, such as C1.
type number[N int8 | uint8 | uint16] struct {
	letter string
	n      *N
	signed bool
}

func (o number[N]) word() string {
	switch n := int(*o.n); {
	case n == 0:
		return ""
	case n > 0 && o.signed:
		return o.letter + "+" + strconv.Itoa(n)
	default:
		return o.letter + strconv.Itoa(n)
	}
}

func (o number[N]) read(word string) bool {
	digits, ok := strings.CutPrefix(word, o.letter)
	n, err := strconv.Atoi(digits)
	if !ok || err != nil || int(N(n)) != n || *o.n != 0 {
		return false
	}
	*o.n = N(n)
	return true
}

// fraction is a letter and a value, such as F0.25 or F1:3; a slash would start
// another option.
type fraction struct {
	letter string
	v      *Value
}

func (f fraction) word() string {
	if !f.v.Defined() {
		return ""
	}
	return f.letter + strings.Replace(f.v.exact(), "/", ":", 1)
}

func (f fraction) read(word string) bool {
	digits, ok := strings.CutPrefix(word, f.letter)
	v := parseValue(strings.Replace(digits, ":", "/", 1))
	if !ok || !v.Defined() || f.v.Defined() {
		return false
	}
	*f.v = v
	return true
}

// cuts is C for the low end, H for the high end and M for both alike.
type cuts struct{ low, high *uint8 }

func (c cuts) word() string {
	if *c.low == *c.high {
		return number[uint8]{"M", c.low, false}.word()
	}
	return strings.Trim(number[uint8]{"C", c.low, false}.word()+"-"+number[uint8]{"H", c.high, false}.word(), "-")
}

func (c cuts) read(word string) bool {
	if *c.high == 0 && (number[uint8]{"M", c.low, false}).read(word) {
		*c.high = *c.low
		return true
	}
	return number[uint8]{"C", c.low, false}.read(word) || number[uint8]{"H", c.high, false}.read(word)
}

var unplayedWords = [...]string{FIDE2026: "2026", FIDE2024: "2024", SwissPerfect: "SP", FaceValue: "FACE"}

type unplayedOption struct{ u *Unplayed }

func (o unplayedOption) word() string {
	switch {
	case *o.u == FIDE2026:
		return ""
	case !unplayedRules.Valid(*o.u):
		return invalidName
	}
	return unplayedWords[*o.u]
}

func (o unplayedOption) read(word string) bool {
	at := slices.Index(unplayedWords[:], word)
	if at < 0 || *o.u != FIDE2026 {
		return false
	}
	*o.u = Unplayed(at)
	return true
}
