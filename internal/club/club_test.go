package club

import (
	"strings"
	"testing"
	"time"

	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

func TestAListReadsAsPeoplePasteIt(t *testing.T) {
	for _, pasted := range []string{
		"Ada Lovelace\nZoë O'Neil",
		"\uFEFFAda  Lovelace \r\n\r\nZoë\u00A0O'Neil\r\n",
		"Ada Lovelace\rZoë O'Neil\r",
		"Ada Lovelace, Zoë O'Neil",
		"1. Ada Lovelace\n2) Zoë O'Neil",
		"• Ada Lovelace\n- Zoë O'Neil",
		"No.\tFirst name\tSurname\tBorn\tE-mail\n1\tAda\tLovelace\t2016-12-10\tada@example.org\n2\tZoë\tO'Neil\t\t\n",
		"First name,Last name\n\"Ada\",\"Lovelace\"\nZoë,O'Neil",
		"Class 5B,,\n\nSurname,Notes,First_name\nLovelace,asthma,Ada\nO'Neil,,Zoë\nTotal,,\n",
		"Register\nName\nAda Lovelace\nZoë O'Neil",
		"Ada\tLovelace\t9\nZoë\tO'Neil\t10",
		"\tName\n1\tAda Lovelace\n2\tZoë O'Neil",
		"Name;Age\nAda Lovelace;9\nZoë O'Neil;10\n;\n",
	} {
		names, err := ReadNames(pasted)
		expect.Equal(t, []any{pasted, names, err}, []any{pasted, []string{"Ada Lovelace", "Zoë O'Neil"}, nil})
	}
	names, err := ReadNames("Polgár, Judit\n侯逸凡")
	expect.Equal(t, []any{names, err}, []any{[]string{"Polgár, Judit", "侯逸凡"}, nil})
}

func TestAListThatCannotBeUsedSaysWhy(t *testing.T) {
	for pasted, want := range map[string]string{
		"": "no names", "Sam\nBo\nsam": "sam is listed twice", "Ada\n" + strings.Repeat("x", 200): "row 2",
	} {
		if _, err := ReadNames(pasted); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q gave %v, want %q", pasted, err, want)
		}
	}
}

func TestEachRuleSetHasItsLadderWhateverItsClockAndName(t *testing.T) {
	c, err := New("Rooks", "Ada", false)
	expect.OK(t, err)
	_, err = c.Add("Bo")
	expect.OK(t, err)
	blitz := rules.Default(rules.BaseChess)
	blitz.Clock, blitz.Name = "3+2", "Blitz"
	now := time.Now()
	for i, set := range []rules.Set{rules.Default(rules.BaseChess), blitz, rules.Default(rules.BaseDeck)} {
		c.Rate(NewBout(1, 2, set), 1, now.Add(time.Duration(i)*time.Minute))
	}
	ladders := c.RatingsFor(c.Member(2), now)
	expect.Equal(t, []int{len(ladders), ladders[0].Members[0].Games, ladders[1].Members[0].Games}, []int{2, 1, 2})

	expect.OK(t, c.Challenge(1, 0, blitz, now))
	expect.Equal(t, []int{len(c.ChallengesFor(2, now)), len(c.ChallengesFor(2, now.Add(ChallengeLife+time.Second)))}, []int{1, 0})
}
