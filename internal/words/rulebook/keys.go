package rulebook

import (
	"slices"

	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// Keys is [rules.Keys] with its labels and help in a language.
func Keys(languages ...string) []rules.Key {
	keys := rules.Keys()
	for i := range keys {
		k := &keys[i]
		translate(languages, &k.Label, &k.Help, &k.Zero)
		for n := range k.Choices {
			translate(languages, &k.Choices[n].Label)
		}
	}
	return keys
}

// EffectKeys is [rules.EffectKeys] with its help in a language.
func EffectKeys(languages ...string) (verbs, modifiers []rules.EffectKey) {
	verbs, modifiers = rules.EffectKeys()
	verbs, modifiers = slices.Clone(verbs), slices.Clone(modifiers)
	for _, keys := range [][]rules.EffectKey{verbs, modifiers} {
		for i := range keys {
			translate(languages, &keys[i].Help)
		}
	}
	return verbs, modifiers
}

func translate(languages []string, texts ...*string) {
	for _, text := range texts {
		*text = message.Label(*text).In(languages...)
	}
}
