package localdb

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/seatwarden/seatwarden/internal/sleep"
)

// folder is the absolute path of <Dir>/postgres.
type folder string

func folderIn(dir string) (folder, error) {
	if dir == "" {
		return "", errors.New("the private database needs a data folder")
	}
	path, err := filepath.Abs(filepath.Join(dir, "postgres"))
	return folder(path), err
}

func (f folder) parent() string  { return filepath.Dir(string(f)) }
func (f folder) data() string    { return filepath.Join(string(f), "data") }
func (f folder) staging() string { return filepath.Join(string(f), "data.new") }
func (f folder) log() string     { return filepath.Join(string(f), "server.log") }

// major is the PostgreSQL version that made the data, or 0 before the first start.
func (f folder) major() (int, error) {
	if _, err := os.Stat(f.data()); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	text, err := os.ReadFile(filepath.Join(f.data(), "PG_VERSION"))
	if err != nil {
		return 0, fmt.Errorf("read the private database: %w", err)
	}
	major, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil || major <= 0 {
		return 0, fmt.Errorf("%s is damaged: its PG_VERSION file holds %q", f.data(), text)
	}
	return major, nil
}

// claim makes the folder and locks it, waiting up to maxWait for another owner to go.
func (f folder) claim(ctx context.Context, maxWait time.Duration) (*os.File, error) {
	err := os.MkdirAll(string(f), folderMode)
	if err != nil {
		return nil, fmt.Errorf("make the data folder: %w", err)
	}
	giveUp := time.Now().Add(maxWait)
	return lockDir(ctx, string(f), func() error {
		if time.Now().Before(giveUp) {
			return nil
		}
		return fmt.Errorf("%w %s; stop it or choose another folder", ErrRunning, f.parent())
	})
}

// lockDir opens a directory and takes its flock, calling busy each time that it finds it held.
// The kernel frees the lock when the last process with this descriptor ends, however it ends.
func lockDir(ctx context.Context, path string, busy func() error) (*os.File, error) {
	dir, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("open the data folder: %w", err)
	}
	for err == nil {
		err = syscall.Flock(int(dir.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
		switch {
		case err == nil:
			return dir, nil
		case !errors.Is(err, syscall.EWOULDBLOCK):
			err = fmt.Errorf("lock %s: %w", path, err)
		default:
			if err = busy(); err == nil {
				err = pause(ctx)
			}
		}
	}
	_ = dir.Close()
	return nil, err
}

// pause is one step of a wait on another process, which offers nothing to block on.
func pause(ctx context.Context) error {
	sleep.For(ctx, 10*time.Millisecond)
	return ctx.Err()
}
