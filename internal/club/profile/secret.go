// Package profile is the ways into a profile, and what happens to two that are joined.
// A profile is whoever owns games, rule sets and reports. It has no name and no password.
package profile

import (
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	_ "embed"
	"math/big"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/spelling"
)

// CodeLife is how long a code for adding a device lasts.
const CodeLife = 10 * time.Minute

// The lengths of the codes, at five bits a character, and of a phrase, at eight bits a word.
const (
	shortLength = 8
	cardLength  = 12
	linkLength  = 24
	phraseWords = 8
)

// alphabet has no two characters that look alike.
const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

//go:embed words.txt
var wordList string

var words = strings.Fields(wordList)

func pick(n int) int {
	i, _ := rand.Int(rand.Reader, big.NewInt(int64(n))) // the reader never fails
	return int(i.Int64())
}

func newCode(length int) string {
	var code []byte
	for i := range length {
		if i > 0 && i%4 == 0 {
			code = append(code, '-')
		}
		code = append(code, alphabet[pick(len(alphabet))])
	}
	return string(code)
}

// NewShortCode returns a code to type. It is short enough to guess, unless guesses are limited.
func NewShortCode() string { return newCode(shortLength) }

// NewCardCode returns the code of a sign-in card.
func NewCardCode() string { return newCode(cardLength) }

// NewLinkCode returns a code for a link, which nobody types.
func NewLinkCode() string { return Plain(newCode(linkLength)) }

// NewPhrase returns a recovery phrase.
func NewPhrase() string {
	phrase := make([]string, phraseWords)
	for i := range phrase {
		phrase[i] = words[pick(len(words))]
	}
	return strings.Join(phrase, " ")
}

var lookalikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")

// Plain returns a code or a phrase without what people vary in typing it: case, spaces, dashes, and O for 0.
func Plain(secret string) string {
	return lookalikes.Replace(strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, secret))
}

// Guessable reports whether a secret is as short as those whose guesses must be limited.
func Guessable(secret string) bool { return len(Plain(secret)) <= shortLength }

// Hash returns what is stored of a code or a phrase. It is slow, since they are short. It can have no
// salt of its own, as a secret is all that there is to look a profile up by. It must never change.
func Hash(secret string) storage.Hash {
	const rounds = 20_000
	if typed, _, isPhrase := asPhrase(secret); isPhrase {
		secret = strings.Join(typed, " ") // without the numbers that it may have been written down with
	}
	key, _ := pbkdf2.Key(sha256.New, Plain(secret), []byte("houserook sign-in"), rounds, sha256.Size) // the lengths are valid
	return storage.Hash(key)
}

// asPhrase returns a text's words, those of them that no phrase has, and whether enough are left to take it for one.
func asPhrase(secret string) (typed, unknown []string, isPhrase bool) {
	typed = strings.FieldsFunc(strings.ToLower(secret), func(r rune) bool { return !unicode.IsLetter(r) })
	unknown = slices.DeleteFunc(slices.Clone(typed), func(word string) bool { return slices.Contains(words, word) })
	return typed, unknown, len(typed)-len(unknown) > phraseWords/2
}

// Slip says what is wrong with a text that can be no code and no phrase, or returns nil.
func Slip(secret string) *message.Message {
	typed, unknown, isPhrase := asPhrase(secret)
	switch length := len(Plain(secret)); {
	case isPhrase && len(unknown) > 0:
		return message.New("profiles.unknown-word", "Word", unknown[0], "Hint", spelling.Hint(unknown[0], words))
	case isPhrase && len(typed) != phraseWords:
		return message.New("profiles.phrase-length", "Words", phraseWords, "Typed", len(typed))
	case !isPhrase && length != shortLength && length != cardLength && length != linkLength:
		return message.New("profiles.code-length", "Short", shortLength, "Card", cardLength, "Words", phraseWords)
	default:
		return nil
	}
}
