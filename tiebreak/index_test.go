package tiebreak

import "testing"

func TestIDsWithOneHashKeepTheirRows(t *testing.T) {
	x := newIndex([]ID{"a", "b", "b"})
	x.add(0)
	x.byHash[x.hash("b")], x.byHash[x.hash("unknown")] = 0, 0 // as if they hashed as "a" does
	if !x.add(1) || x.add(2) {
		t.Error("the first b is new, and the second is not")
	}
	for id, want := range map[ID]int32{"a": 0, "b": 1, "unknown": nobody} {
		var c cell
		l := lookups{index: &x}
		l.add(id, &c)
		l.flush()
		if x.find(id) != want || c.opponent != want {
			t.Errorf("%s is found in row %d, and in a batch in %d; want %d", id, x.find(id), c.opponent, want)
		}
	}
}
