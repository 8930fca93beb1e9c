"""Beginning an evening, or going on with one."""
