package prose

import "testing"

func TestWordsAreWrittenAsASentenceHasThem(t *testing.T) {
	for _, c := range [][2]string{
		{Capital("écu"), "Écu"},
		{Capital(""), ""},
		{Count(0, "game"), "0 games"},
		{Count(1, "game"), "1 game"},
		{Count(1_002_030, "game"), "1,002,030 games"},
		{Series(nil, "or"), ""},
		{Series([]string{"a"}, "or"), "a"},
		{Series([]string{"a", "b", "c"}, "and"), "a, b and c"},
	} {
		if got, want := c[0], c[1]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
