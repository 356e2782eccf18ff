package layout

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

// ToMarkdown writes blocks as Markdown.
func ToMarkdown(blocks []Block, rightToLeft bool) string {
	d := document{rightToLeft: rightToLeft}
	for _, b := range blocks {
		b.markdown(&d)
	}
	return strings.TrimSuffix(d.String(), "\n")
}

func (d *document) write(prefix string, l Text) {
	d.WriteString(prefix + d.inline(l) + "\n")
}

// inline sets each run of stressed spans in bold.
func (d *document) inline(l Text) string {
	var out strings.Builder
	for i, s := range l {
		if s.isBold() && !l.isBoldAt(i-1) {
			out.WriteString("**")
		}
		switch s.kind {
		case quotedKind:
			s.text = text.EscapeMarkdown(s.text, i == 0)
		case figureKind: // In notes that define it, [3] would be a link.
			s.text = strings.ReplaceAll(s.text, "[", `\[`)
		}
		out.WriteString(s.isolated(d.rightToLeft))
		if s.isBold() && !l.isBoldAt(i+1) {
			if d.rightToLeft { // Bold cannot close between punctuation and the line's last mark.
				out.WriteString(rightToLeftMark)
			}
			out.WriteString("**")
		}
	}
	return directed(out.String(), d.rightToLeft)
}

// isBoldAt reports whether there is a span at that index, and it is bold.
func (l Text) isBoldAt(i int) bool { return 0 <= i && i < len(l) && l[i].isBold() }

func (s span) isBold() bool { return s.tone == Strong || s.tone == Good || s.tone == Bad }

func (h Heading) markdown(d *document) {
	title := h.Title
	if len(h.Aside) > 0 {
		title = Concat(title, Prose(" ("), h.Aside, Prose(")"))
	}
	d.write("## ", title)
	d.WriteString("\n")
}

func (p Paragraph) markdown(d *document) {
	d.write("", Text(p))
	d.WriteString("\n")
}

func (Gap) markdown(*document) {}

func (l List) markdown(d *document) {
	for i, r := range l {
		marker := "- "
		item := Join(" — ", r.Cells[1:]...)
		switch {
		case r.Place > 0:
			marker = strconv.Itoa(r.Place) + ". "
		case r.Ranked:
			marker = "* " // Another marker begins a new list after the numbered one.
			if i > 0 && l[i-1].Place > 0 {
				d.WriteString("\n")
			}
		}
		d.write(marker, Join(": ", r.Cells[0], item))
		for _, note := range r.Notes {
			d.note(note, strings.Repeat(" ", len(marker)))
		}
	}
	d.WriteString("\n")
}

// markdown gives each note a paragraph, since a list would run into the list that follows it.
func (notes Notes) markdown(d *document) {
	for _, note := range notes {
		Paragraph(note.inOneLine()).markdown(d)
	}
}

func (d *document) note(n Note, indent string) {
	if n.IsUnder {
		indent += "  "
	}
	d.write(indent+"- ", n.inOneLine())
}

func (n Note) inOneLine() Text { return Join(" — ", n.Text, n.Aside) }

func (g Grid) markdown(d *document) {
	columns := len(g[0].Cells)
	for i, r := range g {
		cells := make([]string, columns)
		for j, cell := range r.Cells {
			cells[j] = d.inline(cell)
		}
		d.WriteString("| " + strings.Join(cells, " | ") + " |\n")
		if i == 0 {
			d.WriteString(strings.Repeat("|---", columns) + "|\n")
		}
	}
	d.WriteString("\n")
}
