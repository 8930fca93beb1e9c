# Seven cards each and four in the blind.
name: four-handed
description: Four players; the picker is alone, with a blind of four
extends: standard

handed: 4

# The picker takes four cards and buries four.
blind: 4
partner: none
