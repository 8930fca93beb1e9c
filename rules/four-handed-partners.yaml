# Seven cards each and two in the blind.
name: four-handed-partners
description: Four players, black sevens out, called ace
extends: standard

handed: 4
blind: 2

# Thirty cards deal out evenly.
removed_cards: [7C, 7S]

# called-ace, or jack for the jack of diamonds.
partner: called-ace
