"""The organiser's desk: an event's lines go in, and its file and its tables' records are kept in step."""
