package cli

import (
	"skirmish/resolve/internal/state"
	"skirmish/resolve/terrain"
)

// PrintScenario writes a scenario as it was understood.
func (o Output) PrintScenario(source Scenario) error {
	file, warnings, err := state.Understood(state.State{Scenario: source, Edition: o.flags.State.Edition}, o.Lang())
	if err != nil {
		return err
	}
	defer o.app.warn(warnings...)
	return o.Print(file)
}

// PrintTerrain writes a terrain as it was understood.
func (o Output) PrintTerrain(source terrain.Source) error {
	ground, warnings, err := source.Load(o.Lang())
	if err != nil {
		return err
	}
	defer o.app.warn(warnings...)
	return o.Print(ground.String())
}
