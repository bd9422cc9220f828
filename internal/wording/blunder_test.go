package wording_test

import (
	"context"
	"encoding"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/arbiter/arbiter/duplicate/board"
	"github.com/arbiter/arbiter/internal/core"
)

// blunderer is a director who calls any method with any value that could be typed
// into a form: wrong players, rounds, scores, times and tiles.
type blunderer struct {
	*rand.Rand
	// given holds the values of the types that cannot be made up.
	given []any
	found func(*core.Fault)
}

var (
	field = []core.ID{"id1", "id2", "id3", "id4", "id5"}
	noon  = time.Date(2027, 4, 17, 12, 0, 0, 0, time.UTC)
)

func pick[T any](b blunderer, from ...T) T { return from[b.IntN(len(from))] }

// typed returns a value of one of the types that need their own choices, or nil.
func (b blunderer) typed(t reflect.Type) any {
	choices := append([]any{
		pick(b, append(field, "id1", "id2", "id9", "")...),
		pick(b, 0, -time.Second, 1500*time.Millisecond, 20*time.Minute, 450*time.Minute),
		noon.Add(pick(b, 0, time.Minute, -time.Hour, 72*time.Hour, -500*time.Hour)),
		decimal.NewFromInt(pick[int64](b, 0, 5, 10, -1)),
		board.Rack(tilesOf(pick(b, "CASETNY", "CASA", "ZZZAAEE", "BCDFGLM", "AAAAAAAAA", ""))),
		pick(b, "H8", "8H", "H9", "A1", "H15", "Z9", "hola", "CASA", "CANYA", "SET", "casa", "CAsA", "A", "KW", "C?SA", "[LL]A", "123-456-789", ""),
		context.Background(),
	}, b.given...)
	for _, choice := range choices {
		if reflect.TypeOf(choice).AssignableTo(t) {
			return choice
		}
	}
	return nil
}

func tilesOf(text string) (tiles []board.Tile) {
	for _, r := range text {
		tiles = append(tiles, board.Tile(r))
	}
	return tiles
}

// make returns any value of a type. One that cannot be made up is the zero value.
func (b blunderer) make(t reflect.Type) reflect.Value {
	v := reflect.New(t).Elem()
	if choice := b.typed(t); choice != nil {
		v.Set(reflect.ValueOf(choice))
		return v
	}
	switch t.Kind() {
	case reflect.Bool:
		v.SetBool(b.IntN(2) == 0)
	case reflect.Int, reflect.Int64:
		v.SetInt(pick[int64](b, 0, 1, 1, 1, 2, 2, 3, 4, 12, 400, -1, 5_000_000))
	case reflect.Float64:
		v.SetFloat(pick(b, 0, 1.5, 1200, -3, 5e6))
	case reflect.Uint8:
		// A form offers only the choices that there are.
		v.SetUint(b.Uint64N(11))
		for m, isEnum := v.Interface().(encoding.TextMarshaler); isEnum; m = v.Interface().(encoding.TextMarshaler) {
			if _, err := m.MarshalText(); err == nil {
				break
			}
			v.SetUint(b.Uint64N(v.Uint()))
		}
	case reflect.String:
		v.SetString(pick(b, "", "A", "Z"))
	case reflect.Slice:
		for range 1 + b.IntN(2) {
			v.Set(reflect.Append(v, b.make(t.Elem())))
		}
	case reflect.Array:
		for i := range v.Len() {
			v.Index(i).Set(b.make(t.Elem()))
		}
	case reflect.Pointer:
		if t.Elem().Kind() == reflect.Int {
			v.Set(b.make(t.Elem()).Addr())
		}
	case reflect.Struct:
		for i := range t.NumField() {
			needed := t.Field(i).Type == reflect.TypeFor[core.ID]() || t.NumField() <= 5
			if t.Field(i).IsExported() && (needed && b.IntN(8) > 0 || b.IntN(t.NumField()) < 2) {
				v.Field(i).Set(b.make(t.Field(i).Type))
			}
		}
	default:
	}
	return v
}

// forPrograms holds the beginnings of the methods whose input only a program makes.
var forPrograms = []string{"Marshal", "Unmarshal", "Write", "Scan"}

// call calls one method of a subject, and reports the faults in what comes back.
func (b blunderer) call(subject any) {
	v := reflect.ValueOf(subject)
	i := b.IntN(v.NumMethod())
	if slices.ContainsFunc(forPrograms, func(s string) bool { return strings.HasPrefix(v.Type().Method(i).Name, s) }) {
		return
	}
	b.apply(v.Method(i))
}

// apply calls a function, and reports the faults in what comes back.
func (b blunderer) apply(function reflect.Value) {
	var args []reflect.Value
	for in := range function.Type().Ins() {
		args = append(args, b.make(in))
	}
	invoke := function.Call
	if function.Type().IsVariadic() {
		invoke = function.CallSlice
	}
	for _, result := range invoke(args) {
		b.collect(result)
	}
}

// collect reports the faults in a result, or in its fields.
func (b blunderer) collect(v reflect.Value) {
	if err, isError := v.Interface().(error); isError && !v.IsZero() {
		for _, f := range core.FaultsOf(err) {
			b.found(f)
		}
	} else if v.Kind() == reflect.Struct {
		for f, value := range v.Fields() {
			if f.IsExported() {
				b.collect(value)
			}
		}
	}
}

// typos returns a table with each slip of the hand in turn: a cell mistyped or
// added, a row left out or repeated, and the file cut short.
func typos(table string) (tables []string) {
	cells := []string{
		"", "x", "0", "-1", "1", "3", "900", "1.5", "1,500", `"1,500"`, "1.500", "1e99", "1,23457E+11", "1-0", "1/2", "+/-", "01-feb", "2027-01-02",
		"bye", "absent", "withdrawn", "entered", "penalty", "sham", "id1", "ID1", "id2", "id9", "Total", "master", "#N/A", `"a`, `"a"b`,
		"H8", "player", "result", "\x00", "\xff\xc3\xa9",
	}
	rows := strings.Split(table, "\n")
	with := func(i int, replacement ...string) {
		tables = append(tables, strings.Join(slices.Concat(rows[:i], replacement, rows[i+1:]), "\n")+"\n")
	}
	for i, row := range rows {
		with(i)
		with(i, row, row)
		for column := range strings.Split(row, ",") {
			for _, cell := range cells {
				changed := strings.Split(row, ",")
				changed[column] = cell
				with(i, strings.Join(changed, ","))
			}
		}
	}
	for end := range table {
		tables = append(tables, table[:end])
	}
	return append(tables, "PK\x03\x04", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "\xff\xfea")
}
