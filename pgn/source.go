package pgn

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// maxPiece is the most of a line that is held at once. A tag must fit in it.
const maxPiece = 64 << 10

// A source gives the lines of a file in UTF-8, whatever it was saved in. A very
// long line comes in pieces.
type source struct {
	in      io.Reader
	scanner *bufio.Scanner
	line    int  // the number of the line that the last piece is of
	opens   bool // the last piece is the start of its line
	closes  bool // and the end
	err     error
}

// next returns a line, or a piece of one, and false at the end of the file or on an error.
func (s *source) next() (string, bool) {
	if s.scanner == nil {
		if s.in, s.err = decoded(s.in); s.err != nil {
			s.in = strings.NewReader("")
		}
		s.scanner, s.closes = bufio.NewScanner(s.in), true
		s.scanner.Buffer(make([]byte, maxPiece), maxPiece)
		s.scanner.Split(s.split)
	}
	opens := s.closes
	if !s.scanner.Scan() {
		s.err = cmp.Or(s.err, s.scanner.Err())
		s.closes = true
		return "", false
	}
	if s.opens = opens; opens {
		s.line++
	}
	return asUTF8(s.scanner.Bytes()), true
}

// split ends a line at LF, CRLF, CR, or the CR CR LF of a second conversion.
func (s *source) split(data []byte, atEOF bool) (advance int, piece []byte, err error) {
	end := bytes.IndexByte(data, '\n')
	if end < 0 {
		end = len(data)
	}
	if cr := bytes.IndexByte(data[:end], '\r'); cr >= 0 {
		end = cr
	}
	switch rest := data[end:]; {
	case len(data) == 0:
		return 0, nil, nil
	case len(rest) > 0 && rest[0] == '\n':
		advance = end + 1
	case bytes.HasPrefix(rest, []byte("\r\n")):
		advance = end + 2
	case bytes.HasPrefix(rest, []byte("\r\r\n")):
		advance = end + 3
	case len(rest) > 2 || atEOF:
		advance = min(end+1, len(data))
	case len(data) < maxPiece:
		return 0, nil, nil
	default:
		end = pieceLength(data[:end])
		s.closes = false
		return end, data[:end], nil
	}
	s.closes = true
	return advance, data[:end], nil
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
func asUTF8(line []byte) string {
	if utf8.Valid(line) {
		return string(line)
	}
	var text strings.Builder
	for len(line) > 0 {
		r, size := utf8.DecodeRune(line)
		if size == 1 {
			r = charmap.Windows1252.DecodeByte(line[0])
		}
		text.WriteRune(r)
		line = line[size:]
	}
	return text.String()
}

// notText names the files that get mistaken for PGN, by their first bytes.
var notText = map[string]string{
	"\x1f\x8b":         "a gzip file: unpack it first",
	"PK\x03\x04":       "a zip archive or an office document: unpack it, or save it as plain text",
	"\x28\xb5\x2f\xfd": "a zstd file: unpack it first, with zstdcat",
	"\x50\x2a\x4d\x18": "a zstd file: unpack it first, with zstdcat",
	"\xfd7zXZ":         "an xz file: unpack it first",
	"7z\xbc\xaf":       "a 7-Zip archive: unpack it first",
	"BZh9":             "a bzip2 file: unpack it first",
	"%PDF-":            "a PDF: copy the games out of it",
	`{\rtf`:            "rich text: save it as plain text",
}

// decoded returns in as it is, or turned from UTF-16 or UTF-32 into UTF-8.
func decoded(in io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(in)
	head, err := buffered.Peek(4)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	head, _ = buffered.Peek(buffered.Buffered())
	start := string(head[:min(len(head), 256)])
	for magic, what := range notText {
		if strings.HasPrefix(start, magic) {
			return nil, errors.New("this is not PGN but " + what)
		}
	}
	// Without a byte order mark, UTF-16 shows in the zero halves of its first characters.
	switch wide := len(start) >= 4; {
	case strings.HasPrefix(start, "\xff\xfe\x00\x00"), strings.HasPrefix(start, "\x00\x00\xfe\xff"):
		return transform.NewReader(buffered, utf32.UTF32(utf32.BigEndian, utf32.UseBOM).NewDecoder()), nil
	case strings.HasPrefix(start, "\xff\xfe"), wide && start[0] != 0 && start[1] == 0 && start[2] != 0 && start[3] == 0:
		return transform.NewReader(buffered, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder()), nil
	case strings.HasPrefix(start, "\xfe\xff"), wide && start[0] == 0 && start[1] != 0 && start[2] == 0 && start[3] != 0:
		return transform.NewReader(buffered, unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder()), nil
	case strings.Contains(strings.TrimRight(start, "\x00"), "\x00"), strings.HasPrefix(start, "\x00"):
		return nil, errors.New("this is not PGN: it is not a text file")
	default:
		return buffered, nil
	}
}
