from itertools import product
from string import ascii_lowercase


def noise(rng, size, letters):
    return "".join(rng.choices(letters, k=size))


def cases(rng):
    for size in range(2, 7):
        for letters in product("ab", repeat=size - 1):
            yield ("a" + "".join(letters),)
    for size in range(7, 57):
        yield (noise(rng, size, rng.choice(("ab", "az", "abc", "aaab"))),)
    for size in (2, 3, 5, 9, 17, 40):
        half = noise(rng, size, "abc")
        for middle in ("", "z", "yz"):
            yield (half + middle + half[::-1],)
    # Palindromes within palindromes: a mirror image often reaches the edge of its host.
    ruler, earlier, fibonacci = "", "a", "ab"
    for letter in "abcdefg":
        ruler += letter + ruler
        earlier, fibonacci = fibonacci, fibonacci + earlier
        yield (ruler,)
        yield (fibonacci,)
    # Thue-Morse, which a hash that wraps round cannot tell from its reverse.
    yield ("".join("ab"[n.bit_count() % 2] for n in range(512)),)
    yield ("z" * 1000,)
    yield ("ab" * 300 + "c",)
    yield (noise(rng, 990, ascii_lowercase) + "abcdeedcba",)


def of_size(rng, size):
    return ("a" * (size - size // 4) + noise(rng, size // 4, "ab"),)
