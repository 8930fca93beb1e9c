"""Keeping score by questions alone, for one who knows no syntax: the same on a phone and in a terminal."""
