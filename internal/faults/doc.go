// Package faults has only tests. They run the server as a process of its own, and
// kill it, stop it and fill its disk while people play.
package faults
