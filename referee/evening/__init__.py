"""A hand's life from deal to result; seating, stakes, the ledger and settling up."""
