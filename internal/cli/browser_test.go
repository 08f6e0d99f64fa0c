package cli

import (
	"slices"
	"testing"
)

func TestBrowserIsAProgramOrACommandLine(t *testing.T) {
	const url = "http://127.0.0.1:7878"
	for line, want := range map[string][]string{
		"prog":                       {"prog", url},
		"prog %s":                    {"prog", url},
		"prog --new-tab":             {"prog", "--new-tab", url},
		`"/my apps/prog" --app='%s'`: {"/my apps/prog", "--app=" + url},
	} {
		if got := browserCommand(line, url); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", line, got)
		}
	}
}
