"""Assignments: setting them, and how far each learner has got."""
