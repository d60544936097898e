package customers

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"reflect"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// Writer writes a file row by row, so that it holds no line in memory, however large a customer is.
type Writer struct {
	out *bufio.Writer
	row bytes.Buffer
	// begun is set while a line is open, and filled once it has a field. list is the list that is open on it.
	begun, filled bool
	list          string
}

// NewWriter writes to file. Close must follow.
func NewWriter(file io.Writer) *Writer { return &Writer{out: bufio.NewWriterSize(file, 64<<10)} }

var writeOptions = json.JoinOptions(json.OmitZeroStructFields(true),
	json.WithMarshalers(json.MarshalToFunc(func(out *jsontext.Encoder, at time.Time) error {
		return out.WriteToken(jsontext.String(at.UTC().Format(time.RFC3339Nano)))
	})))

// lists has the name of each of a line's lists, by the type of a pointer to an item.
var lists = func() map[reflect.Type]string {
	names := map[reflect.Type]string{}
	for field := range reflect.TypeFor[seats.GroupImport]().Fields() {
		if field.Type.Kind() == reflect.Slice {
			names[reflect.PointerTo(field.Type.Elem())] = field.Tag.Get("json")
		}
	}
	return names
}()

// Write begins a line with a *seats.GroupImport, or adds to the line an item of one of its lists, given by a pointer.
// The items of each list must come together.
func (w *Writer) Write(row any) error {
	w.row.Reset()
	if err := json.MarshalWrite(&w.row, row, writeOptions); err != nil {
		return err
	}
	text, separator := w.row.Bytes(), ","
	switch list := lists[reflect.TypeOf(row)]; {
	case list == "":
		text, separator = bytes.TrimSuffix(text, []byte("}")), w.lineEnd()
		w.begun, w.filled, w.list = true, len(text) > 1, ""
	case list != w.list:
		if separator = fmt.Sprintf("%q:[", list); w.filled {
			separator = w.listEnd() + "," + separator
		}
		w.filled, w.list = true, list
	}
	// A bufio.Writer keeps its first error, and gives it to every later call.
	_, _ = w.out.WriteString(separator)
	_, err := w.out.Write(text)
	return err
}

func (w *Writer) listEnd() string {
	if w.list == "" {
		return ""
	}
	return "]"
}

func (w *Writer) lineEnd() string {
	if !w.begun {
		return ""
	}
	return w.listEnd() + "}\n"
}

// Close ends the last line. A file that was cut short before then has a last line that import refuses.
func (w *Writer) Close() error {
	_, _ = w.out.WriteString(w.lineEnd())
	return w.out.Flush()
}
