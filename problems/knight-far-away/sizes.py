LABEL = "max(|x|, |y|)"
SMALLEST, LARGEST = 0, 10**9


def size(x, y):
    return max(abs(x), abs(y))


def of_size(rng, size):
    # Half lie by an axis, a knight's line or a diagonal, which an even draw would never hit.
    near = rng.randint(0, size)
    if rng.random() < 0.5:
        near = min(size, abs(rng.choice((0, size // 2, size)) - rng.randint(0, 3)))
    x, y = rng.choice((1, -1)) * size, rng.choice((1, -1)) * near
    return rng.choice(((x, y), (y, x)))
