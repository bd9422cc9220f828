package swiss_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
)

// frozenRest has the fields that cannot stand beside those of v1.json: points
// for a loss rule out Baku, and NoDraws a draw.
func frozenRest(t tb) []byte {
	data, err := os.ReadFile("testdata/v1-rest.json")
	ok(t, err)
	return data
}

// TestTheRestOfVersion1Opens must pass in every release, with its file unchanged.
func TestTheRestOfVersion1Opens(t *testing.T) {
	ev, err := swiss.Load(frozenRest(t))
	ok(t, err)
	equal(t, ranking(t, ev), "B:3 A:1")
	var compact bytes.Buffer
	ok(t, json.Compact(&compact, frozenRest(t)))
	equal(t, save(t, ev), compact.String())
}

// frozenVersion2 has a sample for each group of fields that version 2 adds.
func frozenVersion2(t tb) (samples [][]byte) {
	names, err := filepath.Glob("testdata/v2-*.json")
	ok(t, err)
	for _, name := range names {
		data, err := os.ReadFile(name)
		ok(t, err)
		samples = append(samples, data)
	}
	return samples
}

// TestVersion2OpensWhole must pass in every release, with its files unchanged.
func TestVersion2OpensWhole(t *testing.T) {
	for _, data := range frozenVersion2(t) {
		ev, err := swiss.Load(data)
		ok(t, err)
		var compact bytes.Buffer
		ok(t, json.Compact(&compact, data))
		equal(t, save(t, ev), compact.String())
		equal(t, version(t, ev), 2)
	}
}

func version(t tb, ev *swiss.Event) int {
	var header struct{ Version int }
	ok(t, json.Unmarshal([]byte(save(t, ev)), &header))
	return header.Version
}

func TestEachNewRuleAloneNeedsVersion2(t *testing.T) {
	equal(t, version(t, played(t, swiss.FIDE(), letters(2))), 1)
	for _, rules := range []swiss.Rules{
		{ForfeitIsMeeting: true}, {KOTHCountsPenalty: true}, {Pairer: swiss.Dubov{}},
		{TieBreaks: tieBreaks(t, "OMW-NODL")}, {TieBreaks: tieBreaks(t, "OWL-B2")},
		{Phases: []swiss.Phase{{From: 2, Pairer: swiss.RoundRobin{Double: true, SwapLastTwo: true}}}},
		{Cut: swiss.CutRule{Size: 2, Bracket: bracket.Rules{Elimination: bracket.Double}}},
	} {
		equal(t, version(t, played(t, rules, letters(2))), 2)
	}
}

// ownDubov is a custom pairer that had its name before the built-in did.
type ownDubov struct{ forwarding }

func (ownDubov) Name() string { return "dubov" }

func TestACustomPairerKeepsANameThatABuiltInTookLater(t *testing.T) {
	own := ownDubov{forwarding{swiss.Groups{}}}
	data := []byte(save(t, played(t, swiss.Rules{Pairer: own}, letters(2))))
	ev, err := swiss.Load(data, own)
	ok(t, err)
	equal(t, ev.Rules().Pairer == own, true)
	_, err = swiss.Load(data)
	fails(t, err, swiss.ErrUnknownName)
}

// A new field needs a new version, with a frozen sample and a line in the
// reference: an earlier release would refuse it as unknown.
func TestEveryFieldIsFrozenAndDocumented(t *testing.T) {
	used := map[string]bool{}
	for _, data := range append(frozenVersion2(t), frozen(t), frozenRest(t)) {
		notePaths(used, "", data)
	}
	page, err := os.ReadFile("../docs/formats.md")
	ok(t, err)
	for _, path := range pathsOf("", reflect.TypeFor[swiss.Record]()) {
		if !used[path] {
			t.Errorf("no frozen sample has %s", path)
		}
		if key := path[strings.LastIndexByte(path, '.')+1:]; !bytes.Contains(page, []byte("`"+key+"`")) {
			t.Errorf("docs/formats.md lacks %s", path)
		}
	}
}

// notePaths notes the path of each key in a JSON value, such as ".games.round".
func notePaths(used map[string]bool, path string, data json.RawMessage) {
	used[path] = true
	var object map[string]json.RawMessage
	var list []json.RawMessage
	if json.Unmarshal(data, &object) == nil {
		for key, value := range object {
			notePaths(used, path+"."+key, value)
		}
	} else if json.Unmarshal(data, &list) == nil {
		for _, value := range list {
			notePaths(used, path, value)
		}
	}
}

// pathsOf lists the path of each field under a type. A bracket is a format of
// its own, and a field that has no tag of its own is saved by its name.
func pathsOf(path string, t reflect.Type) (paths []string) {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct || t == reflect.TypeFor[bracket.Bracket]() {
		return nil
	}
	for f := range t.Fields() {
		inner := path
		if !f.Anonymous {
			tag, _, _ := strings.Cut(f.Tag.Get("json"), ",")
			inner += "." + cmp.Or(strings.TrimPrefix(tag, "-"), strings.ToLower(f.Name[:1])+f.Name[1:])
			paths = append(paths, inner)
		}
		paths = append(paths, pathsOf(inner, f.Type)...)
	}
	return paths
}
