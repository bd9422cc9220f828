package saved

// Plain reads JSON that has no header, such as rules alone. Like [Decode], it bounds
// the size and undoes what an editor does to the encoding.
func Plain[T any](data []byte, value T) error {
	data, err := asUTF8(data)
	if err != nil {
		return err
	}
	return Strict(data, value)
}
