package main

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
)

func routes(s *store) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { show(w, r, s, nil) })
	mux.Handle("POST /enter", change(s, enter))
	mux.Handle("POST /remove", change(s, remove))
	mux.Handle("POST /withdraw", change(s, withdraw))
	mux.Handle("POST /reenter", change(s, reenter))
	mux.Handle("POST /start", change(s, start))
	mux.Handle("POST /report", change(s, report))
	mux.Handle("POST /take-back", change(s, takeBack))
	mux.Handle("POST /end", change(s, end))
	mux.Handle("POST /add-round", change(s, addRound))
	return localOnly(http.MaxBytesHandler(mux, 1<<20))
}

// localOnly keeps out other sites that are open in the director's browser: they
// can neither post a form here nor read the page under a name of their own.
func localOnly(next http.Handler) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if host, _, _ := strings.Cut(r.Host, ":"); host != "127.0.0.1" && host != "localhost" {
			http.Error(w, "open this page at 127.0.0.1 or localhost", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'")
		next.ServeHTTP(w, r)
	})
}

// refusal is an error of the request, and not of the server or its file.
type refusal struct{ error }

func (r refusal) Unwrap() error { return r.error }

var errStale = errors.New("the event has changed since that page was shown; this is how it stands now")

// change returns a handler that loads the event, applies a form and saves.
func change(s *store, apply func(event, url.Values) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		// The form is read first, so that a slow sender holds no lock.
		if err := r.ParseForm(); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		err := s.update(r.URL.Path+"?"+r.Form.Encode(), func(ev event) error {
			if r.Form.Get("state") != state(ev, number(r.Form, "round"), player(r.Form)) {
				return refusal{errStale}
			}
			if err := apply(ev, r.Form); err != nil {
				return refusal{err}
			}
			return nil
		})
		if err != nil {
			show(w, r, s, err)
			return
		}
		http.Redirect(w, r, fmt.Sprintf("/?round=%d", number(r.Form, "round")), http.StatusSeeOther)
	}
}

// number returns a field of a form, or 0, which is no round.
func number(form url.Values, field string) int {
	n, _ := strconv.Atoi(form.Get(field))
	return n
}
