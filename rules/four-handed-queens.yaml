# Eight cards each and no blind.
name: four-handed-queens
description: Four players; the black queens are partners
extends: standard

handed: 4
blind: 0

# Nobody picks. One who holds both black queens is alone.
partner: queens
