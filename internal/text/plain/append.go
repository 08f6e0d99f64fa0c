package plain

import (
	"bytes"
	"errors"
	"io"
	"os"

	"github.com/houserook/houserook/internal/text/message"
)

// Append opens a text file to add to, on a new line, and makes it if there is
// none. It refuses a file that more UTF-8 would spoil, such as a database, an
// archive or UTF-16.
func Append(name string) (*os.File, error) {
	file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err == nil && !info.Mode().IsRegular() { // such as /dev/stdout
		return file, nil
	}
	start, err := io.ReadAll(io.LimitReader(file, 4096))
	switch {
	case err != nil || len(start) == 0:
	case bytes.IndexByte(start, 0) >= 0:
		err = message.New("pgn.not-added", "File", name)
	default:
		_, err = file.WriteString("\n")
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}
