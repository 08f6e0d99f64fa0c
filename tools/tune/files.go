package main

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/computer/engine/eval"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/rules"
)

// save credits what has changed in each side's weights to the last of its files.
func (s *subject) save() error {
	before := s.library.Sides(&s.Start, s.Endings)
	for c, now := range s.sides {
		files := eval.FilesOf(&s.Start, s.Endings, board.Colour(c))
		name := files[len(files)-1]
		own := *s.library[name]()
		own.Add(now, 1)
		own.Add(before[c], -1)
		if err := os.WriteFile(filepath.Join(s.folder, name+".json"), weightsText(&own), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// weightsText leaves out the terms that are nothing.
func weightsText(w *eval.Weights) []byte {
	var names []string
	var values []any
	for field, value := range terms(reflect.ValueOf(w).Elem()) {
		if !value.IsZero() {
			names, values = append(names, field.Name), append(values, value.Interface())
		}
	}
	return objectText(names, values)
}

// objectText writes a JSON object with one member a line.
func objectText(names []string, values []any) []byte {
	var lines []string
	for i, name := range names {
		value, _ := json.Marshal(values[i])
		lines = append(lines, fmt.Sprintf("%q: %s", name, value))
	}
	return []byte("{\n" + strings.Join(lines, ",\n") + "\n}\n")
}

// refinePresets fits the presets without cards that have pieces of their own, and lists the others as needing no fit.
func refinePresets(folder string, nodes int64) error {
	all := map[string]*eval.Refinement{}
	for _, name := range rules.Presets() {
		set, _ := rules.Preset(name)
		if r := compile.Valid(set); r.Deck == nil {
			key := eval.Fingerprint(&r.Start, r.Endings)
			if all[key] = nil; r.Variant.Pieces.Invents() {
				all[key] = engine.Refine(context.Background(), &r.Start, r.Endings, nodes)
			}
		}
	}
	var values []any
	keys := slices.Sorted(maps.Keys(all))
	for _, key := range keys {
		var roles [][eval.Aspects]int
		if r := all[key]; r != nil {
			for roles = r[:]; len(roles) > 0 && roles[len(roles)-1] == [eval.Aspects]int{}; {
				roles = roles[:len(roles)-1]
			}
		}
		values = append(values, roles)
	}
	return os.WriteFile(filepath.Join(folder, eval.RefinementsFile), objectText(keys, values), 0o644)
}
