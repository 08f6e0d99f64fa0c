package qr_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"github.com/houserook/houserook/internal/service/qr"
)

// sheet is white paper on which a test paints modules, four pixels a side.
type sheet struct{ *image.Gray }

func newSheet(size int) sheet {
	s := sheet{image.NewGray(image.Rect(0, 0, 4*size, 4*size))}
	draw.Draw(s, s.Rect, image.White, image.Point{}, draw.Src)
	return s
}

func (s sheet) paint(x, y, run int) {
	draw.Draw(s, image.Rect(4*x, 4*y, 4*(x+run), 4*y+4), image.Black, image.Point{}, draw.Src)
}

func fromSVG(c qr.Code) image.Image {
	s := newSheet(c.Size())
	for _, m := range regexp.MustCompile(`M(\d+) (\d+)h(\d+)v1h`).FindAllStringSubmatch(string(c.SVG()), -1) {
		x, _ := strconv.Atoi(m[1])
		y, _ := strconv.Atoi(m[2])
		run, _ := strconv.Atoi(m[3])
		s.paint(x, y, run)
	}
	return s
}

func fromTerminal(c qr.Code) image.Image {
	s := newSheet(c.Size())
	plain := regexp.MustCompile("\x1b[^m]*m").ReplaceAllString(c.Terminal(), "")
	for y, line := range strings.Split(plain, "\n") {
		for x, block := range []rune(line) {
			if block == '█' || block == '▀' {
				s.paint(x, 2*y, 1)
			}
			if block == '█' || block == '▄' {
				s.paint(x, 2*y+1, 1)
			}
		}
	}
	return s
}

func TestEveryFormScans(t *testing.T) {
	for _, text := range []string{"http://localhost:7878/r/1abc", strings.Repeat("rook7", qr.MaxText/5)} {
		code, err := qr.New(text)
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(bytes.NewReader(code.PNG()))
		if err != nil {
			t.Fatal(err)
		}
		for form, img := range map[string]image.Image{"PNG": picture, "SVG": fromSVG(code), "terminal": fromTerminal(code)} {
			bitmap, _ := gozxing.NewBinaryBitmapFromImage(img)
			got, err := qrcode.NewQRCodeReader().Decode(bitmap, nil)
			if err != nil || got.GetText() != text {
				t.Errorf("%s of %d bytes scans as %v, %v", form, len(text), got, err)
			}
		}
	}
}

func TestAComfortableCodeFitsATerminal(t *testing.T) {
	code, err := qr.New(strings.Repeat("x", qr.Comfortable))
	if err != nil || code.Size() != 69+8 {
		t.Errorf("got %d modules, %v", code.Size(), err)
	}
}

func TestTextMustBeOfAScannableSize(t *testing.T) {
	for _, size := range []int{0, qr.MaxText + 1} {
		if _, err := qr.New(strings.Repeat("x", size)); err == nil {
			t.Errorf("%d bytes were accepted", size)
		}
	}
}
