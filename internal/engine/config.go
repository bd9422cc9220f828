package engine

import (
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/tiebreak"
)

// The generator's configuration is lines of Key=Value. It has two dialects, which
// share the keys for the field and ForfeitRate, and give rates in different units.

// dialect is the programs that know a key.
type dialect uint8

const (
	both    dialect = iota
	bbp             // and JaVaFo 1.4: a rate N is one in N
	javafo2         // a rate N is N in a thousand
)

// key is a setting of the generator. Its values are in hundredths, as points are.
type key struct {
	dialect     dialect
	least, most int
	whole       bool
}

const (
	maxConfigBytes = 1 << 20
	maxPlayers     = 9999 // what a TRF holds
	maxRating      = 9999
	maxOneIn       = math.MaxInt32 / 100
	hundredths     = 100
)

func keys() map[string]key {
	all := map[string]key{
		"PlayersNumber": {both, 1, maxPlayers, true}, "RoundsNumber": {both, 1, core.MaxRounds, true},
		"HighestRating": {both, 0, maxRating, true}, "LowestRating": {both, 0, maxRating, true},
		"ForfeitRate":    {both, 0, maxOneIn, false},
		"DrawPercentage": {bbp, 0, 100, true},
		"RetiredRate":    {bbp, 2, maxOneIn, false}, "HalfPointByeRate": {bbp, 1, maxOneIn, false},
		"Groups": {javafo2, 0, maxRating, true}, "Separator": {javafo2, 0, maxRating, true},
	}
	for _, result := range strings.Fields("Win Draw Loss ZPB ForfeitLoss PAB") {
		all["PointsFor"+result] = key{bbp, 0, 99, false}
	}
	for _, result := range strings.Fields("WW BW WD BD WL BL ZPB HPB FPB PAB FW FL") {
		all[result+"Points"] = key{javafo2, 0, 99, false}
	}
	for _, event := range strings.Fields("Quickgame ZPB HPB FPB") {
		all[event+"Rate"] = key{javafo2, 0, 1000, false}
	}
	return all
}

// config is the settings that a file gives.
type config struct {
	values   map[string]int // in hundredths
	lines    map[string]int
	dialects [javafo2 + 1]bool // those whose own keys it uses
}

func readConfig(r io.Reader) (config, error) {
	data, err := text.ReadBytes(r, maxConfigBytes)
	if err != nil {
		return config{}, err
	}
	content, err := text.Decode(data)
	if err != nil {
		return config{}, err
	}
	c, known := config{values: map[string]int{}, lines: map[string]int{}}, keys()
	var faults core.Collector
	for number, line := range text.Lines(content) {
		line, _, _ = strings.Cut(line, "#")
		if line = text.Trim(line); line == "" || line[0] == '!' {
			continue
		}
		if f := c.set(known, number, line); f != nil {
			faults.Add(f.At(number, 1))
		}
		if len(faults) > len(known) {
			break // it is a file of another kind
		}
	}
	return c, faults.Err()
}

func (c *config) set(known map[string]key, number int, line string) *core.Fault {
	written, figure, found := strings.Cut(line, "=")
	if !found {
		return core.Faultf(core.ErrSyntax, "a line of the configuration is Key=Value, not %.40q", line)
	}
	// JaVaFo 1.4 has a misspelt key, which files for it keep.
	written = strings.Replace(text.Trim(written), "ByteRate", "ByeRate", 1)
	names := slices.Sorted(maps.Keys(known))
	i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, written) })
	if i < 0 {
		return core.Faultf(core.ErrUnknownName, "%.40q is no key of the generator; those are %s", written, strings.Join(names, ", "))
	}
	name, k := names[i], known[names[i]]
	value, f := k.parse(strings.Trim(text.Trim(figure), `"`))
	if f != nil {
		return f.InField(name)
	}
	if earlier, twice := c.values[name]; twice && earlier != value {
		return core.Faultf(core.ErrAmbiguous, "line %d gives another value", c.lines[name]).InField(name)
	}
	c.values[name], c.lines[name], c.dialects[k.dialect] = value, number, true
	return nil
}

func (k key) parse(figure string) (int, *core.Fault) {
	if n, err := strconv.ParseUint(figure, 10, 64); err == nil && n > uint64(k.most) {
		switch k.most {
		case maxOneIn: // as good as never
			return maxOneIn * hundredths, nil
		case maxPlayers, core.MaxRounds:
			return 0, core.Faultf(core.ErrLimit, "%d is past the limit of %d", n, k.most)
		}
	}
	value, err := tiebreak.ParsePoints(figure)
	inRange := value >= tiebreak.Points(k.least)*hundredths && value <= tiebreak.Points(k.most)*hundredths
	if err != nil || !inRange || k.whole && value%hundredths != 0 {
		return 0, core.Faultf(core.ErrInvalid, "%.40q is no number from %d to %d", figure, k.least, k.most)
	}
	return int(value), nil
}

// whole returns a key's whole number, or usual if it is not given.
func (c *config) whole(name string, usual int) int {
	if value, ok := c.values[name]; ok {
		return value / hundredths
	}
	return usual
}

// points returns the points of the first of some keys that is given, or usual.
func (c *config) points(usual tiebreak.Points, names ...string) tiebreak.Points {
	for _, name := range names {
		if value, ok := c.values[name]; ok {
			return tiebreak.Points(value)
		}
	}
	return usual
}

// oneIn returns the chance of a key whose N means one in N, or usual.
func (c *config) oneIn(name string, usual chance) chance {
	if value, ok := c.values[name]; ok {
		return certain * hundredths / chance(value)
	}
	return usual
}

// perThousand returns the chance of a key whose N means N in a thousand, or usual.
func (c *config) perThousand(name string, usual chance) chance {
	if value, ok := c.values[name]; ok {
		return min(certain, certain/1000*chance(value)/hundredths)
	}
	return usual
}
