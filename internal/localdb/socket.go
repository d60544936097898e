package localdb

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

const (
	// socketDir is relative to the data directory, whose mode keeps other users out.
	socketDir  = "."
	port       = "5432"
	socketName = ".s.PGSQL." + port

	// maxSocketPath is what fits in a socket address on macOS; Linux allows 4 bytes more.
	maxSocketPath = 103
)

// socket is a client's way to the server.
type socket struct {
	host     string
	shortcut string // a temporary directory to remove, if one was needed
}

// reachSocket goes through a short private link when the data directory's own path is too long
// for a socket address, or has a comma, which clients read as a list of hosts.
func reachSocket(f folder) (socket, error) {
	if len(filepath.Join(f.data(), socketName)) <= maxSocketPath && !strings.Contains(f.data(), ",") {
		return socket{host: f.data()}, nil
	}
	// TMPDIR may itself be too long.
	shortcut, err := os.MkdirTemp("/tmp", "seatwarden-")
	if err != nil {
		return socket{}, fmt.Errorf("make a short path to the database's socket: %w", err)
	}
	s := socket{host: filepath.Join(shortcut, "db"), shortcut: shortcut}
	if err := os.Symlink(f.data(), s.host); err != nil {
		return socket{}, errors.Join(err, s.release())
	}
	return s, nil
}

func (s socket) url() string {
	query := url.Values{"host": {s.host}, "port": {port}, "user": {superuser}, "sslmode": {"disable"}}
	// libpq does not read "+" as a space.
	return "postgres:///postgres?" + strings.ReplaceAll(query.Encode(), "+", "%20")
}

func (s socket) release() error {
	if s.shortcut == "" {
		return nil
	}
	return os.RemoveAll(s.shortcut)
}
