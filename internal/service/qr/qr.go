// Package qr draws a text as a QR code: as PNG, as SVG, or in a terminal.
package qr

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"

	"github.com/houserook/houserook/internal/text/message"
)

const (
	// MaxText is the most bytes that a code may hold.
	MaxText = 1000
	// Comfortable is the most bytes in a code that a phone reads at once from
	// another phone's screen or a small print: version 13, of 69 modules a side.
	Comfortable = 331

	margin = 4 // the quiet zone that the standard asks for, in modules
)

// Code is a QR code with its margin.
type Code struct{ symbol barcode.Barcode }

// New encodes a text, with enough redundancy to lose 15% of the symbol.
func New(text string) (Code, error) {
	if text == "" {
		return Code{}, message.New("server.qr-empty")
	}
	if len(text) > MaxText {
		return Code{}, message.New("server.qr-long", "Most", MaxText, "Length", len(text))
	}
	symbol, err := qr.Encode(text, qr.M, qr.Unicode)
	return Code{symbol}, err
}

// Size is the number of modules along a side, the margin included.
func (c Code) Size() int { return c.symbol.Bounds().Dx() + 2*margin }

func (c Code) dark(x, y int) bool {
	at := image.Pt(x-margin, y-margin)
	if !at.In(c.symbol.Bounds()) {
		return false
	}
	red, _, _, _ := c.symbol.At(at.X, at.Y).RGBA()
	return red == 0
}

// PNG returns an image about 800 pixels a side, with a whole number of them to a module.
func (c Code) PNG() []byte {
	scale := 800/c.Size() + 1
	side := c.Size() * scale
	picture := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{color.White, color.Black})
	for y := range side {
		row := picture.Pix[y*picture.Stride:][:side]
		if y%scale != 0 {
			copy(row, picture.Pix[(y-1)*picture.Stride:])
			continue
		}
		for x := range row {
			if c.dark(x/scale, y/scale) {
				row[x] = 1
			}
		}
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a buffer takes every write
	return file.Bytes()
}

// SVG returns an image that scales to any size. It holds shapes only, never the text.
func (c Code) SVG() []byte {
	var b bytes.Buffer
	size := c.Size()
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%[2]d" height="%[2]d" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<path fill="#fff" d="M0 0h%[1]dv%[1]dH0z"/><path d="`, size, size*8)
	for y := range size {
		for x := 0; x < size; x++ {
			start := x
			for c.dark(x, y) {
				x++
			}
			if run := x - start; run > 0 {
				fmt.Fprintf(&b, "M%d %dh%dv1h-%dz", start, y, run, run)
			}
		}
	}
	b.WriteString("\"/></svg>\n")
	return b.Bytes()
}

// Terminal returns lines of block characters, two modules to a character. It
// sets black on white itself, as scanners expect, whatever the terminal's theme.
func (c Code) Terminal() string {
	const blackOnWhite, reset = "\x1b[38;5;16;48;5;231m", "\x1b[0m"
	var b strings.Builder
	for y := 0; y < c.Size(); y += 2 {
		b.WriteString(blackOnWhite)
		for x := range c.Size() {
			switch upper, lower := c.dark(x, y), c.dark(x, y+1); {
			case upper && lower:
				b.WriteRune('█')
			case upper:
				b.WriteRune('▀')
			case lower:
				b.WriteRune('▄')
			default:
				b.WriteByte(' ')
			}
		}
		b.WriteString(reset + "\n")
	}
	return b.String()
}
