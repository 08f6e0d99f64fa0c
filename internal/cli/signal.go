package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// untilSignal returns a context that the first signal ends. A second ends the process at once.
func untilSignal(parent context.Context) (ctx context.Context, restore func()) {
	ctx, restore = signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, restore)
	return ctx, restore
}
