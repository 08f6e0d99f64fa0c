package export

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/study"
	"github.com/houserook/houserook/internal/service/jobs"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

func TestEveryFormatHasTheGamesAndKeepsANameAsText(t *testing.T) {
	const name = `=<script>alert("x")</script>`
	set, err := rules.Parse([]byte("name = '" + name + "'\nbase = 'advanced-deck'\ndeck.turn_limit = 2"))
	expect.OK(t, err)
	spec := study.Spec{Kind: report.KindReport, Rules: set, Games: 40, Level: 1}
	study, err := study.New(spec)
	expect.OK(t, err)
	var sheet, page, text bytes.Buffer
	rows, err := NewCSV(&sheet, &spec)
	expect.OK(t, err)
	study.Watch = rows.Add
	expect.OK(t, study.Run(t.Context(), jobs.Runner(scheduler.New(scheduler.Limits{Workers: 2}))))
	expect.OK(t, HTML(&page, study.Report(), "http://chess.example.org"))
	expect.OK(t, Text(&text, study.Report()))

	table, err := csv.NewReader(&sheet).ReadAll()
	expect.OK(t, err)
	if last := table[len(table)-1]; len(table) != 41 || last[0] != "40" || last[1] != "'"+name {
		t.Errorf("the CSV has %d rows, and ends with %q", len(table), last)
	}
	if bad := regexp.MustCompile(`<script|<link|src=|url\(|ZgotmplZ|NaN`).FindString(page.String()); bad != "" {
		t.Errorf("the page has %q", bad)
	}
	for _, want := range []string{"&lt;script&gt;", "Patrick Buckendorf", "http://chess.example.org/r/" + set.Code(), "<li>veterans "} {
		if !strings.Contains(page.String(), want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	for _, want := range []string{"40 games at level 1", "cut off without a result", "Cards bought", "Ranks earned"} {
		if !strings.Contains(text.String(), want) || !strings.Contains(page.String(), want) {
			t.Errorf("the text or the page lacks %q", want)
		}
	}
}
