package site

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

func app(program string) fstest.MapFS {
	return fstest.MapFS{
		page:     {Data: []byte(`<title>Houserook</title><script src="/assets/app.js"></script>`)},
		manifest: {Data: []byte(`{"name": "Houserook", "shortcuts": [{"url": "/clock"}]}`)},
		worker:   {Data: []byte("keep();\n")},
		list:     {Data: []byte(`["", "../outside", "CNAME", "` + program + `"]`)},
		program:  {Data: []byte("program")},
	}
}

func TestASiteNamesNoRootAndKeepsAGamesNameAsText(t *testing.T) {
	set, err := rules.Default(rules.BaseDeck).With("name", `</title>="/`)
	expect.OK(t, err)
	files, err := Of(app("assets/a.wasm.xz"), &set)
	expect.OK(t, err)
	for _, part := range []string{`src="./assets/app.js"`, `content="` + set.Code() + `"`, "<title>&lt;/title&gt;=&#34;/</title>"} {
		if !strings.Contains(string(files[page]), part) {
			t.Errorf("the page lacks %s: %s", part, files[page])
		}
	}
	expect.Equal(t, strings.Contains(string(files[manifest]), `"./?page=/clock"`), true)
}

func TestASiteReplacesOnlyItsOwnFiles(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "site")
	write := func(program string, overwrite bool) error {
		files, err := Of(app(program), nil)
		expect.OK(t, err)
		return files.Write(folder, overwrite)
	}
	expect.OK(t, os.Mkdir(folder, 0o755))
	for _, name := range []string{page, "CNAME", "../outside"} {
		expect.OK(t, os.WriteFile(filepath.Join(folder, name), []byte("mine"), 0o644))
	}
	if err := write("assets/a.wasm.xz", false); err == nil || !strings.Contains(err.Error(), "--overwrite") {
		t.Fatalf("someone's page gave %v", err)
	}
	expect.OK(t, write("assets/a.wasm.xz", true))
	expect.OK(t, write("assets/b.wasm.xz", false))
	for name, kept := range map[string]bool{"CNAME": true, "../outside": true, "assets/a.wasm.xz": false, "assets/b.wasm.xz": true} {
		if _, err := os.Stat(filepath.Join(folder, name)); (err == nil) != kept {
			t.Errorf("%s: %v", name, err)
		}
	}
}
