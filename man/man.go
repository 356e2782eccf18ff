// Package man embeds the documents that the program prints.
package man

import "embed"

//go:generate -command md2man go run github.com/cpuguy83/go-md2man/v2@v2.0.7
//go:generate md2man -in skirmish.1.md -out skirmish.1
//go:generate md2man -in skirmish-rules.7.md -out skirmish-rules.7
//go:generate md2man -in skirmish-troops.7.md -out skirmish-troops.7
//go:generate md2man -in skirmish-files.5.md -out skirmish-files.5
//go:generate md2man -in skirmish-shells.7.md -out skirmish-shells.7
//go:generate md2man -in skirmish-pipes.7.md -out skirmish-pipes.7
//go:generate md2man -in skirmish-hebrew.7.md -out skirmish-hebrew.7
//go:generate md2man -in skirmish-json.7.md -out skirmish-json.7

//go:embed skirmish* help.txt
var files embed.FS

// Read gives the document in the named file, or "" if there is none.
func Read(name string) string {
	data, _ := files.ReadFile(name)
	return string(data)
}
