def cases(rng):
    return [(n,) for n in range(1, 46)]


def cost(n):
    """The tallest comes straight after the short ones, so plain recursion is stopped promptly."""
    return 26.5 if n == 45 else n
