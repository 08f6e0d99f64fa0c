package terminal

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/opening"
	"github.com/houserook/houserook/internal/play/table"
)

// spell returns an action as a person types it: "Nf3", "knight Nf3", "buy silver".
func spell(o game.Option) string {
	if o.From == "" && o.Drop == "" || o.Kind == game.KindAt {
		return o.Action
	}
	if card, _, found := strings.Cut(o.Action, " "); found {
		return card + " " + o.SAN
	}
	return o.SAN
}

func spellings(v *table.View) []string {
	all := make([]string, len(v.Options))
	for i, o := range v.Options {
		all[i] = spell(o)
	}
	slices.Sort(all)
	return all
}

// completions returns the actions that typed could grow into, or else the
// commands. Letter case counts only where something fits with it, since Bc4 and
// bxc4 are different moves.
func completions(v *table.View, typed string) []string {
	actions := spellings(v)
	for _, o := range v.Options {
		if o.From != "" && typed != "" { // with cards too, a move alone will do
			actions = append(actions, o.SAN)
		}
	}
	if fits := nextWords(actions, typed, strings.HasPrefix); len(fits) > 0 {
		return fits
	}
	for _, c := range commands() {
		actions = append(actions, c.name)
	}
	return nextWords(actions, strings.ToLower(typed), func(line, start string) bool { return strings.HasPrefix(strings.ToLower(line), start) })
}

// nextWords cuts each line that fits after its next word, so that "buy " stands for every buy.
func nextWords(lines []string, typed string, starts func(line, typed string) bool) []string {
	var fits []string
	for _, line := range lines {
		if !starts(line, typed) {
			continue
		}
		if space := strings.IndexByte(line[len(typed):], ' '); space >= 0 {
			line = line[:len(typed)+space+1]
		}
		if !slices.Contains(fits, line) {
			fits = append(fits, line)
		}
	}
	return fits
}

// moveNumber opens a move that was copied from a score sheet: "1. e4", "1...e5".
var moveNumber = regexp.MustCompile(`^\d+ ?[.…]+ ?([^ .…])`)

// resolve returns the legal action that a line means, or why there is none.
func (s *Session) resolve(v *table.View, line string) (string, error) {
	if len(v.Options) == 0 {
		return "", whyNoActions(v)
	}
	line = moveNumber.ReplaceAllString(strings.Join(strings.Fields(line), " "), "$1")
	if v.Phase.ChoosesRanks() {
		return resolveRanks(v, line)
	}
	action, err := s.table.Resolve(line)
	if err == nil {
		return action, nil
	}
	for _, other := range otherReadings(v, line) {
		if action, err := s.table.Resolve(other); err == nil {
			return action, nil
		}
	}
	return "", s.explain(v, line, err)
}

// otherReadings are tried when a line fails as it stands: the piece's own card
// or a free escape before any other card that fits, and a small b for the bishop.
func otherReadings(v *table.View, line string) []string {
	var readings []string
	if v.Cards != nil && !strings.Contains(line, " ") {
		readings = append(readings, ownCard(piecesOf(v), line)+" "+line, "escape "+line)
	}
	if move := strings.LastIndexByte(line, ' ') + 1; line[move] == 'b' && piecesOf(v).ReadsAsMove("B"+line[move+1:]) {
		readings = append(readings, line[:move]+"B"+line[move+1:])
	}
	return readings
}

// ownCard names the standard card for a move in SAN.
func ownCard(pieces *board.PieceSet, san string) string {
	if t := typeOf(pieces, san[0]); t.Letter == san[0] {
		return pieces.Type(t.Kind).Name
	}
	if san[0] == 'O' || san[0] == '0' {
		return "king"
	}
	return "pawn"
}

func resolveRanks(v *table.View, line string) (string, error) {
	files := []byte(strings.NewReplacer(opening.Word, "", "none", "-", " ", "", ",", "").Replace(strings.ToLower(line)))
	slices.Sort(files)
	if action := opening.Word + " " + string(files); slices.Contains(v.Legal, action) {
		return action, nil
	}
	return "", fmt.Errorf("first name the files of up to %s, or type none", openingRanks(v))
}

func whyNoActions(v *table.View) error {
	if v.Status == table.Over {
		return game.ErrOver
	}
	return errors.New("it is the computer's turn")
}

// explain finds the best words for a line that is no legal action.
func (s *Session) explain(v *table.View, line string, refusal error) error {
	if v.Phase == game.PhaseChoice {
		return s.refusalOf(line, refusal)
	}
	card, move, named := strings.Cut(line, " ")
	if !named || v.Cards == nil || piecesOf(v).ReadsAsMove(line) {
		move, named = line, false
	}
	if !piecesOf(v).ReadsAsMove(move) {
		if _, isCard := v.Rules.Deck.Cards[card]; v.Cards != nil && (isCard || named || card == "end") {
			return s.refusalOf(strings.ToLower(line), refusal)
		}
		return fmt.Errorf("%.40q is no move and no command: type help, or moves", line)
	}

	fen := v.FEN
	if fen == "" { // close enough to explain a move: a game with cards has no FEN
		fen = v.Board + " " + string(v.ToAct[0]) + " KQkq"
	}
	p, err := board.ParseFEN(fen, compile.Valid(v.Rules).Variant)
	if err != nil { // the opponent is in check, which only a turn with cards can leave
		if v.Cards != nil && v.Cards.Frozen {
			return errors.New("the board is frozen for the rest of your turn")
		}
		return refusal
	}
	if v.InFog { // the board as it is seen knows nothing of what blocks a pawn, or of who has won
		return refusal
	}
	m, err := p.ParseSAN(move)
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", move, p.SANRefusal(move))
	case errors.Is(refusal, game.ErrAmbiguous):
		return refusal
	case !named:
		card = p.Type(p.Type(p.Mover(m)).Kind).Name
	}
	return s.refusalOf(card+" "+p.Coordinates(m), refusal)
}

// refusalOf has the rules say what is wrong with an action that is not legal.
func (s *Session) refusalOf(action string, otherwise error) error {
	if slices.Contains(s.view().Legal, action) {
		return otherwise
	}
	err := s.act(action)
	if _, cause, found := strings.Cut(err.Error(), `": `); found {
		return errors.New(cause)
	}
	return err
}
