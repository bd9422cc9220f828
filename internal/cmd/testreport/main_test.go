package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestReport(t *testing.T) {
	const events = `{"Action":"build-output","Output":"c.go:1: undefined: x\n"}
not JSON
{"Action":"output","Package":"a","Test":"TestQuiet","Output":"    a_test.go:1: chatter\n"}
{"Action":"pass","Package":"a","Test":"TestQuiet"}
{"Action":"output","Package":"a","Test":"TestData","Output":"    a_test.go:2: chatter\n"}
{"Action":"output","Package":"a","Test":"TestData","Output":"    a_test.go:3: needs data\n"}
{"Action":"output","Package":"a","Test":"TestData","Output":"--- SKIP: TestData\n"}
{"Action":"skip","Package":"a","Test":"TestData"}
{"Action":"output","Package":"a","Output":"PASS\n"}
{"Action":"output","Package":"a","Output":"ok a\n"}
{"Action":"pass","Package":"a"}
{"Action":"output","Package":"b","Test":"TestHangs","Output":"panic: test timed out\n"}
{"Action":"output","Package":"b","Test":"TestWrong","Output":"    b_test.go:1: got 2\n"}
{"Action":"fail","Package":"b","Test":"TestWrong"}
{"Action":"output","Package":"b","Output":"FAIL b\n"}
{"Action":"fail","Package":"b"}
`
	const want = `c.go:1: undefined: x
not JSON
ok a
    b_test.go:1: got 2
panic: test timed out
FAIL b

Skipped 1: needs data
  a TestData
`
	var got strings.Builder
	err := report(&got, strings.NewReader(events))
	if diff := cmp.Diff(want, got.String()); diff != "" || err != nil {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}
