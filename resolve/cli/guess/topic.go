package guess

import (
	"slices"

	"github.com/alecthomas/kong"

	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/internal/text"
)

// mendTopic mends the argument of a command such as terrain or man. It gives the
// command that takes it, which may be another. The first case that fits decides.
func mendTopic(command, app *kong.Node, pieces []piece, why *Reasons) (string, []piece) {
	at := slices.IndexFunc(pieces, func(p piece) bool { return p.flags == nil })
	if at < 0 {
		return command.Name, pieces
	}
	topic := text.Keyword(pieces[at].loose)
	switch {
	case command.Name == "table" && isValue(topic): // table 2C
		why.add("table shows all the cards, and resolve tells what yours mean")
		return gatherSides(line.Resolve, pieces, why)
	case command.Name == "table" && isTerrain(topic, app): // table forest
		why.add("the table is the same on any ground, and terrain lists a ground's obstacles")
		return mendTopic(argv.Command(app, "terrain"), app, pieces, why)
	case command.Name == "man" && argv.Command(app, topic) != nil: // man track
		why.add("%s has no page of its own, but it has help", topic)
		return topic, []piece{{flags: []argv.Item{{Flag: "help"}}}}
	case len(command.Positional) == 0:
	case topic == "list" || topic == "--list": // scenario list
		why.add("%s needs no word to list them", command.Name)
		return command.Name, slices.Delete(pieces, at, at+1)
	default: // terrain woods
		pieces[at].loose = choiceLike(pieces[at].loose, command.Positional[0])
	}
	return command.Name, pieces
}

func isTerrain(word string, app *kong.Node) bool {
	setting := settingOf(word, app)
	return setting != nil && setting.Flag == "terrain"
}
