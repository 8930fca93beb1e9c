# An example league. The names are made up.
rank: average
best: 2
min-evenings: 3
in: 2026
from: 2026-02
to: 2026-11
by: year
owed: yes
format: markdown
output: league.html
stake: $0.25
dates: day-first
decimal: comma
rows: evenings
zeros: absent
players: [Ann, Bob, Bo, Jan Meyer, Jon Meyer]
tab: Scores
same: {Bob: Bo}
different: [[Jan Meyer, Jon Meyer]]
sheets:
  autumn.csv: {rows: running, stake: $1, dates: month-first, zeros: played}
