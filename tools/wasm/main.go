// Wasm builds cmd/houserook-wasm, and puts it into web/dist/assets, packed by xz, with Go's script that runs it.
// The same source and version of Go give the same bytes. Run it by `npm run build:all` in web, which then builds the page.
package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const module = "github.com/houserook/houserook"

// quick lists the packages that a search spends its time in. The rest are compiled without inlining, which saves a tenth of the size.
var quick = []string{
	"runtime", "internal/...", "math/...", "sync/...", "slices", "cmp", "encoding/binary",
	module + "/internal/core/...", module + "/internal/computer/...",
}

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal("wasm: ", err)
	}
}

func run() error {
	places, err := output(exec.Command("go", "env", "GOROOT", "GOMOD"))
	if err != nil {
		return err
	}
	goRoot, goMod, _ := strings.Cut(strings.TrimSpace(string(places)), "\n")
	program, err := compile(goRoot)
	if err != nil {
		return err
	}
	script, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	licences, err := licencesOf(goRoot)
	if err != nil {
		return err
	}
	asItIs := func(content []byte) ([]byte, error) { return content, nil }
	assets := filepath.Join(filepath.Dir(goMod), "web", "dist", "assets")
	return errors.Join(
		replace(assets, "houserook-%s.wasm.xz", program, pack),
		replace(assets, "wasm_exec-%s.js", script, asItIs),
		replace(assets, "wasm-licences-%s.txt", licences, asItIs))
}

// licencesOf joins those of Go and of every module in the program, since whoever publishes a site passes it on.
func licencesOf(goRoot string) ([]byte, error) {
	listed, err := output(forBrowsers("list", "-deps", "-f", "{{with .Module}}{{.Path}}\t{{.Dir}}{{end}}", module+"/cmd/houserook-wasm"))
	modules := append(strings.FieldsFunc(string(listed), func(r rune) bool { return r == '\n' }), "Go\t"+goRoot)
	slices.Sort(modules)
	var all []byte
	for _, line := range slices.Compact(modules) {
		name, folder, _ := strings.Cut(line, "\t")
		files, _ := filepath.Glob(filepath.Join(folder, "LICENSE*"))
		if len(files) == 0 {
			return nil, fmt.Errorf("%s has no LICENSE", name)
		}
		text, unread := os.ReadFile(files[0])
		all, err = fmt.Appendf(all, "## %s\n\n%s\n", name, text), errors.Join(err, unread)
	}
	return all, err
}

func forBrowsers(args ...string) *exec.Cmd {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWASM=", "GOFLAGS=", "GOEXPERIMENT=")
	return command
}

func compile(goRoot string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "houserook-wasm")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := withoutTemplateMethods(goRoot, scratch)
	if err != nil {
		return nil, err
	}
	program := filepath.Join(scratch, "houserook.wasm")
	args := []string{"build", "-o", program, "-overlay", overlay, "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-gcflags=all=-l"}
	for _, pattern := range quick {
		args = append(args, "-gcflags="+pattern+"=")
	}
	if _, err := output(forBrowsers(append(args, module+"/cmd/houserook-wasm")...)); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

// withoutTemplateMethods writes an overlay under which a template can't call a method by its name. No template
// here does, but the mere chance makes the linker keep every exported method, which is an eighth of the size.
func withoutTemplateMethods(goRoot, scratch string) (overlay string, err error) {
	const call = "ptr.MethodByName(fieldName)"
	original, changed := filepath.Join(goRoot, "src", "text", "template", "exec.go"), filepath.Join(scratch, "exec.go")
	source, err := os.ReadFile(original)
	if err != nil {
		return "", err
	}
	if bytes.Count(source, []byte(call)) != 1 {
		return "", fmt.Errorf("%s no longer has the one call %s", original, call)
	}
	overlay = filepath.Join(scratch, "overlay.json")
	replacements, err := json.Marshal(map[string]any{"Replace": map[string]string{original: changed}})
	return overlay, errors.Join(err,
		os.WriteFile(changed, bytes.Replace(source, []byte(call), []byte("(reflect.Value{})"), 1), 0o644),
		os.WriteFile(overlay, replacements, 0o644))
}

// pack uses xz, which leaves seven tenths of what gzip does. The worker unpacks it, so no host has to know the format.
func pack(program []byte) ([]byte, error) {
	xz := exec.Command("xz", "--threads=1", "--check=crc32", "--lzma2=preset=9,dict=24MiB,lc=4,pb=0")
	xz.Stdin = bytes.NewReader(program)
	return output(xz)
}

// replace writes a file under a name with its content's hash, in place of any other version. One that is current stays as it is.
func replace(folder, form string, content []byte, encode func([]byte) ([]byte, error)) error {
	name := filepath.Join(folder, fmt.Sprintf(form, fmt.Sprintf("%.6x", sha256.Sum256(content))))
	if _, err := os.Stat(name); err == nil {
		return nil
	}
	encoded, err := encode(content)
	if err != nil {
		return err
	}
	others, err := filepath.Glob(filepath.Join(folder, fmt.Sprintf(form, "*")))
	for _, other := range others {
		err = errors.Join(err, os.Remove(other))
	}
	log.Printf("%s: %d bytes, from %d", filepath.Base(name), len(encoded), len(content))
	return errors.Join(err, os.MkdirAll(folder, 0o755), os.WriteFile(name, encoded, 0o644))
}

func output(command *exec.Cmd) ([]byte, error) {
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", command.Args[0], err)
	}
	return out, nil
}
