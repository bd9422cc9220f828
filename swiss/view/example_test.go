package view_test

import (
	"context"
	"encoding/json"
	"log"
	"os"

	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/view"
)

func Example() {
	ev, err := swiss.New(swiss.Magic(), []swiss.Player{{ID: "1", Name: "Ana"}, {ID: "2", Name: "Bru"}})
	if err != nil {
		log.Fatal(err)
	}
	draft, err := ev.Pair(context.Background(), swiss.Request{})
	if err != nil {
		log.Fatal(err)
	}
	v := view.View{Event: ev, Language: language.Spanish}
	out := json.NewEncoder(os.Stdout)
	_ = out.Encode(v.Faults(ev.Start(draft)))
	_ = out.Encode(v.Faults(ev.Report(1, swiss.Match("1", "2", 2, 1, 0))))
	_ = out.Encode(v.Faults(ev.Undo(1)))

	table, _ := v.Standings()
	_ = out.Encode(table.Rows[0])
	// Output:
	// []
	// []
	// [{"code":"reported","text":"ronda 1: la partida entre Ana y Bru ya tiene resultado","warning":false,"reason":"","players":[{"id":"1","name":"Ana"},{"id":"2","name":"Bru"}],"article":"","round":1,"field":"","line":0,"got":"","want":""}]
	// {"rank":1,"place":1,"player":{"id":"1","name":"Ana"},"rating":0,"status":"in","points":3,"wins":1,"draws":0,"losses":0,"values":[0.33,0.666667,0.333333]}
}
