package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"time"

	"github.com/houserook/houserook/rules"
)

// loadRules reads a RULES argument: a preset's name, a file ("-" for standard
// input) or a link. A preset wins over a file of the same name, which ./NAME reaches.
func loadRules(arg string) (rules.Set, error) {
	if set, ok := rules.Preset(arg); ok {
		return set, nil
	}
	if arg == "-" {
		return readRules("standard input", os.Stdin)
	}
	if m := shortLink.FindStringSubmatch(arg); m != nil {
		return followShortLink(m[1])
	}
	file, err := os.Open(arg)
	if err == nil {
		defer file.Close()
		return readRules(arg, file)
	}
	absent := errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENAMETOOLONG)
	if anyLink.MatchString(arg) {
		return rules.ParseLink(arg)
	}
	if !absent || filepath.Ext(arg) != "" || strings.ContainsAny(arg, `/\=`) {
		return rules.Set{}, fmt.Errorf("can't read the rules: %w", err)
	}
	set, err := rules.Parse([]byte(arg))
	if err != nil {
		return set, fmt.Errorf("there is no such file, and %w", err)
	}
	return set, nil
}

var (
	anyLink   = regexp.MustCompile(`(?i)://|/r/\s*\d|^\W*\d[a-z2-7\s]{8,}\W*$`)
	shortLink = regexp.MustCompile(`(?i)^\W*(https?://[^\s/]+/s/[a-z2-7]+)\W*$`)
)

func readRules(name string, r io.Reader) (rules.Set, error) {
	data, err := io.ReadAll(io.LimitReader(r, rules.MaxFileSize+1))
	if err != nil {
		return rules.Set{}, fmt.Errorf("can't read the rules: %w", err)
	}
	set, err := rules.Parse(data)
	var problems rules.Problems
	if errors.As(err, &problems) && len(problems) > 1 {
		return set, fmt.Errorf("%s:\n%w", name, err)
	}
	if err != nil {
		return set, fmt.Errorf("%s: %w", name, err)
	}
	return set, nil
}

// linkClient asks a Houserook server about short links. It follows no redirect,
// so it reaches no address but the one that the user gave.
var linkClient = &http.Client{
	Timeout:       10 * time.Second,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// followShortLink asks the server that made a short link for the full one.
func followShortLink(link string) (rules.Set, error) {
	reply, err := linkClient.Get(link)
	if err != nil {
		return rules.Set{}, fmt.Errorf("a short link needs the server that made it: %w", err)
	}
	defer reply.Body.Close()
	full := reply.Header.Get("Location")
	if !strings.Contains(full, "/r/") {
		return rules.Set{}, fmt.Errorf("the server knows no rules at %s", link)
	}
	return rules.ParseLink(full)
}
