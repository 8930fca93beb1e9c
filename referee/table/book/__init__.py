"""The record as it is saved and as it is being changed, with its undo."""
