// Package judge says who stands better in Deck Chess, between two turns.
//
// A piece is worth what its owner's deck can do with it, and it hangs only as
// often as the other side can hold the cards that take it, so nearly every term
// is a fact of the board times a chance from package chain. The weights are
// fitted to self-play, and for the upper levels a network corrects their score.
//
// A score is in no unit of material: [Expect] turns it into an expected result.
package judge
