"""The evening on phones: taps in, HTML out. Loaded only when serving."""

USUAL_PORT = 8120
