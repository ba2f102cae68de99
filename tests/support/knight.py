"""Solutions to one shipped problem, for tests that are about something else."""

from judge import paths

SLUG = "minimum-knight-moves"
RIGHT = (paths.PROBLEMS / SLUG / "solutions" / "accepted" / "formula.py").read_text("utf-8")
WRONG = "class Solution:\n    def minKnightMoves(self, x, y):\n        return -1\n"


def slow(seconds):
    """A right solution that sleeps first."""
    return f"{RIGHT}\nimport time\ntime.sleep({seconds})\n"
