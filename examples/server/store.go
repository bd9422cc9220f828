package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/arbiter/arbiter/swiss"
)

// event adds to a [swiss.Event] the notes of its drafts, which it does not keep.
// Pairing again would not bring them back once a result has been corrected.
type event struct {
	*swiss.Event
	Notes map[int][]swiss.Note // by round
}

// store keeps an event in a file. With a database, update is a transaction.
type store struct {
	mu   sync.RWMutex
	path string
	last string // the request that made the last change
}

// openStore checks the saved event, or saves a new one if there is no file.
func openStore(path string, rules swiss.Rules) (*store, error) {
	s := &store{path: path}
	if _, err := s.view(); !errors.Is(err, fs.ErrNotExist) {
		return s, err
	}
	ev, err := swiss.New(rules, nil)
	if err != nil {
		return nil, err
	}
	return s, save(path, ev)
}

// view returns the event as it was last saved.
func (s *store) view() (event, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.load()
}

// update holds the lock from load to save. Otherwise two requests would load
// the same event, and the second to save would wipe out the first one's result.
// A request that repeats the last one succeeds and does nothing: that is a
// double click whose second half came before the answer.
func (s *store) update(request string, change func(event) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if request == s.last {
		return nil
	}
	ev, err := s.load()
	if err != nil {
		return err
	}
	round := ev.Round()
	if err := change(ev); err != nil {
		return err
	}
	// The notes go first: those of a round that never started are never shown.
	if ev.Round() > round {
		if err := save(s.path+".notes", ev.Notes); err != nil {
			return err
		}
	}
	if err := save(s.path, ev.Event); err != nil {
		return err
	}
	s.last = request
	return nil
}

func (s *store) load() (event, error) {
	data, err := os.ReadFile(s.path)
	if err != nil {
		return event{}, err
	}
	var ev event
	if ev.Event, err = swiss.Load(data); err != nil {
		return event{}, fmt.Errorf("%s: %w", s.path, err)
	}
	if data, err = os.ReadFile(s.path + ".notes"); err == nil {
		err = json.Unmarshal(data, &ev.Notes)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return event{}, fmt.Errorf("%s.notes: %w", s.path, err)
	}
	if ev.Notes == nil {
		ev.Notes = map[int][]swiss.Note{}
	}
	return ev, nil
}

func save(path string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return replaceFile(path, bytes.NewReader(data))
}

// replaceFile writes a whole new file and renames it over the old one, so that
// a kill at any moment leaves one or the other. It may also leave a .tmp file,
// which is never read.
func replaceFile(path string, content io.Reader) error {
	dir := filepath.Dir(path)
	tmp, err := os.CreateTemp(dir, filepath.Base(path)+".*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(tmp.Name())
	_, err = io.Copy(tmp, content)
	if err := errors.Join(err, tmp.Sync(), tmp.Close()); err != nil {
		return err
	}
	if err := os.Rename(tmp.Name(), path); err != nil {
		return err
	}
	return syncDir(dir)
}

// syncDir makes a rename outlast a power cut. Windows cannot sync a folder.
func syncDir(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}
