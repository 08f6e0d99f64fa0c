// Package outfile decides where a command may write, so that none destroys a file.
package outfile

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Check refuses a path that holds a file already, unless overwrite is set, and any
// part of a database even then. A pipe or a device holds nothing to lose.
func Check(path string, overwrite bool) error {
	if isSQLite(startOf(path)) {
		return fmt.Errorf("%s is a database: name another file", path)
	}
	return CheckBackup(path, overwrite)
}

// CheckBackup is [Check] for a backup, which may overwrite an earlier one: a database that no server has used.
func CheckBackup(path string, overwrite bool) error {
	switch info, err := os.Stat(path); {
	case isLiveDatabase(path):
		return fmt.Errorf("%s is a database in use, or a part of one: name another file", path)
	case err == nil && info.Mode().IsRegular() && info.Size() > 0 && !overwrite:
		return fmt.Errorf("%s exists: name another file, or add --overwrite", path)
	default:
		return nil
	}
}

var tagPair = regexp.MustCompile(`\[\w+ +"`)

// AppendPGN opens a file to add games to, on a new line. It must be new, or hold games already.
func AppendPGN(path string) (*os.File, error) {
	if err := Check(path, true); err != nil {
		return nil, err
	}
	start := startOf(path)
	holdsGames := strings.EqualFold(filepath.Ext(path), ".pgn") || tagPair.Match(start)
	if len(start) > 0 && (!holdsGames || bytes.IndexByte(start, 0) >= 0) {
		return nil, fmt.Errorf("%s is not PGN in UTF-8, and adding games would spoil it: name another file", path)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err == nil && len(start) > 0 {
		_, err = file.WriteString("\n")
	}
	return file, err
}

// isLiveDatabase reports whether a server has used the file, or would keep a database's log or lock in it.
func isLiveDatabase(path string) bool {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	for _, suffix := range []string{"-wal", "-shm", "-journal", ".lock"} {
		stem, isPart := strings.CutSuffix(path, suffix)
		if isPart && isSQLite(startOf(stem)) {
			return true
		}
	}
	const logVersionAt, writeAhead = 18, 2 // in SQLite's header; a backup has no log
	start := startOf(path)
	return isSQLite(start) && len(start) > logVersionAt && start[logVersionAt] == writeAhead ||
		bytes.HasPrefix(start, []byte("\x37\x7f\x06")) || // a log whose database has been moved
		len(startOf(path+"-wal")) > 0
}

func isSQLite(start []byte) bool { return bytes.HasPrefix(start, []byte("SQLite format 3\x00")) }

// startOf returns the first bytes of a plain file, and none of anything else.
func startOf(path string) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 4096))
	return start
}
