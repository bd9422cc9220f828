package main

import "testing"

func TestCSVAndJSONNameTheirDefaultsAmongTheMessages(t *testing.T) {
	inCases(t)
	write(t, "gap.csv", "turn,player,score 1,master,30 1,anna,20 1,bel,10 2,master,30 2,bel,10")
	const fide, gap = "two.csv: without --rules, the rules are taken to be fide", `"anna" has no row for turn 2`
	expect(t,
		expectation{"a pairing", "pair two.csv --enter carles --enter didac --format json", 0, "carles", fide},
		expectation{"standings", "standings two.csv --format csv", 0, "anna", fide},
		expectation{"a copy that keeps rules", "convert two.csv two.json", 0, "", fide},
		expectation{"one that does not", "convert two.csv two.tsv", 0, "", "two.tsv"},
		expectation{"in Catalan", "standings two.csv --format csv --lang ca", 0, "anna", "sense --rules"},
		expectation{"rules that are given", "standings two.csv --format csv --rules fide", 0, "anna", ""},
		expectation{"a file's own", "standings plain.trf --format csv", 0, "", ""},
		expectation{"text has a heading", "standings two.csv", 0, "Rules: fide", ""},
		expectation{"the kind", "rate two.csv --system rasccat --list four.csv --format csv", 0, "anna", "rated as a campionat"},
		expectation{"a kind that is given", "rate two.csv --system rasccat --list four.csv --kind torneig --format csv", 0, "anna", ""},
		expectation{"the C-value", "rate two.csv --system ude --list four.csv --format json --lang es", 0, "anna", "el valor C es 10"},
		expectation{"a turn without a row", "duplicate standings gap.csv", 0, "Criterion: differential", gap},
		expectation{"the same, rated", "rate gap.csv --system raplicat --list none.csv", 0, "anna", gap},
	)
}

func TestAnEventWithoutTieBreaksGetsNoneThroughATRF(t *testing.T) {
	inCases(t)
	succeed(t, "convert plain.trf bare.json --tiebreaks=")
	for _, line := range []string{"convert bare.json bare.trf", "convert plain.trf bare.trf --tiebreaks="} {
		succeed(t, line)
		equal(t, succeed(t, "standings bare.trf --format csv"), "rank,player,points\n1,1,1\n2,2,0.5\n2,4,0.5\n4,3,0\n")
	}
}
