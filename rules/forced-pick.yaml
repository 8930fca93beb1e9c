# No leasters: somebody always picks.
name: forced-pick
description: The dealer must pick when the others pass
extends: standard

# If the dealer sits out, it is the last to speak who must pick.
all_pass: forced-pick
