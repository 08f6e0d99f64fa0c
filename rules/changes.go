package rules

import "reflect"

// Changes returns the path of every key whose value differs from the base
// game's, in the order of a rule file. A new card always lists its cost, and a
// new piece or rank its letter, so that none is ever left out.
func (s Set) Changes() []string {
	base := Default(s.Base)
	base.followLetters(base, s, func(string) bool { return false })
	var paths []string
	for _, k := range setKeys {
		if k.AppliesTo(s.Base) && !k.same(load(k.inSet(&s)), load(k.inSet(&base))) {
			paths = append(paths, k.Path)
		}
	}
	for _, c := range collectionsOf(s.Base) {
		for _, name := range c.names(&s) {
			entry, _ := c.entry(&s, name)
			usual, standard := c.entry(&base, name)
			for _, k := range c.keys {
				if !standard && k.name() == c.marker || !k.same(load(k.inEntry(entry)), load(k.inEntry(usual))) {
					paths = append(paths, c.pathOf(name, k))
				}
			}
		}
	}
	return paths
}

// usual returns a value in its usual spelling and order, or as it is if it isn't allowed.
func (k Key) usual(value any) any {
	if tidied, err := k.read(value); err == nil {
		return tidied
	}
	return value
}

func (k Key) same(a, b any) bool { return reflect.DeepEqual(k.usual(a), k.usual(b)) }
