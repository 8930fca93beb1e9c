"""The live table: short forms, corrections and questions, then the screen."""
