package trf_test

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/trf"
)

func TestARoundRobinThatSkipsGamesIsNotWrittenAsBerger(t *testing.T) {
	ev, err := swiss.New(swiss.Rules{Pairer: swiss.RoundRobin{SkipBanned: true}, Rounds: 1}, swiss.Players("1", "2"))
	if err != nil {
		t.Fatal(err)
	}
	var file strings.Builder
	warnings, err := trf.Write(&file, ev)
	if err != nil || !strings.Contains(file.String(), "192 CUSTOM_ROUNDROBIN") || !strings.Contains(warnings.Error(), "ranked and not paired") {
		t.Errorf("got %v and the warnings %v for\n%s", err, warnings, &file)
	}
}
