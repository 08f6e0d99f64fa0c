//go:build !tune

package eval

// Tracing says whether [Evaluator.Trace] works. It takes the build tag "tune",
// since even the test for a trace slows every term.
const Tracing = false
