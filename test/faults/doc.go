// Package faults has only tests. They run servers as processes of their own, and kill
// them, stop them, fill their disk and take their database away while people play.
package faults
