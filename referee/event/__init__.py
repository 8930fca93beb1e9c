"""Several tables: the roster, the draw, cards, standings and prizes."""
