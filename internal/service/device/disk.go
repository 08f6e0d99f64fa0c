package device

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
)

// Disk is IndexedDB, as texts in the order of their keys. Every tab of the browser shares it.
// A failure is [storage.ErrUnavailable].
type Disk interface {
	// Read returns the records from one key up to another, without that one.
	Read(ctx context.Context, from, to string) ([]Record, error)
	// Write makes all of a write or none of it. It returns [ErrChanged] unless the disk is as expected.
	Write(ctx context.Context, w Write) error
}

// ErrChanged says that another writer got in first.
var ErrChanged = errors.New("a record has changed")

// Record is a key and its JSON.
type Record struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// Write is one transaction. An expected value of "" stands for no record.
type Write struct {
	Expect []Record `json:"expect"`
	// Drop deletes the records whose keys start with one of these. It comes before Put.
	Drop []string `json:"drop"`
	Put  []Record `json:"put"`
	// Hasty lets it return before it would outlast a power cut.
	Hasty bool `json:"hasty"`
}

// The records, by the starts of their keys. These and their JSON are a stored format.
const (
	deviceKey = "key"
	uptimeKey = "uptime"

	gameKeys  = "game/"  // then an id
	eventKeys = "event/" // an id, and a number
	dueKeys   = "due/"   // an id

	ruleSetKeys = "rules/" // an id

	runKeys    = "run/"    // an id
	reportKeys = "report/" // an id
	batchKeys  = "batch/"  // an id, and a number

	// lastAdded changes with each new rule set or run, so that two tabs can't both find room for one.
	lastAdded = "added"

	// afterAll sorts after every character of a key.
	afterAll = "~"
)

func numbered(keys, id string, n int) string { return fmt.Sprintf("%s%s/%08d", keys, id, n) }

// list returns the values of the records whose keys start with a prefix.
func list[T any](ctx context.Context, disk Disk, prefix string) ([]T, error) {
	records, err := disk.Read(ctx, prefix, prefix+afterAll)
	values := make([]T, len(records))
	for i := 0; i < len(records) && err == nil; i++ {
		err = json.Unmarshal([]byte(records[i].Value), &values[i])
	}
	return values, err
}

// tx is a write in the making. What it has read must still stand when it is made.
type tx struct {
	ctx  context.Context
	disk Disk
	err  error
	Write
}

// get reads a record into a value, and reports whether there is one.
func (t *tx) get(key string, into any) bool {
	records, err := t.disk.Read(t.ctx, key, key+" ")
	if len(records) == 0 {
		records = []Record{{Key: key}}
	} else {
		err = json.Unmarshal([]byte(records[0].Value), into)
	}
	t.Expect, t.err = append(t.Expect, records[0]), errors.Join(t.err, err)
	return records[0].Value != ""
}

func (t *tx) put(key string, value any) {
	text, err := json.Marshal(value)
	t.Put, t.err = append(t.Put, Record{key, string(text)}), errors.Join(t.err, err)
}

func (t *tx) drop(prefixes ...string) { t.Drop = append(t.Drop, prefixes...) }

// transact runs fn and makes its write, if it has one. If another writer gets in first, it starts again.
func transact(ctx context.Context, disk Disk, fn func(*tx) error) error {
	for {
		t := &tx{ctx: ctx, disk: disk}
		refusal := fn(t)
		if t.err != nil || refusal != nil || len(t.Put)+len(t.Drop) == 0 {
			return cmp.Or(t.err, refusal)
		}
		if err := disk.Write(ctx, t.Write); !errors.Is(err, ErrChanged) {
			return err
		}
	}
}

// read returns the value of a record, or missing if there is none.
func read[T any](ctx context.Context, disk Disk, key string, missing error) (value T, err error) {
	t := &tx{ctx: ctx, disk: disk}
	if !t.get(key, &value) {
		return value, cmp.Or(t.err, missing)
	}
	return value, t.err
}
