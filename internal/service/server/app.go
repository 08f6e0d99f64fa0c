package server

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"github.com/houserook/houserook/internal/service/api"
)

// app serves the web app. Any path that is not a file's gets the page, which routes itself.
type app struct {
	files map[string]*appFile
	page  *appFile
}

type appFile struct {
	kind, tag string
	content   []byte
	brotli    []byte // the same, if the build has packed it
}

var takesBrotli = regexp.MustCompile(`(^|[ ,])br *(,|$)`)

// hashedFiles is where the build puts the files whose names change with their contents.
const hashedFiles = "/assets/"

// ownTypes overrides the system's table, which on Windows may call a script plain text.
var ownTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".svg":         "image/svg+xml",
	".xz":          "application/x-xz",
	".woff2":       "font/woff2",
	".webmanifest": "application/manifest+json",
}

func loadApp(built fs.FS) (http.Handler, error) {
	a := &app{files: map[string]*appFile{}}
	err := fs.WalkDir(built, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path.Ext(name) == ".br" {
			return err
		}
		content, err := fs.ReadFile(built, name)
		a.files["/"+name] = newAppFile(path.Ext(name), content)
		a.files["/"+name].brotli, _ = fs.ReadFile(built, name+".br")
		return err
	})
	if a.page = a.files["/index.html"]; err == nil && a.page == nil {
		err = errors.New("the web app has no index.html")
	}
	compress, badOption := gzhttp.NewWrapper(gzhttp.MinSize(256), gzhttp.CompressionLevel(7), gzhttp.EnableZstd(false),
		gzhttp.ExceptContentTypes([]string{"font/woff2", "image/png", "application/x-xz"}))
	if err = cmp.Or(err, badOption); err != nil {
		return nil, err
	}
	return compress(a), nil
}

func newAppFile(extension string, content []byte) *appFile {
	return &appFile{
		kind: cmp.Or(ownTypes[extension], mime.TypeByExtension(extension), http.DetectContentType(content)),
		// The tag is weak, since it stands for the compressed file too.
		tag:     fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(content)),
		content: content,
	}
}

func (a *app) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		api.NewProblem(http.StatusMethodNotAllowed, "the API is under "+api.Root).Write(w)
		return
	}
	file, hashed := a.files[r.URL.Path], strings.HasPrefix(r.URL.Path, hashedFiles)
	switch {
	case file == nil && (hashed || r.URL.Path == "/favicon.ico"):
		api.NewProblem(http.StatusNotFound, "there is no such file").Write(w)
		return
	case file == nil || file == a.page:
		// The key comes with the page, so that its first requests all have the same one.
		v := visitorOf(r.Context())
		v.setDeviceKey(v.deviceKey())
		file = a.page
		header.Set("Cache-Control", "private, no-cache")
	case hashed:
		// Of these files a policy binds only the worker, which alone may run WebAssembly.
		header.Set("Content-Security-Policy", contentSecurityPolicy+"; script-src 'self' 'wasm-unsafe-eval'")
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	default:
		header.Set("Cache-Control", "no-cache")
	}

	header.Set("Content-Type", file.kind)
	header.Set("ETag", file.tag)
	content := file.content
	if file.brotli != nil && takesBrotli.MatchString(r.Header.Get("Accept-Encoding")) && r.Header.Get("Range") == "" {
		header.Set("Content-Encoding", "br")
		content = file.brotli
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}
