"""YAML rules files and the presets."""
