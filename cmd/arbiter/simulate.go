package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/arbiter/arbiter/internal/safefile"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sim"
	"github.com/arbiter/arbiter/udepolicy"
)

type simulateCommand struct {
	Files   []string `arg:"" name:"study" help:"The study, a JSON file; with --merge, saved results."`
	Events  *int     `placeholder:"N" help:"The number of events, in place of the study's."`
	Seed    *uint64  `placeholder:"N" help:"The seed, in place of the study's."`
	Part    string   `placeholder:"K/N" xor:"which" help:"Play only the K-th of N parts, as one job of an array."`
	Range   string   `placeholder:"FROM-TO" xor:"which" help:"Play only these events, which count from 1."`
	Replay  *int     `placeholder:"EVENT" xor:"which" help:"Play one event again, in the format that --of names, and print its places."`
	Merge   bool     `xor:"which" help:"Join saved results, and play nothing."`
	Of      string   `placeholder:"NAME" help:"The format for --replay. By default the first."`
	Each    bool     `help:"Print a row for each event and format, in place of the summary."`
	Rows    string   `placeholder:"players|games" help:"Print a row for each player, or each game, of each event and format."`
	Chart   string   `placeholder:"FILE" help:"Also plot the means, as .svg or .png."`
	Versus  string   `placeholder:"NAME" help:"Make --chart plot the differences from this format."`
	Save    string   `placeholder:"FILE" help:"Write the exact sums for --merge, also when interrupted; with --replay, the event."`
	Workers int      `placeholder:"N" help:"The events played at once. By default one for each core."`

	title string // of the chart: the study's name, which saved results do not give
}

func (c *simulateCommand) Run(s *session) error {
	if err := c.checkUsage(); err != nil {
		return err
	}
	if c.Merge {
		return c.merge(s)
	}
	study, err := readInput(s, c.Files[0], func(r io.Reader) (sim.Study, error) {
		data, err := readJSONText(r)
		if err != nil {
			return sim.Study{}, err
		}
		s.warn(c.Files[0], sim.Warnings(data))
		return readStudy(bytes.NewReader(data))
	})
	if err != nil {
		return err
	}
	if c.Events != nil {
		study.Events = *c.Events
	}
	if c.Seed != nil {
		study.Seed = *c.Seed
	}
	if c.Replay != nil {
		return c.replay(s, study)
	}
	c.title = study.Name
	if err := c.checkChartOf(study); err != nil {
		return inFile(c.Files[0], err)
	}
	return c.play(s, study)
}

func (c *simulateCommand) checkUsage() error {
	if err := c.checkChart(); err != nil {
		return err
	}
	switch {
	case c.Rows != "" && c.Rows != playerRows && c.Rows != gameRows:
		return fmt.Errorf("--rows takes %s or %s, not %q; for events, use --each", playerRows, gameRows, c.Rows)
	case c.Rows != "" && c.Each:
		return errors.New("give --each or --rows, not both")
	case c.Merge && (c.printsRows() || c.Events != nil || c.Seed != nil):
		return errors.New("--merge plays nothing, so takes no --each, --rows, --events or --seed")
	case !c.Merge && len(c.Files) > 1:
		return errors.New("give one study, or --merge to join saved results")
	case c.Replay == nil && c.Of != "":
		return errors.New("--of needs --replay")
	case c.Replay != nil && (c.printsRows() || c.Chart != ""):
		return errors.New("--replay takes no --each, --rows or --chart; for one event, use --range")
	case c.Save == "":
		return nil
	}
	if c.Replay == nil {
		if err := checkExtension("--save", c.Save, ".json"); err != nil {
			return err
		}
	}
	if !c.Merge && safefile.Same(c.Save, c.Files[0]) {
		return errors.New("--save would overwrite the study")
	}
	return safefile.Check(c.Save) // a long run should not end in finding that it has nowhere to go
}

func (c *simulateCommand) printsRows() bool { return c.Each || c.Rows != "" }

func readJSONText(r io.Reader) ([]byte, error) {
	data, err := text.ReadBytes(r, sim.MaxFileBytes)
	if err != nil {
		return nil, err
	}
	decoded, err := text.Decode(data)
	return []byte(decoded), err
}

func readStudy(r io.Reader) (sim.Study, error) {
	data, err := readJSONText(r)
	if err != nil {
		return sim.Study{}, err
	}
	fisc := func(_, rounds int) (swiss.Rules, error) { return presetFISC.rules(rounds) }
	ude := func(players, _ int) (swiss.Rules, error) {
		plan, err := udepolicy.Structure(players, udepolicy.BestOfThree)
		return plan.Rules(0), err
	}
	return sim.Load(data, sim.Preset{Key: string(presetFISC), Rules: fisc}, sim.Preset{Key: string(presetUDE), Rules: ude})
}

// events returns the range that the flags ask for.
func (c *simulateCommand) events(study sim.Study) (sim.Range, error) {
	two := func(flag, separator string) (int, int, bool) {
		left, right, _ := strings.Cut(flag, separator)
		a, errA := strconv.Atoi(left)
		b, errB := strconv.Atoi(right)
		return a, b, errA == nil && errB == nil && a > 0
	}
	if k, parts, ok := two(c.Part, "/"); ok {
		return study.Part(k, parts)
	}
	if from, to, ok := two(c.Range, "-"); ok || c.Part+c.Range == "" {
		return sim.Range{From: from, To: to}, nil
	}
	return sim.Range{}, errors.New("--part is written as 3/10 and --range as 1-500, both counting from 1")
}

func (c *simulateCommand) play(s *session, study sim.Study) error {
	events, err := c.events(study)
	if err != nil {
		return err
	}
	opts := sim.Options{Range: events, Workers: c.Workers}
	rows, bar := newRowPrinter(s, study), &progressBar{w: s.messages, lang: s.lang, shown: -1}
	switch {
	case c.Each:
		opts.Each = rows.readings
	case c.Rows == playerRows:
		opts.EachTrial = rows.players
	case c.Rows == gameRows:
		opts.EachTrial = rows.games
	}
	if isTerminal(s.messages) && (!c.printsRows() || !isTerminal(s.out)) {
		opts.Progress = bar.show
	}
	// On Ctrl-C there is something to save and to print, unless the output is blocked.
	release := safefile.Hold(s.ctx)
	defer context.AfterFunc(s.ctx, func() { time.AfterFunc(2*time.Second, release) })()
	result, stopped := study.Run(s.ctx, opts)
	bar.clear()
	if result == nil {
		return stopped
	}
	if stopped != nil {
		s.say(s.phrase("stopped after %d events", result.Events()))
		c.Save, c.Chart = spareOld(s, c.Save), spareOld(s, c.Chart)
	}
	if len(study.Measures) > 0 && result.Events() > 0 { // the default ones need not all apply
		warnOfEmptyMeasures(s, result.Summary())
	}
	if err = c.finish(s, result); c.printsRows() {
		err = errors.Join(err, rows.close())
	}
	if errors.Is(stopped, context.Canceled) && err == nil {
		return reported(exitStopped)
	}
	return errors.Join(inFile(c.Files[0], stopped), err)
}

// warnOfEmptyMeasures names each that no format has a value of, such as top/cut
// without a cut. The text output has no row for it.
func warnOfEmptyMeasures(s *session, summary sim.Summary) {
	hasValue := map[string]bool{}
	for _, m := range summary.Means {
		hasValue[m.Measure] = hasValue[m.Measure] || m.Events > 0
	}
	for _, measure := range summary.Measures {
		if !hasValue[measure] {
			s.say(s.phrase("warning: the measure %q applies to none of the events", measure))
		}
	}
}

// spareOld returns where the output of a run that stopped early goes: to a new file,
// if an old one is in its place.
func spareOld(s *session, old string) string {
	path := old
	for n := 1; isRegular(path); n++ {
		path = fmt.Sprintf("%s.partial%d%s", stemOf(old), n, filepath.Ext(old))
	}
	if path != old {
		s.say(s.phrase("%s is left as it was, and these events go to %s", old, path))
	}
	return path
}

// finish saves a result, and prints it even if that fails.
func (c *simulateCommand) finish(s *session, result *sim.Result) (err error) {
	if c.Save != "" {
		var data []byte
		if data, err = json.Marshal(result); err == nil {
			err = safefile.Write(context.WithoutCancel(s.ctx), safefile.File{Path: c.Save, Data: append(data, '\n')})
		}
	}
	summary := result.Summary()
	if c.Chart != "" && result.Events() > 0 {
		err = errors.Join(err, c.writeChart(s, summary))
	}
	if c.printsRows() {
		return err
	}
	return errors.Join(err, answer(s, summaryGrid(s.format, summary), summary))
}

func (c *simulateCommand) merge(s *session) error {
	merged := new(sim.Result)
	for _, path := range c.Files {
		part, err := readFile(path, func(r io.Reader) (*sim.Result, error) {
			data, err := readJSONText(r)
			if err != nil {
				return nil, err
			}
			part := new(sim.Result)
			return part, part.UnmarshalJSON(data)
		})
		if err != nil {
			return err
		}
		if merged, err = sim.Merge(merged, part); err != nil {
			faults := placed(path, err)
			for _, f := range faults {
				f.Field = "" // the file names the part
			}
			return faults
		}
	}
	for _, gap := range merged.Missing() {
		s.say(s.phrase("warning: events %d-%d are in none of the results", gap.From, gap.To))
	}
	return c.finish(s, merged)
}

func (c *simulateCommand) saveTrial(s *session, trial *sim.Trial) error {
	if stages := trial.Competition(); stages != nil {
		if extension(c.Save) != ".json" {
			return fmt.Errorf("--save writes stages as .json, so cannot write %s", c.Save)
		}
		data, err := json.Marshal(stages)
		if err != nil {
			return inFile(c.Save, err)
		}
		return s.write(safefile.File{Path: c.Save, Data: append(data, '\n')})
	}
	files, warnings, err := s.encode(c.Save, trial.Event())
	if err != nil {
		return inFile(c.Save, err)
	}
	s.warn(c.Save, warnings)
	return s.write(files...)
}

func (c *simulateCommand) replay(s *session, study sim.Study) error {
	if c.Of == "" {
		c.Of = study.Formats[0].Name
	}
	trial, err := study.Replay(s.ctx, *c.Replay, c.Of)
	if err != nil {
		return err
	}
	if c.Save != "" {
		if err := c.saveTrial(s, trial); err != nil {
			return err
		}
	}
	type place struct {
		swiss.Place
		Rating   int     `json:"rating"`
		Strength float64 `json:"strength"`
		TrueRank int     `json:"trueRank"`
	}
	entrants := entrantsByID(trial)
	var places []place
	g := newGrid("rank", "player", "rating", "strength", "true_rank")
	for _, p := range trial.Places() {
		e := entrants[p.Player]
		places = append(places, place{p, e.Rating, e.Strength, e.TrueRank})
		g.add(table.Int(p.Rank), idCell(p.Player), table.Int(e.Rating), figure(s.format, e.Strength), table.Int(e.TrueRank))
	}
	return answer(s, g, places)
}
