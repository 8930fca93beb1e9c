# No leasters: a hand that nobody picks is dealt again for double.
name: doubler
description: A doubler when everyone passes
extends: standard

all_pass: doubler

# After several passed deals in a row. queue: that many hands are doubled.
# multiply: the next is x2, x4, x8. add: x2, x4, x6. single: just x2.
doublers: queue
