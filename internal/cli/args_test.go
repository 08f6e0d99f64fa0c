package cli

import (
	"strings"
	"testing"
)

func TestAMistypedCommandLineSaysWhatWasWanted(t *testing.T) {
	for line, want := range map[string]string{
		"serv":            `unknown command "serv" (did you mean serve?): see houserook --help`,
		"rules chek deck": `unknown command "chek" (did you mean check?): see houserook rules --help`,
		"pgn games.pgn":   `unknown command "games.pgn": see houserook pgn --help`,
		"perft":           "perft takes one depth, and got 0: see houserook perft --help",
		"play deck chess": "play takes at most one preset, file or link, and got 2: see houserook play --help",
	} {
		root := rootCommand()
		root.SetArgs(strings.Fields(line))
		if err := root.Execute(); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}
