package profile

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
)

// MaxDevices is how many devices a profile may have.
const MaxDevices = 32

// The limits on a profile's items, which are the page's settings and progress.
const (
	MaxItems    = 64
	MaxItemSize = 200 << 10 // bytes of JSON
)

// Join returns two values of an item, in JSON, as one that loses no progress: objects and lists have what either
// has, a number is the greater, a switch is on if either is, and anything else is the first's.
func Join(first, second []byte) []byte {
	var a, b any
	if json.Unmarshal(first, &a) != nil || json.Unmarshal(second, &b) != nil {
		return first
	}
	joined, _ := json.Marshal(join(a, b)) // it was JSON
	return joined
}

func join(first, second any) any {
	if first == nil {
		return second
	}
	if reflect.TypeOf(first) != reflect.TypeOf(second) {
		return first
	}
	switch a := first.(type) {
	case map[string]any:
		for key, value := range second.(map[string]any) {
			a[key] = join(a[key], value)
		}
	case []any:
		for _, item := range second.([]any) {
			if !slices.ContainsFunc(a, func(had any) bool { return reflect.DeepEqual(had, item) }) {
				a = append(a, item)
			}
		}
		return a
	case float64:
		return max(a, second.(float64))
	case bool:
		return a || second.(bool)
	}
	return first
}

// IsProgress reports whether an item's values are joined. Of any other item, such as the settings, one value is kept.
func IsProgress(name string) bool { return strings.HasPrefix(name, "progress.") }

// DeviceLabel names a browser by its User-Agent, as in "Firefox, Android", so that its owner can tell it from others.
func DeviceLabel(userAgent string) string {
	first := func(marks ...string) string {
		for i := 0; i < len(marks); i += 2 {
			if strings.Contains(userAgent, marks[i]) {
				return marks[i+1]
			}
		}
		return ""
	}
	browser := first("Edg", "Edge", "Firefox", "Firefox", "FxiOS", "Firefox", "Chrom", "Chrome", "CriOS", "Chrome", "Safari", "Safari")
	system := first("iPhone", "iPhone", "iPad", "iPad", "Android", "Android", "CrOS", "Chromebook", "Windows", "Windows", "Mac OS", "Mac", "Linux", "Linux")
	return strings.Trim(browser+", "+system, ", ")
}
