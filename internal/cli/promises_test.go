package cli

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var promise = flag.Bool("promise", false, "add what is new to testdata/promises.txt")

// The list only grows: a line that is no longer true breaks somebody's program.
func TestThePublicAPITheFlagsAndTheRoutesAreKeptForGood(t *testing.T) {
	const file = "testdata/promises.txt"
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	offered := slices.Concat(commandsOf(rootCommand()), routes(t), plainRoutes(t))
	for _, name := range []string{"chess", "rules", "game", "pgn"} {
		offered = append(offered, exportsOf(t, name)...)
	}

	for _, line := range promised {
		if !slices.Contains(offered, line) {
			t.Errorf("gone or changed: %s", line)
		}
	}
	added := slices.DeleteFunc(offered, func(line string) bool { return slices.Contains(promised, line) })
	if *promise {
		all := slices.Compact(slices.Sorted(slices.Values(append(promised, added...))))
		if err := os.WriteFile(file, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if len(added) > 0 {
		t.Errorf("these are new, and can never be taken back; if that is meant, run this test with -promise:\n%s", strings.Join(added, "\n"))
	}
}

func commandsOf(cmd *cobra.Command) []string {
	path := "command " + cmd.CommandPath()
	lines := []string{path}
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		lines = append(lines, fmt.Sprintf("%s --%s %s", path, f.Name, f.Value.Type()))
		if f.Shorthand != "" {
			lines = append(lines, path+" -"+f.Shorthand)
		}
	})
	for _, sub := range cmd.Commands() {
		lines = append(lines, commandsOf(sub)...)
	}
	return lines
}

// routes reads the OpenAPI document, which a test of the server keeps current.
func routes(t *testing.T) (lines []string) {
	var document struct {
		Paths map[string]map[string]struct{ Parameters []struct{ Name, In string } }
	}
	text, err := os.ReadFile("../../docs/openapi.json")
	if err == nil {
		err = json.Unmarshal(text, &document)
	}
	if err != nil {
		t.Fatal(err)
	}
	for path, operations := range document.Paths {
		for method, operation := range operations {
			route := "route " + path + " " + strings.ToUpper(method)
			lines = append(lines, route)
			for _, parameter := range operation.Parameters {
				if parameter.In == "query" {
					lines = append(lines, route+" ?"+parameter.Name)
				}
			}
		}
	}
	return lines
}

// plainRoutes finds in the server's source those that are outside the API, such as /healthz.
func plainRoutes(t *testing.T) (lines []string) {
	for _, name := range sourcesOf(t, "internal/server") {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range regexp.MustCompile(`Handle(?:Func)?\("([A-Z]+) (/[^"]+)"`).FindAllSubmatch(source, -1) {
			lines = append(lines, fmt.Sprintf("route %s %s", found[2], found[1]))
		}
	}
	return lines
}

func sourcesOf(t *testing.T, folder string) []string {
	files, err := filepath.Glob(filepath.Join("..", "..", folder, "*.go"))
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") })
}

// exportsOf lists a package's exported names, with their types as far as the source spells them.
func exportsOf(t *testing.T, pkg string) (lines []string) {
	add := func(name, is string) {
		if !slices.ContainsFunc(strings.Split(name, "."), func(part string) bool { return !ast.IsExported(part) }) {
			lines = append(lines, "go "+pkg+"."+name+" "+strings.TrimSpace(is))
		}
	}
	for _, name := range sourcesOf(t, pkg) {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			switch d := declaration.(type) {
			case *ast.FuncDecl:
				addFunc(add, d)
			case *ast.GenDecl:
				for _, spec := range d.Specs {
					addSpec(add, d.Tok, spec)
				}
			}
		}
	}
	return lines
}

func addFunc(add func(name, is string), d *ast.FuncDecl) {
	name, kind := d.Name.Name, "func"
	if d.Recv != nil {
		receiver := typesOf(d.Recv)
		name, kind = strings.TrimPrefix(receiver, "*")+"."+name, "("+receiver+") func"
	}
	add(name, kind+"("+typesOf(d.Type.Params)+") "+typesOf(d.Type.Results))
}

// typesOf leaves out the names, which may change.
func typesOf(fields *ast.FieldList) string {
	if fields == nil {
		return ""
	}
	var list []string
	for _, field := range fields.List {
		list = append(list, slices.Repeat([]string{types.ExprString(field.Type)}, max(len(field.Names), 1))...)
	}
	return strings.Join(list, ", ")
}

func addSpec(add func(name, is string), keyword token.Token, spec ast.Spec) {
	switch s := spec.(type) {
	case *ast.ValueSpec:
		for i, name := range s.Names {
			is := keyword.String()
			if s.Type != nil {
				is += " " + types.ExprString(s.Type)
			}
			// Words end up in people's files. Numbers are limits and revisions, which may rise.
			if i < len(s.Values) {
				if value, ok := s.Values[i].(*ast.BasicLit); ok && value.Kind == token.STRING {
					is += " = " + value.Value
				}
			}
			add(name.Name, is)
		}
	case *ast.TypeSpec:
		fields, isStruct := s.Type.(*ast.StructType)
		if !isStruct {
			add(s.Name.Name, "type "+types.ExprString(s.Type))
			return
		}
		add(s.Name.Name, "type struct")
		for _, field := range fields.Fields.List {
			is := types.ExprString(field.Type)
			if field.Names == nil {
				add(s.Name.Name+"."+is, "embedded")
			}
			if field.Tag != nil {
				is += " " + field.Tag.Value
			}
			for _, name := range field.Names {
				add(s.Name.Name+"."+name.Name, is)
			}
		}
	}
}
