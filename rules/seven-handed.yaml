# Four cards each and four in the blind.
name: seven-handed
description: Seven players, jack of diamonds, calling up
extends: standard

handed: 7
blind: 4
partner: jack

# A picker with the jack of diamonds may call the next higher jack.
call_up: always

# one: the picker has 4 and the partner 1. half: 3 and 2.
partner_share: one
