package transport

import (
	"bytes"
	"errors"
	"fmt"
	"mime/multipart"
	"net/http"

	"github.com/99designs/gqlgen/graphql"
	"github.com/go-json-experiment/json"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/seatwarden/seatwarden/internal/messages"
)

const maxMapBytes = 64 << 10

// readUpload follows https://github.com/jaydenseric/graphql-multipart-request-spec, without batches.
func (x *exchange) readUpload(boundary string) (*graphql.RawParams, error) {
	s, header := x.server, x.r.Header
	// Any page can post a form with the visitor's cookies, but not with a header of its own.
	if header["Graphql-Require-Preflight"] == nil && header["Apollo-Require-Preflight"] == nil {
		return nil, errors.New("a form needs a graphql-require-preflight or apollo-require-preflight header")
	}
	return x.readBody(s.MaxUploadBytes+s.MaxBodyBytes, s.uploadTooLarge, func(body []byte) (*graphql.RawParams, error) {
		return x.decodeForm(body, boundary)
	})
}

func (x *exchange) decodeForm(body []byte, boundary string) (*graphql.RawParams, error) {
	s := x.server
	// With room for the whole body, ReadForm makes no temporary file.
	form, err := multipart.NewReader(bytes.NewReader(body), boundary).ReadForm(int64(len(body)))
	if err != nil {
		return nil, err
	}
	operations, fileMap := form.Value["operations"], form.Value["map"]
	var paths map[string][]string
	switch {
	case len(operations) != 1 || len(fileMap) != 1:
		return nil, errors.New("the form needs one operations field and one map field")
	case int64(len(operations[0])) > s.MaxBodyBytes:
		return nil, s.bodyTooLarge()
	case len(fileMap[0]) > maxMapBytes || json.Unmarshal([]byte(fileMap[0]), &paths) != nil:
		return nil, errors.New("the form's map field must be a JSON object with a list of paths for each file")
	}
	params, err := x.claim.decodeRequest([]byte(operations[0]))
	if err != nil {
		return nil, err
	}
	var size int64
	for name, places := range paths {
		if len(form.File[name]) != 1 {
			return nil, fmt.Errorf("the form needs one file %q, with a filename, as its map says", name)
		}
		for _, path := range places {
			if size += form.File[name][0].Size; size > s.MaxUploadBytes {
				return nil, s.uploadTooLarge()
			}
			if err := attach(params, form.File[name][0], path); err != nil {
				return nil, err
			}
		}
	}
	return params, nil
}

func attach(params *graphql.RawParams, part *multipart.FileHeader, path string) (err error) {
	if err := checkText("", part.Filename); err != nil {
		return err
	}
	file, err := part.Open()
	if err != nil {
		return err
	}
	upload := graphql.Upload{
		File: file, Filename: part.Filename, Size: part.Size, ContentType: part.Header.Get("Content-Type"),
	}
	// AddUpload refuses some of the paths that the variables lack, and panics on the others.
	defer func() { _ = recover() }()
	err = fmt.Errorf("the map's path %q leads to no variable", path)
	if params.AddUpload(upload, "", path) == nil {
		return nil
	}
	return err
}

func (s *Server) uploadTooLarge() *gqlerror.Error {
	return withStatus(http.StatusRequestEntityTooLarge,
		overLimit("max-import-bytes", messages.New("refusal.import.uploadTooLarge", "bytes", s.MaxUploadBytes)))
}
