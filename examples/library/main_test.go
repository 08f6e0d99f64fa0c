package main

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

func TestItPlaysEachGameToItsEnd(t *testing.T) {
	for _, preset := range []string{"chess", "advanced", "deck"} {
		var out strings.Builder
		err := play(&out, preset, rand.New(rand.NewPCG(1, 0)))
		if err != nil || !regexp.MustCompile(`Read back: (1-0|0-1|1/2-1/2) by`).MatchString(out.String()) {
			t.Errorf("%s: %v, after %s", preset, err, &out)
		}
	}
}
