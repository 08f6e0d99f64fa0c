package plain

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAByteOrderMarkDecidesTheEncoding(t *testing.T) {
	for saved, want := range map[string]string{"\ufeffé": "é", "\xff\xfe\xe9\x00": "é", "\xfe\xff\x00\xe9": "é", "\xe9": "\xe9", "": ""} {
		if got := Bytes([]byte(saved)); string(got) != want {
			t.Errorf("%q reads as %q", saved, got)
		}
	}
}

func TestOnlyWhatCanBeSeenIsKept(t *testing.T) {
	const joined = "👩\u200d👧 می\u200cروم"
	if got := Visible("\u202ea\u2066b\u200fc\u200bd\u00ad\ufeff " + joined); got != "abcd "+joined {
		t.Errorf("got %q", got)
	}
}

func TestOnlyTextIsAddedTo(t *testing.T) {
	for before, want := range map[string]string{"": "new", "old": "old\nnew", "SQLite format 3\x00": "SQLite format 3\x00", "\xff\xfea\x00": "\xff\xfea\x00"} {
		name := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(name, []byte(before), 0o600); err != nil {
			t.Fatal(err)
		}
		file, err := Append(name)
		if err == nil {
			_, err = file.WriteString("new")
			file.Close()
		}
		if got, _ := os.ReadFile(name); string(got) != want || (err != nil) != (before == want) {
			t.Errorf("%q becomes %q, with %v", before, got, err)
		}
	}
}
