package rulebook

import (
	"slices"
	"strings"
	"unicode/utf8"
)

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func when(condition bool, text string) string { return either(condition, text, "") }

// sentences joins the parts that aren't empty. A full-width stop brings its own space.
func sentences(parts ...string) string {
	return wideStops.Replace(strings.Join(present(parts...), " "))
}

var wideStops = strings.NewReplacer("。 ", "。", "！ ", "！")

func present(parts ...string) []string {
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}

// wrap breaks a paragraph into lines for a terminal, hanging them under the bullet.
func wrap(text, bullet string) string {
	const width = 79
	var out strings.Builder
	line := bullet
	for i, word := range strings.Fields(text) {
		if i > 0 && utf8.RuneCountInString(line+word) > width {
			out.WriteString(strings.TrimRight(line, " ") + "\n")
			line = strings.Repeat(" ", len(bullet))
		}
		line += word + " "
	}
	return out.String() + strings.TrimRight(line, " ") + "\n"
}
