"""What the cards seen so far prove, lay-downs, and the open-hand solver."""
