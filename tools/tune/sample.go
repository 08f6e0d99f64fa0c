package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
)

// A sample is a position with what became of it, as White sees it.
type sample struct {
	position board.Position
	score    int     // from the search
	result   float64 // of the game: 0, 0.5 or 1
}

// String writes a line of a sample file.
func (s sample) String() string {
	return fmt.Sprintf("%s;%d;%g", s.position.FEN(), s.score, s.result)
}

func parseSample(line string, v board.Variant) (s sample, err error) {
	fields := strings.Split(strings.TrimSpace(line), ";")
	if len(fields) != 3 {
		return s, fmt.Errorf("want FEN;score;result, not %d fields", len(fields))
	}
	if s.position, err = board.ParseFEN(fields[0], v); err != nil {
		return s, err
	}
	if s.score, err = strconv.Atoi(fields[1]); err != nil {
		return s, err
	}
	s.result, err = strconv.ParseFloat(fields[2], 64)
	return s, err
}

func readSamples(path string, v board.Variant, use func(sample)) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	for number := 1; lines.Scan(); number++ {
		s, err := parseSample(lines.Text(), v)
		if err != nil {
			return fmt.Errorf("%s:%d: %w", path, number, err)
		}
		use(s)
	}
	return lines.Err()
}
