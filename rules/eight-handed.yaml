# Four cards each and no blind.
name: eight-handed
description: Eight players; the black queens are partners
extends: standard

handed: 8
blind: 0

# Nobody picks. One who holds both black queens is alone.
partner: queens
