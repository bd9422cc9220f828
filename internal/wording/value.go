package wording

import (
	"strconv"
	"strings"
	"time"
)

// Decimal returns a number with the language's decimal mark. It changes only the
// mark, so that no digit passes through a float.
func (s Speaker) Decimal(number string) string {
	if s.English() {
		return number
	}
	return strings.Replace(number, ".", ",", 1)
}

func isNumber(text string) bool {
	_, err := strconv.ParseFloat(text, 64)
	return err == nil
}

// isValue reports whether a text is one word, or several that value rewrites.
func isValue(text string) bool {
	return !strings.Contains(text, " ") || Speaker{lang: catalan}.value(text) != text
}

// value returns a fault's Got or Want as people write it. English keeps Go's
// notation, which is what the fault's own message has.
func (s Speaker) value(text string) string {
	if s.English() {
		return text
	}
	for _, between := range []string{"..", " to "} {
		if least, most, isRange := strings.Cut(text, between); isRange {
			return s.Say("value/range", s.single(least), s.single(most))
		}
	}
	if sign, bound, _ := strings.Cut(text, " "); s.Has("value/" + sign) {
		return s.Say("value/"+sign, s.single(bound))
	}
	return s.single(text)
}

// goTime is how fmt prints a time.Time.
const goTime = "2006-01-02 15:04:05.999999999 -0700 MST"

func (s Speaker) single(text string) string {
	if x, err := strconv.ParseFloat(text, 64); err == nil {
		if strings.Contains(text, "e-0") { // as in 1e-06
			text = strconv.FormatFloat(x, 'f', -1, 64)
		}
		return s.Decimal(text)
	}
	if d, err := time.ParseDuration(text); err == nil {
		return s.duration(d)
	}
	const date = "2/1/2006"
	if day, err := time.Parse(time.DateOnly, text); err == nil {
		return day.Format(date)
	}
	text, _, _ = strings.Cut(text, " m=") // the monotonic reading
	for _, layout := range []string{time.RFC3339Nano, goTime} {
		if at, err := time.Parse(layout, text); err == nil {
			hour := strings.TrimSuffix(at.Format("15:04:05.999999999"), ":00")
			return s.Say("value/instant", at.Format(date), s.Decimal(hour))
		}
	}
	return text
}

// duration returns a text such as "7 h 30 min".
func (s Speaker) duration(d time.Duration) string {
	sign := ""
	if d < 0 {
		sign, d = "-", d.Abs()
	}
	var parts []string
	if hours := d / time.Hour; hours > 0 {
		parts = append(parts, strconv.FormatInt(int64(hours), 10)+" h")
	}
	if minutes := d % time.Hour / time.Minute; minutes > 0 {
		parts = append(parts, strconv.FormatInt(int64(minutes), 10)+" min")
	}
	if rest := d % time.Minute; rest > 0 || parts == nil {
		parts = append(parts, s.Decimal(strconv.FormatFloat(float64(rest)/float64(time.Second), 'f', -1, 64))+" s")
	}
	return sign + strings.Join(parts, " ")
}
