package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve/fight"
	"skirmish/resolve/internal/statblock"
	"skirmish/resolve/internal/statline"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/internal/words"
)

// A reading is what a ### heading and the lines under it come to.
type reading struct {
	meaning meaning

	// The rest is empty for a side.
	troop words.Troop
	notes []string // on the block
	slips []string // in the heading
	err   error
}

type meaning int

const (
	meansSide     meaning = iota
	meansBareUnit         // a count or a kind with nothing under it
	meansUnit
)

// A blockReader reads one heading after another.
type blockReader struct {
	trait governingTrait
	block statblock.Block // under the last of them
}

func (r *blockReader) read(heading text.Line, body []text.Line) reading {
	title := statline.Parse(text.Tidy(text.StripBold(heading.Content)))
	r.block.Reset(body)
	meaning := r.meaningOf(title, body)
	if meaning == meansSide {
		return reading{}
	}
	unit, blockErr := r.block.Read(title)
	if err := cmp.Or(checkLine(heading), r.checkBlock(body), blockErr); err != nil {
		return reading{meaning: meaning, err: err}
	}
	troop, err := words.TroopOf(unit.Line)
	return reading{meaning, troop, unit.Notes, title.Slips(), err}
}

// meaningOf tells a unit's heading from a side's.
func (r *blockReader) meaningOf(title statline.Line, body []text.Line) meaning {
	isBlock := r.block.IsBlock()
	hasText := slices.ContainsFunc(body, func(line text.Line) bool { return !isRemark(line) })
	switch {
	case title.HasStats() || isBlock && r.isBlockApartFromSide(title.Head, body):
		return meansUnit
	case title.Head.IsMarked() && !isBlock && !hasText:
		return meansBareUnit
	}
	return meansSide
}

// isBlockApartFromSide leaves out what would be a side's own units and remarks, which may name Attributes too.
func (r *blockReader) isBlockApartFromSide(head statline.Head, body []text.Line) bool {
	onlyRemarks := !head.IsMarked() && r.quotesAreRemarks(body)
	isOfSide := func(line text.Line) bool { return onlyRemarks && line.Kind == text.Quote || isUnitLine(line) }
	label := r.block.LabelLine()
	if slices.ContainsFunc(body, func(line text.Line) bool { return line.Number == label && !isOfSide(line) }) {
		return true
	}
	rest := slices.DeleteFunc(slices.Clone(body), isOfSide)
	return len(rest) == len(body) || statblock.New(rest).IsBlock()
}

// quotesAreRemarks holds beside a side's dice, and for quotes that have no dice of their own.
func (r *blockReader) quotesAreRemarks(body []text.Line) bool {
	quotes := slices.DeleteFunc(slices.Clone(body), func(line text.Line) bool { return line.Kind != text.Quote })
	return len(quotes) == 0 || slices.ContainsFunc(body, r.trait.begins) || !statblock.New(quotes).HasDice()
}

func isUnitLine(line text.Line) bool {
	if line.Kind != text.Item {
		return false
	}
	_, err := fight.ParseUnit(text.StripBold(line.Content))
	return err == nil
}

// checkBlock refuses the lines of the side, which a block would pass over in silence.
func (r *blockReader) checkBlock(body []text.Line) error {
	const move = "move it above the side's first ### heading"
	for i, line := range body {
		content := text.StripBold(line.Content)
		head, _, hasColon := strings.Cut(content, ":")
		if !hasColon {
			continue
		}
		goesOn := i > 0 && strings.ContainsAny(body[i-1].Text[len(body[i-1].Text)-1:], ",:")
		if modOf("").isCalled(head) || !goesOn && r.trait.hasHelpers(content) {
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
