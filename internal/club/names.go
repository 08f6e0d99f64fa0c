package club

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode"

	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/plain"
)

// headings are what the first row of a spreadsheet of names tends to hold.
var headings = []string{"name", "names", "first name", "firstname", "last name", "full name", "surname", "pupil", "student", "player", "member"}

// ReadNames reads a pasted list: a name on each line, or on a single line between commas. A spreadsheet's
// cells are joined, but for its row of headings and any cells that are numbers, dates or e-mail addresses.
func ReadNames(text string) (names []string, err error) {
	text = strings.TrimSpace(plain.Visible(plain.Newlines(text)))
	if !strings.ContainsAny(text, "\n\t\"") {
		text = strings.NewReplacer(",", "\n", ";", "\n").Replace(text)
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separatorOf(text), -1, true
	rows, _ := reader.ReadAll() // with those settings any text can be read
	for i, row := range rows {
		if i == 0 && len(rows) > 1 && slices.ContainsFunc(row, isHeading) {
			continue
		}
		row[0] = strings.TrimLeftFunc(row[0], func(r rune) bool { return !unicode.IsLetter(r) }) // a list's number or bullet
		name, err := table.CleanName(strings.Join(slices.DeleteFunc(row, isNoName), " "))
		switch {
		case err != nil:
			return nil, message.Wrap(table.ErrInvalid, "clubs.bad-row", "Row", i+1, "Cause", err)
		case name == "":
		case slices.ContainsFunc(names, SameName(name)):
			return nil, message.Wrap(table.ErrInvalid, "clubs.listed-twice", "Name", name)
		case len(names) == MaxMembers:
			return nil, message.Wrap(table.ErrInvalid, "clubs.too-many-names", "Limit", MaxMembers)
		default:
			names = append(names, name)
		}
	}
	if names == nil {
		return nil, message.Wrap(table.ErrInvalid, "clubs.no-names")
	}
	return names, nil
}

// separatorOf takes a comma to divide cells only under a row of headings, since "Polgar, Judit" is one name.
func separatorOf(text string) rune {
	first, _, _ := strings.Cut(text, "\n")
	switch {
	case strings.Contains(text, "\t"):
		return '\t'
	case !strings.Contains(first, ";") && slices.ContainsFunc(strings.Split(first, ","), isHeading):
		return ','
	default:
		return ';'
	}
}

func isHeading(cell string) bool {
	return slices.Contains(headings, strings.ToLower(strings.Trim(cell, `" `)))
}

func isNoName(cell string) bool {
	return !strings.ContainsFunc(cell, unicode.IsLetter) || strings.Contains(cell, "@")
}

// SameName returns a test for the names that people would take for this one.
func SameName(name string) func(string) bool {
	return func(other string) bool { return strings.EqualFold(name, other) }
}

// PersonsName tidies the name of a member or a player, which can't be empty.
func PersonsName(name string) (string, error) {
	name, err := table.CleanName(name)
	if err == nil && name == "" {
		err = message.Wrap(table.ErrInvalid, "clubs.no-name")
	}
	return name, err
}

// MaxTitle is the longest name of a club or a tournament, in characters.
const MaxTitle = 60

// Title tidies the name of a club or a tournament, which can't be empty.
func Title(name string) (string, error) {
	if name = table.OneLine(name); name == "" || len([]rune(name)) > MaxTitle {
		return "", message.Wrap(table.ErrInvalid, "clubs.bad-title", "Limit", MaxTitle)
	}
	return name, nil
}
