"""A rules referee and scorekeeper for Sheepshead. Programs use `referee.api`."""
