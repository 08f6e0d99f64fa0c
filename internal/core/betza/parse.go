package betza

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/houserook/houserook/internal/text/message"
)

// synonyms spell the letters that stand for other atoms, with whether they slide.
var synonyms = map[byte]struct {
	atoms  string
	slides bool
}{'K': {"WF", false}, 'R': {"W", true}, 'B': {"F", true}, 'Q': {"WF", true}, 'L': {"C", false}, 'J': {"Z", false}}

// Parse returns the [Tidy] rays of a text. An error names the place at fault.
func Parse(text string) ([]Ray, error) {
	var rays []Ray
	for rest := strings.TrimLeft(text, " "); rest != ""; rest = strings.TrimLeft(rest, " ") {
		p := part{place: utf8.RuneCountInString(text[:len(text)-len(rest)]) + 1}
		var err error
		if rest, err = p.read(rest); err != nil {
			return nil, err
		}
		for _, a := range p.atoms {
			steps, err := p.steps(a)
			if err != nil {
				return nil, err
			}
			for _, s := range steps {
				rays = append(rays, Ray{s.files, s.rows, p.reach, p.mode, p.way})
			}
		}
	}
	return Tidy(rays), nil
}

// A part is a capital letter, with the small letters before it and the range after it.
type part struct {
	place      int // of its first character, from 1
	text       string
	directions string
	atoms      []atom
	reach      int
	mode       Mode
	way        Way
}

func (p *part) read(text string) (rest string, err error) {
	rest = strings.TrimLeft(text, "mcnpgfblrvsh")
	prefix := text[:len(text)-len(rest)]
	if rest == "" || rest[0] == ' ' {
		return "", message.New("betza.no-capital", "Place", p.place, "Part", prefix)
	}
	letter, spelled := rest[0], rest[:1]
	p.reach = 1
	if synonym, ok := synonyms[letter]; ok {
		if spelled = synonym.atoms; synonym.slides {
			p.reach = Unlimited
		}
	}
	p.atoms = slices.DeleteFunc(slices.Clone(atoms), func(a atom) bool { return strings.IndexByte(spelled, a.letter) < 0 })
	if len(p.atoms) == 0 {
		sign, _ := utf8.DecodeRuneInString(rest)
		return "", message.New("betza.unknown", "Place", p.place+len(prefix), "Sign", string(sign))
	}
	if rest = rest[1:]; rest != "" && rest[0] == letter {
		p.reach, rest = Unlimited, rest[1:]
	}
	digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
	rest = rest[len(digits):]
	p.text = text[:len(text)-len(rest)]
	switch {
	case len(digits) > 1 || digits > "7":
		return "", message.New("betza.range", "Place", p.place, "Part", p.text)
	case digits == "0":
		p.reach = Unlimited
	case digits != "":
		p.reach = int(digits[0] - '0')
	}
	return rest, p.readPrefix(prefix)
}

var wayLetters = map[Way]string{Lame: "n", Cannon: "p", Grasshopper: "g"}

func (p *part) readPrefix(prefix string) error {
	if moves, captures := strings.Contains(prefix, "m"), strings.Contains(prefix, "c"); moves && !captures {
		p.mode = MoveOnly
	} else if captures && !moves {
		p.mode = CaptureOnly
	}
	for _, way := range []Way{Lame, Cannon, Grasshopper} {
		if !strings.Contains(prefix, wayLetters[way]) {
			continue
		}
		if p.way != Plain {
			return message.New("betza.two-ways", "Place", p.place, "Part", p.text)
		}
		p.way = way
	}
	p.directions = strings.NewReplacer("m", "", "c", "", "n", "", "p", "", "g", "").Replace(prefix)
	switch {
	case p.atoms[0].allows(p.way, p.reach):
		return nil
	case p.way == Lame:
		return message.New("betza.lame", "Place", p.place, "Part", p.text)
	default:
		return message.New("betza.hop", "Place", p.place, "Part", p.text)
	}
}

// allows reports whether the notation has that way for the atom, at that range.
func (a atom) allows(way Way, reach int) bool {
	switch way {
	case Lame:
		return a.long == 2 && reach == 1
	case Cannon, Grasshopper:
		return a.long == 1 && reach == Unlimited
	default:
		return way == Plain
	}
}

// steps returns those of an atom's steps that the part's directions name.
func (p *part) steps(a atom) ([]step, error) {
	if p.directions == "" {
		return a.steps(), nil
	}
	if len(p.atoms) > 1 { // programs disagree on what fK means
		return nil, message.New("betza.compound", "Place", p.place, "Part", p.text)
	}
	var named []step
	for rest := p.directions; rest != ""; {
		direction := rest[:min(2, len(rest))]
		if !slices.Contains(a.directions(), direction) {
			direction = rest[:1]
		}
		if !slices.Contains(a.directions(), direction) {
			return nil, message.New("betza.direction", "Place", p.place, "Part", p.text, "Letter", direction)
		}
		rest = rest[len(direction):]
		named = append(named, a.stepsTowards(direction)...)
	}
	return named, nil
}

func (a atom) stepsTowards(direction string) []step {
	return slices.DeleteFunc(a.steps(), func(s step) bool { return !s.leads(direction) })
}
