# Nothing is called: whoever holds one fixed card is the partner.
name: jack-of-diamonds
description: The jack of diamonds is the partner
extends: standard

# A picker who holds or buries the card plays alone, and need not say so.
partner: jack

# JC is the usual other choice.
partner_card: JD

# May a picker with that jack call a higher one? never, always or from-blind.
call_up: never
