// Package plain turns what people save and type into plain text.
package plain

import (
	"io"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Reader returns r without its byte order mark, and as UTF-8 if that mark is
// UTF-16's, as Windows programs write it. Other bytes pass as they are, so the
// caller decides what to do with those that are not UTF-8.
func Reader(r io.Reader) io.Reader {
	return transform.NewReader(r, encoding.BOMOverride(transform.Nop))
}

// Bytes is [Reader] for a whole file.
func Bytes(data []byte) []byte {
	text, _, _ := transform.Bytes(encoding.BOMOverride(transform.Nop), data) // the decoders can't fail
	return text
}

// Newlines ends every line with LF, where it had CRLF, CR, or the CR CR LF of a second conversion.
func Newlines(text string) string { return lineEnds.Replace(text) }

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Visible drops the characters that reverse the words around them, or that have
// no shape and so make two equal-looking texts differ. It keeps the joiners and
// tags that emoji and some scripts are spelled with.
func Visible(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Bidi_Control, invisible) {
			return -1
		}
		return r
	}, text)
}

var invisible = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: 0x00ad, Hi: 0x00ad, Stride: 1}, // soft hyphen
	{Lo: 0x200b, Hi: 0x200b, Stride: 1}, // zero-width space
	{Lo: 0x2060, Hi: 0x206f, Stride: 1}, // word joiner, invisible operators and old format controls
	{Lo: 0xfeff, Hi: 0xfeff, Stride: 1}, // byte order mark
	{Lo: 0xfff9, Hi: 0xfffb, Stride: 1}, // annotation marks
}}
