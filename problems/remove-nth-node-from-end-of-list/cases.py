def cases(rng):
    # Every position, in lists where each removal gives a different answer.
    for length in (*range(1, 11), 29, 30):
        for n in range(1, length + 1):
            yield rng.sample(range(101), length), n
    # The target's value is also elsewhere, or is one that might be used as a mark.
    for values in ([0, 1, 0, 1, 0, 1], [100, 0, 7, 0, 100], [5, 5, 9, 5, 5]):
        for n in range(1, len(values) + 1):
            yield values, n


def repair(rng, head, n):
    return head, (n - 1) % len(head) + 1
