package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/lab/knob"
	"github.com/houserook/houserook/rules"
)

// addCompletions teaches the shell the values of a command's arguments and flags,
// and those of the commands under it. An argument is known by its name in the
// usage line, and a flag by its own.
func addCompletions(cmd *cobra.Command) {
	cmd.ValidArgsFunction = completeArgument
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if f.Value.Type() != "bool" {
			_ = cmd.RegisterFlagCompletionFunc(f.Name, flagCompletion(f)) // a command may have its own already
		}
	})
	for _, under := range cmd.Commands() {
		addCompletions(under)
	}
}

func completeArgument(cmd *cobra.Command, before []string, typed string) ([]string, cobra.ShellCompDirective) {
	name, names := "", strings.Fields(cmd.Use)[1:]
	if len(before) < len(names) {
		name = names[len(before)]
	} else if last := len(names) - 1; last >= 0 && strings.Contains(names[last], "...") {
		name = names[last]
	}
	switch strings.Trim(name, "[].") {
	case "RULES", "OTHER":
		return starting(typed, rules.Presets()), cobra.ShellCompDirectiveDefault
	case "FIRST", "SECOND":
		return starting(typed, append(levels("level"), "full")), cobra.ShellCompDirectiveDefault
	case "KEY":
		return starting(typed, labWords(before[0], "")), cobra.ShellCompDirectiveNoFileComp
	case "VALUE":
		return starting(typed, labWords(before[0], before[1])), cobra.ShellCompDirectiveNoFileComp
	case "DIR":
		return nil, cobra.ShellCompDirectiveFilterDirs
	case "FILE":
		return nil, cobra.ShellCompDirectiveDefault
	default:
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
}

func flagCompletion(f *pflag.Flag) cobra.CompletionFunc {
	words := map[string][]string{
		"rules":    rules.Presets(),
		"level":    levels(""),
		"colour":   {"white", "black", "random"},
		"opponent": {"computer", "here"},
	}[f.Name]
	if c, ok := f.Value.(*choice); ok {
		words = c.among
	}
	directive := cobra.ShellCompDirectiveNoFileComp
	if strings.Contains(strings.ToLower(f.Usage), "file") {
		directive = cobra.ShellCompDirectiveDefault
	}
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return starting(typed, words), directive
	}
}

// starting keeps the words that fit, since a shell offers files only when none does.
func starting(typed string, words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !strings.HasPrefix(word, typed) })
}

func levels(prefix string) (names []string) {
	for level := bot.MinLevel; level <= bot.MaxLevel; level++ {
		names = append(names, prefix+strconv.Itoa(level))
	}
	return names
}

// labWords lists the keys that the lab can change in a rule set, or with a key its usual values.
func labWords(ruleSet, key string) (words []string) {
	if ruleSet == "-" || shortLink.MatchString(ruleSet) { // a shell must not be kept waiting
		return nil
	}
	set, err := loadRules(ruleSet)
	if err != nil {
		return nil
	}
	for _, knob := range knob.All(set) {
		switch key {
		case "":
			words = append(words, knob.Path)
		case knob.Path:
			words = knob.Values
		}
	}
	return words
}
