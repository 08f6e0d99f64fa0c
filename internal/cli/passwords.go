package cli

import "regexp"

var (
	// A password may be mistyped with any character in it, so this runs to the line's last @.
	passwordInURL     = regexp.MustCompile(`(?i)((?:postgres(?:ql)?:/+|[a-z]:?//)[^\s:/@]*:|postgres:\b).*@`)
	passwordAsKeyword = regexp.MustCompile(`(?i)(password\s*=\s*)('(?:\\.|[^'\\])*'|[^\s&]+)`)
)

// hidePasswords blanks the password of any database address in a text. Errors and
// logs pass through it, since one may repeat an argument that was out of place.
func hidePasswords(text string) string {
	text = passwordAsKeyword.ReplaceAllString(text, "${1}xxxxx")
	return passwordInURL.ReplaceAllString(text, "${1}xxxxx@")
}
