package main

import (
	"context"

	"github.com/arbiter/arbiter/internal/safefile"
	"github.com/arbiter/arbiter/swiss"
)

// What engine.go still calls.

type file struct {
	path string
	data []byte
}

func writeFiles(f file) error {
	return safefile.Write(context.Background(), safefile.File{Path: f.path, Data: f.data})
}

func (setupFlags) announced(rec *swiss.Record, _ purpose) int { return lastRoundNamed(rec) }

func (s *session) readTRF(path string, roundsSettled bool) (*swiss.Event, error) {
	data, err := readFile(path, readAll)
	if err != nil {
		return nil, err
	}
	u := setup{why: toContinue}
	if roundsSettled {
		u.why = asPlayed
	}
	return s.read(source{path, data, trfFile}, u)
}
