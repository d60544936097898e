package files

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/pgtest"
)

// bulkyWorkbook is under 1 MB, and unpacks to 96 MB.
func bulkyWorkbook(t *testing.T) string {
	book := excelize.NewFile()
	defer func() { apitest.Must(t, book.Close()) }()
	sheet, err := book.NewStreamWriter("Sheet1")
	apitest.Must(t, err)
	apitest.Must(t, sheet.SetRow("A1", []any{"email", "notes"}))
	notes := strings.Repeat("n", 32_000)
	for i := range 3000 {
		apitest.Must(t, sheet.SetRow(fmt.Sprint("A", i+2), []any{fmt.Sprintf("p%d@example.com", i), notes}))
	}
	apitest.Must(t, sheet.Flush())
	file, err := book.WriteToBuffer()
	apitest.Must(t, err)
	return file.String()
}

func TestTheLargestUploadsAtOnceKeepANodeUnder768MB(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the peak is read from /proc")
	}
	t.Parallel()
	node := apitest.ServeOn(t, pgtest.NewDatabase(t), nil, "--service-key="+apitest.ServiceKey)
	host := apitest.NewClient(t, node.URL, apitest.ServiceKey)
	host.NewGroup("acme", "ana")

	workbook := bulkyWorkbook(t)
	var uploads sync.WaitGroup
	for _, file := range []string{addresses(100_000), workbook, workbook, workbook, workbook} {
		uploads.Go(func() {
			// On a slow machine the last may wait too long, and be told to come again.
			if refusal := upload(host, file, false, preflight).JSON("errors.0"); refusal.Exists() {
				apitest.Contains(t, refusal.Raw, "imports-at-once", "retryAfter")
			}
		})
	}
	uploads.Wait()

	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", node.ID()))
	apitest.Must(t, err)
	kilobytes, err := strconv.Atoi(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(string(status))[1])
	apitest.Must(t, err)
	if kilobytes > 768<<10 {
		t.Errorf("the node took %d MB", kilobytes>>10)
	}
}
