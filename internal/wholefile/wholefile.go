// Package wholefile writes files of private data, so that nobody ever finds half of one.
package wholefile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// Write makes a file that only this user can read, and gives it its name once fill has succeeded. Until then any
// earlier file of that name stays as it is.
func Write(name string, fill func(io.Writer) error) error {
	if info, err := os.Lstat(name); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file; name a file to write", name)
	}
	partial, err := os.CreateTemp(filepath.Dir(name), ".seatwarden-partial-")
	if err != nil {
		return fmt.Errorf("write %s: %w", name, errors.Unwrap(err))
	}
	defer os.Remove(partial.Name())
	defer partial.Close()

	if err := fill(partial); err != nil {
		return err
	}
	if err := partial.Sync(); err != nil {
		return err
	}
	return os.Rename(partial.Name(), name)
}
