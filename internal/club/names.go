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

// The headings of a spreadsheet's columns of names, the surest first.
var (
	givenHeadings  = []string{"first name", "firstname", "forename", "given name"}
	familyHeadings = []string{"last name", "lastname", "surname", "family name"}
	wholeHeadings  = []string{"full name", "name", "names", "pupil name", "student name", "pupil", "student", "player", "member"}
)

// titleRows is how many rows may stand above a spreadsheet's headings.
const titleRows = 5

// ReadNames reads a pasted list: a name on each line, or on a single line between commas. Of a spreadsheet with
// headings it takes the columns of names. Without them it joins a row's cells, but for numbers, dates and e-mail addresses.
func ReadNames(text string) (names []string, err error) {
	rows, first := nameCells(strings.Trim(plain.Visible(plain.Newlines(text)), "\n "))
	for i := first; i < len(rows); i++ {
		joined := strings.Join(slices.DeleteFunc(rows[i], isNoName), " ")
		name, err := table.CleanName(strings.TrimLeftFunc(joined, func(r rune) bool { return !unicode.IsLetter(r) })) // a list's number or bullet
		switch {
		case err != nil:
			return nil, message.Wrap(table.ErrInvalid, "clubs.bad-row", "Row", i+1, "Cause", err)
		case name == "" || first > 0 && SameName(name)("total"):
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

// nameCells returns the cells of each row that may be its name, and the first row under any headings.
// A comma divides cells only under headings, since "Polgar, Judit" is one name.
func nameCells(text string) (rows [][]string, first int) {
	for _, separator := range "\t;," {
		rows = cells(text, separator)
		for i, row := range rows[:min(len(rows), titleRows+1)] {
			// Far down a plain list, "Player" may be what someone is called.
			if columns := nameColumns(row); columns != nil && (i == 0 || len(row) > 1 || strings.Contains(strings.ToLower(row[0]), "name")) {
				return keepColumns(rows, columns), i + 1
			}
		}
	}
	if !strings.ContainsAny(text, "\n\t\"") {
		text = strings.NewReplacer(",", "\n", ";", "\n").Replace(text)
	}
	return cells(strings.ReplaceAll(text, ";", "\t"), '\t'), 0
}

func cells(text string, separator rune) [][]string {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
	rows, _ := reader.ReadAll() // with those settings any text can be read
	return rows
}

// nameColumns returns the columns that make a name, in its order, or nil if a row is not one of headings.
func nameColumns(row []string) []int {
	find := func(headings ...[]string) []int {
		for _, heading := range slices.Concat(headings...) {
			if i := slices.IndexFunc(row, func(cell string) bool { return SameName(heading)(table.OneLine(strings.ReplaceAll(cell, "_", " "))) }); i >= 0 {
				return []int{i}
			}
		}
		return nil
	}
	if given := find(givenHeadings); given != nil {
		return append(given, find(familyHeadings)...)
	}
	if full := find(wholeHeadings[:1]); full != nil {
		return full
	}
	return append(find(wholeHeadings), find(familyHeadings)...)
}

func keepColumns(rows [][]string, columns []int) [][]string {
	kept := make([][]string, len(rows))
	for i, row := range rows {
		for _, column := range columns {
			if column < len(row) {
				kept[i] = append(kept[i], row[column])
			}
		}
	}
	return kept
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
