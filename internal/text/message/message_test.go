package message

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

func TestAMessageIsSaidInTheReadersLanguage(t *testing.T) {
	catalogue().MustAddMessages(language.English, &i18n.Message{ID: "test.cards", One: "{{.Name}} has a card", Other: "{{.Name}} has {{.Count}} cards"})
	catalogue().MustAddMessages(language.Ukrainian, &i18n.Message{ID: "test.cards", One: "{{.Count}} карта", Few: "{{.Count}} карти", Many: "{{.Count}} карт"})
	for _, c := range []struct {
		count          int
		language, want string
	}{
		{1, "en", "<{{Al}}> has a card"},
		{3, "fr-CH, fr;q=0.9", "<{{Al}}> has 3 cards"},
		{3, "uk-UA, en;q=0.5", "3 карти"},
		{5, "uk", "5 карт"},
	} {
		if got := New("test.cards", "Name", "<{{Al}}>", "Count", c.count).In(c.language); got != c.want {
			t.Errorf("%d in %s: got %q, want %q", c.count, c.language, got, c.want)
		}
	}
	if busy := Wrap(fs.ErrClosed, "work.busy"); !errors.Is(busy, fs.ErrClosed) || busy.In("uk") != busy.Error() || busy.Error() == busy.ID {
		t.Errorf("a message with no translation lost its kind or its English: %q", busy.In("uk"))
	}
}

func TestTheCodeAndTheCatalogueAgree(t *testing.T) {
	wanted, used := argumentsInEnglish(t), map[string]bool{}
	for _, call := range callsInSource(t) {
		used[call.id] = true
		if arguments, known := wanted[call.id]; !known {
			t.Errorf("%s: %q is not in the catalogue", call.file, call.id)
		} else if !slices.Equal(arguments, call.arguments) {
			t.Errorf("%s: %q takes %v, and is given %v", call.file, call.id, arguments, call.arguments)
		}
	}
	for id := range wanted {
		if !used[id] {
			t.Errorf("nothing says %q", id)
		}
	}
}

// argumentsInEnglish returns the sorted arguments of every message, by its id.
func argumentsInEnglish(t *testing.T) map[string][]string {
	arguments := map[string][]string{}
	names, _ := fs.Glob(files, "en/*.toml")
	for _, name := range names {
		text, _ := files.ReadFile(name)
		file, err := i18n.ParseMessageFileBytes(text, "en.toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			t.Fatal(name, err)
		}
		for _, m := range file.Messages {
			if !strings.HasPrefix(m.ID, strings.TrimSuffix(path.Base(name), "toml")) {
				t.Errorf("%s holds %q, of another area", name, m.ID)
			}
			found := map[string]bool{}
			if m.One != "" {
				found["Count"] = true
			}
			for _, match := range regexp.MustCompile(`\{\{[^}]*?\.(\w+)`).FindAllStringSubmatch(m.One+m.Other, -1) {
				found[match[1]] = true
			}
			arguments[m.ID] = slices.Sorted(maps.Keys(found))
		}
	}
	return arguments
}

type call struct {
	file, id  string
	arguments []string
}

func callsInSource(t *testing.T) (calls []call) {
	project := os.DirFS("../../..")
	err := fs.WalkDir(project, ".", func(name string, _ fs.DirEntry, err error) error {
		if name == "web" {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		text, _ := fs.ReadFile(project, name)
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
		for node := range ast.Preorder(file) {
			if args := argumentsOf(node); len(args) > 0 {
				c := call{file: name, id: literal(args[0])}
				for i := 1; i < len(args); i += 2 {
					c.arguments = append(c.arguments, literal(args[i]))
				}
				slices.Sort(c.arguments)
				calls = append(calls, c)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return calls
}

// argumentsOf returns the id and what follows it, if node is a call of New or Wrap.
func argumentsOf(node ast.Node) []ast.Expr {
	if c, ok := node.(*ast.CallExpr); ok {
		switch types.ExprString(c.Fun) {
		case "message.New":
			return c.Args
		case "message.Wrap":
			return c.Args[1:]
		}
	}
	return nil
}

func literal(e ast.Expr) string {
	text, _ := strconv.Unquote(types.ExprString(e))
	return text
}
