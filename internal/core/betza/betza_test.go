package betza

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func parse(t *testing.T, text string) []Ray {
	t.Helper()
	rays, err := Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return rays
}

func TestDirectionsAreTheOwners(t *testing.T) {
	for text, want := range map[string]string{
		"fsW": "0,1 -1,0 1,0", "frW": "0,1 1,0", "vD": "0,2 0,-2", "lH": "-3,0",
		"fF": "-1,1 1,1", "bA": "-2,-2 2,-2", "flF": "-1,1", "rF": "1,1 1,-1",
		"fN": "-1,2 1,2", "fsN": "-2,1 2,1", "fhN": "-1,2 1,2 -2,1 2,1", "bsC": "-3,-1 3,-1",
		"vZ": "-2,3 2,3 -2,-3 2,-3", "sN": "-2,1 2,1 -2,-1 2,-1", "rfN": "1,2", "frN": "2,1", "lvN": "-1,2 -1,-2",
	} {
		var got []string
		for _, r := range parse(t, text) {
			got = append(got, fmt.Sprint(r.Files, ",", r.Rows))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", text, got, want)
		}
	}
}

func TestTextsThatMeanTheSameAreWrittenAlike(t *testing.T) {
	for want, texts := range map[string][]string{
		"": {"", " "}, "K": {"WF", "mKcK", "K1"}, "Q": {"RB", "WWFF", "KK", "QK", "W0F0"}, "QN": {"NQ", "Q N"},
		"R4": {"W4", "WW4"}, "NN": {"N0", "NNN", "N7"}, "N": {"NnN", "vNsN", "fhNbhN"}, "C": {"L"},
		"mRcpR": {"pcRmR"}, "gQ": {"gRgB"}, "fmWfcF": {"mfWcfF"}, "sfW": {"flrW"}, "mQ2": {"mW2mF2"},
	} {
		for _, text := range append(texts, want) {
			if got, err := Format(parse(t, text)); got != want {
				t.Errorf("%q is written %q (%v), want %q", text, got, err, want)
			}
		}
	}
}

func TestAnyRaysReadBackFromTheirText(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		var rays []Ray
		for range 1 + r.IntN(4) {
			a, reach := atoms[r.IntN(len(atoms))], []int{1, 1, 2, Unlimited}[r.IntN(4)]
			mode, way := []Mode{MoveOrCapture, MoveOnly, CaptureOnly}[r.IntN(3)], []Way{Lame, Cannon, Grasshopper}[r.IntN(3)]
			if !a.allows(way, reach) {
				way = Plain
			}
			for _, s := range a.steps() {
				if r.IntN(4) > 0 {
					rays = append(rays, Ray{s.files, s.rows, reach, mode, way})
				}
			}
		}
		if text, err := Format(rays); err != nil || !slices.Equal(parse(t, text), Tidy(rays)) {
			t.Fatalf("%v is written %q (%v)", Tidy(rays), text, err)
		}
	}
}

func TestARefusalNamesThePlace(t *testing.T) {
	for text, want := range map[string]string{
		"QX": `2, "X" is no move`, "Qé": `2, "é" is no move`, "qn": `1, "q" is no move`, "WjD": `2, "j" is no move`, "3W": `1, "3"`,
		"Wfm": "2, fm needs a capital", "m W": "1, m needs a capital", "FR12": "2, R12 has a range", "R8": "1, R8 has a range",
		"QnW": "2, nW can't be blocked", "nDD": "1, nDD can't be blocked", "pN": "1, pN can't jump", "gR3": "1, gR3 can't jump",
		"pgR": "more than one of", "NfK": "2, fK gives a direction", "sF": "the direction s", "fhW": "the direction h",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	if _, err := Format([]Ray{{Files: 4, Range: 1}}); err == nil {
		t.Error("a leap of four was written")
	}
}
