package table

import (
	"cmp"
	"strconv"
	"strings"
)

// decimalMark is the sign that a table puts before decimals.
type decimalMark byte

const (
	unknownMark decimalMark = 0   // nobody has looked yet
	noMark      decimalMark = '?' // nothing shows it, or the numbers disagree
)

// number is a reading of a cell.
type number struct {
	value string
	// grouped is the other reading of a number like 1.234, in which mark
	// separates thousands. It is empty if there is only one.
	grouped string
	mark    decimalMark // the decimal mark that value implies, or noMark
}

// decimalMark returns the mark on which all the numbers in the wanted columns
// that have only one reading agree.
func (t *Table) decimalMark() decimalMark {
	if t.mark != unknownMark {
		return t.mark
	}
	t.mark = noMark
	for rec := range t.records {
		for _, i := range t.places {
			cell := Row{cells: rec.Cells}.At(i)
			n, ok := parseNumber(cell.Text)
			if !ok || cell.Kind != KindText || n.grouped != "" || n.mark == noMark {
				continue
			}
			if t.mark != noMark && t.mark != n.mark {
				t.mark = noMark
				return noMark
			}
			t.mark = n.mark
		}
	}
	return t.mark
}

// maxNumberBytes has room for any float64 written out in full.
const maxNumberBytes = 400

func parseNumber(s string) (number, bool) {
	if len(s) > maxNumberBytes {
		return number{}, false
	}
	s, negative := cutSign(strings.Map(plainDigit, s))
	if whole, fraction, ok := cutFraction(s); ok {
		return number{value: canonical(negative, whole, fraction, 0), mark: noMark}, isDigits("0" + whole)
	}
	s, power, hasPower := cutAny(s, "eE")
	exponent := 0
	if hasPower {
		var err error
		if exponent, err = strconv.Atoi(power); err != nil || exponent < -maxNumberBytes || exponent > maxNumberBytes {
			return number{}, false
		}
	}
	whole, fraction, mark := splitDecimals(s)
	whole, ok := ungroup(whole)
	if !ok || !isDigits(whole+fraction) {
		return number{}, false
	}
	n := number{value: canonical(negative, whole, fraction, exponent), mark: mark}
	if !hasPower && couldBeThousands(s) {
		n.grouped = canonical(negative, whole+fraction, "", 0)
	}
	return n, true
}

// plainDigit maps full-width digits and signs, and typographic minus signs, to
// ASCII.
func plainDigit(r rune) rune {
	switch {
	case r >= '＋' && r <= '９':
		return r - '０' + '0'
	case r == '−' || r == '–':
		return '-'
	}
	return r
}

func cutSign(s string) (rest string, negative bool) {
	if rest, negative = strings.CutPrefix(s, "-"); negative {
		return rest, true
	}
	return strings.TrimPrefix(s, "+"), false
}

// cutFraction reads "2½" and "2 1/2". A bare "1/2" is a drawn game's result as
// much as a number, and means a half as either.
func cutFraction(s string) (whole, fraction string, ok bool) {
	for _, f := range [][2]string{{"½", "5"}, {"¼", "25"}, {"¾", "75"}, {" 1/2", "5"}} {
		if whole, ok := strings.CutSuffix(s, f[0]); ok {
			return strings.TrimSpace(whole), f[1], true
		}
	}
	return "", "5", s == "1/2"
}

// splitDecimals cuts s at its last point or comma, unless that sign repeats
// and so separates thousands.
func splitDecimals(s string) (whole, fraction string, mark decimalMark) {
	i := strings.LastIndexAny(s, ".,")
	switch {
	case i < 0:
		return s, "", noMark
	case strings.IndexByte(s, s[i]) == i:
		return s[:i], s[i+1:], decimalMark(s[i])
	case s[i] == '.':
		return s, "", ','
	}
	return s, "", '.'
}

// ungroup removes the separators of thousands, if they are where they should
// be. The apostrophe is not one: in Spain it stands before decimals.
func ungroup(s string) (string, bool) {
	i := strings.IndexAny(s, "., ")
	if i < 0 {
		return s, true
	}
	groups := strings.Split(s, s[i:i+1])
	for _, group := range groups[1:] {
		if len(group) != 3 {
			return "", false
		}
	}
	return strings.Join(groups, ""), i >= 1 && i <= 3 && s[0] != '0'
}

// couldBeThousands reports whether s has the shape of 1.234 or 123,456.
func couldBeThousands(s string) bool {
	whole, fraction, _ := cutAny(s, ".,")
	return len(fraction) == 3 && len(whole) <= 3 && isDigits(whole) && isDigits(fraction) && whole[0] != '0'
}

// canonical writes whole.fraction times ten to the exponent.
func canonical(negative bool, whole, fraction string, exponent int) string {
	digits, point := whole+fraction, len(whole)+exponent
	if point < 0 {
		digits, point = strings.Repeat("0", -point)+digits, 0
	}
	digits += strings.Repeat("0", max(point-len(digits), 0))
	s := cmp.Or(strings.TrimLeft(digits[:point], "0"), "0")
	if fraction = strings.TrimRight(digits[point:], "0"); fraction != "" {
		s += "." + fraction
	}
	if negative && s != "0" {
		return "-" + s
	}
	return s
}

func isPlainInteger(s string) bool { return isDigits(s) && (s[0] != '0' || len(s) == 1) }

func isDigits(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return r < '0' || r > '9' })
}

// cutAny is strings.Cut at the first of some ASCII characters.
func cutAny(s, chars string) (before, after string, found bool) {
	if i := strings.IndexAny(s, chars); i >= 0 {
		return s[:i], s[i+1:], true
	}
	return s, "", false
}
