package main

// This file knows nothing of tournaments. An app with an ORM has its like already.

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
)

// table maps a list to the rows that one event has in a table.
type table[Row any] struct {
	name      string
	key, rest string // the columns after "event"
	order     string // if it is not the key
	// fields points to the value of each column, those of the key first.
	fields func(*Row) []any
}

func (t table[Row]) read(ctx context.Context, tx *sql.Tx, event int64, list *[]Row) error {
	query := fmt.Sprintf("SELECT %s, %s FROM %s WHERE event = ? ORDER BY %s", t.key, t.rest, t.name, cmp.Or(t.order, t.key))
	found, err := tx.QueryContext(ctx, query, event)
	if err != nil {
		return err
	}
	defer found.Close()
	for found.Next() {
		var row Row
		if err := found.Scan(t.fields(&row)...); err != nil {
			return fmt.Errorf("%s: %w", t.name, err)
		}
		*list = append(*list, row)
	}
	return found.Err()
}

// write touches only the rows that differ. A row that keeps its key is updated in
// place, and so keeps any columns of the app's own.
func (t table[Row]) write(ctx context.Context, tx *sql.Tx, event int64, before, after []Row) error {
	marks := func(columns string) string { return "?" + strings.Repeat(", ?", strings.Count(columns, ",")) }
	keyOf := func(row *Row) []any { return t.fields(row)[:strings.Count(t.key, ",")+1] }
	name := func(row *Row) string {
		text, _ := json.Marshal(keyOf(row)) // a key has only numbers, flags and names
		return string(text)
	}
	old := make(map[string]*Row, len(before))
	for i := range before {
		old[name(&before[i])] = &before[i]
	}
	upsert := fmt.Sprintf("INSERT INTO %s (event, %s, %s) VALUES (?, %s, %s) ON CONFLICT DO UPDATE SET (%[3]s) = (excluded.%[6]s)",
		t.name, t.key, t.rest, marks(t.key), marks(t.rest), strings.ReplaceAll(t.rest, ", ", ", excluded."))
	for i := range after {
		row := &after[i]
		key := name(row)
		unchanged := reflect.DeepEqual(old[key], row)
		delete(old, key)
		if unchanged {
			continue
		}
		if _, err := tx.ExecContext(ctx, upsert, append([]any{event}, t.fields(row)...)...); err != nil {
			return err
		}
	}
	remove := fmt.Sprintf("DELETE FROM %s WHERE (event, %s) = (?, %s)", t.name, t.key, marks(t.key))
	for _, gone := range old {
		if _, err := tx.ExecContext(ctx, remove, append([]any{event}, keyOf(gone)...)...); err != nil {
			return err
		}
	}
	return nil
}

// numbered is an item of a list whose order must be kept.
type numbered[T any] struct {
	Position int
	Value    T
}

func number[T any](list []T) (rows []numbered[T]) {
	for i, value := range list {
		rows = append(rows, numbered[T]{i + 1, value})
	}
	return rows
}

func values[T any](rows []numbered[T]) (list []T) {
	for _, row := range rows {
		list = append(list, row.Value)
	}
	return list
}

// flagged is an item of one of two lists that share a table.
type flagged[T any] struct {
	Flag  bool
	Value T
}

func merge[T any](without, with []T) (rows []flagged[T]) {
	for _, value := range without {
		rows = append(rows, flagged[T]{false, value})
	}
	for _, value := range with {
		rows = append(rows, flagged[T]{true, value})
	}
	return rows
}

func split[T any](rows []flagged[T]) (without, with []T) {
	for _, row := range rows {
		if row.Flag {
			with = append(with, row.Value)
		} else {
			without = append(without, row.Value)
		}
	}
	return without, with
}

// asText stores a constant by its name, such as "forfeit".
type asText struct {
	Of interface {
		encoding.TextMarshaler
		encoding.TextUnmarshaler
	}
}

func (t asText) Scan(column any) error { return t.Of.UnmarshalText(fmt.Appendf(nil, "%s", column)) }

func (t asText) Value() (driver.Value, error) {
	text, err := t.Of.MarshalText()
	return string(text), err
}

// asJSON stores a small list, map or struct in one column.
type asJSON struct{ of any }

func (j asJSON) Scan(column any) error { return json.Unmarshal(fmt.Appendf(nil, "%s", column), j.of) }

func (j asJSON) Value() (driver.Value, error) {
	text, err := json.Marshal(j.of)
	return string(text), err
}
