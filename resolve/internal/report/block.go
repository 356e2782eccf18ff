package report

// A block is a part of a result that can lay itself out in both formats.
type block interface {
	terminal(*page)
	markdown(*document)
}

type (
	// A heading begins every result.
	heading struct{ title, seed line }

	paragraph line

	// A list is rows whose cells line up on a terminal.
	list []row

	// A grid is a table. Its first row is the head.
	grid []row

	// A byFormat is one block on a terminal and another in Markdown.
	byFormat struct{ onTerminal, inMarkdown block }

	// A gap is a blank line on a terminal. Markdown has one after every block.
	gap struct{}
)

type row struct {
	cells  []line // the first labels the row; without it the row belongs to the one above
	ranked bool   // in an order of action
	place  int    // in that order, or 0 for none
	notes  []line
}

func cellsRow(cells ...line) row { return row{cells: cells} }

func (b byFormat) terminal(p *page)     { b.onTerminal.terminal(p) }
func (b byFormat) markdown(d *document) { b.inMarkdown.markdown(d) }
