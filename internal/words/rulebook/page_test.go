package rulebook_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

var update = flag.Bool("update", false, "rewrite the web app's copy of the standard pieces")

// words matches the fields that the page has in its catalogue, in piece.json.
var words = regexp.MustCompile(`,"(title|moves|earned)":"[^"]*"`)

func TestTheWebAppHasTheStandardPiecesAsTheyAreDeclared(t *testing.T) {
	want := "["
	for i, piece := range rulebook.Pieces(rules.Default(rules.BaseAdvanced)) {
		line, err := json.Marshal(piece)
		expect.OK(t, err)
		line = words.ReplaceAll(line, nil)
		if i > 0 {
			want += ","
		}
		want += "\n" + string(line)
	}
	pageHas(t, "kit/board/standard.json", want+"\n]\n")
}

func TestTheWebAppSaysOfTheStandardPiecesWhatTheRulebookDoes(t *testing.T) {
	for _, tag := range message.Languages {
		cases := map[string]string{}
		for _, p := range rulebook.Pieces(rules.Default(rules.BaseAdvanced), tag) {
			gender := map[string]string{"m": "masculine", "f": "feminine"}[message.Noun{English: p.Name}.Gender(tag)]
			for id, text := range map[string]string{"title": p.Title, "moves": p.Moves, "earned": p.Earned, "gender": cmp.Or(gender, "neuter")} {
				if text != "" {
					cases["piece."+id] += p.Name + " {" + text + "} "
				}
			}
		}
		for id := range cases {
			cases[id] = "{name, select, " + cases[id] + "other {}}"
		}
		file, err := json.MarshalIndent(cases, "", "  ")
		expect.OK(t, err)
		pageHas(t, "i18n/"+tag+"/piece.json", string(file)+"\n")
	}
}

func pageHas(t *testing.T, file, want string) {
	t.Helper()
	path := "../../../web/src/" + file
	if *update {
		expect.OK(t, os.WriteFile(path, []byte(want), 0o600))
	}
	got, err := os.ReadFile(path)
	expect.OK(t, err)
	if string(got) != want {
		t.Errorf("%s is out of date: run go test ./internal/words/rulebook -run WebApp -update", path)
	}
}

func TestEveryBaseHasTheSameStandardPieces(t *testing.T) {
	ranked := rulebook.Pieces(rules.Default(rules.BaseAdvanced))
	plain := slices.DeleteFunc(slices.Clone(ranked), func(p rulebook.Piece) bool { return p.From != "" })
	expect.Equal(t, rulebook.Pieces(rules.Default(rules.BaseAdvancedDeck)), ranked)
	expect.Equal(t, rulebook.Pieces(rules.Default(rules.BaseChess)), plain)
	expect.Equal(t, rulebook.Pieces(rules.Default(rules.BaseDeck)), plain)
}

func BenchmarkPieces(b *testing.B) {
	for _, name := range []string{"chess", "advanced-heroes"} {
		set, _ := rules.Preset(name)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				rulebook.Pieces(set)
			}
		})
	}
}
