EVERY = "".join(map(chr, range(32, 127)))


def cases(rng):
    for letters in ("abc", "abcde", "aAbB 1!", "0123456789", EVERY):
        for size in (4, 5, 6, 8, 11, 15, 24, 60):
            yield ("".join(rng.choices(letters, k=size)),)
    # The earlier copy at each place in the window.
    for c in "abcdef":
        yield (f"abcdef{c}ghijkl",)
        yield (f"abcdef{c}abcxyz",)
    yield (EVERY,)
    yield (EVERY[::-1] + EVERY,)
    yield (EVERY * 100,)
    # The longest possible answer, at indices too large for 8 bits and for a signed 16.
    for before in (130, 260, 33_000, 50_000 - len(EVERY)):
        yield ("".join(rng.choices("abcdefg", k=before)) + EVERY,)
    yield (EVERY + "~" * (50_000 - len(EVERY)),)
