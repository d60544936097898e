package localdb

import "os"

const (
	folderMode = 0o700
	utf8Locale = "C.UTF-8"
)

// inheritedPath is how a child names the directory that it got as its first extra file.
// The link in /proc leads straight there, so an unprivileged child of root needs no right to
// the folders above it.
func inheritedPath(dir *os.File) string {
	if os.Geteuid() == 0 {
		return "/proc/self/fd/3"
	}
	return dir.Name()
}
