LABEL = "amount"
SMALLEST, LARGEST = 0, 10_000


def size(coins, amount):
    return amount


def of_size(rng, size):
    largest = rng.choice((size // 4, size // 2, size)) + 3
    return [rng.randint(1, largest) for _ in range(rng.randint(1, 12))], size
