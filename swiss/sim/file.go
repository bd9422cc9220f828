package sim

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/saved"
)

// decodeFile reads a whole saved file.
func decodeFile(data []byte, format string, file saved.File) error {
	if len(data) > MaxFileBytes {
		return core.Limit("bytes", len(data), MaxFileBytes)
	}
	err := saved.Decode(data, saved.Header{Format: format, Version: newestVersion}, file)
	// This package has one code for a file that cannot be read, whatever its encoding.
	if f, ok := errors.AsType[*Fault](err); ok && (f.Code == core.ErrAmbiguous || f.Code == core.ErrUnsupported) {
		f.Code = ErrSyntax
	}
	return err
}

// decodePart reads a value that was cut out of a file. Its faults have no line
// and column, since those would not be the file's.
func decodePart[T any](data []byte, value *T) error {
	faults := core.FaultsOf(saved.Strict(data, value))
	for _, f := range faults {
		f.Line, f.Column = 0, 0
	}
	return faults.Err()
}

// decodeObject returns the members of a JSON object. For any other value the
// fault has the message given.
func decodeObject(data []byte, message string) (members map[string]json.RawMessage, err error) {
	if !bytes.HasPrefix(data, []byte("{")) && string(data) != "null" {
		return nil, faultf(ErrSyntax, "", "%s", message)
	}
	err = decodePart(data, &members)
	return members, err
}
