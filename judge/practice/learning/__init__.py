"""Hints, editorials and recall checks, and the study record that they add to."""
