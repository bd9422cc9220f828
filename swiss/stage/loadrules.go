package stage

import (
	"encoding/json"
	"fmt"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/saved"
	"github.com/arbiter/arbiter/swiss"
)

// LoadRules reads what json.Marshal wrote of a [Rules]. Each custom pairer or
// tie-break must be among custom, as for [swiss.LoadRules].
func LoadRules(data []byte, custom ...swiss.Named) (Rules, error) {
	// Each outer field hides the embedded one of its name.
	var f struct {
		Rules
		Stages []struct {
			Stage
			Events []json.RawMessage `json:"events"`
		} `json:"stages"`
	}
	if err := saved.Plain(data, &f); err != nil {
		return Rules{}, err
	}
	if len(f.Stages) > maxStages {
		return Rules{}, core.Limit("stages", len(f.Stages), maxStages)
	}
	rules := f.Rules
	for s, sf := range f.Stages {
		if len(sf.Events) > maxPools {
			return Rules{}, core.Limit("pools", len(sf.Events), maxPools)
		}
		for i, inner := range sf.Events {
			event, err := swiss.LoadRules(inner, custom...)
			if err != nil {
				return Rules{}, saved.Within(fmt.Sprintf("stages[%d].events[%d]", s, i), err)
			}
			sf.Stage.Events = append(sf.Stage.Events, event)
		}
		rules.Stages = append(rules.Stages, sf.Stage)
	}
	return rules, nil
}
