package rules

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the reference in docs/players/house-rules.md")

func reference() string {
	var b strings.Builder
	table := "?"
	for _, k := range Keys() {
		if in := strings.TrimSuffix(k.Path, k.name()); in != table {
			table = in
			heading := "`[" + strings.Replace(strings.TrimSuffix(in, "."), "*", "NAME", 1) + "]`"
			if in == "" {
				heading = "At the top"
			}
			fmt.Fprintf(&b, "\n### %s\n\n| key | default | allowed | meaning |\n|---|---|---|---|\n", heading)
		}
		fmt.Fprintf(&b, "| `%s` | `%s` | %s | %s |\n", k.name(), tomlValue(k.Default), k.allowed(), k.Help)
	}
	b.WriteString("\n### The standard pieces and ranks\n\n| name | keys |\n|---|---|\n")
	standard := Default(BaseAdvanced)
	for _, name := range slices.Concat(standard.PieceNames(), standard.RankNames()) {
		var keys []string
		for _, c := range []*collection{pieceTable, rankTable} {
			for _, k := range c.keys {
				if value, ok := standard.Get(c.pathOf(name, k)); ok && (k.name() == "earned" || !k.same(value, k.Default)) {
					keys = append(keys, k.name()+" = "+tomlValue(value))
				}
			}
		}
		fmt.Fprintf(&b, "| %s | `%s` |\n", name, strings.Join(keys, ", "))
	}
	b.WriteString("\n### The standard cards\n\n| card | keys that differ from a new card's |\n|---|---|\n")
	for _, name := range sortedKeys(standardCards) {
		card := standardCards[name]
		var keys []string
		for _, k := range cardKeys {
			if value := load(k.inEntry(&card)); !k.same(value, k.Default) {
				keys = append(keys, k.name()+" = "+tomlValue(value))
			}
		}
		fmt.Fprintf(&b, "| %s | `%s` |\n", name, strings.Join(keys, ", "))
	}
	b.WriteString("\n### Presets\n\n| preset | base | changes |\n|---|---|---|\n")
	for _, name := range Presets() {
		s, _ := Preset(name)
		s.Name = ""
		var changes []string
		for _, path := range s.Changes() {
			value, _ := s.Get(path)
			if parts := strings.Split(path, "."); parts[0] == "pieces" || parts[0] == "ranks" {
				changes = append(changes, "`["+parts[0]+"."+parts[1]+"]`")
			} else if len(parts) == 4 && slices.Contains(s.Deck.AddedCards(), parts[2]) {
				changes = append(changes, parts[2])
			} else if path != "notes" {
				changes = append(changes, "`"+path+" = "+tomlValue(value)+"`")
			}
		}
		changes = slices.Compact(changes)
		fmt.Fprintf(&b, "| `%s` | %s | %s |\n", name, s.Base, strings.Join(changes, ", "))
	}
	return b.String() + "\n"
}

func TestTheManualFollowsTheDeclarations(t *testing.T) {
	const path = "../docs/players/house-rules.md"
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	manual := strings.ReplaceAll(string(data), "\r\n", "\n")
	span := regexp.MustCompile(`(?s)<!-- Written by .*?-->\n(.*)<!-- End of`).FindStringSubmatchIndex(manual)
	if span == nil {
		t.Fatal("the manual has lost the comments around its reference")
	}
	switch want := manual[:span[2]] + reference() + manual[span[3]:]; {
	case *update:
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	case manual != want:
		t.Error("the reference is out of date: run go test ./rules -run Manual -update")
	}
	for _, example := range regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllStringSubmatch(manual, -1) {
		if _, err := Parse([]byte(example[1])); err != nil {
			t.Errorf("%s: %v", example[1], err)
		}
	}
}
