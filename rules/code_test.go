package rules

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// goldenLink is a code that was once handed out, and the whole rule set that it
// must mean for ever. Add to testdata/links.jsonl, but never change a line of it.
type goldenLink struct {
	Code  string
	Rules Set
}

func goldenLinks(t testing.TB) []goldenLink {
	t.Helper()
	data, err := os.ReadFile("testdata/links.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	var links []goldenLink
	for lines := json.NewDecoder(bytes.NewReader(data)); lines.More(); {
		var link goldenLink
		if err := lines.Decode(&link); err != nil {
			t.Fatal(err)
		}
		links = append(links, link)
	}
	return links
}

func TestGoldenLinksKeepTheirMeaning(t *testing.T) {
	for _, link := range goldenLinks(t) {
		got, err := ParseLink("https://any.example/r/" + link.Code)
		if diff := cmp.Diff(link.Rules, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", link.Code, err, diff)
		}
		// How deflate packs a body may change with Go, and any packing reads back.
		data, _ := codeAlphabet.DecodeString(link.Code[1:])
		if data[0]&deflated == 0 && link.Rules.Code() != link.Code {
			t.Errorf("%s is now written %s", link.Code, link.Rules.Code())
		}
	}
}

func TestACodeDoesNotDependOnTheDefaults(t *testing.T) {
	code := Default(BaseDeck).Code()
	i := slices.IndexFunc(setKeys, func(k Key) bool { return k.Path == "deck.hand_size" })
	knight := standardCards["knight"]
	setKeys[i].Default, standardCards["knight"] = 7, Card{Cost: 9}
	defer func() { setKeys[i].Default, standardCards["knight"] = 5, knight }()

	if got, err := ParseLink(code); err != nil || got.Deck.HandSize != 5 || !cmp.Equal(got.Deck.Cards["knight"], knight) {
		t.Errorf("got %+v, %v", got.Deck, err)
	}
}

func TestEveryKeyHasANumberInTheCode(t *testing.T) {
	for _, k := range Keys() {
		keys, path := codeKeys, k.Path
		if table, _, starred := strings.Cut(path, ".*."); starred {
			keys, path = codeTables[table].keys, k.name()
		}
		if path != "base" && !slices.ContainsFunc(keys, func(c codeKey) bool { return c.path == path }) {
			t.Errorf("%s would be left out of links", k.Path)
		}
	}
}

func TestALinkSurvivesTheJourney(t *testing.T) {
	want, _ := Preset("deck-measured")
	link := want.Link("https://chess.example.org/")
	for _, text := range []string{
		want.Code(), "  " + link + "\r\n", link + ".", "<" + link + ">", "(" + link + ").", "“" + link + "”",
		link + "/", link + "?utm_source=chat#top", strings.ToUpper(link), strings.TrimPrefix(link, "https://"),
		link[:45] + "\r\n" + link[45:], link[:45] + "\n> " + link[45:], link[:45] + "%20" + link[45:], link[:45] + "\u200b" + link[45:],
		link + " see you there",
	} {
		if got, err := Parse([]byte(text)); err != nil || !cmp.Equal(want, got) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestEveryCutSlipAndSwapIsNoticed(t *testing.T) {
	links := goldenLinks(t)
	for _, code := range []string{links[0].Code, links[len(links)-1].Code} {
		for i := range len(code) {
			damaged := []string{code[:i], code[:i] + code[i+1:], code[:i] + "a" + code[i:]}
			for _, slip := range "abq27019" {
				damaged = append(damaged, code[:i]+string(slip)+code[i+1:])
			}
			if i > 0 {
				damaged = append(damaged, code[:i-1]+code[i:i+1]+code[i-1:i]+code[i+1:])
			}
			for _, text := range damaged {
				if _, err := ParseLink("http://x/r/" + text); text != code && (err == nil || !strings.Contains(err.Error(), "damaged")) {
					t.Fatalf("%s: got %v", text, err)
				}
			}
		}
	}
}

func TestASoundCodeCanStillBeRefused(t *testing.T) {
	for says, data := range map[string][]byte{
		"expands to more":   append([]byte{deflated}, deflate(make([]byte, 8<<20))...),
		"newer Houserook":   {0, byte(len(codeKeys)), 1},
		"damaged":           {0, 0, firstLength + 9, 'x'},
		"chess.repetition:": {0, 8, 1},
	} {
		if _, err := ParseLink(seal(data)); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("want %q, got %v", says, err)
		}
	}
}

func TestTheLargestRuleSetFitsEveryForm(t *testing.T) {
	s := Default(BaseAdvancedDeck)
	for i := range rune(1000) {
		s.Notes += string(0x20000 + i*7919%40000)
	}
	s.Name = s.Notes[:4*60]
	for letter := 'a'; len(s.Deck.Cards) < MaxCards; letter++ {
		name := strings.Repeat(string(letter), maxName)
		text := s.Notes[4*(letter-'a'):]
		long := Effect{"move": "PNBRQ", "only": "capture", "piece": "other", "as": strings.Repeat("mR", maxGait/2), "per": "previous", "if": "captured"}
		s.Deck.Cards[name] = Card{
			99, 200, 20, "PNBRQK", 10, 10, 10, 9, true, 99, slices.Repeat([]Effect{long}, MaxEffects/(MaxCards-10)), true, nil, nil, text[:120], text[120:920], text[920:1040],
		}
		s.Deck.StartingDeck[name] = 1
	}
	s.Ranks = map[string]Rank{}
	for i, letter := range strings.Fields(s.freeLetters()) {
		text := s.Notes[240*i:]
		s.Ranks[strings.Repeat(string('а'+rune(i)), maxName)] = Rank{letter, "rook", strings.Repeat("mR", maxMoves/2), true, "capture", 2, "BNPQR", text[:120], text[120:240]}
	}
	whole, _ := s.MarshalJSON()
	for _, text := range []string{s.Code(), s.TOML(), string(whole)} {
		if got, err := Parse([]byte(text)); err != nil || !cmp.Equal(s, got) {
			t.Error(len(text), err)
		}
	}
}

// FuzzLink seals what it is given, as otherwise the checksum would stop nearly every input.
func FuzzLink(f *testing.F) {
	for _, link := range goldenLinks(f) {
		data, _ := codeAlphabet.DecodeString(link.Code[1:])
		f.Add(data[:len(data)-4])
	}
	f.Add([]byte("http://x/r/1%20a"))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, text := range []string{string(data), seal(slices.Clone(data))} {
			set, err := ParseLink(text)
			if err != nil {
				continue
			}
			if again, err := ParseLink(set.Code()); err != nil || !cmp.Equal(set, again) {
				t.Fatalf("%+v reads back as %+v, %v", set, again, err)
			}
		}
	})
}
