LABEL = "n"
SMALLEST, LARGEST = 0, 100_000


def size(n):
    return n


def of_size(rng, size):
    return (size,)
