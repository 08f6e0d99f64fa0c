package main

import (
	"iter"
	"reflect"
	"slices"
	"strconv"

	"github.com/houserook/houserook/internal/computer/engine/eval"
)

// looseness is how much less a loose weight is held to where it started.
const looseness = 16

// A weightTable is both sides' weights seen as one row of numbered cells.
type weightTable struct {
	cells      []*eval.Score
	holds      []float64 // how firmly each is held
	numbers    map[*eval.Score]int
	neighbours [][2]int // the pairs that a smooth tag ties together
}

func newWeightTable(sides [2]*eval.Weights) *weightTable {
	t := &weightTable{numbers: map[*eval.Score]int{}}
	for _, weights := range slices.Compact(sides[:]) {
		for field, value := range terms(reflect.ValueOf(weights).Elem()) {
			smooth, _ := strconv.Atoi(field.Tag.Get("smooth"))
			hold := 1.0
			if field.Tag.Get("loose") != "" || len(field.Index) > 1 {
				hold /= looseness
			}
			for t.add(value, smooth); len(t.holds) < len(t.cells); {
				t.holds = append(t.holds, hold)
			}
		}
	}
	return t
}

// terms yields the fields of a set of weights, those of the rules' among them.
func terms(weights reflect.Value) iter.Seq2[reflect.StructField, reflect.Value] {
	return func(yield func(reflect.StructField, reflect.Value) bool) {
		for _, field := range reflect.VisibleFields(weights.Type()) {
			if !field.Anonymous && !yield(field, weights.FieldByIndex(field.Index)) {
				return
			}
		}
	}
}

// add numbers the cells of a score or an array, and returns how many dimensions it has.
func (t *weightTable) add(value reflect.Value, smooth int) (dimensions int) {
	if cell, ok := value.Addr().Interface().(*eval.Score); ok {
		t.numbers[cell] = len(t.cells)
		t.cells = append(t.cells, cell)
		return 0
	}
	first := len(t.cells)
	for i := range value.Len() {
		dimensions = 1 + t.add(value.Index(i), smooth)
	}
	if dimensions <= smooth {
		stride := (len(t.cells) - first) / value.Len()
		for i := first + stride; i < len(t.cells); i++ {
			t.neighbours = append(t.neighbours, [2]int{i - stride, i})
		}
	}
	return dimensions
}
