"""The names in a sign-up list: its cells, the ways to read them, and what the organiser is asked."""
