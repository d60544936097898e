package localdb

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

const (
	fillTables = `
		CREATE TABLE people (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, name text UNIQUE);
		INSERT INTO people (name) SELECT md5(n::text) || E'\t席\n' FROM generate_series(1, 5000) n`
	fingerprint = `SELECT md5(string_agg(people::text, '' ORDER BY id)) FROM people`
)

func backupOfPeople(t *testing.T) (s *Server, opts Options, file string) {
	t.Helper()
	opts, file = Options{Dir: t.TempDir()}, filepath.Join(t.TempDir(), "my backup")
	s = startIn(t, opts.Dir)
	ask(t, s.URL(), fillTables)
	must(t, Backup(t.Context(), opts, file))
	return s, opts, file
}

func TestRestoreGivesBackWhatWasBackedUp(t *testing.T) {
	t.Parallel()
	s, opts, whileRunning := backupOfPeople(t)
	want := ask(t, s.URL(), fingerprint)
	must(t, s.Stop())
	whileStopped := whileRunning + " 2"
	must(t, Backup(t.Context(), opts, whileStopped))

	for _, file := range []string{whileRunning, whileStopped} {
		info, err := os.Stat(file)
		must(t, err)
		if info.Mode().Perm() != 0o600 {
			t.Errorf("the backup has mode %v", info.Mode())
		}
		dir := t.TempDir()
		must(t, Restore(t.Context(), Options{Dir: dir}, file))
		url := startIn(t, dir).URL()
		wantAnswer(t, url, fingerprint, want)
		wantAnswer(t, url, "INSERT INTO people (name) VALUES ('next') RETURNING id", "5001")
	}
}

func TestRestoreRefusesADatabaseInUse(t *testing.T) {
	t.Parallel()
	s, opts, file := backupOfPeople(t)
	if err := Restore(t.Context(), opts, file); !errors.Is(err, ErrRunning) {
		t.Fatalf("got %v, want ErrRunning", err)
	}
	must(t, s.Stop())
	wantOneLine(t, Restore(t.Context(), opts, file), "already holds tables")
}

func TestDamagedBackupRestoresNothing(t *testing.T) {
	t.Parallel()
	_, _, file := backupOfPeople(t)
	whole, err := os.ReadFile(file)
	must(t, err)

	opts := Options{Dir: t.TempDir()}
	for _, damaged := range [][]byte{whole[:len(whole)/2], []byte("DROP TABLE people;"), nil} {
		must(t, os.WriteFile(file, damaged, 0o600))
		wantOneLine(t, Restore(t.Context(), opts, file), "nothing was restored")
	}
	must(t, os.WriteFile(file, whole, 0o600))
	must(t, Restore(t.Context(), opts, file))
}

func TestBackupOfAMistypedFolderCreatesNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	err := Backup(t.Context(), Options{Dir: filepath.Join(dir, "typo")}, filepath.Join(dir, "backup"))
	wantOneLine(t, err, "no private database")
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		t.Errorf("left %v behind", entries)
	}
}

func TestBackupReplacesOnlyARegularFile(t *testing.T) {
	t.Parallel()
	wantOneLine(t, Backup(t.Context(), Options{Dir: t.TempDir()}, t.TempDir()), "not a regular file")
}
