# No leasters: a hand that nobody picks makes a pot, which the next picker plays for.
name: pot
description: A pot when everyone passes
extends: standard

all_pass: pot

# What everyone at the table puts in, sitters too.
pot_ante: 1

# With several pots waiting. oldest: one a hand. all: all of them at once.
pots: oldest

# The partner's part of a pot, won or matched: third or half.
pot_share: third
