package server

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/club/profile"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/test/expect"
)

func (b *browser) profile() (p Profile) {
	b.t.Helper()
	b.call(http.MethodGet, "/profile", nil).into(&p)
	return p
}

func (b *browser) code() (code DeviceCode) {
	b.t.Helper()
	b.call(http.MethodPost, "/profile/code", nil).into(&code)
	return code
}

func (b *browser) phrase() string {
	b.t.Helper()
	var made RecoveryPhrase
	b.call(http.MethodPost, "/profile/phrase", nil).into(&made)
	return made.Phrase
}

func (b *browser) signIn(secret string) response {
	b.t.Helper()
	return b.call(http.MethodPost, "/profile/sign-in", SignIn{Secret: secret})
}

func (b *browser) secondDevice() *browser {
	b.t.Helper()
	other := b.visitor()
	other.signIn(b.code().Code).into(&Profile{})
	return other
}

func (b *browser) gameIDs() (ids []string) {
	b.t.Helper()
	var list api.GameList
	b.call(http.MethodGet, "/games", nil).into(&list)
	for _, g := range list.Games {
		ids = append(ids, g.ID)
	}
	return ids
}

// sit takes the profile's seat at a game.
func (b *browser) sit(id string) *browser {
	b.t.Helper()
	b.Ticket = host.Ticket{ID: id}
	b.post("seat", nil).into(&b.Ticket)
	return b
}

// copyOf is someone who has noted a device's cookie and token.
func (b *browser) copyOf() *browser {
	thief := b.visitor()
	address, _ := url.Parse(b.url)
	thief.client.Jar.SetCookies(address, b.client.Jar.Cookies(address))
	thief.Ticket = b.Ticket
	return thief
}

func (b *browser) setItem(name string, value any) {
	b.t.Helper()
	b.call(http.MethodPut, "/profile/items/"+name, object{"value": value}).into(&Item{})
}

func TestASecondDeviceHasAllThatTheFirstHas(t *testing.T) {
	white, black := start(t).friends("chess")
	white.call(http.MethodPost, "/rules/saved", object{"rules": "deck"}).into(&object{})
	white.setItem("theme", "dark")
	code := white.code()
	phone := white.visitor()
	phone.header.Set("User-Agent", "Mozilla/5.0 (Android 14; Mobile) Firefox/140.0")
	var p Profile
	phone.signIn(" " + strings.ToLower(strings.ReplaceAll(code.Code, "-", " "))).into(&p)
	expect.Equal(t, []any{p.ID, p.Holdings, string(p.Items["theme"]), p.WayBack}, []any{white.profile().ID, store.Holdings{Games: 1, RuleSets: 1}, `"dark"`, true})
	expect.Equal(t, white.profile().Devices[1].Label, "Firefox, Android")
	phone.sit(white.ID).play("e2e4")
	expect.Equal(t, black.look().Seq, 1)

	_, long, _ := strings.Cut(code.Link, "#")
	for _, used := range []string{code.Code, long} {
		white.visitor().signIn(used).refused(http.StatusForbidden, "forbidden", "opens no profile")
	}
}

func TestAfterLeavingNothingOfAProfileWorksOnTheDevice(t *testing.T) {
	for name, leave := range map[string]func(tablet, phone *browser){
		"it leaves":   func(tablet, _ *browser) { tablet.call(http.MethodPost, "/profile/leave", nil).into(&Profile{}) },
		"it switches": func(tablet, _ *browser) { tablet.signIn(tablet.visitor().phrase()).into(&Profile{}) },
		"it is removed": func(tablet, phone *browser) {
			expect.Equal(t, phone.call(http.MethodDelete, "/profile/devices/"+tablet.profile().Devices[0].ID, nil).status, http.StatusNoContent)
		},
	} {
		t.Run(name, func(t *testing.T) {
			tablet, black := start(t).friends("deck")
			phone, socket, noted := tablet.secondDevice(), tablet.connect(), tablet.copyOf()
			leave(tablet, phone)
			for _, b := range []*browser{tablet, noted} {
				b.post("resign", nil).refused(http.StatusUnauthorized, "unauthorized", "")
				expect.Equal(t, []any{len(b.gameIDs()), string(b.sit(black.ID).Seat)}, []any{0, "none"})
			}
			socket.closeCode()
			// The first device's key names the profile, and must not lead back to it by a second leaving.
			noted.copyOf().call(http.MethodPost, "/profile/leave", nil).into(&Profile{})
			expect.Equal(t, []any{len(noted.gameIDs()), len(phone.profile().Devices)}, []any{0, 1})
			expect.Equal(t, phone.sit(black.ID).post("resign", nil).view().Result, "0-1")
		})
	}
}

func TestAWeeklySignInNeverUsesUpAGamesKeys(t *testing.T) {
	slow(t)
	white, _ := start(t).friends("chess")
	phrase := white.phrase()
	for range 70 {
		white.call(http.MethodPost, "/profile/leave", nil).into(&Profile{})
		white.signIn(phrase).into(&Profile{})
		expect.Equal(t, white.sit(white.ID).Seat, "white")
	}
}

func TestAProfileWithNoWayBackIsNotLeftByAccident(t *testing.T) {
	b := start(t).visitor()
	b.setItem("progress.lessons", []string{"pawn"})
	elsewhere := b.visitor().code().Code
	b.call(http.MethodPost, "/profile/leave", nil).refused(http.StatusConflict, "no-way-back", "recovery phrase")
	b.signIn(elsewhere).refused(http.StatusConflict, "no-way-back", "recovery phrase")
	var p Profile
	b.call(http.MethodPost, "/profile/sign-in", SignIn{Secret: elsewhere, Leaving: Leaving{true}}).into(&p)
	expect.Equal(t, p.Empty, true)
}

func TestJoiningTwoProfilesKeepsWhatBothHad(t *testing.T) {
	s := start(t)
	home, school := s.visitor().create(object{"opponent": "here"}), s.visitor().create(object{"opponent": "here"})
	laptop, club := school.secondDevice(), school.makeClub()
	for i, b := range []*browser{home, school} {
		b.setItem("theme", []string{"dark", "light"}[i])
		b.setItem("progress.puzzles", object{"both": i, []string{"a", "b"}[i]: true})
		b.call(http.MethodPost, "/rules/saved", object{"rules": []string{"deck", "advanced"}[i]}).into(&object{})
	}
	phrase := school.phrase()
	var p Profile
	school.call(http.MethodPost, "/profile/sign-in", SignIn{Secret: home.code().Code, Merge: true}).into(&p)
	expect.Equal(t, p.Holdings, store.Holdings{Games: 2, RuleSets: 2, Places: 1, Phrase: true})
	expect.Equal(t, p.Items, map[string]json.RawMessage{"theme": []byte(`"dark"`), "progress.puzzles": []byte(`{"a":true,"b":true,"both":1}`)})
	expect.Equal(t, []any{laptop.profile().ID, len(p.Devices), home.club(club).You.Organiser}, []any{p.ID, 3, true})
	home.sit(school.ID).play("e2e4")
	s.visitor().signIn(phrase).into(&p)
	expect.Equal(t, p.ID, home.profile().ID)
}

func TestAnOldTabWritesNothingIntoTheNextProfile(t *testing.T) {
	b := start(t).visitor()
	before := b.profile().ID
	b.call(http.MethodPost, "/profile/leave", nil).into(&Profile{})
	b.call(http.MethodPut, "/profile/items/theme?profile="+before, object{"value": 1}).refused(http.StatusConflict, "stale", "another profile")
	b.call(http.MethodPut, "/profile/items/big", object{"value": strings.Repeat("x", profile.MaxItemSize)}).refused(http.StatusUnprocessableEntity, "invalid", "bytes")
	expect.Equal(t, len(b.profile().Items), 0)
}

func TestWrongGuessesLockOutNeitherNeighboursNorCards(t *testing.T) {
	slow(t)
	s := start(t)
	owner, masher := s.visitor(), s.visitor()
	for range deviceGuesses {
		masher.signIn("AAAA-AAAA").refused(http.StatusForbidden, "forbidden", "opens no profile")
	}
	masher.signIn(owner.code().Code).refused(http.StatusTooManyRequests, "limit", "from this device")
	owner.secondDevice()

	for tries := 0; s.visitor().call(http.MethodPost, "/clubs/invitation", object{"code": "AAAA-AAAA"}).status == http.StatusForbidden; tries++ {
		if tries > addressGuesses {
			t.Fatal("a new cookie gives new guesses without end")
		}
	}
	code, club := owner.code(), owner.makeClub()
	s.visitor().signIn(code.Code).refused(http.StatusTooManyRequests, "limit", "QR code still works")
	_, long, _ := strings.Cut(code.Link, "#")
	for _, secret := range []string{long, owner.phrase(), owner.listMembers(club, "Ada")[0].Code} {
		s.visitor().signIn(secret).into(&Profile{})
	}
	s.visitor().call(http.MethodPost, "/clubs/join", object{"club": club.ID, "code": club.Code, "name": "Bo"}).into(&object{})
}

func TestNoSecretIsStoredAsItIs(t *testing.T) {
	s := start(t)
	b := s.visitor()
	code, entered := b.code(), b.makeTournament(object{"format": "arena"})
	secrets := []string{code.Code, code.Link[strings.Index(code.Link, "#")+1:], b.phrase(), b.listMembers(b.makeClub(), "Ada")[0].Code, entered.Token}
	var stored bytes.Buffer
	_, err := store.Export(t.Context(), s.db, &stored)
	expect.OK(t, err)
	for _, secret := range secrets {
		expect.Equal(t, strings.Contains(profile.Plain(stored.String()+s.log.String()), profile.Plain(secret)), false)
	}
}

func TestAProfileIsExportedAndDeletedWhole(t *testing.T) {
	s := start(t)
	b, friend := s.friends("chess")
	b.play("e2e4")
	shared, club := b.ID, b.makeClub()
	alone := b.create(object{"opponent": "here", "rules": "deck"}).ID
	var saved api.SavedRuleSet
	b.call(http.MethodPost, "/rules/saved", object{"rules": "advanced"}).into(&saved)
	b.setItem("theme", "dark")
	phone, phrase := b.secondDevice(), b.phrase()

	file := b.call(http.MethodGet, "/profile/export", nil).body
	packed, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	expect.OK(t, err)
	for name, holds := range map[string]string{"profile.json": `"theme":"dark"`, "games.pgn": "1. e4", "rules/" + saved.ID + ".toml": "advanced"} {
		part, err := packed.Open(name)
		expect.OK(t, err)
		if text, _ := io.ReadAll(part); !strings.Contains(string(text), holds) {
			t.Errorf("%s lacks %s:\n%s", name, holds, text)
		}
	}

	friend.joinClub(club, "Friend")
	b.call(http.MethodDelete, "/profile", nil).refused(http.StatusConflict, "refused", "needs an organiser")
	expect.Equal(t, len(b.gameIDs()), 2)
	b.inClub(club, http.MethodPut, "/members/2", object{"organiser": true}).into(&object{})
	expect.Equal(t, b.call(http.MethodDelete, "/profile", nil).status, http.StatusNoContent)
	for _, device := range []*browser{b, phone} {
		expect.Equal(t, []any{device.profile().Holdings, len(device.profile().Items)}, []any{store.Holdings{}, 0})
	}
	s.visitor().signIn(phrase).refused(http.StatusForbidden, "forbidden", "opens no profile")
	s.visitor().call(http.MethodGet, "/games/"+alone, nil).refused(http.StatusNotFound, "not-found", "")
	expect.Equal(t, []any{friend.gameIDs(), friend.look().Seq, len(friend.club(club).Members)}, []any{[]string{shared}, 1, 1})
}

func TestADeviceOfTheFirstReleaseIsAProfile(t *testing.T) {
	s := &site{t: t, db: t.TempDir() + "/games.db"}
	expect.OK(t, os.WriteFile(s.db, pinnedFile(t, "houserook.db"), 0o600))
	s.boot()
	defer s.stop()
	checked := 0
	for _, want := range readPinned(t).Replies {
		old := s.visitor()
		address, _ := url.Parse(s.url)
		old.client.Jar.SetCookies(address, []*http.Cookie{{Name: api.DeviceCookie, Value: want.Device, Path: "/"}})
		if want.Token != "" || old.profile().Empty {
			continue
		}
		var got object
		old.secondDevice().call(http.MethodGet, want.Path, nil).into(&got)
		expect.Equal(t, []any{want.About, cutTo(got, want.Holds)}, []any{want.About, want.Holds})
		checked++
	}
	expect.Equal(t, checked >= 3, true)
}
