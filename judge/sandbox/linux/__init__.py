"""Confinement by Landlock, seccomp and rlimits. Import this only on Linux."""
