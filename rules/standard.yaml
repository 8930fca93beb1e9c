# The base game. To play by rules of your own, start a file with `referee rules new`,
# or copy any preset and change a line. `referee rules keys` lists every rule.
# A line that starts with # is a comment, and a rule that is left out is as it is here.
name: standard
description: Five-handed, called ace, leasters

# Who the partner is: called-ace, jack, queens or none.
partner: called-ace

# When everyone passes: leaster, doubler, forced-pick, redeal, and some rarer games.
all_pass: leaster

# The points that the picking side needs to avoid a double loss. Many tables play 31.
schneider_picker: 30

# true doubles every loss of the picking side.
double_on_bump: false

# Who may crack: never, after-picker or any-defender.
cracking: never
