package localdb

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func needRoot(t *testing.T) {
	t.Helper()
	if os.Geteuid() != 0 {
		t.Skip("only root can act as another user")
	}
}

func TestFolderThatRootStartedStillWorksForItsOwner(t *testing.T) {
	t.Parallel()
	needRoot(t)
	service := &syscall.Credential{Uid: 65534, Gid: 65534}
	dir := t.TempDir()
	must(t, os.Chmod(filepath.Dir(dir), 0o755))
	must(t, os.Chown(dir, int(service.Uid), int(service.Gid)))
	s := startIn(t, dir)
	writeNote(t, s.URL())
	must(t, s.Stop())

	self, err := os.ReadFile(os.Args[0])
	must(t, err)
	program := filepath.Join(dir, "owner")
	// A process forked while the copy is open for writing would make it "text file busy".
	syscall.ForkLock.RLock()
	err = os.WriteFile(program, self, 0o755)
	syscall.ForkLock.RUnlock()
	must(t, err)

	o := startOwnerAs(t, dir, program, service)
	wantNote(t, o.url)
	must(t, Backup(t.Context(), Options{Dir: dir}, filepath.Join(t.TempDir(), "backup")))
	o.pressCtrlC(t)
	o.finishDraining(t)
}

func TestFolderCopiedByRootStarts(t *testing.T) {
	t.Parallel()
	needRoot(t)
	original, duplicate := t.TempDir(), t.TempDir()
	s := startIn(t, original)
	writeNote(t, s.URL())
	must(t, s.Stop())

	must(t, os.CopyFS(duplicate, os.DirFS(original)))
	must(t, os.Chmod(folderOf(t, duplicate).data(), 0o700))
	wantNote(t, startIn(t, duplicate).URL())
}
