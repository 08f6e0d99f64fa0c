package plain

import (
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
