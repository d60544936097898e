package roster

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

const errNotWorkbook problem = "This is a zip archive or a damaged workbook, not one that can be read. " + howToSave

// readWorkbook reads the one visible sheet that has addresses in it.
func readWorkbook(data []byte, limits Limits) ([]Row, error) {
	if err := checkUnpacked(data, limits); err != nil {
		return nil, err
	}
	unpacked := unpackFactor * limits.scale()
	// With equal limits excelize writes no temporary files.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: unpacked, UnzipXMLSizeLimit: unpacked})
	if err != nil {
		return nil, errNotWorkbook
	}
	defer func() { _ = book.Close() }()
	if len(book.GetSheetList()) == 0 {
		return nil, errNotWorkbook
	}

	var (
		chosenName string
		chosen     []record
		sheets     = collector{limits: limits}
	)
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		sheets.records = nil
		if err := scanSheet(book, name, &sheets); err != nil {
			return nil, err
		}
		switch _, body := splitHeader(sheets.records); {
		case !slices.ContainsFunc(body, record.hasAddress):
			if chosen == nil {
				chosen = sheets.records
			}
		case chosenName != "":
			return nil, problem(fmt.Sprintf(`There are addresses on the sheets "%s" and "%s". `+
				`Delete or hide all but the one to import.`, chosenName, name))
		default:
			chosenName, chosen = name, sheets.records
		}
	}
	if chosen == nil {
		return nil, errEmpty
	}
	return readTable(chosen)
}

func scanSheet(book *excelize.File, name string, into *collector) error {
	rows, err := book.Rows(name)
	if err != nil {
		return errNotWorkbook
	}
	defer func() { _ = rows.Close() }()
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return errNotWorkbook
		}
		if err := into.add(number, cells); err != nil {
			return err
		}
	}
	if rows.Error() != nil {
		return errNotWorkbook
	}
	return nil
}

// checkUnpacked refuses a workbook by its stated sizes, which archive/zip holds it to, and then by
// its number of XML elements: excelize turns five bytes of XML into a hundred of memory.
func checkUnpacked(data []byte, limits Limits) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errNotWorkbook
	}
	allowed := unpackFactor * limits.scale()
	left := uint64(allowed)
	for _, part := range archive.File {
		if part.UncompressedSize64 > left {
			return &LimitError{"bytes", fmt.Sprintf("The workbook unpacks to more than %s.%s", size(allowed), splitAdvice)}
		}
		left -= part.UncompressedSize64
	}

	// Sheets are streamed. The other parts are held whole, and so get less.
	var inSheets, elsewhere elementCounter
	for _, part := range archive.File {
		counter := &elsewhere
		if strings.HasPrefix(part.Name, "xl/worksheets/") {
			counter = &inSheets
		}
		content, err := part.Open()
		if err != nil {
			return errNotWorkbook
		}
		_, err = io.CopyN(counter, content, allowed+1)
		if _ = content.Close(); err != io.EOF {
			return errNotWorkbook
		}
		if int64(inSheets) > limits.cells() || int64(elsewhere) > limits.cells()/3 {
			return limits.tooManyCells()
		}
	}
	return nil
}

type elementCounter int64

func (c *elementCounter) Write(xml []byte) (int, error) {
	*c += elementCounter(bytes.Count(xml, []byte("<")) - bytes.Count(xml, []byte("</")))
	return len(xml), nil
}
