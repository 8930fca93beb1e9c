# As many Wisconsin tables play.
name: wisconsin
description: The picker needs 31, double on the bump, cracking after the picker
extends: standard

# The points that the picking side needs to avoid a double loss.
schneider_picker: 31

# Every loss of the picking side is doubled.
double_on_bump: true

# after-picker: only a defender who had no chance to pick may crack. any-defender: all may.
cracking: after-picker
