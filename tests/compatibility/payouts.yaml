# The keys that came with version 1.3.
every_trick_pays: 4
no_trick_pays: 5
