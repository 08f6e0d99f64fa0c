package rules

import (
	"reflect"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
)

// itemsOf returns the items of a list, or of a text such as "1, 2", which is how a command line gives one.
func itemsOf(raw any) (items []any) {
	if text, ok := raw.(string); ok {
		raw = strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(`[], "`, r) })
	}
	list := reflect.ValueOf(raw)
	if list.Kind() != reflect.Slice {
		return []any{raw}
	}
	for i := range list.Len() {
		items = append(items, list.Index(i).Interface())
	}
	return items
}

func (k Key) readNumbers(raw any) (any, error) {
	var numbers []int
	for _, item := range itemsOf(raw) {
		n, ok := wholeNumber(item)
		if !ok || n < k.Min || n > k.Max {
			return nil, k.refuse(item)
		}
		numbers = append(numbers, n)
	}
	if len(numbers) == 0 || len(numbers) > MaxNumbers {
		return nil, k.refuseLength(len(numbers))
	}
	return numbers, nil
}

func (k Key) readSquares(raw any) (any, error) {
	names := []string{}
	for _, item := range itemsOf(raw) {
		name, _ := item.(string)
		s, ok := board.ParseSquare(fold(name))
		if !ok {
			return nil, k.refuse(item)
		}
		names = append(names, s.String())
	}
	slices.Sort(names)
	if names = slices.Compact(names); len(names) > k.Max {
		return nil, k.refuseLength(len(names))
	}
	return names, nil
}

func (k Key) refuseLength(n int) error {
	return message.New("values.list-length", "Number", n, "Allowed", k.allowed())
}
