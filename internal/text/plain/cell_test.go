package plain

import "testing"

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	for name, want := range map[string]string{
		"Friday, \"late\"": "Friday, \"late\"", "Échecs": "Échecs", "12": "12",
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", " =1": "' =1", "＝1": "'＝1",
		"3-1": "'3-1", "007": "'007", "a;=1": "a;'=1",
	} {
		if got := Cell(name); got != want {
			t.Errorf("%q became %q, want %q", name, got, want)
		}
	}
}
