package cli

import (
	"errors"
	"io"
	"log/slog"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/houserook/houserook/internal/text/prose"
)

// logOptions are the flags of a command that keeps a log.
type logOptions struct{ format, level choice }

func addLogFlags(flags *pflag.FlagSet) *logOptions {
	o := &logOptions{
		format: choice{"text", []string{"text", "json"}},
		level:  choice{"info", []string{"debug", "info", "warn", "error"}},
	}
	flags.Var(&o.format, "log-format", "the log's `format`: text or json")
	flags.Var(&o.level, "log-level", "the least `level` that is logged: debug (every request), info, warn or error")
	return o
}

// forMachines says that standard error must hold nothing but the log.
func (o *logOptions) forMachines() bool { return o.format.chosen == "json" }

func (o *logOptions) logger(out io.Writer) *slog.Logger {
	var level slog.Level
	_ = level.UnmarshalText([]byte(o.level.chosen)) // every choice is one of slog's
	if o.forMachines() {
		return jsonLogger(out, level)
	}
	return slog.New(slog.NewTextHandler(out, &slog.HandlerOptions{Level: level, ReplaceAttr: withoutPasswords}))
}

func jsonLogger(out io.Writer, level slog.Leveler) *slog.Logger {
	return slog.New(slog.NewJSONHandler(out, &slog.HandlerOptions{Level: level, ReplaceAttr: withoutPasswords}))
}

func withoutPasswords(_ []string, a slog.Attr) slog.Attr {
	switch value := a.Value.Any().(type) {
	case string:
		return slog.String(a.Key, hidePasswords(value))
	case error:
		return slog.String(a.Key, hidePasswords(value.Error()))
	default:
		return a
	}
}

// choice is a flag whose value is one of a few words.
type choice struct {
	chosen string
	among  []string
}

func (c *choice) String() string { return c.chosen }
func (c *choice) Type() string   { return "word" }

func (c *choice) Set(word string) error {
	if word = strings.ToLower(word); !slices.Contains(c.among, word) {
		return errors.New("use " + prose.Series(c.among, "or"))
	}
	c.chosen = word
	return nil
}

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
