// Package text reads text files, tidies what was typed or pasted, and suggests
// what a mistyped word meant.
//
// A file goes through these stages:
//
//  1. read.go reads its bytes, up to a limit, and decodes them.
//  2. lines.go cuts it into lines, without front matter or HTML comments.
//  3. tidy.go takes out of each line what is invisible, and evens its spaces.
//  4. kinds.go says what each line is in Markdown: a heading, an item, a row and so on.
//  5. inline.go takes the markup out of a line, for a caller that wants only its words.
//
// A single word is tidied by tidy.go too. Then hebrew.go gives the English for it, number.go reads
// it as a number, or suggest.go finds the choice that it names or nearly names.
//
// On the way out, escape.go keeps a user's text from being read as Markdown.
package text
