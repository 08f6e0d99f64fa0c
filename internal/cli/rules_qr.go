package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/google/renameio/v2/maybe"
	"github.com/spf13/cobra"

	"github.com/houserook/houserook/internal/cli/outfile"
	"github.com/houserook/houserook/internal/service/qr"
	"github.com/houserook/houserook/rules"
)

func rulesQRCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "qr RULES",
		Short: "Draw a rule set's link as a QR code",
		Long: "Draw a rule set's link as a QR code.\n\n" +
			"If the link is too long to scan easily and --server is given, that server is asked\n" +
			"to keep a copy of the rules, and the code holds a short link to it.",
	}
	server := serverFlag(cmd)
	output := cmd.Flags().StringP("output", "o", "", "write the code to this .png or .svg `FILE`")
	overwrite := addOverwriteFlag(cmd.Flags())
	return onRules(cmd, func(set rules.Set) error {
		draw, ok := map[string]func(qr.Code) []byte{".png": qr.Code.PNG, ".svg": qr.Code.SVG}[strings.ToLower(filepath.Ext(*output))]
		if !ok && *output != "" {
			return fmt.Errorf("can't tell the format of %q: end its name with .png or .svg", *output)
		}
		if err := outfile.Check(*output, *overwrite); err != nil {
			return err
		}
		link, err := scannableLink(cmd, set, server.String())
		if err != nil {
			return err
		}
		code, err := qr.New(link)
		if err != nil {
			return err
		}
		if *output != "" {
			return maybe.WriteFile(*output, draw(code), 0o644)
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), code.Terminal(), link, "\n")
		return err
	})
}

// scannableLink returns the full link if a QR code holds it well, and else a short one where it can.
func scannableLink(cmd *cobra.Command, set rules.Set, server string) (string, error) {
	link, named := set.Link(server), cmd.Flags().Changed("server")
	if len(link) > qr.Comfortable {
		problem := errors.New("name a running server with --server, to get a short link from it")
		if named {
			short, err := requestShortLink(cmd.Context(), set, server)
			if err == nil {
				return short, nil
			}
			problem = fmt.Errorf("the server gave no short link: %w", err)
		}
		if len(link) > qr.MaxText {
			return "", fmt.Errorf("the link has %d characters, too many for a QR code: %w", len(link), problem)
		}
		fmt.Fprintln(cmd.ErrOrStderr(), "This code is dense, and may be slow to scan:", problem)
	} else if !named {
		fmt.Fprintln(cmd.ErrOrStderr(), "This link opens on this computer only. For a phone, give --server an address that it can reach.")
	}
	return link, nil
}

// webAddress keeps what a server answers from reaching the terminal unless it is a plain link.
var webAddress = regexp.MustCompile(`^https?://[!-~]+$`)

func requestShortLink(ctx context.Context, set rules.Set, server string) (string, error) {
	body, err := json.Marshal(map[string]string{"rules": set.Code()})
	if err != nil {
		return "", err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, server+"/api/v1/rules/links", bytes.NewReader(body))
	if err != nil {
		return "", err
	}
	request.Header.Set("Content-Type", "application/json")
	reply, err := linkClient.Do(request)
	if err != nil {
		return "", err
	}
	defer reply.Body.Close()
	var links struct{ Scannable string }
	if err := json.NewDecoder(io.LimitReader(reply.Body, rules.MaxFileSize)).Decode(&links); err != nil || !webAddress.MatchString(links.Scannable) {
		return "", fmt.Errorf("it answered %d %s", reply.StatusCode, http.StatusText(reply.StatusCode))
	}
	return links.Scannable, nil
}
