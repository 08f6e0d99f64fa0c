package rules

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/plain"
	"github.com/houserook/houserook/internal/text/spelling"
)

// load and store read and write the field that a key points at.
func load(field any) any     { return cloneValue(reflect.ValueOf(field).Elem().Interface()) }
func store(field, value any) { reflect.ValueOf(field).Elem().Set(reflect.ValueOf(cloneValue(value))) }

func cloneValue(value any) any {
	switch v := value.(type) {
	case []string:
		return append([]string{}, v...)
	case []int:
		return slices.Clone(v)
	case map[string]int:
		return maps.Clone(v)
	case []Effect:
		return cloneEffects(v)
	}
	return value
}

// read turns a value as someone wrote it into the key's own type and usual
// spelling, or says why it isn't allowed.
func (k Key) read(raw any) (any, error) {
	switch k.Kind {
	case KindSwitch:
		return k.readSwitch(raw)
	case KindNumber:
		n, ok := wholeNumber(raw)
		if inRange := n >= k.Min && n <= k.Max || n == 0 && k.Zero != ""; !ok || !inRange {
			return nil, k.refuse(raw)
		}
		return n, nil
	case KindChoice:
		return k.readChoice(raw)
	case KindLetters:
		return k.readLetters(raw)
	case KindList:
		return k.readList(raw)
	case KindNumbers:
		return k.readNumbers(raw)
	case KindSquares:
		return k.readSquares(raw)
	case KindCounts:
		return k.readCounts(raw)
	case KindEffects:
		return k.readEffects(raw)
	}
	return k.readText(raw)
}

func (k Key) refuse(raw any) error {
	hint := message.Nothing
	if text, ok := raw.(string); ok && (k.Kind == KindChoice || k.Kind == KindList) {
		hint = spelling.Hint(text, k.values())
	}
	return message.New("values.refused", "Value", show(raw), "Hint", hint, "Allowed", k.allowed())
}

// show names a value in a message.
func show(raw any) any {
	switch v := raw.(type) {
	case nil:
		return "null"
	case string:
		return quote(v)
	case []any, []string, []int, []Effect, [][]Effect:
		return message.New("values.a-list")
	case map[string]any, map[string]int, Effect:
		return message.New("values.a-table")
	}
	return fmt.Sprint(raw)
}

func (k Key) readSwitch(raw any) (any, error) {
	switch fold(fmt.Sprint(raw)) {
	case "true", "yes", "on":
		return true, nil
	case "false", "no", "off":
		return false, nil
	}
	return nil, k.refuse(raw)
}

func wholeNumber(raw any) (int, bool) {
	// Only "5" and "5.0": "1.000" is a thousand to half the world.
	n, err := strconv.ParseInt(strings.TrimSuffix(strings.TrimSpace(fmt.Sprint(raw)), ".0"), 10, 32)
	return int(n), err == nil
}

func (k Key) readChoice(raw any) (string, error) {
	text := fold(fmt.Sprint(raw))
	for _, c := range k.Choices {
		if fold(c.Value) == text || fold(c.Label) == text {
			return c.Value, nil
		}
	}
	return "", k.refuse(raw)
}

// inOrder returns the key's choices that are among the given ones, once each.
func (k Key) inOrder(given []string) []string {
	return slices.DeleteFunc(k.values(), func(v string) bool { return !slices.Contains(given, v) })
}

func (k Key) readLetters(raw any) (any, error) {
	text, ok := raw.(string)
	if !ok {
		return nil, k.refuse(raw)
	}
	var given []string
	for _, letter := range strings.ToUpper(text) {
		switch {
		case k.inEntry != nil && slices.Contains(given, string(letter)): // its author may mean two moves
			return nil, message.New("rules.repeated-letter", "Value", quote(text), "Letter", string(letter))
		case strings.ContainsRune(alphabet, letter): // whether the game has such a piece is for the whole set to say
			given = append(given, string(letter))
		case letter != ',' && letter != ' ':
			return nil, k.refuse(raw)
		}
	}
	if len(given) < k.Min {
		return nil, k.refuse(raw)
	}
	added := slices.DeleteFunc(strings.Split(alphabet, ""), func(letter string) bool {
		return !slices.Contains(given, letter) || slices.Contains(k.values(), letter)
	})
	return strings.Join(append(k.inOrder(given), added...), ""), nil
}

func (k Key) readList(raw any) (any, error) {
	items := reflect.ValueOf(raw)
	if items.Kind() != reflect.Slice {
		return nil, message.New("values.not-a-list", "Value", show(raw), "Allowed", k.allowed())
	}
	given := make([]string, items.Len())
	for i := range given {
		var err error
		if given[i], err = k.readChoice(items.Index(i).Interface()); err != nil {
			return nil, err
		}
	}
	return k.inOrder(given), nil
}

func (k Key) readCounts(raw any) (any, error) {
	table, ok := raw.(map[string]any)
	if counts, typed := raw.(map[string]int); typed {
		table, ok = map[string]any{}, true
		for name, n := range counts {
			table[name] = n
		}
	}
	if !ok {
		return nil, k.refuse(raw)
	}
	counts, total := map[string]int{}, 0
	for _, name := range sortedKeys(table) {
		n, ok := wholeNumber(table[name])
		if !ok || n < 0 || n > k.Max {
			return nil, message.New("values.card-count", "Value", show(table[name]), "Card", quote(name), "Most", k.Max)
		}
		if _, twice := counts[foldName(name)]; twice {
			return nil, message.New("values.twice", "Name", quote(name))
		}
		counts[foldName(name)] = n
		total += n
	}
	if total < k.Min || total > k.Max {
		return nil, message.New("values.card-total", "Number", total, "Allowed", k.allowed())
	}
	maps.DeleteFunc(counts, func(_ string, n int) bool { return n == 0 })
	return counts, nil
}

func (k Key) readText(raw any) (any, error) {
	text, ok := raw.(string)
	if n, whole := wholeNumber(raw); !ok && whole {
		text, ok = strconv.Itoa(n), true
	}
	if !ok {
		return nil, k.refuse(raw)
	}
	if !utf8.ValidString(text) {
		return nil, message.New("values.not-utf8")
	}
	text = plain.Visible(strings.ReplaceAll(text, "\r\n", "\n"))
	if n := utf8.RuneCountInString(text); n > k.Max {
		return nil, message.New("values.too-long", "Number", n, "Allowed", k.allowed())
	}
	return k.tidy(text)
}

func tidyLine(text string) (string, error) {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return "", message.New("values.one-line")
	}
	return text, nil
}

func tidyParagraphs(text string) (string, error) {
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }) {
		return "", message.New("values.controls")
	}
	return text, nil
}
