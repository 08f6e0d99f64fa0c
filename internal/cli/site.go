package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/houserook/houserook/internal/service/site"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/web"
)

func siteCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "site DIR",
		Short: "Write the app as static files that play with no server",
		Long: `Site writes the app into a folder, as files for any static host, under any path.
Visitors play the computer or at one device, under any rules, and their games
stay in their browsers. Run it again on the same folder to bring a site up to date.`,
		Example: "  houserook site public\n  houserook site public --rules dragons.toml",
		Args:    wantArgs(1, 1, "one folder"),
	}
	named := cmd.Flags().String("rules", "", "open on these `RULES`: a preset, a file or a link")
	overwrite := addOverwriteFlag(cmd.Flags())
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var featured *rules.Set
		if cmd.Flags().Changed("rules") {
			set, err := loadRules(*named)
			if err != nil {
				return err
			}
			featured = &set
		}
		files, err := site.Of(web.App(), featured)
		if err == nil {
			err = files.Write(args[0], *overwrite)
		}
		if err == nil {
			fmt.Fprintf(cmd.ErrOrStderr(), "Wrote the site to %s. Put the folder on a static host: a browser won't run it straight from the disk.\n", args[0])
		}
		return err
	}
	return cmd
}
