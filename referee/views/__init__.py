"""Tables, sentences, JSON and HTML."""
