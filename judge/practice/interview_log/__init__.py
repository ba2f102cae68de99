"""What is kept of mock interviews, and how one ends. The school itself needs this much."""
