package cli

import (
	"fmt"
	"image/png"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"github.com/houserook/houserook/rules"
)

func ruleFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "our rules.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func scanQR(t *testing.T, path string) string {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	bitmap, _ := gozxing.NewBinaryBitmapFromImage(picture)
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result.GetText()
}

func TestAPresetAFileAndALinkAreInterchangeable(t *testing.T) {
	const want = "name = \"Three-check\"\nbase = \"chess\"\n\n[chess]\nchecks_to_win = 3\n"
	link, _, _ := execute("", "rules", "link", "--server", "chess.example.org/", "three-check")
	code, ok := strings.CutPrefix(link, "http://chess.example.org/r/")
	if !ok {
		t.Fatalf("the link is %q", link)
	}
	whole, _, _ := execute("", "rules", "show", "--json", "three-check")
	for _, arg := range []string{"Three_Check", ruleFile(t, want), ruleFile(t, whole), ruleFile(t, link), link, code, " <" + link + ">."} {
		if got, _, err := execute("", "rules", "show", arg); got != want {
			t.Errorf("%q: got %q, %v", arg, got, err)
		}
	}
}

func TestCheckWarnsWithoutFailing(t *testing.T) {
	out, messages, err := execute("", "rules", "check", ruleFile(t, "[chess]\nstart = 'k7/8/8/8/8/8/8/K7'"))
	if err != nil || !strings.HasPrefix(out, "ok: Chess with house rules\n- ") || !strings.Contains(messages, "over before it starts") {
		t.Errorf("got %q, %q, %v", out, messages, err)
	}
}

func TestRulesCommandsNameTheCauseOfAFailure(t *testing.T) {
	for cause, args := range map[string][]string{
		"our rules.toml: line 2: chess.hil": {"check", ruleFile(t, "[chess]\nhil = true")},
		`did you mean "deck-suits"`:         {"show", "deck-suit"},
		"missing.toml":                      {"link", "missing.toml"},
		"can't read the rules":              {"check", t.TempDir()},
		"damaged or cut off":                {"show", "https://chess.example.org/r/1aaadwvdiojsw"},
		".png or .svg":                      {"qr", "-o", "code.gif", "chess"},
		"an address such as":                {"link", "--server", "ftp://x", "chess"},
		"takes one preset":                  {"check"},
	} {
		if out, _, err := execute("", "rules", args...); out != "" || err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %q, %v; want %q", args, out, err, cause)
		}
	}
}

func TestAQRCodeHoldsTheLinkOrAShortOne(t *testing.T) {
	picture := filepath.Join(t.TempDir(), "code.png")
	link, _, _ := execute("", "rules", "link", "deck-measured")
	if _, _, err := execute("", "rules", "qr", "-o", picture, "deck-measured"); err != nil || scanQR(t, picture)+"\n" != link {
		t.Errorf("the code doesn't hold %s: %v", link, err)
	}

	long, r := rules.Default(rules.BaseChess), rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		long.Notes += string('一' + r.Int32N(2000))
	}
	if _, _, err := execute("", "rules", "qr", long.Code()); err == nil || !strings.Contains(err.Error(), "--server") {
		t.Errorf("with no server: got %v", err)
	}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /api/v1/rules/links", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"scannable": "http://%s/s/abc"}`, r.Host)
	})
	mux.Handle("GET /s/abc", http.RedirectHandler("/r/"+long.Code(), http.StatusFound))
	server := httptest.NewServer(mux)
	defer server.Close()
	if _, _, err := execute("", "rules", "qr", "--server", server.URL, "--overwrite", "-o", picture, long.Code()); err != nil {
		t.Fatal(err)
	}
	if got, _, err := execute("", "rules", "show", scanQR(t, picture)); got != long.TOML() {
		t.Errorf("the short link shows %.40q, %v", got, err)
	}
}

func TestARulebookIsPrintedInTheLanguageAskedFor(t *testing.T) {
	if out := expect(t, 0, "", "", "rules", "show", "--words", "--lang", "de", "chess"); !strings.HasPrefix(out, "Schach\n") || !strings.Contains(out, "AUFBAU") {
		t.Errorf("got %.100q", out)
	}
	expect(t, 1, `there is no rulebook in "fr": use en, es, de, uk, ar or zh-Hans`, "", "rules", "show", "--words", "--lang", "fr", "chess")
}
