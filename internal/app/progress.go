package app

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// newProgressBar shows only on a terminal. total is -1 if it is not known.
func newProgressBar(total int64, unit progressbar.Option) *progressbar.ProgressBar {
	return progressbar.NewOptions64(total, unit, progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionThrottle(time.Second/10), progressbar.OptionClearOnFinish(),
		progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))))
}
