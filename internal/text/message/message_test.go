package message_test

import (
	"errors"
	"io/fs"
	"testing"

	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/test/expect"
)

func TestAMessageIsSaidInTheFirstLanguageThatThereIs(t *testing.T) {
	for _, c := range []struct {
		count           int
		languages, want string
	}{
		{1, "", "A hand is 1 card."},
		{3, "fr-CH, fr;q=0.9", "A hand is 3 cards."},
		{3, "fr, de-AT;q=0.8, en;q=0.5", "Eine Hand hat 3 Karten."},
		{3, "en;q=0.5, uk-UA", "У руці 3 карти."},
		{5, "uk", "У руці 5 карт."},
		{21, "uk", "У руці 21 карта."},
		{2, "ar-EG", "في اليد بطاقتان."},
		{5, "zh-CN", "手牌为 5 张。"},
		{5, "en-XA", "⟦A hand is 5 cards.⟧"},
		{5, ";;q=", "A hand is 5 cards."},
	} {
		expect.Equal(t, message.New("deck.hand-size", "Count", c.count).In(c.languages), c.want)
	}
}

func TestANounTakesTheFormThatItsSentenceNeeds(t *testing.T) {
	takes := func(attacker, victim string) *message.Message {
		return message.New("coach.loses-piece", "Piece", message.Noun{English: attacker, Square: "b4"}, "Victim", message.Noun{English: victim, Square: "c3"})
	}
	expect.Equal(t, takes("queen", "pawn").In("en"), "The queen on b4 could then take your pawn on c3.")
	expect.Equal(t, takes("queen", "pawn").In("de"), "Die Dame auf b4 könnte dann deinen Bauern auf c3 schlagen.")
	expect.Equal(t, takes("pawn", "queen").In("de"), "Der Bauer auf b4 könnte dann deine Dame auf c3 schlagen.")
	expect.Equal(t, takes("knight", "rook").In("uk"), "Тоді кінь на b4 зможе взяти вашу туру на c3.")
	expect.Equal(t, takes("rook", "bishop").In("es"), "Entonces la torre de b4 podría capturar tu alfil de c3.")

	choice := message.New("book.promotion", "Pieces", message.Nouns{{English: "amazon"}, {English: "rook"}, {English: "knight"}})
	expect.Equal(t, choice.In(), "A pawn that reaches the far rank becomes an amazon, rook or knight.")
	expect.Equal(t, choice.In("de"), "Ein Bauer, der die letzte Reihe erreicht, wird zu einer Amazone, einem Turm oder einem Springer.")
}

func TestAPlayersOwnTitleStaysAsItIs(t *testing.T) {
	own := message.Noun{English: "<b>|{{.X}}斑马"}
	expect.Equal(t, message.New("coach.theirs", "Piece", own).In("de"), "Die Figur „<b>|{{.X}}斑马“ gehört der Gegenseite.")
	expect.Equal(t, own.In("uk"), own.English)
	expect.Equal(t, message.Title("Sunday rules").In("ar"), "Sunday rules")
	expect.Equal(t, message.Card("second-thoughts", "").In("de"), "Sinneswandel")
	expect.Equal(t, message.Card("second-thoughts", "Mine").In("de"), "Mine")
}

func TestAnErrorKeepsItsKindAndItsCauseIsTranslatedToo(t *testing.T) {
	err := message.Wrap(fs.ErrClosed, "table.bad-record", "Number", 3, "Cause", message.New("actions.over"))
	expect.Equal(t, errors.Is(err, fs.ErrClosed), true)
	expect.Equal(t, err.Error(), "action 3: the game is over")
	expect.Equal(t, message.Of(err, "es"), "acción 3: la partida ha terminado")
	expect.Equal(t, message.Of(fs.ErrClosed, "es"), fs.ErrClosed.Error())
}
