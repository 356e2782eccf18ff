package scenario

import (
	"slices"

	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario/unit"
)

// readBlock reads a ### heading and the lines under it as a unit, and says how many lines that took.
// It takes none if they begin with anything else, or if the heading is that of a side.
func (r *reader) readBlock(lines []text.Line) (used int, err error) {
	heading, body := lines[0], lines[1:]
	if heading.Kind != text.Heading || heading.Level != 3 || len(r.Sides) == 0 {
		return 0, nil
	}
	for i, line := range body {
		if line.Level == 2 || line.Level == 3 || r.beginsSide(body[i:]) {
			body = body[:i]
			break
		}
	}

	title, block := unit.ReadLine(text.Tidy(text.StripBold(heading.Content))), unit.NewBlock(body)
	hasText := slices.ContainsFunc(body, func(line text.Line) bool { return !isRemark(line) })
	switch {
	case title.HasStats() || block.IsBlock() && r.isMoreThanASide(title, body):
	case title.HasCountOrKind() && !block.IsBlock() && !hasText && r.takesBareUnits:
		r.bareUnits++
	default:
		return 0, nil
	}

	if err := checkLine(heading); err != nil {
		return 0, err
	}
	own, units, err := r.takeStrays(heading, body)
	if err != nil {
		return 0, err
	}
	if len(own) < len(body) {
		block = unit.NewBlock(own)
	}
	u, err := block.Unit(title)
	if err != nil {
		return 0, err
	}
	if err := r.addUnit(u); err != nil {
		return 0, err
	}
	for _, line := range units {
		if err := r.readLine(line); err != nil {
			return 0, text.LineError{Line: line.Number, Err: err}
		}
	}
	return 1 + len(body), nil
}

// isMoreThanASide reports whether a stat block is still one without the lines that could be
// a side's units and remarks. Those may have the word Attributes in them too.
func (r *reader) isMoreThanASide(title unit.Line, body []text.Line) bool {
	quotes := slices.DeleteFunc(slices.Clone(body), func(line text.Line) bool { return line.Kind != text.Quote })
	isTeam := func(line text.Line) bool {
		_, ok := r.cutTrait(text.StripBold(line.Content))
		return ok
	}
	quotesAreRemarks := !title.HasCountOrKind() && (!unit.NewBlock(quotes).HasDice() || slices.ContainsFunc(body, isTeam))

	rest := slices.DeleteFunc(slices.Clone(body), func(line text.Line) bool {
		if line.Kind == text.Item {
			_, err := unit.Parse(text.StripBold(line.Content))
			return err == nil
		}
		return line.Kind == text.Quote && quotesAreRemarks
	})
	return len(rest) == len(body) || unit.NewBlock(rest).IsBlock()
}
