package cli

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const (
	// fromSetting marks a flag whose value came from the environment.
	fromSetting = "houserook_from_setting"
	// rivalFlags is where cobra lists the flags that exclude one another.
	rivalFlags = "cobra_annotation_mutually_exclusive"
)

func settingOf(flag *pflag.Flag) string {
	return "HOUSEROOK_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
}

// fillFromEnvironment sets each flag that was not typed from its HOUSEROOK_
// setting, which then counts as given. An empty setting is none.
func fillFromEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(f *pflag.Flag) {
		value := strings.TrimSpace(os.Getenv(settingOf(f)))
		rivals := strings.Fields(strings.Join(f.Annotations[rivalFlags], " "))
		overruled := f.Changed || slices.ContainsFunc(rivals, func(name string) bool { return wasTyped(flags, name) })
		if value == "" || overruled || f.Name == "help" || f.Name == "version" {
			return
		}
		if f.Value.Type() == "bool" {
			value = plainSwitch(value)
			if value == f.DefValue { // so that it excludes no other flag
				return
			}
		}
		if refusal := flags.Set(f.Name, value); refusal != nil {
			err = errors.Join(err, badValue(settingOf(f), refusal))
		}
		_ = flags.SetAnnotation(f.Name, fromSetting, []string{}) // it fails only for an unknown flag
	})
	return err
}

// wasTyped is true of a flag that was given on the command line.
func wasTyped(flags *pflag.FlagSet, name string) bool {
	return flags.Changed(name) && flags.Lookup(name).Annotations[fromSetting] == nil
}

// plainSwitch spells yes and no as a flag does.
func plainSwitch(value string) string {
	switch strings.ToLower(value) {
	case "1", "true", "yes", "on":
		return "true"
	case "0", "false", "no", "off":
		return "false"
	default:
		return value
	}
}

// badValue says what a flag or setting of that name should have been.
func badValue(name string, err error) error {
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return err
	}
	wanted, builtIn := map[string]string{
		"bool":     "true or false",
		"int":      "a whole number",
		"int64":    "a whole number",
		"uint64":   "a whole number from 0 up",
		"float64":  "a number",
		"duration": "a time such as 90s, 10m or 2h",
	}[invalid.GetFlag().Value.Type()]
	switch {
	case errors.Is(err, strconv.ErrRange):
		return fmt.Errorf("%s is %q, which is out of range", name, invalid.GetValue())
	case builtIn:
		return fmt.Errorf("%s is %q, not %s", name, invalid.GetValue(), wanted)
	default:
		return fmt.Errorf("%s is %q: %w", name, invalid.GetValue(), invalid.Unwrap())
	}
}

// flagError words a fault in the flags that were typed.
func flagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return badValue("--"+invalid.GetFlag().Name, err)
	}
	return fmt.Errorf("%w: see %s --help", err, cmd.CommandPath())
}

var flagName = regexp.MustCompile(`--[a-z-]+`)

// blameSettings adds to an error about a flag that nobody typed where its value came from.
func blameSettings(flags *pflag.FlagSet, err error) error {
	named := flagName.FindAllString(err.Error(), -1)
	flags.Visit(func(f *pflag.Flag) {
		if f.Annotations[fromSetting] != nil && slices.Contains(named, "--"+f.Name) {
			err = fmt.Errorf("%w (%s sets --%s)", err, settingOf(f), f.Name)
		}
	})
	return err
}
