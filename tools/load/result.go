package main

import (
	"fmt"
	"slices"
	"time"
)

// result is one run's figures.
type result struct {
	rate            float64 // actions delivered a second
	p50, p99, worst float64 // milliseconds
	failed          float64 // actions refused, never sent, or never delivered
	megabytes       float64 // the servers' peak resident memory, together
	cpu             float64 // the servers', in microseconds an action
	databaseCPU     float64 // likewise that of PostgreSQL on this machine
}

func (r result) String() string {
	line := fmt.Sprintf("%.0f actions/s, %.0f failed; to the opponent p50 %.1f ms, p99 %.1f ms, worst %.0f ms; server %.0f MB, %.0f µs of CPU an action",
		r.rate, r.failed, r.p50, r.p99, r.worst, r.megabytes, r.cpu)
	if r.databaseCPU > 0 {
		line += fmt.Sprintf(", and PostgreSQL %.0f", r.databaseCPU)
	}
	return line
}

func (r *result) setDelays(delays []time.Duration) {
	slices.Sort(delays)
	at := func(share float64) float64 { return delays[int(share*float64(len(delays)-1))].Seconds() * 1000 }
	r.p50, r.p99, r.worst = at(0.5), at(0.99), at(1)
}

// medianOf takes each figure's median by itself.
func medianOf(results []result) (m result) {
	figures := func(r *result) []*float64 {
		return []*float64{&r.rate, &r.p50, &r.p99, &r.worst, &r.failed, &r.megabytes, &r.cpu, &r.databaseCPU}
	}
	for i, median := range figures(&m) {
		var values []float64
		for _, r := range results {
			values = append(values, *figures(&r)[i])
		}
		slices.Sort(values)
		*median = values[len(values)/2]
	}
	return m
}
