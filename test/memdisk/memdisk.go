// Package memdisk is a browser's storage in memory, with tabs to use it from.
package memdisk

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/device"
	"github.com/houserook/houserook/test/expect"
)

// Disk is a [device.Disk]. Its zero value is empty.
type Disk struct {
	mu      sync.Mutex
	records map[string]string
	full    bool
	tabs    []*device.Device
}

// Read implements [device.Disk].
func (d *Disk) Read(_ context.Context, from, to string) (found []device.Record, _ error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for key, value := range d.records {
		if key >= from && key < to {
			found = append(found, device.Record{Key: key, Value: value})
		}
	}
	slices.SortFunc(found, func(a, b device.Record) int { return strings.Compare(a.Key, b.Key) })
	return found, nil
}

// Write implements [device.Disk].
func (d *Disk) Write(_ context.Context, w device.Write) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case d.full:
		return storage.ErrUnavailable
	case slices.ContainsFunc(w.Expect, func(r device.Record) bool { return d.records[r.Key] != r.Value }):
		return device.ErrChanged
	case d.records == nil:
		d.records = map[string]string{}
	}
	for _, prefix := range w.Drop {
		maps.DeleteFunc(d.records, func(key, _ string) bool { return strings.HasPrefix(key, prefix) })
	}
	for _, r := range w.Put {
		d.records[r.Key] = r.Value
	}
	return nil
}

// SetFull makes every write fail, or work again.
func (d *Disk) SetFull(full bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.full = full
}

// Open starts a tab, which hears the others until the test ends.
func (d *Disk) Open(t testing.TB, player host.ChooseAction) *device.Device {
	t.Helper()
	post := func(notice string) {
		d.mu.Lock()
		defer d.mu.Unlock()
		for _, tab := range d.tabs {
			go tab.Hear(notice)
		}
	}
	tab, err := device.New(t.Context(), device.Config{
		Disk: d, Post: post, Player: player, Log: slog.New(slog.DiscardHandler), Settings: device.Settings{Edition: "test"},
	})
	expect.OK(t, err)
	t.Cleanup(func() { expect.OK(t, tab.Close()) })
	d.mu.Lock()
	defer d.mu.Unlock()
	d.tabs = append(d.tabs, tab)
	return tab
}
