"""A new entry, from its statements to its place in the record."""
