package table

import (
	"encoding/json"
	"fmt"
)

// Log counts a table's events, and holds those that are yet to be saved. They are stored as JSON.
type Log[E any] struct {
	version int
	unsaved []E
}

// Version returns the number of events so far.
func (l *Log[E]) Version() int { return l.version }

// Append adds an event that has just happened.
func (l *Log[E]) Append(e E) {
	l.version++
	l.unsaved = append(l.unsaved, e)
}

// Unsaved hands over the events since it was last called. If they cannot be
// saved, the table must be thrown away unseen.
func (l *Log[E]) Unsaved() (events [][]byte, err error) {
	events = make([][]byte, len(l.unsaved))
	for i := 0; i < len(events) && err == nil; i++ {
		events[i], err = json.Marshal(&l.unsaved[i])
	}
	l.unsaved = nil
	return events, err
}

// Replay passes saved events to apply. Its error leaves out the cause, which could quote a shuffle.
func (l *Log[E]) Replay(events [][]byte, apply func(E) error) error {
	for _, saved := range events {
		var e E
		if json.Unmarshal(saved, &e) != nil || apply(e) != nil {
			return fmt.Errorf("event %d does not replay", l.version)
		}
		l.version++
	}
	return nil
}
