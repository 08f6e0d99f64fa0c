// Package chain works out what cards allow, with no board: which chains of
// moves a hand can pay for, and how often.
//
// A [Tree] follows up to 64 imagined deals at once. Each of its links is a chain
// such as "knight, knight, queen" with the set of deals that can play it, so one
// search of the board serves them all. [Odds] sum a deck up for the evaluation.
//
// It has no rules of its own: a [Hand] adds up [Outline]s, which are forecasts read from the cards' compiled steps.
package chain
