package plain

import (
	"fmt"
	"io"
)

const maxBytes = 1 << 20

// ReadAll reads up to 1 MiB, and refuses more without waiting for its end.
// The name is for that refusal.
func ReadAll(name string, r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if len(data) > maxBytes {
		return nil, fmt.Errorf("%s is too long: 1 MiB at most", name)
	}
	return data, err
}
