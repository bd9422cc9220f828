package team

import (
	"encoding/json"

	"github.com/arbiter/arbiter/internal/saved"
	"github.com/arbiter/arbiter/swiss"
)

// LoadRules reads what json.Marshal wrote of a [Rules]. Each custom pairer or
// tie-break must be among custom, as for [swiss.LoadRules].
func LoadRules(data []byte, custom ...swiss.Named) (Rules, error) {
	var file struct {
		Rules
		Swiss json.RawMessage `json:"swiss"` // it hides that of Rules
	}
	if err := saved.Plain(data, &file); err != nil {
		return Rules{}, err
	}
	if file.Swiss == nil {
		return file.Rules, nil
	}
	var err error
	if file.Rules.Swiss, err = swiss.LoadRules(file.Swiss, custom...); err != nil {
		return Rules{}, saved.Within("swiss", err)
	}
	return file.Rules, nil
}
