"""One thin file per command."""

import gc

# Imports and a ledger are many small objects that stay, and the collector would go over them again and again.
gc.set_threshold(200_000)
