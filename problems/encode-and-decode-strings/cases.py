from string import punctuation

EVERY = "".join(map(chr, range(256)))
# What people choose as a separator, an escape, or a stand-in for the empty string.
MARKS = (
    *"#,/\\|:;\"' \t\n\r\0\x01\x1f\x7f\x80\xff",
    *("/:", ":;", "::", "||", " # ", "\r\n", "\\n", '","', "#$#", "%2C", "<SEP>", "<EOS>"),
    *("null", "None", "empty", "EMPTY", "[]", "0", "-1", "0#", "1#a", "3/", "0001"),
)


def every_word(letters, width):
    """A de Bruijn sequence: each word of that width occurs in it once."""
    text, seen = letters[-1] * width, {letters[-1] * width}
    while fresh := [c for c in letters if text[1 - width :] + c not in seen]:
        text += fresh[0]
        seen.add(text[-width:])
    return text


def cases(rng):
    for mark in MARKS:
        yield ([mark],)
        yield ([f"a{mark}b", mark * 2, "", f"c{mark}", f"{mark}d", mark * 5],)
    for letters in ("#12", "/,:", "\\#;", "0 \0"):
        for _ in range(6):
            yield (["".join(rng.choices(letters, k=rng.randint(0, 12))) for _ in range(5)],)
    # Lengths that gain a digit, are the code of a separator, or overflow a signed byte.
    for length in (9, 10, 11, 35, 44, 99, 100, 127, 128, 199, 200):
        yield (["7" * length, "x"],)
    for count in (2, 9, 10, 100, 128, 200):
        yield ([""] * count,)
    yield (["x" * length for length in range(1, 201)],)
    yield ([EVERY[:128], EVERY[128:192], EVERY[192:]],)
    yield ([f"a{mark * 4}b" for mark in EVERY[:128]],)
    yield ([f"a{mark * 4}b" for mark in EVERY[128:]],)
    # Between them, these hold every separator of up to three signs, or two with a space.
    for signs, width in ((punctuation + " ", 2), (punctuation, 3)):
        text = every_word(signs, width)
        yield ([text[at : at + 200] for at in range(0, len(text), 198)],)
    yield (["".join(rng.choices("#/,\\0123", k=200)) for _ in range(200)],)
