package terrain

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// decode gives the text of a file as editors save it: UTF-8 or UTF-16, with
// any line ending. A byte order mark is left for the tidying of its line.
func decode(data []byte) string {
	var text string
	if order := utf16Order(data); order != nil {
		text = fromUTF16(data, order)
	} else {
		text = string(data)
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// checkEncoding refuses a decoded line that was in some other encoding.
func checkEncoding(line string) error {
	if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
		return errors.New("this is not UTF-8 text; save the file again with the encoding UTF-8")
	}
	return nil
}

// utf16Order can do without a byte order mark, since a terrain begins in ASCII.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case len(data) < 2:
		return nil
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || data[1] == 0:
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}) || data[0] == 0:
		return binary.BigEndian
	}
	return nil
}

// fromUTF16 stops at any damage with invalid UTF-8, for checkEncoding to refuse.
func fromUTF16(data []byte, order binary.ByteOrder) string {
	var text strings.Builder
	for ; len(data) >= 2; data = data[2:] {
		r := rune(order.Uint16(data))
		if utf16.IsSurrogate(r) && len(data) >= 4 {
			if pair := utf16.DecodeRune(r, rune(order.Uint16(data[2:]))); pair != utf8.RuneError {
				r, data = pair, data[2:]
			}
		}
		if utf16.IsSurrogate(r) {
			break
		}
		text.WriteRune(r)
	}
	if len(data) > 0 {
		text.WriteByte(0xFF)
	}
	return text.String()
}
