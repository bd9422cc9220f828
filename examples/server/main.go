// Server runs one FIDE Dutch event from a browser on this computer:
//
//	go run ./examples/server -file club.json -name "Club night" -rounds 5
//
// Each request loads the event from its file, and one that changes it has saved
// it before it answers. The pairings' notes go in a second file, club.json.notes.
// Run one server a file.
//
// Three guards keep a click from changing what the director did not mean, and
// an app that starts from this one needs them all:
//
//   - A form says which state it was made for, and is refused in any other
//     (state, in forms.go).
//   - A form that arrives twice is applied once (update, in store.go).
//   - A new page ignores the pointer for half a second, since the second half of
//     a double click would land on whatever now lies under it (page.html).
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/arbiter/arbiter/swiss"
)

func main() {
	rules := swiss.FIDE()
	flag.StringVar(&rules.Name, "name", "Club night", "the name of a new event")
	flag.IntVar(&rules.Rounds, "rounds", 5, "the rounds of a new event")
	file := flag.String("file", "event.json", "the saved event, which is made if it is missing")
	port := flag.Int("port", 8080, "the port on 127.0.0.1; 0 takes a free one")
	flag.Parse()
	log.Fatal(serve(*file, *port, rules))
}

func serve(file string, port int, rules swiss.Rules) error {
	// There are no accounts, so no other computer may connect.
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return err
	}
	defer listener.Close()
	s, err := openStore(file, rules)
	if err != nil {
		return err
	}
	fmt.Printf("http://%s\n", listener.Addr())
	server := http.Server{Handler: routes(s), ReadTimeout: 10 * time.Second}
	return server.Serve(listener)
}
