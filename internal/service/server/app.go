package server

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
)

// app serves the web app. Any path that is not a file's gets the page, which routes itself.
type app struct {
	files map[string]*appFile
	page  *appFile
}

type appFile struct {
	kind    string
	tag     string
	plain   []byte
	gzipped func() []byte // nil where it would gain little
}

// hashedFiles is where the build puts the files whose names change with their contents.
const hashedFiles = "/assets/"

// ownTypes overrides the system's table, which on Windows may call a script plain text.
var ownTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".svg":         "image/svg+xml",
	".webmanifest": "application/manifest+json",
}

func loadApp(built fs.FS) (*app, error) {
	a := &app{files: map[string]*appFile{}}
	err := fs.WalkDir(built, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(built, name)
		a.files["/"+name] = newAppFile(path.Ext(name), content)
		return err
	})
	if a.page = a.files["/index.html"]; err == nil && a.page == nil {
		err = errors.New("the web app has no index.html")
	}
	return a, err
}

func newAppFile(extension string, content []byte) *appFile {
	f := &appFile{
		kind:  cmp.Or(ownTypes[extension], mime.TypeByExtension(extension), http.DetectContentType(content)),
		tag:   fmt.Sprintf("%.12x", sha256.Sum256(content)),
		plain: content,
	}
	if ownTypes[extension] != "" || extension == ".json" {
		f.gzipped = sync.OnceValue(func() []byte {
			var packed bytes.Buffer
			w := gzip.NewWriter(&packed)
			_, _ = w.Write(content) // a buffer takes everything
			w.Close()
			return packed.Bytes()
		})
	}
	return f
}

func (a *app) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		newProblem(http.StatusMethodNotAllowed, "the API is under "+apiRoot).write(w)
		return
	}
	file, hashed := a.files[r.URL.Path], strings.HasPrefix(r.URL.Path, hashedFiles)
	switch {
	case file == nil && (hashed || r.URL.Path == "/favicon.ico"):
		newProblem(http.StatusNotFound, "there is no such file").write(w)
		return
	case file == nil || file == a.page:
		// The key comes with the page, so that its first requests all have the same one.
		visitorOf(r.Context()).deviceKey()
		file = a.page
		header.Set("Cache-Control", "private, no-cache")
	case hashed:
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	default:
		header.Set("Cache-Control", "no-cache")
	}

	content, tag := file.plain, file.tag
	if file.gzipped != nil && acceptsGzip(r) {
		content, tag = file.gzipped(), tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", file.kind)
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", strconv.Quote(tag))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if coding, parameters, err := mime.ParseMediaType(offer); err == nil && coding == "gzip" {
			weight, err := strconv.ParseFloat(parameters["q"], 64)
			return err != nil || weight > 0
		}
	}
	return false
}
