// Houserook-wasm is package device in a browser's worker. The worker, web/src/api/device/worker.ts,
// sets the global houserook before it starts, and from then on the two only pass messages.
package main

import (
	"context"
	"encoding/json"
	"log/slog"
	"os"
	"runtime/debug"
	"syscall/js"

	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/service/device"
)

var worker = js.Global().Get("houserook")

func main() {
	debug.SetGCPercent(200) // the collector has no processor of its own here
	config := device.Config{
		Disk:   disk{},
		Post:   func(notice string) { worker.Call("announce", notice) },
		Pause:  func() { _, _ = await(worker.Call("pause")) },
		Player: bot.Choose,
		Log:    slog.New(slog.NewTextHandler(os.Stderr, nil)),
	}
	err := json.Unmarshal([]byte(worker.Get("settings").String()), &config.Settings)
	var d *device.Device
	if err == nil {
		d, err = device.New(context.Background(), config)
	}
	if err != nil {
		config.Log.Error("the device could not start", "cause", err)
		os.Exit(1)
	}
	p := &page{device: d, cancels: map[int]context.CancelFunc{}, lines: map[int]*line{}}
	worker.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		p.receive(args[0])
		return nil
	}))
	select {}
}

// await waits for a promise. Only while every goroutine waits does the browser get its turn.
func await(promise js.Value) (result js.Value, kept bool) {
	settled := make(chan struct{})
	settle := func(as bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			result, kept = args[0], as
			close(settled)
			return nil
		})
	}
	keep, fail := settle(true), settle(false)
	defer keep.Release()
	defer fail.Release()
	promise.Call("then", keep, fail)
	<-settled
	return result, kept
}
