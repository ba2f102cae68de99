"""The sections of `scripts/bench`: one module each, with a `run()` that yields figures."""
