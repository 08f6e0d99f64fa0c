package profile

import (
	"encoding/hex"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/test/expect"
)

const phrase = "cactus fossil pirate hotel grass bubble ladder horse"

func TestASecretOpensHoweverItIsTyped(t *testing.T) {
	for secret, spellings := range map[string][]string{
		"10AB-CDEF-GH01": {"loab cdef ghoi", "IOABCDEFGH01\n", "\uFEFF10AB–CDEF–GH01."},
		phrase:           {strings.ToUpper(phrase), "1. Cactus\r\n2. fossil 3 pirate, hotel-grass bubble ladder\u00A0horse."},
	} {
		for _, typed := range spellings {
			expect.Equal(t, []any{typed, Hash(typed), Slip(typed) == nil}, []any{typed, Hash(secret), true})
		}
	}
	// Cards and phrases are on paper, so this can never change.
	hash := Hash(phrase)
	expect.Equal(t, hex.EncodeToString(hash[:8]), "b4469e6e5f05193a")
}

func TestASlipIsNamed(t *testing.T) {
	for typed, want := range map[string]string{
		strings.Replace(phrase, "fossil", "fosil", 1): "fossil", strings.TrimSuffix(phrase, " horse"): "this has 7", "ABCD-EFG": "a code has 8", "": "a code has 8",
	} {
		if got := Slip(typed); got == nil || !strings.Contains(got.Error(), want) {
			t.Errorf("%q gave %v, want %q", typed, got, want)
		}
	}
	for range 200 {
		for _, secret := range []string{NewShortCode(), NewCardCode(), NewLinkCode(), NewPhrase()} {
			expect.Equal(t, []any{secret, Slip(secret) == nil, Guessable(secret)}, []any{secret, true, len(secret) == len("ABCD-EFGH")})
		}
	}
	expect.Equal(t, len(slices.Compact(slices.Sorted(slices.Values(words)))), max(len(words), 256)) // eight bits each
}

func TestJoiningProgressLosesNone(t *testing.T) {
	for _, c := range [][3]string{
		{`["a","b"]`, `["c","a"]`, `["a","b","c"]`},
		{`{"a":1,"b":{"x":false}}`, `{"a":2,"b":{"x":true},"c":"new"}`, `{"a":2,"b":{"x":true},"c":"new"}`},
		{`"mine"`, `["theirs"]`, `"mine"`}, {`null`, `3`, `3`}, {`3`, ``, `3`},
	} {
		expect.Equal(t, string(Join([]byte(c[0]), []byte(c[1]))), c[2])
	}
}
