package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/arbiter/arbiter/internal/safefile"
	"github.com/arbiter/arbiter/swiss/sim"
	"github.com/arbiter/arbiter/swiss/sim/chart"
)

// checkChart judges --chart before anything is played.
func (c *simulateCommand) checkChart() error {
	switch ext := extension(c.Chart); {
	case c.Chart == "" && c.Versus != "":
		return errors.New("--versus needs --chart")
	case c.Chart == "":
		return nil
	case ext != ".svg" && ext != ".png":
		return fmt.Errorf("--chart writes .svg, .png, so cannot write %s", c.Chart)
	case c.Save != "" && safefile.Same(c.Chart, c.Save):
		return fmt.Errorf("%s is named for two outputs", c.Chart)
	}
	if err := safefile.Spare(c.Chart, c.Files...); err != nil {
		return err
	}
	return safefile.Check(c.Chart)
}

// checkChartOf tries the chart without figures, so that a long run does not end in
// finding that it cannot be drawn.
func (c *simulateCommand) checkChartOf(study sim.Study) error {
	if c.Chart == "" {
		return nil
	}
	frame := sim.Summary{Measures: make([]string, max(1, len(study.Measures)))}
	for _, f := range study.Formats {
		frame.Formats = append(frame.Formats, f.Name)
	}
	_, err := c.plot(frame)
	return err
}

func (c *simulateCommand) plot(summary sim.Summary) (chart.Chart, error) {
	if c.Versus == "" {
		return chart.Means(summary)
	}
	return chart.Differences(summary, c.Versus)
}

func (c *simulateCommand) writeChart(s *session, summary sim.Summary) error {
	plot, err := c.plot(summary)
	if err != nil {
		return inFile(c.Chart, err)
	}
	plot.Title = c.title
	write := plot.WriteSVG
	if extension(c.Chart) == ".png" {
		write = plot.WritePNG
	}
	var buf bytes.Buffer
	if err := write(&buf); err != nil {
		return inFile(c.Chart, err)
	}
	return safefile.Write(context.WithoutCancel(s.ctx), safefile.File{Path: c.Chart, Data: buf.Bytes()})
}
