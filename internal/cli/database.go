package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/pflag"
)

// databaseFlag is the value of --db.
type databaseFlag struct{ given string }

func addDatabaseFlag(flags *pflag.FlagSet) *databaseFlag {
	db := &databaseFlag{}
	flags.StringVar(&db.given, "db", "", "the SQLite `file`, or a postgres:// URL (default: houserook.db in your data folder)")
	return db
}

// address returns the database's path or URL. It refuses, without repeating it, a
// mistyped URL whose password would end up as a file's name, a host's or a database's.
func (db *databaseFlag) address() (string, error) {
	_, rest, isURL := strings.Cut(db.given, "://")
	end := strings.IndexAny(rest, "/?#")
	path, query, _ := strings.Cut(rest[max(end, 0):], "?")
	switch {
	case db.given == "":
		return defaultDatabase()
	case !isURL && hidePasswords(db.given) != db.given,
		end >= 0 && (strings.Contains(path, "@") || strings.Contains(strings.SplitN(query, "=", 2)[0], "@")):
		return "", errors.New("--db is not a URL like postgres://USER:PASSWORD@HOST/DATABASE, with any odd character %-escaped")
	default:
		return db.given, nil
	}
}

// defaultDatabase is in the folder where the system keeps a user's data.
func defaultDatabase() (string, error) {
	folder := os.Getenv("XDG_DATA_HOME")
	if !filepath.IsAbs(folder) {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf("there is no data folder (%w): name a database with --db", err)
		}
		switch runtime.GOOS {
		case "windows":
			folder = cmp.Or(os.Getenv("LocalAppData"), filepath.Join(home, "AppData", "Local"))
		case "darwin":
			folder = filepath.Join(home, "Library", "Application Support")
		default:
			folder = filepath.Join(home, ".local", "share")
		}
	}
	return filepath.Join(folder, "houserook", "houserook.db"), nil
}
