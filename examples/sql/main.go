// Sql keeps events in SQLite tables, and serves them as JSON to a front end on this
// computer. It is a module of its own, so that the library needs no driver:
//
//	cd examples/sql && go run . -db events.db
//
// The rows are the truth. Each request rebuilds its event from them, and writes back
// those that it changed, in one transaction; nothing is kept in memory, so several
// servers may share a database. store.go has the transaction, rows.go the mapping to
// schema.sql, and api.go the requests. There are no accounts: add your own.
//
//	curl localhost:8080/events -d '{"rules":{"rounds":3},"players":[{"id":"a"},{"id":"b"}]}'
//	curl localhost:8080/events/1/draft
//	curl localhost:8080/events/1/start -d '{"revision":1,"draft":{"round":1,"pairs":[{"first":"a","second":"b"}]}}'
//	curl localhost:8080/events/1/report -d '{"round":1,"result":{"first":"a","second":"b","outcome":"played","winner":"a"}}'
package main

import (
	"flag"
	"log"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// custom holds the platform's own tie-breaks and pairers, which rules may name.
var custom = []swiss.Named{underdog{}}

// underdog is a tie-break that puts the lower-rated player first.
type underdog struct{}

func (underdog) Name() string { return "UNDERDOG" }

func (underdog) Value(s tiebreak.Subject) tiebreak.Value { return tiebreak.Int(-s.Rating()) }

func main() {
	file := flag.String("db", "events.db", "the database, which is made if it is missing")
	port := flag.Int("port", 8080, "the port on 127.0.0.1; 0 takes a free one")
	flag.Parse()
	log.Fatal(serve(*file, *port))
}

func serve(file string, port int) error {
	db, err := open(file)
	if err != nil {
		return err
	}
	defer db.Close()
	listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(port))
	if err != nil {
		return err
	}
	log.Printf("serving %s at http://%s", file, listener.Addr())
	server := http.Server{Handler: routes(db), ReadTimeout: 30 * time.Second}
	return server.Serve(listener)
}
