package core

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestACloneSharesNothing(t *testing.T) {
	type nest struct {
		List       [][]int
		Map        map[string][]int
		Pointer    *[1][]int
		Empty, Nil map[int]int
	}
	fresh := func() nest {
		return nest{List: [][]int{{1}}, Map: map[string][]int{"a": {2}}, Pointer: &[1][]int{{3}}, Empty: map[int]int{}}
	}
	original := fresh()
	clone := Clone(original)
	if diff := cmp.Diff(original, clone); diff != "" {
		t.Fatalf("the clone differs:\n%s", diff)
	}
	compact := fresh()
	compact.Empty = nil
	if diff := cmp.Diff(compact, CloneCompact(original)); diff != "" {
		t.Fatalf("the compact clone differs:\n%s", diff)
	}
	clone.List[0][0], clone.Map["a"][0], clone.Pointer[0][0], clone.Empty[0] = 0, 0, 0, 0
	if diff := cmp.Diff(fresh(), original); diff != "" {
		t.Errorf("editing the clone changed the original:\n%s", diff)
	}
}
