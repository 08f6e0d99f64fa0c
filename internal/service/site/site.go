// Package site writes the web app as static files, which play with no server from any folder of any host.
package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2/maybe"

	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

const (
	page     = "index.html"
	manifest = "manifest.webmanifest"
	worker   = "offline-worker.js"
	// list names the files that the app needs with no connection.
	list = "files.json"

	// tag tells the page that it has no server. See web/src/api/address.ts.
	tag = `<meta name="houserook-site"`
	// policy is the server's, as far as a page can set its own.
	policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; " +
		"object-src 'none'; base-uri 'none'; form-action 'self'"
)

// Files are a site's, by their paths.
type Files map[string][]byte

// Of returns the site of a built app. If featured is not nil, the site opens on that game, and takes its name.
func Of(app fs.FS, featured *rules.Set) (Files, error) {
	if programs, _ := fs.Glob(app, "assets/*.wasm.xz"); len(programs) == 0 {
		return nil, errors.New("this program was built without the app's WebAssembly: run npm run build:all in web, and build it again")
	}
	files := Files{}
	err := fs.WalkDir(app, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && filepath.Ext(name) != ".br" { // a plain host would not use those
			files[name], err = fs.ReadFile(app, name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	name, code := "Houserook", ""
	if featured != nil {
		name, code = rulebook.Title(*featured), featured.Code()
	}
	head := fmt.Sprintf(`<meta http-equiv="Content-Security-Policy" content="%s">%s content="%s"><title>%s</title>`, policy, tag, code, html.EscapeString(name))
	files[page] = []byte(strings.NewReplacer(`="/`, `="./`, "<title>Houserook</title>", head).Replace(string(files[page])))
	// A browser stores the page afresh only when the worker's script changes.
	files[worker] = fmt.Appendf(files[worker], "// %x\n", sha256.Sum256(files[page]))
	files[manifest], err = manifestOf(files[manifest], name)
	return files, err
}

func manifestOf(servers []byte, name string) ([]byte, error) {
	var fields map[string]any
	if err := json.Unmarshal(bytes.ReplaceAll(servers, []byte(`"url": "/`), []byte(`"url": "./?page=/`)), &fields); err != nil {
		return nil, fmt.Errorf("%s: %w", manifest, err)
	}
	fields["name"] = name
	return json.MarshalIndent(fields, "", "  ")
}

// Write puts the files into a folder. It brings an earlier site there up to date, and
// leaves other files alone. Unless overwrite is set, it refuses to replace any other.
func (files Files) Write(folder string, overwrite bool) error {
	in := func(name string) string { return filepath.Join(folder, filepath.FromSlash(name)) }
	// The page comes last, so that it never names a file that is not there yet.
	names := append(slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return name == page }), page)

	var earlier []string
	if old, _ := os.ReadFile(in(page)); bytes.Contains(old, []byte(tag)) {
		listed, _ := os.ReadFile(in(list))
		_ = json.Unmarshal(listed, &earlier) // without it, old files are only left behind
	} else if !overwrite {
		for _, name := range slices.Backward(names) {
			if old, err := os.ReadFile(in(name)); err == nil && !bytes.Equal(old, files[name]) {
				return fmt.Errorf("%s exists, and is not part of a Houserook site: name another folder, or add --overwrite", in(name))
			}
		}
	}
	for _, name := range names {
		if err := os.MkdirAll(filepath.Dir(in(name)), 0o755); err != nil {
			return err
		}
		if err := maybe.WriteFile(in(name), files[name], 0o644); err != nil {
			return err
		}
	}
	for _, name := range earlier {
		if files[name] == nil && strings.HasPrefix(name, "assets/") && fs.ValidPath(name) && filepath.IsLocal(name) {
			_ = os.Remove(in(name)) // one that is left behind does no harm
		}
	}
	return nil
}
