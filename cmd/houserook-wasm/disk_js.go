package main

import (
	"context"
	"encoding/json"
	"fmt"
	"syscall/js"

	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/device"
)

// disk is the worker's IndexedDB. Records cross as JSON, which is quicker than a call for each field.
type disk struct{}

func (disk) Read(_ context.Context, from, to string) (records []device.Record, err error) {
	text, err := ask("read", from, to)
	if err == nil {
		err = json.Unmarshal([]byte(text.String()), &records)
	}
	return records, err
}

func (disk) Write(_ context.Context, w device.Write) error {
	text, err := json.Marshal(w)
	if err != nil {
		return err
	}
	made, err := ask("write", string(text))
	if err == nil && !made.Bool() {
		return device.ErrChanged
	}
	return err
}

func ask(method string, args ...any) (js.Value, error) {
	result, kept := await(worker.Call(method, args...))
	if !kept {
		return result, fmt.Errorf("%w: %s", storage.ErrUnavailable, js.Global().Call("String", result))
	}
	return result, nil
}
