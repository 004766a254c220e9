"""The speech engines. Nothing outside this package names one: `registry.py` lists them."""
