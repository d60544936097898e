package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// generatedKey returns the hash of the key that serves when no other is set. The first start makes
// that key and hands it over: in the NewKeyFile if there is one, and otherwise on out.
func (s *Server) generatedKey(ctx context.Context, out io.Writer) ([]byte, error) {
	path := s.config.NewKeyFile
	if path == "" {
		hash, made, err := s.store.Credentials.EnsureServiceKey(ctx)
		if err == nil && made != "" {
			_, err = fmt.Fprintf(out, "Service key, shown only this once: %s\n", made)
		}
		return hash, err
	}

	// The file comes first, since a key that was made and can't be written is lost.
	file, err := os.CreateTemp(filepath.Dir(path), ".service-key-")
	if err != nil {
		return nil, fmt.Errorf("SEATWARDEN_NEW_KEY_FILE must be in a folder that the server can write to: %w", err)
	}
	hash, made, err := s.store.Credentials.EnsureServiceKey(ctx)
	if err != nil || made == "" {
		return hash, errors.Join(err, file.Close(), os.Remove(file.Name()))
	}
	_, err = fmt.Fprintln(file, made)
	if err := errors.Join(err, file.Sync(), file.Close(), os.Rename(file.Name(), path)); err != nil {
		return nil, fmt.Errorf("writing the new service key: %w", err)
	}
	_, err = fmt.Fprintf(out, "The service key is in %s. Keep it with your secrets, and delete that file.\n", path)
	return hash, err
}
