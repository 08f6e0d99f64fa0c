package cli

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/service/qr"
	"github.com/houserook/houserook/internal/service/server"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/web"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the server, without opening a browser",
		Long: `Serve prints its address and runs until it is interrupted. /healthz answers once
it is serving, and /readyz while it can save to its database and is not stopping.
Every flag is also an environment setting: --max-body is HOUSEROOK_MAX_BODY.`,
		Example: "  houserook serve --lan\n  houserook serve --listen 127.0.0.1:8080 --db games.db --public-url https://chess.example.org --trust-proxy 127.0.0.1",
		Args:    cobra.NoArgs,
	}
	options := addServeFlags(cmd.Flags())
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return serve(cmd, options, func(string) {}) }
	return cmd
}

// serve runs the server until a signal stops it. It calls ready with the address for this computer.
func serve(cmd *cobra.Command, options *serveOptions, ready func(url string)) (err error) {
	config, err := options.config(cmd.Flags())
	if err != nil {
		return err
	}
	db, err := options.database.address()
	if err != nil {
		return err
	}
	ctx, restore := untilSignal(cmd.Context())
	defer restore()

	// Collections set the slowest deliveries, so memory is spent to make them rarer.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(200)
	}

	listener, err := net.Listen("tcp", options.listen)
	if err != nil {
		return &listenError{options.listen, err}
	}
	defer listener.Close()
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	config.Loopback = bound.Addr().IsLoopback()
	if !config.Loopback {
		config.LANURL = lanURL(bound)
	}

	if options.metricsListen != "" {
		if config.Monitor, err = net.Listen("tcp", options.metricsListen); err != nil {
			return fmt.Errorf("--metrics-listen: %w", err)
		}
		defer config.Monitor.Close()
	}

	release, err := store.Reserve(ctx, db)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, release()) }()
	if config.Store, err = store.Open(ctx, db); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, config.Store.Close()) }()
	config.Log = options.logs.logger(cmd.ErrOrStderr())
	config.App, config.Player = web.App(), bot.Choose
	site, err := server.New(config)
	if err != nil {
		return err
	}

	url := localURL(bound)
	fmt.Fprintln(cmd.OutOrStdout(), "Houserook is at", url)
	if options.lan {
		announceLAN(cmd.OutOrStdout(), config.LANURL)
	}
	if isTerminal(cmd.ErrOrStderr()) && !options.logs.forMachines() {
		fmt.Fprintf(cmd.ErrOrStderr(), "Games are saved in %s. Press Ctrl+C to stop.\n", store.Redact(db))
	} else {
		config.Log.Info("serving", "version", config.Version, "address", bound.String(), "database", store.Redact(db))
		defer config.Log.Info("stopped")
	}
	ready(url)
	return site.Serve(ctx, listener)
}

// listenError is an address that cannot be listened on.
type listenError struct {
	address string
	cause   error
}

func (e *listenError) Error() string {
	return fmt.Sprintf("%v: choose another address with --listen", e.cause)
}

func localURL(bound netip.AddrPort) string {
	if bound.Addr().IsUnspecified() {
		bound = netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), bound.Port())
	}
	return urlOf(bound.Addr(), bound.Port())
}

func urlOf(address netip.Addr, port uint16) string {
	return "http://" + netip.AddrPortFrom(address.Unmap(), port).String()
}

func announceLAN(out io.Writer, url string) {
	if url == "" {
		fmt.Fprintln(out, "This computer has no address on a local network, so only it can connect.")
		return
	}
	fmt.Fprintln(out, "Others on this network can open", url)
	if code, err := qr.New(url); err == nil {
		fmt.Fprint(out, code.Terminal())
	}
}
