"""Reading what is typed at the table, once, into a command."""
