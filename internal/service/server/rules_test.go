package server

import (
	"bytes"
	"image/png"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/rules"
)

func (b *browser) check(body object) (v api.Verdict) {
	b.t.Helper()
	b.call(http.MethodPost, "/rules/check", body).into(&v)
	return v
}

func TestRulesAreCheckedInEveryForm(t *testing.T) {
	b := start(t).visitor()
	want, _ := rules.Default(rules.BaseChess).With("chess.hill", true)
	for _, body := range []object{
		{"rules": object{"chess": object{"hill": true}}},
		{"rules": "[chess]\nhill = true"},
		{"rules": " " + want.Link("https://elsewhere.example") + "."},
		{"file": []byte("\xff\xfec\x00h\x00e\x00s\x00s\x00.\x00h\x00i\x00l\x00l\x00=\x00t\x00r\x00u\x00e\x00")},
	} {
		if v := b.check(body); v.Sheet == nil || v.Sheet.Code != want.Code() || v.Sheet.TOML != want.TOML() || len(v.Sheet.Changes) != 1 {
			t.Errorf("%q: got %+v", body, v)
		}
	}
	if v := b.check(object{"rules": "[chess]\nhil = true"}); v.Sheet != nil || len(v.Problems) != 1 || v.Problems[0].Line != 2 {
		t.Errorf("got %+v", v)
	}
	b.call(http.MethodPost, "/rules/check", object{"rules": "deck", "file": []byte("chess")}).refused(422, "invalid", "not both")
}

func TestARulebookNeedsNoDatabaseRow(t *testing.T) {
	b := start(t).visitor()
	set, _ := rules.Preset("deck-measured")
	for _, code := range []string{set.Code(), set.Code() + ".", "deck-measured"} {
		var got api.RuleBook
		b.call(http.MethodGet, "/rules/books/"+code, nil).into(&got)
		if got.Title != "Measured Deck Chess" || len(got.Changes) != 2 || len(got.Book.Sections) == 0 {
			t.Errorf("%s: got %q with changes %q", code, got.Title, got.Changes)
		}
	}
	b.call(http.MethodGet, "/rules/books/"+set.Code()[:30], nil).refused(422, "invalid", "damaged or cut off")
}

func TestSavedRuleSetsBelongToTheirDevice(t *testing.T) {
	s := start(t)
	owner, other := s.visitor(), s.visitor()
	titles := func(b *browser) (titles []string) {
		var list api.SavedRuleSets
		b.call(http.MethodGet, "/rules/saved", nil).into(&list)
		for _, saved := range list.RuleSets {
			titles = append(titles, saved.Title)
		}
		return titles
	}
	var saved api.SavedRuleSet
	owner.call(http.MethodPost, "/rules/saved", object{"rules": "three-check"}).into(&saved)
	path, renamed := "/rules/saved/"+saved.ID, object{"rules": object{"name": "'; DROP TABLE rule_sets; --"}}

	other.call(http.MethodGet, path, nil).refused(404, "not-found", "another profile")
	other.call(http.MethodPut, path, renamed).refused(404, "not-found", "")
	other.call(http.MethodDelete, path, nil).refused(404, "not-found", "")
	owner.call(http.MethodPut, path, object{"rules": object{"clock": "soon"}}).refused(422, "invalid", "clock")
	if mine, theirs := titles(owner), titles(other); len(mine) != 1 || mine[0] != "Three-check" || len(theirs) != 0 {
		t.Errorf("the owner has %q, and the other %q", mine, theirs)
	}

	owner.call(http.MethodPut, path, renamed).into(&saved)
	s.stop()
	s.boot()
	if mine := titles(owner); len(mine) != 1 || mine[0] != saved.Title || !strings.Contains(saved.Title, "DROP") {
		t.Errorf("after a restart, the owner has %q", mine)
	}
	if got := owner.call(http.MethodDelete, path, nil); got.status != http.StatusNoContent || len(titles(owner)) != 0 {
		t.Errorf("deleting got %d, and left %q", got.status, titles(owner))
	}
}

func TestAnOlderTabErasesNoEditsAndARepeatMakesNoCopy(t *testing.T) {
	b := start(t).visitor()
	var older, again, edited, renamed api.SavedRuleSet
	b.call(http.MethodPost, "/rules/saved", object{"rules": "chess"}).into(&older)
	b.call(http.MethodPost, "/rules/saved", object{"rules": "chess"}).into(&again)
	path, edit := "/rules/saved/"+older.ID, object{"rules": "three-check", "updated": older.Updated}
	b.call(http.MethodPut, path, edit).into(&edited)
	b.call(http.MethodPut, path, edit).into(&edited)
	b.call(http.MethodPut, path, object{"rules": "deck", "updated": older.Updated}).refused(409, "stale", "another tab")
	b.call(http.MethodPut, path+"/name", object{"name": "two\nlines"}).refused(422, "invalid", "line breaks")
	b.call(http.MethodPut, path+"/name", object{"name": "Fri\u202eday"}).into(&renamed)
	if again.ID != older.ID || renamed.Title != "Friday" || renamed.Rules.Chess.ChecksToWin != 3 || !renamed.Updated.After(edited.Updated) {
		t.Errorf("saved as %s and %s, and renamed to %+v", older.ID, again.ID, renamed)
	}
}

func TestADeviceKeepsALimitedNumberOfRuleSets(t *testing.T) {
	b := start(t).visitor()
	for i := range library.MaxRuleSets {
		b.call(http.MethodPost, "/rules/saved", object{"rules": object{"name": i}}).into(&api.SavedRuleSet{})
	}
	b.call(http.MethodPost, "/rules/saved", object{"rules": "chess"}).refused(409, "refused", "delete one first")
}

func TestOnlyALinkTooLongToScanGetsAShortOne(t *testing.T) {
	b := start(t).visitor()
	links := func(given any) (links api.RuleLinks) {
		b.call(http.MethodPost, "/rules/links", object{"rules": given}).into(&links)
		return links
	}
	if got := links("deck-suits"); got.Scannable != got.Full || !strings.HasPrefix(got.Full, b.url+"/r/1") {
		t.Errorf("got %+v", got)
	}

	notes, r := make([]rune, 600), rand.New(rand.NewPCG(1, 1))
	for i := range notes {
		notes[i] = 'a' + r.Int32N(26)
	}
	long := object{"notes": string(notes)}
	got := links(long)
	if len(got.Scannable) > 60 || links(long) != got {
		t.Fatalf("got %s, and then %s", got.Scannable, links(long).Scannable)
	}
	if v := b.check(object{"rules": got.Scannable}); v.Sheet == nil || v.Sheet.Rules.Notes != string(notes) {
		t.Errorf("pasted, it gives %+v", v)
	}
	b.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	path := strings.TrimPrefix(got.Scannable, b.url)
	if to := b.fetch(http.MethodGet, path+".", nil).header.Get("Location"); b.url+to != got.Full {
		t.Errorf("it leads to %q", to)
	}
	if to := b.fetch(http.MethodGet, path[:len(path)-1], nil).header.Get("Location"); to != "" {
		t.Errorf("cut off, it leads to %q", to)
	}
}

func TestQRImages(t *testing.T) {
	b := start(t).visitor()
	text := "?text=" + url.QueryEscape("<script>alert(1)</script>")
	svg := b.call(http.MethodGet, "/qr.svg"+text, nil)
	if svg.header.Get("Content-Type") != "image/svg+xml" || !bytes.HasPrefix(svg.body, []byte("<svg")) || bytes.Contains(svg.body, []byte("script")) {
		t.Errorf("got %v %.100s", svg.header, svg.body)
	}
	if _, err := png.Decode(bytes.NewReader(b.call(http.MethodGet, "/qr.png"+text, nil).body)); err != nil {
		t.Error(err)
	}
	b.call(http.MethodGet, "/qr.png?text="+strings.Repeat("x", 1001), nil).refused(422, "invalid", "at most 1000 bytes")
}
