package sim

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
)

type modelName struct {
	Name string `json:"name"`
}

// marshalModel writes a model's name and then, if it is built in, its options.
func marshalModel(m Model) (json.RawMessage, error) {
	if m == nil {
		return nil, nil
	}
	if g, ok := asGambit(m); ok {
		return marshalGambit(g)
	}
	name, err := json.Marshal(modelName{m.Name()})
	switch m.(type) {
	case Elo, Linear, Scrabble, *Elo, *Linear, *Scrabble:
		var options []byte
		if options, err = json.Marshal(m); len(options) > len("{}") {
			return slices.Concat(name[:len(name)-1], []byte(","), options[1:]), nil
		}
	}
	return name, err
}

func readModel(data json.RawMessage, custom []Model) (Model, error) {
	if data == nil || string(data) == "null" {
		return nil, nil
	}
	const shape = `a model is an object such as {"name": "elo"}`
	fields, err := decodeObject(data, shape)
	if err != nil {
		return nil, err
	}
	var named modelName
	if json.Unmarshal(data, &named) != nil {
		return nil, faultf(ErrSyntax, "", shape)
	}
	if i := slices.IndexFunc(custom, func(m Model) bool { return m.Name() == named.Name }); i >= 0 {
		return custom[i], decodePart(data, &named)
	}
	delete(fields, "name")
	options, _ := json.Marshal(fields) // they have just been read
	switch named.Name {
	case Elo{}.Name():
		return readOptions[Elo](options)
	case Linear{}.Name():
		return readOptions[Linear](options)
	case Scrabble{}.Name():
		return readOptions[Scrabble](options)
	case Gambit{}.Name():
		return readGambit(options, custom)
	}
	known := append(namesOf([]Model{Elo{}, Linear{}, Scrabble{}, Gambit{}}), namesOf(custom)...)
	return nil, faultf(ErrUnknownName, "", "%.40q is no model; use one of %s", named.Name, strings.Join(known, ", "))
}

func readOptions[M Model](options []byte) (Model, error) {
	var m M
	err := decodePart(options, &m)
	return m, err
}

// gambitFile is a Gambit with its model as a file has it.
type gambitFile struct {
	modelName
	Gambit
	Otherwise json.RawMessage `json:"model,omitempty"`
}

func marshalGambit(g Gambit) (json.RawMessage, error) {
	otherwise, err := marshalModel(g.Model)
	if err != nil {
		return nil, err
	}
	return json.Marshal(gambitFile{modelName{g.Name()}, g, otherwise})
}

func readGambit(data []byte, custom []Model) (Model, error) {
	var file gambitFile
	if err := decodePart(data, &file); err != nil {
		return nil, err
	}
	var faults core.Collector
	otherwise, err := readModel(file.Otherwise, custom)
	if faults.Nest("Model", err); faults != nil {
		return nil, faults.Err()
	}
	file.Model = otherwise
	return file.Gambit, nil
}
