# An example of a table's own rules: a preset, and the two things that this table does differently.
name: Friday night
description: Wisconsin rules, with doublers
extends: wisconsin

all_pass: doubler
penalty: offender-pays
