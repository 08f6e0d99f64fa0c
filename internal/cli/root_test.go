package cli

import (
	"encoding/json"
	"errors"
	"regexp"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// execute runs a command, and returns its error unprinted.
func execute(input, command string, args ...string) (out, messages string, err error) {
	var stdout, stderr strings.Builder
	root := rootCommand()
	root.SetIn(strings.NewReader(input))
	root.SetOut(&stdout)
	root.SetErr(&stderr)
	root.SetArgs(append([]string{command}, args...))
	err = root.Execute()
	return stdout.String(), stderr.String(), err
}

// houserook runs a whole command line.
func houserook(t *testing.T, input string, args ...string) (out, messages string, code int) {
	t.Helper()
	var stdout, stderr strings.Builder
	root := rootCommand()
	root.SetContext(t.Context())
	root.SetIn(strings.NewReader(input))
	root.SetOut(&stdout)
	root.SetErr(&stderr)
	root.SetArgs(args)
	code = run(root)
	return stdout.String(), stderr.String(), code
}

func TestEveryFlagOfEveryCommandIsASetting(t *testing.T) {
	samples := map[string]string{"bool": "true", "duration": "7s", "URL": "http://example.org", "days": "7d"}
	var try func(cmd *cobra.Command)
	try = func(cmd *cobra.Command) {
		if cmd.HasParent() && (cmd.PersistentPreRunE != nil || cmd.PersistentPreRun != nil) {
			t.Errorf("%s hides the hook that reads the environment", cmd.CommandPath())
		}
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			t.Run(cmd.Name()+" "+f.Name, func(t *testing.T) {
				value, ok := samples[f.Value.Type()]
				if c, isChoice := f.Value.(*choice); isChoice {
					value = c.among[len(c.among)-1]
				} else if !ok {
					value = "77"
				}
				t.Setenv(settingOf(f), value)
				if err := cmd.Root().PersistentPreRunE(cmd, nil); err != nil || strings.Trim(f.Value.String(), "[]") != value {
					t.Errorf("it is %s (%v), want %s", f.Value, err, value)
				}
			})
		})
		for _, under := range cmd.Commands() {
			try(under)
		}
	}
	try(rootCommand())
}

func TestASettingCountsAsGivenAndAFlagWins(t *testing.T) {
	for _, c := range []struct{ setting, line, want string }{
		{"HOUSEROOK_RULES=advanced", "perft 4", "\n197293\n"},
		{"HOUSEROOK_RULES=advanced", "perft 4 --rules chess", "\n197281\n"},
		{"HOUSEROOK_JSON=Yes", "rules show chess", `"base": "chess"`},
		{"HOUSEROOK_JSON=1", "rules show chess --words", "SETTING UP"},
		{"HOUSEROOK_JSON=", "rules show chess", `base = "chess"`},
		{"HOUSEROOK_VERSION=3", "perft 1", "\n20\n"},
		{"HOUSEROOK_THREADS=two", "perft 1", `houserook: HOUSEROOK_THREADS is "two", not a whole number`},
		{"HOUSEROOK_THREADS=0", "perft 1", "--threads is 0, and must be at least 1 (HOUSEROOK_THREADS sets --threads)"},
		{"HOUSEROOK_THREADS=2", "perft 1 --threads 0", "must be at least 1\n"},
		{"HOUSEROOK_IDLE=5", "serve", `HOUSEROOK_IDLE is "5", not a time such as 90s`},
		{"HOUSEROOK_LOG_LEVEL=loud", "serve", `HOUSEROOK_LOG_LEVEL is "loud": use debug, info, warn or error`},
		{"HOUSEROOK_LAN=", "serve --max-body 99999999999999999999", `--max-body is "99999999999999999999", which is out of range`},
		{"HOUSEROOK_LAN=", "serve --port 80", "unknown flag: --port: see houserook serve --help"},
	} {
		t.Run(c.setting+" "+c.line, func(t *testing.T) {
			name, value, _ := strings.Cut(c.setting, "=")
			t.Setenv(name, value)
			if out, messages, _ := houserook(t, "", strings.Fields(c.line)...); !strings.Contains(out+messages, c.want) {
				t.Errorf("got %.300q, want %q", out+messages, c.want)
			}
		})
	}
}

func TestTheVersionIsRightHoweverItWasBuilt(t *testing.T) {
	for _, c := range []struct{ released, recorded, want string }{
		{"1.2.0", "v0.0.0-20261225083500-bc6be0e00000", "1.2.0"},
		{"", "v1.2.0", "1.2.0"},
		{"", "v1.2.1-0.20261225083500-bc6be0e00000+dirty", "1.2.1-0.20261225083500-bc6be0e00000+dirty"},
		{"", "(devel)", "devel"},
	} {
		if got := versionOf(c.released, &debug.BuildInfo{Main: debug.Module{Version: c.recorded}}); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
	if out, _, code := houserook(t, "", "--version"); code != 0 || !regexp.MustCompile(`^houserook \S+ \(go.*/.*\)\n$`).MatchString(out) {
		t.Errorf("got %q", out)
	}
}

func TestTheShellCompletesValues(t *testing.T) {
	const files, noFiles = ":0", ":4"
	for line, want := range map[string]string{
		"ser":                                   "serve " + noFiles,
		"play deck-s":                           "deck-suits deck-stacking " + files,
		"play deck ":                            noFiles,
		"play --level ":                         "1 2 3 4 5 6 7 8 " + noFiles,
		"play --colour b":                       "black " + noFiles,
		"perft --rules thr":                     "three-check " + files,
		"match level3 f":                        "full " + files,
		"lab compare deck deck-me":              "deck-measured " + files,
		"lab sweep deck deck.cards.knight.cos":  "deck.cards.knight.cost " + noFiles,
		"lab sweep advanced chess.stalemate dr": "draw " + noFiles,
		"pgn check a.pgn ":                      files,
		"serve --db ":                           files,
		"serve --max-body ":                     noFiles,
		"serve --log-format ":                   "text json " + noFiles,
	} {
		out, _, _ := houserook(t, "", append([]string{cobra.ShellCompNoDescRequestCmd}, strings.Split(line, " ")...)...)
		if got := strings.Join(strings.Fields(out), " "); got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func TestAPasswordReachesNeitherAnErrorNorTheLog(t *testing.T) {
	for address, want := range map[string]string{
		"postgres://ann:hunter2@db/chess":                "postgres://ann:xxxxx@db/chess",
		"POSTGRESQL://ann:hun ter@2/#?@db:5432/chess":    "POSTGRESQL://ann:xxxxx@db:5432/chess",
		"postgres:/ann:hunter2@db":                       "postgres:/ann:xxxxx@db",
		"mysql://:hunter2@db":                            "mysql://:xxxxx@db",
		"postgres://db/chess?password=hunter2&user=ann":  "postgres://db/chess?password=xxxxx&user=ann",
		`host=db sslpassword = 'hun\' ter2' dbname=game`: "host=db sslpassword = xxxxx dbname=game",
		"postgres://ann@db:5432/chess":                   "postgres://ann@db:5432/chess",
		`C:\Users\ann@home\games.db`:                     `C:\Users\ann@home\games.db`,
	} {
		var log strings.Builder
		jsonLogger(&log, nil).Error(address, "cause", errors.New(address))
		var line struct{ Msg, Cause string }
		if err := json.Unmarshal([]byte(log.String()), &line); err != nil || line.Msg != want || line.Cause != want {
			t.Errorf("got %s, want %s", &log, want)
		}
	}
	for _, format := range []string{"text", "json"} {
		_, messages, code := houserook(t, "", "serve", "--log-format", format, "postgres://ann:hunter2@db/chess")
		if code != 1 || !strings.Contains(messages, "ann:xxxxx@db") || json.Valid([]byte(messages)) != (format == "json") {
			t.Errorf("got %s", messages)
		}
	}
}
