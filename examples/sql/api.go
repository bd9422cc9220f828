package main

import (
	"encoding/json"
	"errors"
	"io"
	"log"
	"net/http"
	"strconv"

	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/view"
)

var (
	errTooLarge    = &swiss.Fault{Code: "too-large", Message: "the request is over 1 MiB"}
	errNotOneValue = &swiss.Fault{Code: swiss.ErrSyntax, Message: "the request must hold exactly one JSON value"}
)

// answer is the body of every reply. After a refusal it has the faults, and the event
// as it is now, for the page to show.
type answer struct {
	Faults    []view.Message `json:"faults"`
	ID        int64          `json:"id"`
	Revision  int64          `json:"revision"`
	Standings view.Standings `json:"standings"`
	Rounds    []view.Round   `json:"rounds"`
	Cut       []view.Match   `json:"cut"`
	// Only GET /events/{id}/draft has these: one to show, and one to send to "start".
	Next  *view.Round  `json:"next,omitempty"`
	Draft *swiss.Draft `json:"draft,omitempty"`
}

func routes(db store) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("POST /events", func(w http.ResponseWriter, r *http.Request) {
		st, err := create(db, r)
		reply(w, r, st, nil, err)
	})
	mux.HandleFunc("GET /events/{id}", func(w http.ResponseWriter, r *http.Request) {
		st, err := db.get(r.Context(), eventID(r))
		reply(w, r, st, nil, err)
	})
	// Pairing changes nothing, so it holds no lock however long it takes.
	mux.HandleFunc("GET /events/{id}/draft", func(w http.ResponseWriter, r *http.Request) {
		st, err := db.get(r.Context(), eventID(r))
		var draft swiss.Draft
		if err == nil {
			draft, err = st.event.Pair(r.Context(), swiss.Request{})
		}
		reply(w, r, st, &draft, err)
	})
	mux.HandleFunc("POST /events/{id}/{action}", func(w http.ResponseWriter, r *http.Request) {
		var body request
		var st stored
		err := decode(r, &body)
		if err == nil {
			st, err = db.update(r.Context(), eventID(r), func(st stored) error { return apply(st, r.PathValue("action"), body) })
		}
		if err != nil {
			st, _ = db.get(r.Context(), eventID(r)) // the rows, and not what the change made of the event
		}
		reply(w, r, st, nil, err)
	})
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { reply(w, r, stored{}, nil, errNoAction) })
	return http.NewCrossOriginProtection().Handler(http.MaxBytesHandler(mux, 1<<20))
}

// eventID returns 0, which no event has, for what is no number.
func eventID(r *http.Request) int64 {
	id, _ := strconv.ParseInt(r.PathValue("id"), 10, 64)
	return id
}

func decode(r *http.Request, body any) error {
	dec := json.NewDecoder(r.Body)
	dec.DisallowUnknownFields()
	err := dec.Decode(body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return errTooLarge
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return &swiss.Fault{Code: swiss.ErrSyntax, Message: err.Error()}
	}
	// A second value would be dropped, and its sender told that all went well.
	if _, rest := dec.Token(); err != nil || !errors.Is(rest, io.EOF) {
		return errNotOneValue
	}
	return nil
}

func create(db store, r *http.Request) (stored, error) {
	body := struct {
		Rules   json.RawMessage `json:"rules"`
		Players []swiss.Player  `json:"players"`
	}{Rules: json.RawMessage("{}")}
	if err := decode(r, &body); err != nil {
		return stored{}, err
	}
	rules, err := swiss.LoadRules(body.Rules, custom...)
	if err != nil {
		return stored{}, err
	}
	ev, err := swiss.New(rules, body.Players)
	if err != nil {
		return stored{}, err
	}
	return db.create(r.Context(), ev)
}

func reply(w http.ResponseWriter, r *http.Request, st stored, draft *swiss.Draft, err error) {
	v := view.View{Event: st.event}
	if tags, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")); len(tags) > 0 {
		v.Language = tags[0]
	}
	a := answer{ID: st.id, Revision: st.revision, Rounds: []view.Round{}, Cut: v.Cut()}
	if draft != nil && err == nil {
		a.Next, a.Draft = new(v.Draft(*draft)), draft
	}
	table, unranked := v.Standings()
	for round := 1; round <= table.Round; round++ {
		a.Rounds = append(a.Rounds, v.Round(round))
	}
	err = errors.Join(err, unranked)
	a.Standings, a.Faults = table, v.Faults(err)

	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status(err))
	if err := json.NewEncoder(w).Encode(a); err != nil {
		log.Print(err)
	}
}

func status(err error) int {
	_, isFault := errors.AsType[*swiss.Fault](err)
	switch {
	case err == nil:
		return http.StatusOK
	case !isFault || errors.Is(err, errBadRows):
		return http.StatusInternalServerError
	case errors.Is(err, errNoEvent) || errors.Is(err, errNoAction):
		return http.StatusNotFound
	case errors.Is(err, errStale) || errors.Is(err, swiss.ErrReported) || errors.Is(err, swiss.ErrStaleDraft):
		return http.StatusConflict
	}
	return http.StatusUnprocessableEntity
}
