// Package layout sets styled lines out as text for a terminal, or as Markdown:
// wrapping, columns, colour, direction and escapes. It knows nothing of the game.
package layout

// A Block is a part of a result that can lay itself out in both formats.
type Block interface {
	terminal(*page)
	markdown(*document)
}

type (
	// A Heading begins every result.
	Heading struct{ Title, Aside Line }

	// A Paragraph is a line that wraps.
	Paragraph Line

	// A List is rows whose cells line up on a terminal.
	List []Row

	// A Grid is a table. Its first row is the head.
	Grid []Row

	// A ByFormat is one block on a terminal and another in Markdown.
	ByFormat struct{ OnTerminal, InMarkdown Block }

	// A Gap is a blank line on a terminal. Markdown has one after every block.
	Gap struct{}
)

// A Row belongs to a List or a Grid.
type Row struct {
	Cells  []Line // the first labels the row; without it the row belongs to the one above
	Ranked bool   // it is one of a ranking
	Place  int    // in that ranking, or 0 for none
	Notes  []Line // go under it
}

// RowOf is a row that has only cells.
func RowOf(cells ...Line) Row { return Row{Cells: cells} }

func (b ByFormat) terminal(p *page)     { b.OnTerminal.terminal(p) }
func (b ByFormat) markdown(d *document) { b.InMarkdown.markdown(d) }
