"""Speed and memory, measured. Run `python -m benchmarks`; docs/speed.md has the method and figures."""
