"""The terminal and the pipe: keys in, text out."""
