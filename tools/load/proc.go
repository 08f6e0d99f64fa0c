package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// figure adds up the numbers that a pattern picks from one of a process's files in /proc.
func figure(pid int, file, pattern string) (sum float64) {
	text, _ := os.ReadFile(filepath.Join("/proc", strconv.Itoa(pid), file))
	if match := regexp.MustCompile(pattern).FindSubmatch(text); match != nil {
		for field := range strings.FieldsSeq(string(match[1])) {
			number, _ := strconv.ParseFloat(field, 64)
			sum += number
		}
	}
	return sum
}

func peakMegabytes(pid int) float64 { return figure(pid, "status", `VmHWM:\s*(\d+)`) * 1024 / 1e6 }

// tick is the microseconds in /proc's unit of processor time.
const tick = 10_000

// cpuMicros is user and system time.
func cpuMicros(pid int) float64 { return figure(pid, "stat", `\) (?:\S+ ){11}(\d+ \d+)`) * tick }

// postgresMicros is the processor time of every PostgreSQL process on this machine, and of their children that have ended.
func postgresMicros() (sum float64) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			sum += figure(pid, "stat", `\(postgres\) (?:\S+ ){11}(\d+ \d+ \d+ \d+)`) * tick
		}
	}
	return sum
}
