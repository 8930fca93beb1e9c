"""A club's season."""
