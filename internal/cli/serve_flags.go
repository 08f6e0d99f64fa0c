package cli

import (
	"fmt"
	"net"
	"net/netip"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/houserook/houserook/internal/service/server"
)

const defaultListen = "127.0.0.1:7878"

// serveOptions are the flags of serve, and of the bare command.
type serveOptions struct {
	listen, publicURL string
	database          *databaseFlag
	keepAbandoned     lifetime
	lan, noJobs       bool
	proxies           []string
	limits            server.Limits
	logs              *logOptions
	metricsListen     string
	stopDelay         time.Duration
	// positive names the flags that must be above zero.
	positive []string
}

func addServeFlags(flags *pflag.FlagSet) *serveOptions {
	o := &serveOptions{limits: server.DefaultLimits()}
	flags.SortFlags = false
	flags.StringVar(&o.listen, "listen", defaultListen, "the `address` and port to listen on")
	flags.BoolVar(&o.lan, "lan", false, "listen on the local network too, and print its address with a QR code")
	o.database = addDatabaseFlag(flags)
	flags.StringVar(&o.publicURL, "public-url", "", "the `URL` that people use, behind a reverse proxy")
	flags.StringSliceVar(&o.proxies, "trust-proxy", nil, "the `addresses` or networks of proxies whose X-Forwarded-For is believed")
	flags.BoolVar(&o.noJobs, "no-jobs", false, "on PostgreSQL, leave lab runs and reviews to houserook worker")
	flags.Var(&o.keepAbandoned, "keep-abandoned", "delete unfinished games with no clock running, and short links, after so many `days` untouched, such as 90d")
	o.logs = addLogFlags(flags)
	flags.StringVar(&o.metricsListen, "metrics-listen", "", "another `address` and port, for /metrics, /healthz and /readyz alone")
	flags.DurationVar(&o.stopDelay, "stop-delay", 0, "how long to go on serving after a signal, with /readyz failing, for a proxy in front to notice")

	limits, l := pflag.NewFlagSet("", pflag.ContinueOnError), &o.limits
	limits.SortFlags = false
	limits.Int64Var(&l.Body, "max-body", l.Body, "the largest request body, in `bytes`")
	limits.Int64Var(&l.Frame, "max-frame", l.Frame, "the largest socket frame from a client, in `bytes`")
	limits.IntVar(&l.Rate, "max-rate", l.Rate, "requests and frames a second, for each client")
	limits.IntVar(&l.Games, "max-new-games", l.Games, "new games an hour, for each client")
	limits.IntVar(&l.Sockets, "max-sockets", l.Sockets, "open sockets in all")
	limits.IntVar(&l.SocketsPerClient, "max-client-sockets", l.SocketsPerClient, "open sockets for each client")
	limits.IntVar(&l.Spectators, "max-spectators", l.Spectators, "spectators' sockets for each game")
	limits.DurationVar(&l.SlowReader, "slow-reader", l.SlowReader, "how long a frame or a ping waits for a client before it is dropped")
	limits.IntVar(&l.Thinkers, "thinkers", l.Thinkers, "how many processors the computer may think on")
	limits.IntVar(&l.Workers, "workers", l.Workers, "how many processors the lab may use, when games can spare them")
	limits.DurationVar(&l.Idle, "idle", l.Idle, "how long an untouched game stays in memory")
	limits.VisitAll(func(f *pflag.Flag) { o.positive = append(o.positive, f.Name) })
	flags.AddFlagSet(limits)
	return o
}

// config checks the options.
func (o *serveOptions) config(flags *pflag.FlagSet) (config server.Config, err error) {
	for _, name := range o.positive {
		if value := flags.Lookup(name).Value.String(); value == "0" || value == "0s" || strings.HasPrefix(value, "-") {
			return config, fmt.Errorf("--%s is %s, and must be above zero", name, value)
		}
	}
	if o.stopDelay < 0 {
		return config, fmt.Errorf("--stop-delay is %s, and can't be negative", o.stopDelay)
	}
	config = server.Config{
		PublicURL: o.publicURL, Limits: o.limits, NoJobs: o.noJobs,
		StopDelay: o.stopDelay, KeepAbandoned: time.Duration(o.keepAbandoned), Version: version(),
	}
	for _, proxy := range o.proxies {
		network, err := netip.ParsePrefix(strings.TrimSpace(proxy))
		if address, notOne := netip.ParseAddr(strings.TrimSpace(proxy)); notOne == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return config, fmt.Errorf("--trust-proxy: %q is not an address such as 127.0.0.1, or a network such as 10.0.0.0/8", proxy)
		}
		config.Proxies = append(config.Proxies, network)
	}

	host, port, err := net.SplitHostPort(o.listen)
	if err != nil {
		return config, fmt.Errorf("--listen: %q is not an address and a port, such as %s", o.listen, defaultListen)
	}
	if address, _ := netip.ParseAddr(host); o.lan && (host == "localhost" || address.IsLoopback()) {
		o.listen = ":" + port
	}
	return config, nil
}
