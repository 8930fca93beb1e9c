"""Reading old score sheets."""
