package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/plain"
	"github.com/houserook/houserook/internal/text/spelling"
)

// document is a rule set as someone wrote it, in TOML or JSON: nested tables
// of values, spelled in any way and not yet checked.
type document struct {
	root  map[string]any
	lines map[string]int // by folded path; nil where lines would mean nothing
	// stored marks one that a program wrote to keep, in a database or a link.
	stored bool
}

// resolve returns the rule set that the document describes.
func (d document) resolve() (Set, error) { return d.over(Default(BaseChess)) }

// over returns a copy of s with the document's values in place of its own.
func (d document) over(s Set) (Set, error) {
	r := resolver{set: s.Clone(), given: map[string]bool{}}
	// The base comes first, since it decides which tables there may be.
	for _, name := range sortedKeys(d.root) {
		if fold(name) == "base" {
			r.rebase(d.root[name])
		}
	}
	if len(r.problems) == 0 {
		before := r.set.Clone()
		r.table("", d.root)
		r.set.followLetters(before, r.set, func(path string) bool { return r.given[path] })
	}
	if len(r.problems) == 0 {
		if strings.Contains(r.start, "/") { // only now are its pieces known
			r.set.Chess.Start = plain.Visible(r.start)
			r.set.Chess.Start = r.set.spelledOutStart(!d.stored)
		}
		r.problems = r.set.problems()
	}
	if len(r.problems) == 0 {
		return r.set, nil
	}
	for i := range r.problems {
		p := &r.problems[i]
		p.Line = d.lineOf(p.Key)
		p.Key = printable(p.Key)
	}
	slices.SortStableFunc(r.problems, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
	return Set{}, r.problems.orNil()
}

// lineOf finds the line of a key, or else of the nearest table that holds it.
func (d document) lineOf(path string) int {
	for path = fold(path); ; {
		dot := strings.LastIndexByte(path, '.')
		if line, ok := d.lines[path]; ok || dot < 0 {
			return line
		}
		path = path[:dot]
	}
}

// printable quotes a path if it has anything odd in it.
func printable(path string) string {
	if quoted := quote(path); quoted != `"`+path+`"` {
		return quoted
	}
	return path
}

// join returns the folded path of a name in a table. No key has a long path, so
// one is not extended: a copy for each of its keys could fill the memory.
func join(table, name string) string {
	const longest = 100
	switch {
	case table == "":
		return fold(name)
	case len(table) > longest:
		return table
	}
	return table + "." + fold(name)
}

// resolver copies a document's values into a set, and collects what is wrong with them.
type resolver struct {
	set      Set
	start    string          // as it was written
	given    map[string]bool // by path, since [Deck] and [deck] are one table
	problems Problems
}

func (r *resolver) report(path string, err error) {
	r.problems = append(r.problems, newProblem(path, err))
}

func (r *resolver) rebase(raw any) {
	k, _ := findKey(setKeys, "base")
	name, err := k.readChoice(raw)
	if err != nil {
		r.report(k.Path, err)
		return
	}
	old, fresh := r.set.Base, Default(Base(name))
	if !old.HasRanks() || !fresh.Base.HasRanks() {
		r.set.Advanced, r.set.Ranks = fresh.Advanced, nil
	}
	if !old.HasDeck() || !fresh.Base.HasDeck() {
		r.set.Deck = fresh.Deck
	}
	r.set.Base = fresh.Base
}

// each visits the entries of the table at a path, with their folded names.
func (r *resolver) each(path string, raw any, visit func(name string, value any)) {
	table, ok := raw.(map[string]any)
	if !ok {
		r.report(path, message.New("rules.not-a-table", "Value", show(raw), "Table", path))
		return
	}
	for _, name := range sortedKeys(table) {
		if len(r.problems) < maxProblems {
			visit(fold(name), table[name])
		}
	}
}

func (r *resolver) table(table string, raw any) {
	r.each(table, raw, func(name string, value any) {
		path, used := join(table, name), collectionsOf(r.set.Base)
		named := slices.IndexFunc(used, func(c *collection) bool { return c.path == path })
		switch k, known := findKey(setKeys, path); {
		case strings.Contains(name, "."):
			r.report(path, message.New("rules.dotted-key"))
		case known:
			r.assign(path, k, k.inSet(&r.set), value)
		case named >= 0:
			r.each(path, value, func(name string, raw any) { r.entry(used[named], name, raw) })
		case !slices.Contains(tables, path):
			r.report(path, unknownKey(table, name))
		case r.set.Base.uses(path):
			r.table(path, value)
		default:
			r.report(path, message.New("rules.unused-table", "Base", fmt.Sprintf("%q", r.set.Base), "First", fmt.Sprintf("%q", strings.Replace(path, "ranks", "advanced", 1)), "Second", fmt.Sprintf("%q", BaseAdvancedDeck)))
		}
	})
}

func (r *resolver) entry(c *collection, name string, raw any) {
	name = foldName(name)
	path := c.path + "." + name
	if err := c.checkName(name); err != nil {
		r.report(path, err)
		return
	}
	entry, _ := c.entry(&r.set, name)
	r.each(path, raw, func(field string, value any) {
		if k, ok := c.key(field); ok {
			r.assign(join(path, field), k, k.inEntry(entry), value)
		} else {
			r.report(join(path, field), unknownKey(c.path+".*", field))
		}
	})
	c.put(&r.set, name, entry)
}

func (r *resolver) assign(path string, k Key, field, raw any) {
	if start, ok := raw.(string); ok && path == "chess.start" {
		r.start = strings.Join(strings.Fields(start), " ")
	}
	switch value, err := k.read(raw); {
	case r.given[path]:
		r.report(path, message.New("rules.key-twice"))
	case err != nil:
		r.report(path, err)
	default:
		store(field, value)
	}
	r.given[path] = true
}

var tables = []string{"chess", "advanced", "deck", "pieces", "ranks"}

// namesIn lists what a table may hold; "" is the top of the file.
func namesIn(table string) []string {
	var names []string
	for _, k := range allKeys() {
		if k.Path == join(table, k.name()) {
			names = append(names, k.name())
		}
	}
	switch table {
	case "":
		names = append(names, tables...)
	case "deck":
		names = append(names, "cards")
	}
	return names
}

func unknownKey(table, name string) error {
	here := namesIn(table)
	hint := spelling.Hint(name, here)
	_, misspelt := spelling.Nearest(name, here)
	// A key in the wrong table is a more common slip than a misspelt one.
	for _, other := range slices.Concat([]string{""}, tables, []string{cardsPath + ".*", "pieces.*", "ranks.*"}) {
		near, ok := spelling.Nearest(name, namesIn(other))
		if !ok || near != name && misspelt {
			continue
		}
		hint, misspelt = message.New("rules.elsewhere", "Key", quote(near), "Table", strings.Replace(other, "*", "NAME", 1)), true
		if near == name {
			break
		}
	}
	return message.New("rules.unknown-key", "Hint", hint, "Keys", message.And(here...))
}
