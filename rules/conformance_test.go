package rules_test

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/houserook/houserook/rules"
)

func TestEveryConformanceRuleSetIsAccepted(t *testing.T) {
	files, _ := filepath.Glob("../../shared/conformance/*.jsonl*")
	if len(files) == 0 {
		t.Skip("no conformance cases in ../shared")
	}
	for _, name := range files {
		file, err := os.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		var r io.Reader = file
		if strings.HasSuffix(name, ".gz") {
			if r, err = gzip.NewReader(file); err != nil {
				t.Fatal(err)
			}
		}
		for cases := json.NewDecoder(r); cases.More(); {
			var c struct{ Rules rules.Set }
			if err := cases.Decode(&c); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}
	}
}
