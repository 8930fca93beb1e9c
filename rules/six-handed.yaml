# Five cards each and two in the blind. For five with the dealer sitting out, use standard.
name: six-handed
description: Six players in every hand, jack of diamonds
extends: standard

handed: 6
blind: 2
partner: jack

# one: the picker has 3 and the partner 1. half: 2 and 2.
partner_share: one
