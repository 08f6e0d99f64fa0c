package pgn

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/plain"
)

// maxPiece is the most of a file that is held at once. A tag must fit in it.
const maxPiece = 64 << 10

// A source gives the lines of a file in UTF-8. A very long line comes in pieces.
type source struct {
	in      io.Reader
	scanner *bufio.Scanner
	err     error

	block string // the lines that are read and not yet given; they share one allocation
	cut   bool   // the block ends in the middle of a line

	line   int  // the number of the line that the last piece is of
	opens  bool // the last piece is the start of its line
	closes bool // and the end
}

// next returns a line, or a piece of one, and false at the end of the file or on
// an error. A line ends at LF, CRLF, CR, or the CR CR LF of a second conversion.
func (s *source) next() (string, bool) {
	if s.block == "" && !s.nextBlock() {
		s.closes = true
		return "", false
	}
	if s.opens = s.closes || s.line == 0; s.opens {
		s.line++
	}
	piece, rest, _ := strings.Cut(s.block, "\n")
	s.block, s.closes = rest, !s.cut
	return strings.TrimSuffix(piece, "\r"), true
}

func (s *source) nextBlock() bool {
	if s.err != nil {
		return false
	}
	if s.scanner == nil {
		s.scanner = bufio.NewScanner(plain.Reader(bufio.NewReaderSize(s.in, maxPiece)))
		s.scanner.Buffer(make([]byte, maxPiece), maxPiece)
		s.scanner.Split(s.split)
	}
	if !s.scanner.Scan() {
		s.err = s.scanner.Err()
		return false
	}
	if s.line == 0 {
		if s.err = checkText(s.scanner.Bytes()); s.err != nil {
			return false
		}
	}
	s.block = asUTF8(s.scanner.Bytes())
	if crs := strings.Count(s.block, "\r"); crs > 0 && crs != strings.Count(s.block, "\r\n") {
		s.block = plain.Newlines(s.block)
	}
	return true
}

// split takes as many whole lines as there are.
func (s *source) split(data []byte, atEOF bool) (int, []byte, error) {
	end := bytes.LastIndexByte(data, '\n') + 1
	if end == 0 { // a CR ends a line only once it is plain that no LF belongs to it
		end = bytes.LastIndexByte(data[:max(0, len(data)-2)], '\r') + 1
	}
	s.cut = end == 0 && len(data) == maxPiece
	switch {
	case s.cut:
		end = pieceLength(data[:len(data)-2])
	case end == 0 && atEOF:
		end = len(data)
	}
	if end == 0 {
		return 0, nil, nil
	}
	return end, data[:end], nil
}

// pieceLength cuts a long line before a tag if it can, and else before a word.
func pieceLength(data []byte) int {
	for _, mark := range [...]byte{'[', ' '} {
		if i := bytes.LastIndexByte(data, mark); i > 0 {
			return i
		}
	}
	return len(data)
}

// asUTF8 takes each byte that isn't UTF-8 for Windows-1252, which covers Latin-1.
// Collections that were pasted together have both.
func asUTF8(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	var text strings.Builder
	text.Grow(len(data))
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if size == 1 && r == utf8.RuneError {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		text.WriteRune(r)
		data = data[size:]
	}
	return text.String()
}

// notText names the files that get mistaken for PGN, by their first bytes.
var notText = map[string]*message.Message{
	"\x1f\x8b":         message.New("pgn.packed", "Format", "gzip"),
	"PK\x03\x04":       message.New("pgn.zip"),
	"\x28\xb5\x2f\xfd": message.New("pgn.zstd"),
	"\x50\x2a\x4d\x18": message.New("pgn.zstd"),
	"\xfd7zXZ":         message.New("pgn.packed", "Format", "xz"),
	"7z\xbc\xaf":       message.New("pgn.seven-zip"),
	"BZh9":             message.New("pgn.packed", "Format", "bzip2"),
	"%PDF-":            message.New("pgn.pdf"),
	`{\rtf`:            message.New("pgn.rich-text"),
}

// checkText refuses a file that is no text, by the first of its blocks.
func checkText(block []byte) error {
	start := string(block[:min(len(block), 256)])
	for magic, what := range notText {
		if strings.HasPrefix(start, magic) {
			return what
		}
	}
	if strings.Contains(strings.TrimRight(start, "\x00"), "\x00") || strings.HasPrefix(start, "\x00") {
		return message.New("pgn.not-text")
	}
	return nil
}
