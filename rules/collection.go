package rules

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// A collection is a table of things with names: the pieces, the ranks or the cards.
// A rule set changes any key of a standard one, or adds one under a new name.
type collection struct {
	path      string
	keys      []Key
	checkName func(string) error
	// marker is the key that a new one always lists among its changes, so that it is never left out.
	marker string

	// names lists those that a set holds. An entry is a pointer to a copy of one.
	names func(*Set) []string
	entry func(s *Set, name string) (entry any, known bool)
	put   func(s *Set, name string, entry any)
}

var collections = []*collection{pieceTable, rankTable, cardTable}

// collect completes a collection that a set keeps in a map. A sparse one leaves out what is standard.
func collect[T any](c collection, standard map[string]T, sparse bool, field func(*Set) *map[string]T) *collection {
	c.names = func(s *Set) []string { return sortedKeys(*field(s)) }
	c.entry = func(s *Set, name string) (any, bool) {
		value, known := (*field(s))[name]
		if !known {
			value, known = standard[name]
		}
		if !known {
			for _, k := range c.keys {
				store(k.inEntry(&value), k.Default)
			}
		}
		return &value, known
	}
	c.put = func(s *Set, name string, entry any) {
		held := field(s)
		if *held == nil {
			*held = map[string]T{}
		}
		(*held)[name] = *entry.(*T)
		if usual, ok := standard[name]; sparse && ok && reflect.DeepEqual(usual, (*held)[name]) {
			delete(*held, name)
		}
		if len(*held) == 0 {
			*held = nil
		}
	}
	return &c
}

// in adapts the field of an entry for [Key].
func in[T any](field func(*T) any) func(any) any {
	return func(entry any) any { return field(entry.(*T)) }
}

// collectionsOf lists those that a base uses, in the order of a rule file.
func collectionsOf(base Base) []*collection {
	return slices.DeleteFunc(slices.Clone(collections), func(c *collection) bool { return !c.keys[0].AppliesTo(base) })
}

func (c *collection) key(field string) (Key, bool) { return findKey(c.keys, c.path+".*."+field) }

// pathOf is the path of a key for the entry of that name.
func (c *collection) pathOf(name string, k Key) string { return c.path + "." + name + "." + k.name() }

// check reports each name and value of a set's entries that is not allowed.
func (c *collection) check(s *Set, report func(key string, err error)) {
	for _, name := range c.names(s) {
		if err := c.checkName(name); err != nil {
			report(c.path, err)
			continue
		}
		entry, _ := c.entry(s, name)
		for _, k := range c.keys {
			report(c.pathOf(name, k), k.check(load(k.inEntry(entry))))
		}
	}
}

const maxName = 20

var lowerCaseWord = regexp.MustCompile(`^\pL[\pL\pM]*$`)

func isName(name string) bool {
	return lowerCaseWord.MatchString(name) && name == strings.ToLower(name) && utf8.RuneCountInString(name) <= maxName
}

// isCardName also allows hyphens between words.
func isCardName(name string) bool {
	return utf8.RuneCountInString(name) <= maxName && !slices.ContainsFunc(strings.Split(name, "-"), func(word string) bool { return !isName(word) })
}

// foldName is [fold] for a name, whose words are joined by hyphens.
func foldName(name string) string { return strings.ReplaceAll(fold(name), "_", "-") }
