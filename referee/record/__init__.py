"""The statement language: reading it, writing it and storing it safely."""
