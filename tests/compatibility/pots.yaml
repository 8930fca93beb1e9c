# The keys that came with version 1.1.
stake: $0.10
all_pass: pot
pots: all
pot_share: half
pot_ante: 2
cracking: any-defender
last_crack: recrack
blitz: any-pair
forced_bump: false
leaster_payout: 2
leaster_second: true
penalty_amount: 3
