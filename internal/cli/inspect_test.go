package cli

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

func inspectLines(t *testing.T, input string) []map[string]any {
	t.Helper()
	var out bytes.Buffer
	if err := filter(strings.NewReader(input), &out, inspect); err != nil {
		t.Fatal(err)
	}
	var replies []map[string]any
	for line := range bytes.Lines(out.Bytes()) {
		var reply map[string]any
		if err := json.Unmarshal(line, &reply); err != nil {
			t.Fatal(err)
		}
		replies = append(replies, reply)
	}
	return replies
}

// Each case is a request with the reply that it expects.
func TestInspectPassesTheConformanceCases(t *testing.T) {
	files, _ := filepath.Glob("testdata/conformance/*.jsonl.gz")
	if len(files) == 0 {
		t.Fatal("there are no cases")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			for line := range strings.Lines(gunzip(t, file)) {
				var c struct{ Expect map[string]any }
				if err := json.Unmarshal([]byte(line), &c); err != nil {
					t.Fatal(err)
				}
				got := inspectLines(t, line)[0]
				if got["error"] != nil && c.Expect["error"] != nil {
					continue
				}
				delete(got, "claimable")
				if c.Expect["to_act"] == nil { // the cases of variants come from programs that know only some of the fields
					maps.DeleteFunc(got, func(field string, _ any) bool { return c.Expect[field] == nil && field != "error" })
				}
				if c.Expect["board"] == nil && c.Expect["fen"] != nil {
					delete(got, "board")
				}
				if diff := cmp.Diff(c.Expect, got); diff != "" {
					t.Fatalf("%s\n%s", line, diff)
				}
			}
		})
	}
}

func TestInspectRefusesALikelySlipByName(t *testing.T) {
	for line, want := range map[string]string{
		`{"fen": "4k3/8/8/8/8/8/8/R3K3 w"}`: `"start"`, `{"FEN": ""}`: `"start"`, `{"moves": ["e2e4"]}`: `"actions"`, `{"action": "e2e4"}`: `"actions"`, `{"rule": "deck"}`: `"rules"`,
	} {
		if got, _ := inspectLines(t, line)[0]["error"].(string); !strings.Contains(got, want) {
			t.Errorf("%s gets %q, want a word of %s", line, got, want)
		}
	}
	if got := inspectLines(t, `{"id": 7, "rules": {"chess": {"start": "4k3/8/8/8/8/8/8/R3K3"}}}`)[0]; got["fen"] != "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1" {
		t.Errorf("got %v", got)
	}
}

func gunzip(t *testing.T, file string) string {
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestInspectNamesWhatIsWrongWithALineAndGoesOn(t *testing.T) {
	for line, cause := range map[string]string{
		`e2e4`:                          "a JSON object",
		`{"actions": [`:                 "not JSON",
		`{"actions": "e2e4"}`:           "a list of texts",
		`{"actions": ["e2e4", "e2e4"]}`: `action 2: illegal action "e2e4"`,
		`{"rules": {"bsae": "deck"}}`:   "base",
		`{"rules": "-"}`:                "standard input",
		strings.Repeat("x", 17<<20):     "longer than 16 MB",
		`{"rules": {"chess": {"start": "8/8/8/8/8/8/8/K7 w"}}}`: "Black has no piece",
	} {
		replies := inspectLines(t, line+"\n"+`{"rules": "deck", "unknown": 1}`)
		if message, _ := replies[0]["error"].(string); !strings.Contains(message, cause) {
			t.Errorf("%.40s: got %v, want %q", line, replies[0], cause)
		}
		if len(replies) != 2 || replies[1]["to_act"] != "chance" {
			t.Errorf("%.40s: the next line got %v", line, replies[1:])
		}
	}
}

func TestInspectReadsRequestsAsWindowsSavesThem(t *testing.T) {
	const request = `{"actions": ["e2e4"]}`
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(request + "\r\n")
	for _, input := range []string{"\ufeff" + request + "\r\n\r\n", wide} {
		if diff := cmp.Diff(inspectLines(t, request), inspectLines(t, input)); diff != "" {
			t.Error(diff)
		}
	}
}
