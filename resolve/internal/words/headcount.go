package words

import (
	"fmt"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
)

// MaxRows is the most numbers that a range can hold, which fills a screen.
const MaxRows = 20

// A Headcount is UNIT=N, UNIT=+N, UNIT=-N or the range UNIT=N..M.
type Headcount struct {
	Unit    resolve.Name
	Count   int
	More    bool // Count is added to what there is
	UpTo    int
	IsRange bool
}

func (h *Headcount) UnmarshalText(word []byte) error {
	unit, value, ok := strings.Cut(string(word), "=")
	h.Unit = resolve.Name(unit)
	if !ok || h.Unit.Key() == "" || strings.Contains(value, ",") {
		return fmt.Errorf("%q is not UNIT=N, such as riflemen=12, riflemen=+5 or riflemen=6..14", word)
	}
	h.More = strings.HasPrefix(value, "+") || strings.HasPrefix(value, "-")
	if h.More {
		return text.ParseNumber(&h.Count, value, -fight.MaxFighters, fight.MaxFighters)
	}
	from, to, isRange := strings.Cut(strings.NewReplacer("...", "..", "…", "..", "-", "..").Replace(value), "..")
	h.IsRange = isRange
	if err := text.ParseNumber(&h.Count, from, 0, fight.MaxFighters); err != nil || !isRange {
		return err
	}
	if err := text.ParseNumber(&h.UpTo, to, h.Count, fight.MaxFighters); err != nil {
		return err
	}
	if h.UpTo-h.Count >= MaxRows {
		return fmt.Errorf("%q has too many rows: %d at most", value, MaxRows)
	}
	return nil
}

func (h Headcount) String() string {
	switch {
	case h.IsRange:
		return fmt.Sprintf("%s=%d..%d", h.Unit, h.Count, h.UpTo)
	case h.More:
		return fmt.Sprintf("%s=%+d", h.Unit, h.Count)
	}
	return fmt.Sprintf("%s=%d", h.Unit, h.Count)
}
