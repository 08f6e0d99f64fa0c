package rules

import "reflect"

// Changes returns the path of every key whose value differs from the base
// game's, in the order of a rule file. A new card always lists its cost, so
// that it is never left out.
func (s Set) Changes() []string {
	base := Default(s.Base)
	var paths []string
	for _, k := range setKeys {
		if k.AppliesTo(s.Base) && !k.same(load(k.inSet(&s)), load(k.inSet(&base))) {
			paths = append(paths, k.Path)
		}
	}
	if !s.Base.HasDeck() {
		return paths
	}
	for _, name := range sortedKeys(s.Deck.Cards) {
		card := s.Deck.Cards[name]
		usual, standard := standardCards[name]
		if !standard {
			usual = newCard()
		}
		for _, k := range cardKeys {
			if !standard && k.name() == "cost" || !k.same(load(k.inCard(&card)), load(k.inCard(&usual))) {
				paths = append(paths, cardPath(name, k))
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
