LABEL = "|x| + |y|"
SMALLEST, LARGEST = 0, 300
COUNT = 180_601


def size(x, y):
    return abs(x) + abs(y)


def of_size(rng, size):
    x = rng.randint(-size, size)
    return x, rng.choice((1, -1)) * (size - abs(x))


def every_input():
    for ring in range(LARGEST + 1):
        for x in range(ring, -ring - 1, -1):
            y = ring - abs(x)
            yield x, y
            if y:
                yield x, -y
