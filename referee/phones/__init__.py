"""The evening on phones: taps in, HTML out. Loaded only when serving."""
