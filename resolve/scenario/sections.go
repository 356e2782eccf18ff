package scenario

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"skirmish/resolve/internal/text"
)

// unitHeading is the level of a heading that may be a unit's.
const unitHeading = 3

// A section is such a heading with the lines under it.
type section struct {
	heading text.Line
	body    []text.Line
	reading
}

func beginsSection(line text.Line) bool {
	return line.Kind == text.Heading && line.Depth == unitHeading
}

func endsSection(line text.Line) bool {
	return line.Kind == text.Heading && line.Depth > 1 && line.Depth <= unitHeading
}

// findSections gives only the first few dozen, so that a file with far too many is refused quickly.
func findSections(lines []text.Line) (sections []*section) {
	const batch = 48
	for i, line := range lines {
		if len(sections) == batch {
			break
		}
		if !beginsSection(line) {
			continue
		}
		body := lines[i+1:]
		if end := slices.IndexFunc(body, endsSection); end >= 0 {
			body = body[:end]
		}
		sections = append(sections, &section{heading: line, body: body})
	}
	return sections
}

// readSections shares the work among the cores, since stat blocks are the slow
// part of a file and none depends on another.
func readSections(sections []*section, trait governingTrait) {
	const worthAHelper = 8 // sections
	unread := make(chan *section, len(sections))
	for _, s := range sections {
		unread <- s
	}
	close(unread)
	work := func() {
		r := blockReader{trait: trait}
		for s := range unread {
			s.reading = r.read(s.heading, s.body)
		}
	}
	var helpers sync.WaitGroup
	for range min(len(sections)/worthAHelper, runtime.GOMAXPROCS(0)-1) {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
}

// takeSection takes a heading and the lines under it as a unit. It uses no lines
// if they begin with anything else, or with the heading of a side.
func (p *parser) takeSection(lines []text.Line) (used int, err error) {
	if !beginsSection(lines[0]) || len(p.Side) == 0 {
		return 0, nil
	}
	if len(p.sections) == 0 {
		p.sections = findSections(lines)
		readSections(p.sections, p.trait)
		p.Troops = slices.Grow(p.Troops, len(p.sections))
	}
	s := p.sections[0]
	p.sections = p.sections[1:]
	if s.meaning == meansSide || s.meaning == meansBareUnit && !p.takesBareUnits {
		return 0, nil
	}
	if s.meaning == meansBareUnit {
		p.bareUnits++
	}
	if s.err != nil {
		return 0, s.err
	}
	if err := p.addTroop(s.troop); err != nil {
		return 0, err
	}
	if len(s.notes) > 0 {
		name := p.Troops[len(p.Troops)-1].Unit.Name
		p.warn(s.heading, fmt.Sprintf("%s: %s", name, strings.Join(s.notes, "; ")))
	}
	p.warn(s.heading, s.slips...)
	return 1 + len(s.body), nil
}
