package message

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

func TestTheCodeAndTheCatalogueAgree(t *testing.T) {
	wanted, used := argumentsInEnglish(), map[string]bool{}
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

func TestEveryLanguageHasEveryMessageWithItsArgumentsAndPlurals(t *testing.T) {
	plurals := map[string]string{
		"en": "one other", "es": "one other", "de": "one other", "uk": "one few many other", "ar": "zero one two few many other", "zh-Hans": "other",
	}
	folders, _ := fs.ReadDir(files, ".")
	if len(folders) != len(Languages) {
		t.Errorf("there are %d folders of messages, and %d languages", len(folders), len(Languages))
	}
	english := messagesOf(English)
	for _, tag := range Languages {
		messages := messagesOf(tag)
		for id := range english {
			if messages[id] == nil && !strings.HasPrefix(id, "terminal.") { // the command line stays in English
				t.Errorf("%s lacks %s", tag, id)
			}
		}
		for id, m := range messages {
			source := english[id]
			if source == nil {
				t.Errorf("%s has %s, which English lacks", tag, id)
				continue
			}
			names, forms := formsOf(m)
			if want := map[bool]string{true: plurals[tag], false: "other"}[source.One != ""]; names != want {
				t.Errorf("%s: %s has the forms %q, not %q", tag, id, names, want)
			}
			for _, form := range forms {
				if _, err := templates.Parse(form, "", ""); err != nil {
					t.Errorf("%s: %s: %v", tag, id, err)
				}
				for _, match := range placeholder.FindAllStringSubmatch(form, -1) {
					if _, ok := reflect.TypeFor[Forms]().FieldByName(match[2]); match[2] != "" && !ok {
						t.Errorf("%s: %s asks for the form %s", tag, id, match[2])
					}
				}
			}
			if strings.HasPrefix(id, "grammar.") {
				continue // each language uses what it needs
			}
			if extra := without(argumentsOfMessage(m), argumentsOfMessage(source)); extra != nil {
				t.Errorf("%s: %s uses %v, which it is not given", tag, id, extra)
			}
			if lost := without(shownBy(source), argumentsOfMessage(m)); lost != nil {
				t.Errorf("%s: %s leaves out %v", tag, id, lost)
			}
		}
	}
}

func without(all, some []string) (rest []string) {
	for _, name := range all {
		if !slices.Contains(some, name) {
			rest = append(rest, name)
		}
	}
	return rest
}

func messagesOf(tag string) map[string]*i18n.Message {
	messages := map[string]*i18n.Message{}
	for _, file := range messageFiles(tag, "*") {
		for _, m := range file.Messages {
			messages[m.ID] = m
		}
	}
	return messages
}

func formsOf(m *i18n.Message) (names string, forms []string) {
	for i, form := range []string{m.Zero, m.One, m.Two, m.Few, m.Many, m.Other} {
		if form != "" {
			names, forms = names+" "+strings.Fields("zero one two few many other")[i], append(forms, form)
		}
	}
	return strings.TrimSpace(names), forms
}

var (
	placeholder = regexp.MustCompile(`[{ ]\.([A-Z]\w*)(?:\.(\w+))?`)
	shown       = regexp.MustCompile(`\{\{(?:capital |number |ordinal )?\.(\w+)`)
)

// argumentsOfMessage returns the sorted arguments that a message uses.
func argumentsOfMessage(m *i18n.Message) []string {
	found := map[string]bool{}
	if m.One != "" {
		found["Count"] = true
	}
	_, forms := formsOf(m)
	for _, match := range placeholder.FindAllStringSubmatch(strings.Join(forms, ""), -1) {
		found[match[1]] = true
	}
	return slices.Sorted(maps.Keys(found))
}

// shownBy returns those that a message prints, which its translations must not lose.
func shownBy(m *i18n.Message) (names []string) {
	for _, match := range shown.FindAllStringSubmatch(m.Other, -1) {
		names = append(names, match[1])
	}
	return names
}

// argumentsInEnglish returns the arguments of every message that code says by its id.
func argumentsInEnglish() map[string][]string {
	arguments := map[string][]string{}
	for id, m := range messagesOf(English) {
		if area, _, _ := strings.Cut(id, "."); !slices.Contains([]string{keysArea, titlesArea, nounsArea, "grammar"}, area) {
			arguments[id] = argumentsOfMessage(m)
		}
	}
	return arguments
}

func TestAnIDStartsWithTheNameOfItsFile(t *testing.T) {
	names, _ := fs.Glob(files, "*/*.toml")
	for _, name := range names {
		area := strings.TrimSuffix(path.Base(name), ".toml")
		for _, m := range messageFiles(path.Dir(name), area)[0].Messages {
			if !strings.HasPrefix(m.ID, area+".") {
				t.Errorf("%s holds %q, of another area", name, m.ID)
			}
		}
	}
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

// argumentsOf returns the id and what follows it, if node is a call of New, Wrap or Say.
func argumentsOf(node ast.Node) []ast.Expr {
	if c, ok := node.(*ast.CallExpr); ok {
		switch name := types.ExprString(c.Fun); {
		case name == "message.New", strings.HasSuffix(name, ".Say"):
			return c.Args
		case name == "message.Wrap":
			return c.Args[1:]
		}
	}
	return nil
}

func literal(e ast.Expr) string {
	text, _ := strconv.Unquote(types.ExprString(e))
	return text
}
