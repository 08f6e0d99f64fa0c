// Package game plays chess, Advanced Chess and Deck Chess under any rule set,
// all through one type.
//
// A [Game] is its rule set and a list of actions, each a short text such as
// "e2e4", "knight g1f3" or "buy silver". Shuffles are actions too, taken by
// [Chance], so a record replays with no random generator.
//
// A Game knows the hidden cards. Hand a player, a spectator or a bot only a [View].
//
// Clocks, resignation and draw offers belong to the table where a game is
// played, and are not here.
package game
