from string import ascii_lowercase


def noise(rng, size, letters=ascii_lowercase):
    return "".join(rng.choices(letters, k=size))


def of_size(rng, size):
    letters = rng.choice(("ab", "abcz", ascii_lowercase))
    return noise(rng, size, letters), noise(rng, rng.randint((size + 1) // 2, size), letters)


def cases(rng):
    for size in range(2, 42):
        first, second = of_size(rng, size)
        yield first, second
        yield second, first
    yield ascii_lowercase, ascii_lowercase[::-1]
    # The only match is in a far corner of the table.
    yield "z", "a" * 999 + "z"
    yield "z" + "a" * 999, "z"
    # The best alignment is far from the diagonal.
    shared = noise(rng, 140, "abc")
    yield "x" * 150 + shared, shared + "y" * 150
    # A cache that takes 0 for "unknown" never finishes.
    yield noise(rng, 200, "abc"), noise(rng, 200, "xyz")
    yield noise(rng, 1000), noise(rng, 120)
    yield noise(rng, 120), noise(rng, 1000)
    yield "q" * 1000, "q" * 1000
    yield noise(rng, 1000, "ab"), noise(rng, 1000, "ab")
