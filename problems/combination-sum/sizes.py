LABEL = "target"
SMALLEST, LARGEST = 1, 40


def size(candidates, target):
    return target


def of_size(rng, size):
    # With none below a sixth of the target, five candidates make fewer than 150 combinations.
    least = max(2, size // 6 + 1)
    return rng.sample(range(least, max(least + 5, size // 2 + 3)), rng.randint(2, 5)), size
