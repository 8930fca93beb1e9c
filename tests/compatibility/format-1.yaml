# Every key that a rules file can have. Never edit this file: later releases must read it as it is.
name: Every key
description: Nobody plays this way
extends: wisconsin
handed: 4
blind: 2
removed_cards: [7C, 7S]
trump_suit: hearts
spitz: second
partner: jack
partner_card: JH
call_up: from-blind
under: false
called_ten: ten-high
call_own_ace: true
all_pass: dealers-choice
leaster_blind: named-trick
leaster_needs_trick: false
leaster_tie: no-payment
schneider_picker: 32
schneider_defenders: 31
double_on_bump: false
no_trick_loss: picker-pays-flat
partner_share: half
doublers: multiply
tie_doubler: true
cracking: any-defender
blitz: queen-pairs
max_multiplier: 8
penalty: offender-pays
