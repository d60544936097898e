package customers

import (
	"bytes"
	"errors"
)

// packings are the first bytes of gzip, zip, bzip2, xz and Zstandard.
var packings = []string{"\x1f\x8b", "PK\x03\x04", "BZh", "\xfd7zXZ", "\x28\xb5\x2f\xfd"}

// checkFormat tells from its first line a file that is not JSON Lines at all, of which every line would be reported.
func checkFormat(first []byte) error {
	for _, packing := range packings {
		if bytes.HasPrefix(first, []byte(packing)) {
			return errors.New("the file is compressed: unpack it first, " +
				"or pipe it in, as with gunzip -c FILE | seatwarden import -")
		}
	}
	switch {
	case bytes.IndexByte(first, 0) >= 0:
		return errors.New("the file is not text in UTF-8: write one customer on each line, as JSON")
	case first[0] == '[':
		return errors.New("the file is a JSON array: write one customer on each line, as jq -c '.[]' FILE does")
	case first[0] != '{':
		return errors.New("the file doesn't start with a JSON object: write one customer on each line, as JSON")
	case bytes.ContainsAny(first[len(first)-1:], "{[,") && !bytes.HasSuffix(first, []byte("},")):
		return errors.New("the file's JSON is spread over several lines: " +
			"write one customer on each line, as jq -c . FILE does")
	case first[len(first)-1] == ',':
		return errors.New("the file has commas between its objects: write one customer on each line, with none")
	}
	return nil
}
