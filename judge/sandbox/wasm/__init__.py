"""Confinement by WebAssembly, on any system. Import this only if pyeryx and psutil are there."""
