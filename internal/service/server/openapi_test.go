package server

import (
	"bytes"
	"encoding/json"
	"flag"
	"net/http"
	"os"
	"testing"
)

var update = flag.Bool("update", false, "rewrite docs/openapi.json")

func TestTheCommittedOpenAPIDocumentIsTheOneServed(t *testing.T) {
	const path = "../../../docs/openapi.json"
	var served bytes.Buffer
	if err := json.Indent(&served, start(t).visitor().call(http.MethodGet, "/openapi.json", nil).body, "", "  "); err != nil {
		t.Fatal(err)
	}
	served.WriteByte('\n')
	if *update {
		if err := os.WriteFile(path, served.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	committed, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(bytes.ReplaceAll(committed, []byte("\r\n"), []byte("\n")), served.Bytes()) {
		t.Error("docs/openapi.json is out of date: run go test ./internal/service/server -run OpenAPI -update")
	}
}
