// Package plain turns what people save and type into plain text.
package plain

import (
	"bytes"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Reader returns r without its byte order mark, and as UTF-8 if that mark is
// UTF-16's, as Windows programs write it. Other bytes pass as they are, so the
// caller decides what to do with those that are not UTF-8.
func Reader(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }

// Bytes is [Reader] for a whole file.
func Bytes(data []byte) []byte {
	text, _ := io.ReadAll(Reader(bytes.NewReader(data))) // neither the reader nor the decoders can fail
	return text
}

// Newlines ends every line with LF, where it had CRLF, CR, or the CR CR LF of a second conversion.
func Newlines(text string) string { return lineEnds.Replace(text) }

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
