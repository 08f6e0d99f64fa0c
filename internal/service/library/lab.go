package library

import (
	"errors"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/text/message"
)

// The most lab runs that one profile may keep and have under way, and that all may have under way.
const (
	MaxLabRuns        = 100
	MaxLabRunsAtOnce  = 3
	MaxLabRunsRunning = 32
)

// ErrTooManyLabRuns refuses a run past one of those limits.
var ErrTooManyLabRuns = errors.New("the lab is full")

// RoomForLabRun refuses another run, given how many a profile keeps and has under way, and how many all have under way.
func RoomForLabRun(kept, atOnce, running int) error {
	switch {
	case kept >= MaxLabRuns:
		return message.Wrap(ErrTooManyLabRuns, "work.too-many-reports", "Limit", MaxLabRuns)
	case atOnce >= MaxLabRunsAtOnce:
		return message.Wrap(ErrTooManyLabRuns, "work.too-many-runs", "Limit", MaxLabRunsAtOnce)
	case running >= MaxLabRunsRunning:
		return message.Wrap(ErrTooManyLabRuns, "work.lab-busy", "Limit", MaxLabRunsRunning)
	default:
		return nil
	}
}

// ErrLabRunLost refuses a save to a run that has ended, or has gone to another edition.
var ErrLabRunLost = errors.New("the run has ended, or is in other hands")

// ErrNoLabRun is for an id that no run has.
var ErrNoLabRun = message.Wrap(storage.ErrNotFound, "work.no-report")

// LabStatus is where a run stands.
type LabStatus string

// A run starts as the first of these, and ends as one of the others.
const (
	LabRunning   LabStatus = "running"
	LabDone      LabStatus = "done"
	LabCancelled LabStatus = "cancelled"
	LabFailed    LabStatus = "failed"
)

// LabState is the part of a run that changes as it goes.
type LabState struct {
	Status   LabStatus
	Progress float64
	Played   int
	Finding  string
	Report   []byte
}

// LabRun is a study in the lab.
type LabRun struct {
	ID      string
	Profile storage.Profile
	Created time.Time
	Spec    []byte
	// Edition names the build that played its batches, once one has taken it up.
	Edition string
	LabState
}

// LabBatch is the outcome of one batch of a run.
type LabBatch struct {
	Number  int
	Trial   string
	Outcome []byte
}
