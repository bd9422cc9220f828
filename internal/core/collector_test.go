package core

import (
	"errors"
	"math"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestCollector(t *testing.T) {
	var c Collector
	c.Add(nil)
	c.Nest("x", nil)
	c.ID("x", "ann")
	if !c.Count("x", "things", 2, 2, 2) || !Within(&c, "x", 1.0, 1, 1) || c.Err() != nil {
		t.Fatalf("sound values gave %v", c.Err())
	}
	inner := Faultf(ErrSyntax, "bad").InField("inner")
	c.Nest("outer", inner)
	c.Nest("outer", errors.New("foreign"))
	c.ID("id", "")
	passed := []bool{
		c.Count("few", "things", 1, 2, 3),
		c.Count("many", "things", 4, 2, 3),
		Within(&c, "nan", math.NaN(), 1e-6, 1e6),
		Within(&c, "close", 1.0000000000001, 0, 1),
		Within(&c, "time", -time.Second, 0, time.Minute),
		Enum[uint8]{What: "side", Names: []string{"a"}}.Check(&c, "enum", 1),
	}
	var got []string
	for _, f := range c {
		got = append(got, string(f.Code)+" "+f.Error())
	}
	want := []string{
		"syntax outer.inner: bad",
		"invalid outer: foreign",
		"invalid id: a player has no ID",
		"invalid few: the number of things is 1, and must be at least 2",
		"limit many: 4 things are past the limit of 3",
		"invalid nan: NaN is outside 1e-06 to 1000000",
		"invalid close: 1.0000000000001 is outside 0 to 1",
		"invalid time: -1s is outside 0s to 1m0s",
		"invalid enum: 1 is no side",
	}
	if diff := cmp.Diff(want, got) + cmp.Diff(make([]bool, len(passed)), passed) + cmp.Diff("inner", inner.Field); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
