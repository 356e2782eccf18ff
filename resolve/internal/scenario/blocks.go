package scenario

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve/fight"
	"skirmish/resolve/internal/statblock"
	"skirmish/resolve/internal/statline"
	"skirmish/resolve/internal/text"
)

// unitHeading is the level of a heading that may be a unit's.
const unitHeading = 3

// readBlock reads a heading and the lines under it as a unit. It uses no lines
// if the heading begins a side instead.
func (p *parser) readBlock(lines []text.Line) (used int, err error) {
	heading := lines[0]
	if heading.Kind != text.Heading || heading.Depth != unitHeading || len(p.Side) == 0 {
		return 0, nil
	}
	body := lines[1:]
	if end := slices.IndexFunc(body, endsBlock); end >= 0 {
		body = body[:end]
	}
	title := statline.Parse(text.Tidy(text.StripBold(heading.Content)))
	p.block.Reset(body)
	if !p.isUnit(title, body) {
		return 0, nil
	}
	if err := checkLine(heading); err != nil {
		return 0, err
	}
	if err := p.checkBlock(body); err != nil {
		return 0, err
	}
	unit, err := p.block.Read(title)
	if err == nil {
		err = p.addUnit(unit.Line)
	}
	if err != nil {
		return 0, err
	}
	if len(unit.Notes) > 0 {
		name := p.Troops[len(p.Troops)-1].Unit.Name
		p.warn(heading, fmt.Sprintf("%s: %s", name, strings.Join(unit.Notes, "; ")))
	}
	p.warn(heading, title.Slips()...)
	return 1 + len(body), nil
}

func endsBlock(line text.Line) bool {
	return line.Kind == text.Heading && line.Depth > 1 && line.Depth <= unitHeading
}

// isUnit tells a unit's heading from a side's.
func (p *parser) isUnit(title statline.Line, body []text.Line) bool {
	if title.HasStats() {
		return true
	}
	if p.block.IsBlock() {
		return p.isBlockApartFromSide(title.Head, body)
	}
	isBare := title.Head.IsMarked() && !slices.ContainsFunc(body, func(line text.Line) bool { return !isRemark(line) })
	if isBare && p.takesBareUnits {
		p.bareUnits++
		return true
	}
	return false
}

// isBlockApartFromSide leaves out what would be a side's own units and remarks, which may name Attributes too.
func (p *parser) isBlockApartFromSide(head statline.Head, body []text.Line) bool {
	onlyRemarks := !head.IsMarked() && p.quotesAreRemarks(body)
	isOfSide := func(line text.Line) bool { return onlyRemarks && line.Kind == text.Quote || isUnitLine(line) }
	label := p.block.LabelLine()
	if slices.ContainsFunc(body, func(line text.Line) bool { return line.Number == label && !isOfSide(line) }) {
		return true
	}
	rest := slices.DeleteFunc(slices.Clone(body), isOfSide)
	return len(rest) == len(body) || statblock.New(rest).IsBlock()
}

// quotesAreRemarks holds beside a side's dice, and for quotes that have no dice of their own.
func (p *parser) quotesAreRemarks(body []text.Line) bool {
	quotes := slices.DeleteFunc(slices.Clone(body), func(line text.Line) bool { return line.Kind != text.Quote })
	return len(quotes) == 0 || slices.ContainsFunc(body, p.trait.begins) || !statblock.New(quotes).HasDice()
}

func isUnitLine(line text.Line) bool {
	if line.Kind != text.Item {
		return false
	}
	_, err := fight.ParseUnit(text.StripBold(line.Content))
	return err == nil
}

// checkBlock refuses the lines of the side, which a block would pass over in silence.
func (p *parser) checkBlock(body []text.Line) error {
	const move = "move it above the side's first ### heading"
	for i, line := range body {
		content := text.StripBold(line.Content)
		head, _, hasColon := strings.Cut(content, ":")
		if !hasColon {
			continue
		}
		goesOn := i > 0 && strings.ContainsAny(body[i-1].Text[len(body[i-1].Text)-1:], ",:")
		if modOf("").isCalled(text.Tidy(head)) || !goesOn && p.trait.hasHelpers(content) {
			return text.ErrorAt(line.Number,
				fmt.Sprintf("%.40q is the side's, but inside a stat block: %s", content, move))
		}
		if line.Kind == text.Item && isMarked(head) && statline.Parse(content).HasStats() {
			return text.ErrorAt(line.Number, fmt.Sprintf("%.40q is a unit inside a stat block: %s", head, move))
		}
	}
	return nil
}

func isMarked(head string) bool {
	parsed, err := statline.ParseHead(text.Tidy(head))
	return err == nil && parsed.IsMarked()
}
