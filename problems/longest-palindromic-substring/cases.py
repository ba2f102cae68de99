from itertools import product
from string import ascii_letters, digits

ALL = ascii_letters + digits


def noise(rng, size, letters=ALL):
    return "".join(rng.choices(letters, k=size))


def palindrome(rng, size, letters=ALL):
    half = noise(rng, size // 2, letters)
    return half + noise(rng, size % 2, letters) + half[::-1]


def cases(rng):
    for size in range(2, 7):
        for letters in product("ab", repeat=size - 1):
            yield ("a" + "".join(letters),)
    for size in range(7, 47):
        yield (noise(rng, size, rng.choice(("ab", "abc", "aA", "0Pp", "z9Z"))),)
    for size in (2, 3, 4, 5, 8, 13, 20, 41):
        word = palindrome(rng, size)
        yield (word + noise(rng, 5),)
        yield (noise(rng, 5) + word,)
        # One character longer, on either side of it.
        longer = palindrome(rng, size + 1)
        yield (word + "xy" + longer,)
        yield (longer + "xy" + word,)
        # Mirrored ends round a middle that is not.
        ends = noise(rng, size)
        yield (ends + "xy" + ends[::-1],)
    # Thue-Morse, which a hash that wraps round cannot tell from its reverse.
    yield ("".join("ab"[n.bit_count() % 2] for n in range(512)),)
    yield (palindrome(rng, 301, "abc") + "Z",)
    yield ("a" * 1000,)
    yield ("a" * 498 + "bc" + "a" * 500,)
    yield ("ab" * 500,)
    yield (noise(rng, 988) + palindrome(rng, 12),)
    yield (palindrome(rng, 999) + "q",)


def of_size(rng, size):
    return (noise(rng, size // 4, "abc") + "a" * (size - size // 4),)
