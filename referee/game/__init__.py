"""Cards, rules, calls, legal plays, tricks and scoring. No input or output."""
