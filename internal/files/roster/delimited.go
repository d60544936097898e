package roster

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
)

const (
	// The layout of a text is judged from its start.
	sampleBytes   = 128 << 10
	sampleRecords = 500
	// maxRecordBytes bounds the memory that one row of nothing but separators can take.
	maxRecordBytes = 1 << 20
)

// separatorLine is a hint to Excel, which does not show it, so it does not count as a row.
var separatorLine = regexp.MustCompile(`^(?i)"?sep=([,;|:\t ])"?[,;\t ]*\n`)

func readText(text string, t table) (Roster, error) {
	separators := ",;\t|"
	if hint := separatorLine.FindStringSubmatch(text); hint != nil {
		separators, text = hint[1]+separators, text[len(hint[0]):]
	}
	separator, sample := t.chooseSeparator(text, separators)
	if sample.isList(separator) {
		return t.readList(text, sample.header.number)
	}
	if err := scan(text, separator, t.add); err != nil {
		return Roster{}, err
	}
	return t.read()
}

// chooseSeparator returns the separator that best cuts addresses out of the text, and the first
// records that it gives. Counting separators would be misled by names such as "Lindqvist, Bo".
func (t *table) chooseSeparator(text, separators string) (best rune, start layout) {
	var bestScore []int
	for _, separator := range separators {
		sample := table{Options: t.Options}
		sample.Rows = sampleRecords
		_ = scan(text[:min(len(text), sampleBytes)], separator, sample.add) // reaching a limit only ends the sample
		l := sample.layout()
		rows := keep(l.body, record.hasAddress)
		split := count(rows, func(r record) bool { return len(r.cells) > 1 })
		if score := []int{len(rows), t.knownNames(l.header), split}; slices.Compare(score, bestScore) > 0 {
			best, start, bestScore = separator, l, score
		}
	}
	return best, start
}

// scan gives each record to add, numbered as a spreadsheet would: empty lines count, and line
// breaks inside quotes do not.
func scan(text string, separator rune, add func(record) error) error {
	var (
		source io.LimitedReader
		buffer = bufio.NewReader(&source)
		reader *csv.Reader
	)
	for number := 1; text != ""; number++ {
		if text[0] == '\n' {
			text = text[1:]
			continue
		}
		if reader == nil {
			source.R = strings.NewReader(text)
			buffer.Reset(&source)
			reader = csv.NewReader(buffer)
			reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
			reader.TrimLeadingSpace = separator != '\t'
		}
		source.N = maxRecordBytes
		start := reader.InputOffset()
		cells, err := reader.Read()
		length := int(reader.InputOffset() - start)

		if _, misquoted := errors.AsType[*csv.ParseError](err); misquoted {
			// A stray quote must not swallow the rows below it, so its line is read on its own.
			line, _, _ := strings.Cut(text, "\n")
			length, reader = min(len(line)+1, len(text)), nil
			cells = nil
			for cell := range splitOutsideQuotes(line[:min(len(line), maxRecordBytes)], string(separator)) {
				cells = append(cells, unquote(cell))
			}
		} else if err != nil {
			return nil
		}
		if length >= maxRecordBytes {
			return tooLarge("refusal.import.rowTooLong", "row", number)
		}
		if err := add(record{number: number, cells: cells}); err != nil {
			return err
		}
		// The reader skips empty lines by itself, so it starts afresh to keep its offsets ours.
		text = text[length:]
		if strings.HasPrefix(text, "\n") {
			reader = nil
		}
	}
	return nil
}

// splitOutsideQuotes cuts a line that need not be valid CSV. A quote opens only at the start of a
// word, and one with no partner is only a character.
func splitOutsideQuotes(line, separators string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start := 0
		for i := 0; i < len(line); i++ {
			if line[i] == '"' && (i == start || strings.IndexByte(" ,", line[i-1]) >= 0) {
				i += 1 + strings.IndexByte(line[i+1:], '"')
			} else if strings.IndexByte(separators, line[i]) >= 0 {
				if !yield(line[start:i]) {
					return
				}
				start = i + 1
			}
		}
		yield(line[start:])
	}
}

func unquote(piece string) string {
	piece = strings.TrimSpace(piece)
	if len(piece) >= 2 && piece[0] == '"' && piece[len(piece)-1] == '"' {
		return strings.ReplaceAll(piece[1:len(piece)-1], `""`, `"`)
	}
	return piece
}
