package messages

import (
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"path"
	"strings"
	"sync"

	icu "github.com/kaptinlin/messageformat-go/v1"
)

//go:embed server/*.json pages/*.json english-only.json
var files embed.FS

// A catalog has one language's messages by their ids.
type catalog map[string]*pattern

// A pattern is a message in ICU MessageFormat, which is parsed when it is first needed.
type pattern struct {
	source string
	parsed func() ([]icu.Token, error)
}

func newPattern(source string) *pattern {
	return &pattern{source, sync.OnceValues(func() ([]icu.Token, error) {
		tokens, err := icu.Parse(source, nil)
		if mistake, ok := errors.AsType[*icu.ParseError](err); ok {
			err = errors.New("it is not ICU MessageFormat: " + mistake.Message)
		}
		return tokens, err
	})}
}

// The catalogs that are built in, by language.
var (
	serverCatalogs = sync.OnceValue(func() map[string]catalog {
		catalogs := readCatalogs("server")
		// Only the host's programs, staff and directories meet these, so they are not translated.
		maps.Copy(catalogs[english], readCatalog("english-only.json"))
		return catalogs
	})
	pageCatalogs = sync.OnceValue(func() map[string]catalog { return readCatalogs("pages") })
)

func readCatalogs(folder string) map[string]catalog {
	catalogs := map[string]catalog{}
	names, _ := fs.Glob(files, folder+"/*.json")
	for _, name := range names {
		catalogs[strings.TrimSuffix(path.Base(name), ".json")] = readCatalog(name)
	}
	return catalogs
}

// readCatalog panics on an error, which only a mistake in an embedded file can cause.
func readCatalog(name string) catalog {
	text, _ := files.ReadFile(name)
	var sources map[string]string
	if err := json.Unmarshal(text, &sources); err != nil {
		panic(name + ": " + err.Error())
	}
	c := make(catalog, len(sources))
	for id, source := range sources {
		c[id] = newPattern(source)
	}
	return c
}
