# Ten cards each and two in the blind.
name: three-handed
description: Three players; the picker is alone
extends: standard

handed: 3
blind: 2

# With three, it is always one against two.
partner: none
