"""Every limit on input. Each is far above what a club brings; docs/limits.md lists them."""

RECORD_BYTES = 64_000_000
RECORD_LINES = 2_000_000
LINE_LENGTH = 2_000
HAND_LINES = 200
UNREADABLE_LINES = 1_000
AT_THE_TABLE = 12
PEOPLE = 100
NAME_LENGTH = 60

# These three keep all money within Decimal's 28 digits, so no sum is ever rounded.
NUMBER = 1_000_000
AMOUNT = 100_000_000
DECIMAL_PLACES = 4

PLAYERS = 1_000  # in an event
ROUNDS = 50
HANDS_A_ROUND = 200

RULES_BYTES = 32_000
YAML_NESTING = 2  # the mapping, and a list of cards in it
EXTENDS = 20

SEASON_BYTES = 100_000
SEASON_NESTING = 4  # the options, the sheets, one sheet's options, and a list of its tabs

REQUEST_BYTES = 32_000
ORGANISERS_REQUEST_BYTES = 1_000_000  # it may carry a sign-up sheet
CONNECTIONS = 2_000
TAPS = 120

SHEET_BYTES = 10_000_000
UNPACKED_SHEET_BYTES = 200_000_000
SHEET_ROWS = 20_000
SHEET_COLUMNS = 500
