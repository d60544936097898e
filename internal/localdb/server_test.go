package localdb

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDatabaseIsDurableAndPrivate(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s := startIn(t, dir)
	for sql, want := range map[string]string{
		"SHOW fsync":              "on",
		"SHOW synchronous_commit": "on",
		"SHOW jit":                "off",
		"SHOW max_connections":    "300",
		"SHOW server_encoding":    "UTF8",
		"SHOW listen_addresses":   "",
		"SELECT lower('ÉØ')":      "éø",
	} {
		wantAnswer(t, s.URL(), sql, want)
	}
	info, err := os.Stat(folderOf(t, dir).data())
	must(t, err)
	if info.Mode().Perm() != 0o700 {
		t.Errorf("the socket's directory has mode %v", info.Mode())
	}

	writeNote(t, s.URL())
	must(t, s.Stop())
	wantUnreachable(t, s.URL())
	wantNote(t, startIn(t, dir).URL())
}

func TestAnyFolderNameWorks(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, dir := range []string{"relative", "a b+c", `it's "é" $x&%20#?`, "a,b", strings.Repeat("long/", 40)} {
		s := startIn(t, dir)
		writeNote(t, s.URL())
		must(t, Backup(t.Context(), Options{Dir: dir}, "backup"))
		must(t, s.Stop())
		if _, err := os.Stat(s.socket.shortcut); err == nil {
			t.Errorf("%s was left behind", s.socket.shortcut)
		}
	}
}

func TestFolderUnderAClosedOneWorksAndLeavesItClosed(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	must(t, os.Chmod(home, 0o700))
	s := startIn(t, filepath.Join(home, ".local", "share", "seatwarden"))

	// A reload reads the settings by their full path again.
	ask(t, s.URL(), "ALTER SYSTEM SET work_mem = '7MB'")
	wantAnswer(t, s.URL(), "SELECT setting FROM pg_file_settings ORDER BY seqno DESC", "7MB")
	info, err := os.Stat(home)
	must(t, err)
	if info.Mode().Perm() != 0o700 {
		t.Errorf("the folder above now has mode %v", info.Mode())
	}
}

func TestSecondServerIsRefusedAndHarmsNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	first := startIn(t, dir)
	_, err := Start(t.Context(), Options{Dir: dir})
	wantOneLine(t, err, dir, "stop it")
	if !errors.Is(err, ErrRunning) {
		t.Errorf("got %v, want ErrRunning", err)
	}
	wantAnswer(t, first.URL(), "SELECT 1", "1")
}

func TestCommitsSurviveACrashAtTheSameURL(t *testing.T) {
	t.Parallel()
	s := startIn(t, t.TempDir())
	url := s.URL()
	writeNote(t, url)
	must(t, s.Crash())
	wantUnreachable(t, url)
	must(t, s.Restart(t.Context()))
	wantNote(t, url)
}

func TestHalfMadeFirstStartIsRecovered(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	f := folderOf(t, dir)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	go func() {
		for pause(ctx) == nil {
			if _, err := os.Stat(filepath.Join(f.staging(), "PG_VERSION")); err == nil {
				cancel()
			}
		}
	}()
	if _, err := Start(ctx, Options{Dir: dir}); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, want the start to be cancelled", err)
	}
	wantAnswer(t, startIn(t, dir).URL(), "SELECT 1", "1")
}

func TestDatabaseOutlivesTheContextOfItsStart(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	s, err := Start(ctx, Options{Dir: t.TempDir()})
	cancel()
	must(t, err)
	wantAnswer(t, s.URL(), "SELECT 1", "1")
	must(t, s.Stop())
}

func TestFailedStartNamesTheCauseAndFreesTheFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(t, startIn(t, dir).Stop())
	overrides := filepath.Join(folderOf(t, dir).data(), "postgresql.auto.conf")

	must(t, os.WriteFile(overrides, []byte("shared_preload_libraries = 'absent'\n"), 0o600))
	_, err := Start(t.Context(), Options{Dir: dir})
	wantOneLine(t, err, `"absent"`, "server.log")

	must(t, os.WriteFile(overrides, nil, 0o600))
	wantAnswer(t, startIn(t, dir).URL(), "SELECT 1", "1")
}

func TestOpenStopsOnlyWhatItStarted(t *testing.T) {
	t.Parallel()
	opts := Options{Dir: t.TempDir()}
	started, stopStarted, err := Open(t.Context(), opts)
	must(t, err)
	writeNote(t, started)

	attached, detach, err := Open(t.Context(), opts)
	must(t, err)
	wantNote(t, attached)
	must(t, detach())
	wantNote(t, started)

	must(t, stopStarted())
	wantUnreachable(t, started)
}
