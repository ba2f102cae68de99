from itertools import permutations


def script(numbers, every=1):
    """A question after every so many numbers, and one at the end."""
    calls, arguments = ["MedianFinder"], [[]]
    for count, number in enumerate(numbers, 1):
        calls.append("addNum")
        arguments.append([number])
        if count % every == 0 or count == len(numbers):
            calls.append("findMedian")
            arguments.append([])
    return calls, arguments


def cases(rng):
    yield from map(script, permutations((-3, 0, 2, 5)))
    yield script([100_000, 99_999, -100_000, -99_999, -100_000, -100_000])
    # Each falls at the front of a sorted list, and they are as many as there can be.
    yield script(range(25_000, -24_990, -1), every=5000)
    yield of_size(rng, 50_000)


def valid(calls, arguments):
    return calls[1] == "addNum"


def of_size(rng, size):
    return script([rng.randint(-100_000, 100_000) for _ in range(max(1, size // 2))])
