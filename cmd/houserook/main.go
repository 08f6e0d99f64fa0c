// Houserook plays chess, Advanced Chess and Deck Chess, under any house rules,
// in a browser. Run it with no arguments to play, or with --help for the rest.
package main

import (
	"os"

	"github.com/houserook/houserook/internal/cli"
)

func main() {
	os.Exit(cli.Main())
}
