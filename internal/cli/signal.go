package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// untilSignal returns a context that ends on Ctrl+C, on SIGTERM, or when the terminal
// closes. After that, another Ctrl+C or SIGTERM ends the process at once.
func untilSignal(parent context.Context) (ctx context.Context, restore func()) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, restore = signal.NotifyContext(parent, signals...)
	context.AfterFunc(ctx, func() {
		// A terminal that closes may hang up twice, and takes the readers of our output with it.
		signal.Ignore(syscall.SIGHUP, syscall.SIGPIPE)
		restore()
	})
	return ctx, restore
}
