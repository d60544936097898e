//go:build !linux

package localdb

import "os"

const (
	// An unprivileged child of root has to pass through the folder to its own 0700 directory.
	folderMode = 0o711
	utf8Locale = "en_US.UTF-8"
)

// inheritedPath is how a child names the directory that it got as its first extra file.
func inheritedPath(dir *os.File) string { return dir.Name() }
