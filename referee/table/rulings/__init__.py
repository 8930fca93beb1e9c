"""Disputes, charges and penalties."""
