// Package man is the documentation that the binary carries: the manual pages,
// the notes and examples of --help, and shell completion. It serves the
// skirmish command alone.
package man

import (
	_ "embed"
	"strings"

	"skirmish/resolve/plain"
)

//go:generate go run github.com/cpuguy83/go-md2man/v2@v2.0.7 -in skirmish.1.md -out skirmish.1
//go:generate go run github.com/cpuguy83/go-md2man/v2@v2.0.7 -in skirmish-rules.7.md -out skirmish-rules.7

var (
	//go:embed skirmish.1.md
	manual string
	//go:embed skirmish.1
	manualRoff string
	//go:embed skirmish-rules.7.md
	rules string
	//go:embed skirmish-rules.7
	rulesRoff string
	//go:embed help.txt
	help string
)

// A Page is a page of the manual.
type Page string

const (
	manualPage Page = "skirmish"
	rulesPage  Page = "rules"
)

// UnmarshalText reads a page's name in any letter case.
func (p *Page) UnmarshalText(text []byte) error {
	name := strings.TrimPrefix(plain.Keyword(string(text)), "skirmish-")
	return plain.Choose(p, name, manualPage, rulesPage)
}

// Choices lists the pages for a shell to complete.
func (Page) Choices() []string { return plain.Strings([]Page{manualPage, rulesPage}) }

// Text is the page as Markdown, or as roff.
func (p Page) Text(roff bool) string {
	switch {
	case p == rulesPage && roff:
		return rulesRoff
	case p == rulesPage:
		return rules
	case roff:
		return manualRoff
	}
	return manual
}

// Help is the notes and examples for a command, or with no name for the program.
// In help.txt each command's follow a line "== NAME".
func Help(command string) string {
	text := help
	if command != "" {
		_, text, _ = strings.Cut(help, "\n== "+command+"\n")
	}
	text, _, _ = strings.Cut(text, "\n== ")
	return text
}
