package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/spf13/cobra"

	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

func rulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules",
		Short: "Check, show and share house rules",
		Long: "Check, show and share house rules.\n\n" +
			"RULES is a TOML or JSON file (- for standard input), a share link, or one of the presets.",
		Args: onlyCommands,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(rulesPresetsCommand(), rulesCheckCommand(), rulesShowCommand(), rulesLinkCommand(), rulesQRCommand())
	return cmd
}

// onRules completes a command whose one argument is a rule set.
func onRules(cmd *cobra.Command, run func(rules.Set) error) *cobra.Command {
	cmd.Args = wantArgs(1, 1, "one preset, file or link")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		set, err := loadRules(args[0])
		if err != nil {
			return err
		}
		return run(set)
	}
	return cmd
}

func rulesPresetsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "presets", Short: "List the ready-made rule sets, one name a line", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), strings.Join(rules.Presets(), "\n"))
			return err
		},
	}
}

func rulesCheckCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "check RULES", Short: "Validate a rule set, and say what it changes"}
	return onRules(cmd, func(set rules.Set) error {
		for _, w := range rulebook.Warnings(set) {
			fmt.Fprintf(cmd.ErrOrStderr(), "warning: %s: %s\n", w.Key, w.Text)
		}
		report := "ok: " + rulebook.Title(set) + "\n"
		for _, change := range rulebook.Changes(set) {
			report += "- " + change.Text + "\n"
		}
		_, err := fmt.Fprint(cmd.OutOrStdout(), report)
		return err
	})
}

func rulesShowCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "show RULES", Short: "Print a rule set as TOML"}
	asJSON := cmd.Flags().Bool("json", false, "print every key, as JSON")
	inWords := cmd.Flags().Bool("words", false, "print the rulebook")
	language := cmd.Flags().String("lang", message.English, "the rulebook's language: "+prose.Series(message.Languages, "or"))
	cmd.MarkFlagsMutuallyExclusive("json", "words")
	return onRules(cmd, func(set rules.Set) error {
		tag, spoken := message.Match(strings.SplitN(*language, ".", 2)[0]) // as $LANG has it, too: de_DE.UTF-8
		if !spoken {
			return fmt.Errorf("--lang: there is no rulebook in %.40q: use %s", *language, prose.Series(message.Languages, "or"))
		}
		if cmd.Flags().Changed("lang") && !*inWords {
			return errors.New("--lang goes with --words: a rule file is the same in every language")
		}
		text := set.TOML()
		switch {
		case *inWords:
			text = rulebook.Write(set, tag).Text(tag)
		case *asJSON:
			data, err := json.MarshalIndent(set, "", "  ")
			if err != nil {
				return err
			}
			text = string(data) + "\n"
		}
		_, err := fmt.Fprint(cmd.OutOrStdout(), text)
		return err
	})
}

func rulesLinkCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "link RULES", Short: "Print a link that carries the whole rule set"}
	server := serverFlag(cmd)
	return onRules(cmd, func(set rules.Set) error {
		_, err := fmt.Fprintln(cmd.OutOrStdout(), set.Link(server.String()))
		return err
	})
}

// serverAddress is the value of --server: where a link leads.
type serverAddress string

func serverFlag(cmd *cobra.Command) *serverAddress {
	address := serverAddress("http://" + defaultListen)
	cmd.Flags().Var(&address, "server", "the address of the Houserook server that the link opens on")
	return &address
}

func (a *serverAddress) String() string { return string(*a) }
func (a *serverAddress) Type() string   { return "URL" }

func (a *serverAddress) Set(text string) error {
	if text = strings.TrimSpace(text); !strings.Contains(text, "://") {
		text = "http://" + text
	}
	u, err := url.Parse(text)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" || u.RawQuery != "" || u.Fragment != "" {
		return errors.New("use an address such as https://chess.example.org or 192.168.1.20:7878")
	}
	*a = serverAddress(strings.TrimRight(u.String(), "/"))
	return nil
}
