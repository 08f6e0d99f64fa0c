// Package judge says who stands better in Deck Chess, between two turns.
//
// It is the search's evaluation function. A piece is useful only while its owner
// holds a card to move it, and is in danger only while the opponent holds one to
// take it. So nearly every term is a feature of the board, multiplied by the chance
// of the cards that it needs, from package chain. The weights are fitted
// to self-play, and for the upper levels a network corrects their score.
//
// A score is in no unit of material: [Expect] turns it into an expected result.
package judge
