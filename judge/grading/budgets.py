"""How long a failure may wait for a smaller input and a diagnosis. No verdict depends on it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Budgets:
    """In seconds."""

    # Shrinking may take half as long as it took to find the failure, within these bounds.
    least_shrinking: float = 0.1
    most_shrinking: float = 1.5
    probing_solution: float = 0.3
    # Specimens run only for code that answered every probe in time, and on each probe only once.
    # They need a fraction of this; the rest is so that a busy machine still gives a diagnosis.
    probing_specimens: float = 2.0


USUAL_BUDGETS = Budgets()
