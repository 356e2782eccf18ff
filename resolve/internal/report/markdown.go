package report

import (
	"strconv"
	"strings"

	"skirmish/resolve/internal/text"
)

// A document is Markdown being written.
type document struct {
	strings.Builder
	rightToLeft bool
}

func markdown(blocks []block, rightToLeft bool) string {
	d := document{rightToLeft: rightToLeft}
	for _, b := range blocks {
		b.markdown(&d)
	}
	return strings.TrimSuffix(d.String(), "\n")
}

func (d *document) write(prefix string, l line) {
	d.WriteString(prefix + d.inline(l) + "\n")
}

// inline sets each run of stressed spans in bold.
func (d *document) inline(l line) string {
	var out strings.Builder
	for i, s := range l {
		if s.isBold() && (i == 0 || !l[i-1].isBold()) {
			out.WriteString("**")
		}
		switch s.kind {
		case quotedKind:
			s.text = text.EscapeMarkdown(s.text, i == 0)
		case figureKind: // [3] is a link in notes that define it
			s.text = strings.ReplaceAll(s.text, "[", `\[`)
		}
		out.WriteString(s.isolated(d.rightToLeft))
		if s.isBold() && (i == len(l)-1 || !l[i+1].isBold()) {
			if d.rightToLeft { // bold cannot close between punctuation and the line's last mark
				out.WriteString(rightToLeftMark)
			}
			out.WriteString("**")
		}
	}
	return directed(out.String(), d.rightToLeft)
}

func (s span) isBold() bool { return s.tone == strong || s.tone == good || s.tone == bad }

func (h heading) markdown(d *document) {
	title := h.title
	if len(h.seed) > 0 {
		title = concat(title, prose(" ("), h.seed, prose(")"))
	}
	d.write("## ", title)
	d.WriteString("\n")
}

func (p paragraph) markdown(d *document) {
	d.write("", line(p))
	d.WriteString("\n")
}

func (gap) markdown(*document) {}

func (l list) markdown(d *document) {
	for i, r := range l {
		marker, item := "- ", join(" — ", r.cells[1:]...)
		switch {
		case r.place > 0:
			marker = strconv.Itoa(r.place) + ". "
		case r.ranked:
			marker = "* " // a list of its own, not the tail of the one before
			if i > 0 && l[i-1].place > 0 {
				d.WriteString("\n")
			}
		case len(r.cells[0]) == 0:
			marker = "  - "
		}
		d.write(marker, join(": ", r.cells[0], item))
		for _, note := range r.notes {
			d.write(strings.Repeat(" ", len(marker))+"- ", note)
		}
	}
	d.WriteString("\n")
}

func (g grid) markdown(d *document) {
	columns := len(g[0].cells)
	for i, r := range g {
		cells := make([]string, columns)
		for j, cell := range r.cells {
			cells[j] = d.inline(cell)
		}
		d.WriteString("| " + strings.Join(cells, " | ") + " |\n")
		if i == 0 {
			d.WriteString(strings.Repeat("|---", columns) + "|\n")
		}
	}
	d.WriteString("\n")
}
