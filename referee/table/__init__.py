"""The live table with no screen. It never waits, prints or words a sentence for a screen."""
