package api

import (
	"encoding/json"
	"reflect"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// describedPieces holds the pieces of the latest rule sets, by language and each set's JSON. Wording
// them takes up to two milliseconds, and after a restart every socket asks at once.
var describedPieces, _ = lru.New[string, []rulebook.Piece](128) // only a size below 1 is an error

// piecesOf describes a game's pieces. It returns nil for the standard ones of its base, which the page
// has already, and for an old game whose rules are no longer valid. The list is shared, and must not be changed.
func piecesOf(set rules.Set, language string) []rulebook.Piece {
	key, err := json.Marshal(set)
	if err != nil {
		return nil
	}
	pieces, known := describedPieces.Get(language + string(key))
	if !known && set.Validate() == nil {
		if pieces = rulebook.Pieces(set, language); reflect.DeepEqual(pieces, rulebook.Pieces(rules.Default(set.Base), language)) {
			pieces = nil
		}
		describedPieces.Add(language+string(key), pieces)
	}
	return pieces
}
