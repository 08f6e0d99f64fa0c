// Package cardengine is the search that plays Deck Chess.
//
// A turn is laid out as a graph of the boards that it can reach, in which
// chains that come to the same thing are one node (graph.go). A beam grows it
// (grow.go), and a solver adds the mates that the beam would miss (mate.go).
// Every node carries the set of imagined deals that can pay for it, so backing
// values up treats the turn's draws as chance (backup.go).
//
// The boards that the best plan would stop on are then tested by a graph of the
// opponent's reply, and at the higher levels the best of them again by a far wider
// one (deepen.go). The effort shrinks as a turn goes on (pace.go).
//
// What to buy, gain and trash is in buy.go, at the prices of appraise.go and race.go.
// The higher levels also ask the network (reprice.go), which says what the reply will buy too (income.go).
//
// An action that sets effects going is first played out in each deal by the rules themselves
// (rehearse.go). Choices that need no search are made by what effects are worth (worth.go).
package cardengine
