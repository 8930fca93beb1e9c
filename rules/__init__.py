"""The presets, shipped as `referee.presets`."""
