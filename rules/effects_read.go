package rules

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/spelling"
)

const maxGait = 60 // characters of Betza's notation in a move's as

// An effectReader turns a list of effects as someone wrote it into its usual form. It knows where the list stands.
type effectReader struct {
	key      string // effects, on_gain or on_loss
	depth    int
	opponent bool // it is inside a choice of the opponent's
}

// A nestedError is one in an effect or an option of a list.
type nestedError struct {
	*message.Message
	number int
	cause  error
}

func asList(raw any) (items []any, isList bool) {
	list := reflect.ValueOf(raw)
	if list.Kind() != reflect.Slice {
		return nil, false
	}
	for i := range list.Len() {
		items = append(items, list.Index(i).Interface())
	}
	return items, true
}

func (k Key) readEffects(raw any) (any, error) {
	if items, isList := asList(raw); raw == nil || isList && len(items) == 0 {
		return []Effect(nil), nil
	}
	return effectReader{key: k.name()}.list(raw)
}

func (r effectReader) list(raw any) ([]Effect, error) {
	items, isList := asList(raw)
	if r.depth++; !isList {
		return nil, message.New("effects.not-a-list", "Value", show(raw))
	} else if r.depth > MaxNesting {
		return nil, message.New("effects.too-deep", "Most", MaxNesting)
	}
	list := make([]Effect, len(items))
	for i, item := range items {
		var err error
		if list[i], err = r.effect(item); err != nil {
			return nil, nestedError{message.New("effects.in-effect", "Number", i+1, "Cause", err), i + 1, err}
		}
	}
	return list, nil
}

func (r effectReader) effect(raw any) (Effect, error) {
	verb, given, err := splitEffect(raw)
	if err != nil {
		return nil, err
	}
	e := Effect{}
	for _, name := range sortedKeys(given) {
		k := effectKeyNamed(modifierKeys, name)
		if k == nil {
			continue
		}
		value, err := r.value(k, given[name])
		switch {
		case err != nil:
			return nil, err
		case value == k.Default:
		case name == "who" && !slices.Contains(verb.Modifiers, name):
			return nil, notForOpponent(verb.Name)
		case !slices.Contains(verb.Modifiers, name):
			return nil, message.New("effects.wrong-modifier", "Verb", verb.Name, "Modifier", name, "Modifiers", message.And(verb.Modifiers...))
		default:
			e[name] = value
		}
	}
	r.opponent = r.opponent || e["who"] != nil
	if e[verb.Name], err = r.value(verb, given[verb.Name]); err != nil {
		return nil, err
	}
	return e, r.checkPlace(e, verb)
}

// splitEffect finds the one verb of an effect, and returns all its values under their folded keys.
func splitEffect(raw any) (verb *EffectKey, given map[string]any, err error) {
	table, ok := raw.(map[string]any)
	if e, typed := raw.(Effect); typed {
		table, ok = e, true
	}
	if !ok {
		return nil, nil, message.New("effects.not-a-table", "Value", show(raw))
	}
	given = map[string]any{}
	for _, written := range sortedKeys(table) {
		name := fold(written)
		_, twice := given[name]
		switch k := effectKeyNamed(verbKeys, name); {
		case twice:
			return nil, nil, message.New("effects.twice", "Key", name)
		case k != nil && verb != nil:
			return nil, nil, message.New("effects.two-verbs", "First", verb.Name, "Second", name)
		case k != nil:
			verb = k
		case effectKeyNamed(modifierKeys, name) == nil:
			hint := spelling.Hint(name, effectNames(slices.Concat(verbKeys, modifierKeys)))
			return nil, nil, message.New("effects.unknown", "Key", quote(written), "Hint", hint,
				"Verbs", message.And(effectNames(verbKeys)...), "Modifiers", message.And(effectNames(modifierKeys)...))
		}
		given[name] = table[written]
	}
	if verb == nil {
		return nil, nil, message.New("effects.no-verb", "Verbs", message.Or(effectNames(verbKeys)...))
	}
	return verb, given, nil
}

func effectNames(keys []EffectKey) (names []string) {
	for _, k := range keys {
		names = append(names, k.Name)
	}
	return names
}

func notForOpponent(what string) error {
	theirs := slices.DeleteFunc(slices.Clone(verbKeys), func(k EffectKey) bool { return !slices.Contains(k.Modifiers, "who") })
	return message.New("effects.not-for-opponent", "Verb", what, "Verbs", message.And(effectNames(theirs)...))
}

// checkPlace refuses an effect that means nothing where it stands.
func (r effectReader) checkPlace(e Effect, verb *EffectKey) error {
	self := e[string(VerbTrash)] == "self"
	_, named := e[string(VerbGain)].(string)
	automatic := self || named || slices.Contains([]Verb{VerbDraw, VerbActions, VerbBuys, VerbCoins, VerbDiscount, VerbLook}, e.Verb())
	switch {
	case e[string(VerbPromote)] == false:
		return message.New("effects.value", "Key", verb.Name, "Value", false, "Hint", message.Nothing, "Allowed", true)
	case self && r.opponent:
		return notForOpponent(`trash = "self"`)
	case self && (e["exactly"] != nil || e["card"] != nil):
		return message.New("effects.self-picks-nothing")
	case r.opponent && !slices.Contains(verb.Modifiers, "who"):
		return notForOpponent(verb.Name)
	case r.key == "on_loss" && !automatic:
		return message.New("effects.choice-on-loss", "Verb", verb.Name)
	case r.key == "on_gain" && e.Verb() == VerbNextTurn:
		return message.New("effects.not-in-play")
	}
	return nil
}

func (r effectReader) value(k *EffectKey, raw any) (any, error) {
	text, isText := raw.(string)
	switch n, whole := wholeNumber(raw); {
	case whole && k.Max > 0 && n >= k.Min && n <= k.Max:
		return n, nil
	case isText && slices.Contains(k.Words, fold(text)):
		return fold(text), nil
	case k.Takes == takesList:
		return r.list(raw)
	case k.Takes == takesLists:
		return r.options(raw)
	case k.Takes == takesSwitch:
		if on, err := (Key{}).readSwitch(raw); err == nil {
			return on, nil
		}
	case k.Takes == takesCard && isText && isCardName(foldName(text)):
		return foldName(text), nil
	case k.Takes == takesMoves && isText && strings.TrimSpace(text) != "" && len(text) <= maxGait:
		return tidyMoves(text)
	case k.Takes == takesPieces && isText:
		if letters, err := effectLetters.readLetters(text); err == nil && len(letters.(string)) == len(strings.Join(strings.FieldsFunc(text, isSeparator), "")) {
			return letters, nil
		}
	}
	hint := message.Nothing
	if isText {
		hint = spelling.Hint(text, k.Words)
	}
	return nil, message.New("effects.value", "Key", k.Name, "Value", show(raw), "Hint", hint, "Allowed", k.allowed())
}

var effectLetters = Key{Kind: KindLetters, Min: 1, Choices: pieces("PNBRQK")}

func isSeparator(r rune) bool { return r == ' ' || r == ',' }

func (r effectReader) options(raw any) ([][]Effect, error) {
	items, _ := asList(raw)
	if len(items) < 2 || len(items) > MaxOptions {
		return nil, message.New("effects.options", "Most", MaxOptions)
	}
	lists := make([][]Effect, len(items))
	for i, item := range items {
		var err error
		if lists[i], err = r.list(item); err != nil {
			return nil, nestedError{message.New("effects.in-option", "Number", i+1, "Cause", err), i + 1, err}
		}
	}
	return lists, nil
}

// allowed says in words which values the key takes.
func (k *EffectKey) allowed() message.Phrase {
	var ways []any
	if k.Max > 0 {
		ways = append(ways, Key{Kind: KindNumber, Min: k.Min, Max: k.Max}.allowed())
	}
	for _, word := range k.Words {
		ways = append(ways, quote(word))
	}
	if other := map[string]*message.Message{
		takesPieces: message.New("effects.takes-pieces"), takesCard: message.New("effects.takes-card"),
		takesMoves: message.New("effects.takes-moves", "Most", maxGait), takesSwitch: message.New("effects.takes-switch"),
		takesList: message.New("effects.takes-list"), takesLists: message.New("effects.takes-lists", "Most", MaxOptions),
	}[k.Takes]; other != nil {
		ways = append(ways, other)
	}
	return message.Or(ways...)
}

// checkEffects reports the cards whose effects, each sound by itself, are too many or name what the game lacks.
func (s Set) checkEffects(report func(key string, err error)) {
	names, total := sortedKeys(s.Deck.Cards), 0
	for _, name := range names {
		card, path, count := s.Deck.Cards[name], cardsPath+"."+name, 0
		for e := range card.AllEffects() {
			count++
			if key, letters, ok := e.pieceLetters(); ok {
				if known := s.lettersOf(s.PieceNames()); strings.Trim(letters, known) != "" {
					report(path, message.New("effects.letters", "Key", key, "Value", quote(letters), "Letters", known))
				}
			}
		}
		for _, other := range card.cardsNamed() {
			if !slices.Contains(names, other) {
				report(path, message.New("effects.no-card", "Name", quote(other), "Hint", spelling.Hint(other, names), "Names", message.And(names...)))
			}
		}
		if total += count; count > MaxCardEffects {
			report(path, message.New("effects.too-many-on-card", "Number", count, "Most", MaxCardEffects))
		}
	}
	if total > MaxEffects {
		report(cardsPath, message.New("effects.too-many", "Number", total, "Most", MaxEffects))
	}
}

// sameEffects takes an empty list for none.
func sameEffects(a, b []Effect) bool { return cmp.Or(len(a), len(b)) == 0 || reflect.DeepEqual(a, b) }
