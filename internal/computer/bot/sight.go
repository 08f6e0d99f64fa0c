package bot

import (
	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// FollowBoard returns the position of a game without cards, and the hashes of
// the earlier ones. The view must hold the whole log.
func FollowBoard(view *game.View) (board.Position, []uint64, error) {
	start, log, err := followSetup(view)
	if err != nil {
		return start, nil, err
	}
	return followMoves(start, log)
}

// FollowCards returns what the player to act knows of a game with cards. The
// view must be that player's, and hold the whole log.
func FollowCards(view *game.View) (*deck.Sight, error) {
	var p Player
	if err := p.followCards(view, deck.NewRules(view.Rules)); err != nil {
		return nil, err
	}
	return sightOf(view, &p.witness), nil
}
