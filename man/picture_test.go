//go:build unix

package man_test

import (
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
)

// styles draws each colour code that the program uses.
var styles = map[string]string{
	"":     ``,
	"1":    ` font-weight="bold" fill="#fff"`,
	"2":    ` fill="#8b949e"`,
	"31":   ` fill="#ff7b72"`,
	"33":   ` fill="#e3b341"`,
	"31;1": ` font-weight="bold" fill="#ff7b72"`,
	"32;1": ` font-weight="bold" fill="#56d364"`,
	"35;1": ` font-weight="bold" fill="#d2a8ff"`,
}

// The picture is the README's pipe of the four steps, as a terminal would colour it.
func TestPictureIsRealOutput(t *testing.T) {
	const cellWidth, lineHeight, margin = 9, 21, 16
	readme := read(t, "../README.md")
	alias := quoted(t, `(?m)^alias ard='(.*)'$`, readme)[0]
	pipe := quoted(t, `(?m)^(ard track .*) \| tee`, readme)[0]
	script := "alias ard='" + alias + " --seed 239 --color always'\n" + pipe + " --no-next"
	lines := strings.Split(strings.TrimSpace(inShell(t, "sh", script)), "\n")
	lines = append([]string{"$ " + pipe}, lines...)
	run := regexp.MustCompile("\x1b\\[([0-9;]+)m([^\x1b]*)\x1b\\[[0-9;]+m|([^\x1b]+)")

	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="DejaVu Sans Mono,Menlo,monospace" font-size="15" fill="#c9d1d9">`+"\n",
		80*cellWidth+2*margin, len(lines)*lineHeight+2*margin)
	svg.WriteString(`<rect width="100%" height="100%" rx="6" fill="#0d1117"/>` + "\n")
	for row, line := range lines {
		column := 0
		for _, match := range run.FindAllStringSubmatch(line, -1) {
			text := match[2] + match[3]
			style, ok := styles[match[1]]
			if !ok {
				t.Fatalf("no style for the colour %s", match[1])
			}
			if strings.TrimSpace(text) != "" {
				fmt.Fprintf(&svg, `<text x="%d" y="%d" xml:space="preserve"%s>%s</text>`+"\n",
					margin+column*cellWidth, 2*margin+row*lineHeight, style, html.EscapeString(text))
			}
			column += uniseg.StringWidth(text)
		}
	}
	checkFile(t, "round.svg", svg.String()+"</svg>\n")
}
