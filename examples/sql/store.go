package main

import (
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"net/url"
	"reflect"

	_ "modernc.org/sqlite"

	"github.com/arbiter/arbiter/swiss"
)

//go:embed schema.sql
var schema string

// The app's own faults have the library's shape, so a front end reads all alike.
var (
	errNoEvent = &swiss.Fault{Code: "no-event", Message: "there is no such event"}
	errBadRows = &swiss.Fault{Code: "bad-rows", Message: "the event's rows cannot be read"}
)

type store struct{ *sql.DB }

// stored is an event as one transaction saw it.
type stored struct {
	id, revision int64
	event        *swiss.Event
}

func open(file string) (store, error) {
	// With _txlock=immediate a transaction that may write takes the lock as it
	// begins, and so reads what the one before it wrote. In PostgreSQL or MySQL,
	// read the event's row with SELECT ... FOR UPDATE instead.
	const options = "?_txlock=immediate&_pragma=busy_timeout(30000)&_pragma=journal_mode(WAL)&_pragma=foreign_keys(1)"
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(file)+options)
	if err != nil {
		return store{}, err
	}
	if _, err := db.Exec(schema); err != nil {
		return store{}, errors.Join(err, db.Close())
	}
	return store{db}, nil
}

func (s store) create(ctx context.Context, ev *swiss.Event) (stored, error) {
	tx, err := s.BeginTx(ctx, nil)
	if err != nil {
		return stored{}, err
	}
	defer rollBack(tx)
	st := stored{event: ev}
	if err := tx.QueryRowContext(ctx, "INSERT INTO events DEFAULT VALUES RETURNING id").Scan(&st.id); err != nil {
		return stored{}, err
	}
	err = st.commit(ctx, tx, rows{})
	return st, err
}

// get reads all the tables in one transaction, and so never sees half of a change.
func (s store) get(ctx context.Context, id int64) (stored, error) {
	tx, err := s.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return stored{}, err
	}
	defer rollBack(tx)
	st, _, err := load(ctx, tx, id)
	return st, err
}

// update rebuilds an event, changes it and saves it, under the database's lock. If
// the change fails, nothing is written.
func (s store) update(ctx context.Context, id int64, change func(stored) error) (stored, error) {
	tx, err := s.BeginTx(ctx, nil)
	if err != nil {
		return stored{}, err
	}
	defer rollBack(tx)
	st, before, err := load(ctx, tx, id)
	if err != nil {
		return st, err
	}
	facts := st.event.Record()
	if err := change(st); err != nil {
		return st, err
	}
	// A result that is sent twice makes no revision, and so puts no page out of date.
	if !reflect.DeepEqual(facts, st.event.Record()) {
		err = st.commit(ctx, tx, before)
	}
	return st, err
}

// rollBack does nothing after a commit.
func rollBack(tx *sql.Tx) { _ = tx.Rollback() }

func load(ctx context.Context, tx *sql.Tx, id int64) (stored, rows, error) {
	st, r := stored{id: id}, rows{}
	err := tx.QueryRowContext(ctx, "SELECT revision, round, rules, cut_rules FROM events WHERE id = ?", id).
		Scan(&st.revision, &r.round, &r.rules, asJSON{&r.cutRules})
	if errors.Is(err, sql.ErrNoRows) {
		return st, r, errNoEvent
	}
	if err == nil {
		err = r.read(ctx, tx, id)
	}
	if err == nil {
		st.event, err = r.event()
	}
	if err != nil {
		return st, r, errors.Join(errBadRows, err)
	}
	return st, r, nil
}

// commit writes the rows that differ from those before, as a new revision.
func (st *stored) commit(ctx context.Context, tx *sql.Tx, before rows) error {
	after, err := rowsOf(st.event)
	if err != nil {
		return err
	}
	st.revision++
	_, err = tx.ExecContext(ctx, "UPDATE events SET revision = ?, round = ?, rules = ?, cut_rules = ? WHERE id = ?",
		st.revision, after.round, after.rules, asJSON{after.cutRules}, st.id)
	if err == nil {
		err = after.write(ctx, tx, st.id, before)
	}
	if err != nil {
		return err
	}
	return tx.Commit()
}
