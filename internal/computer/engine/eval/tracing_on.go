//go:build tune

package eval

// Tracing says whether [Evaluator.Trace] works.
const Tracing = true
