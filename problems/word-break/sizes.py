LABEL = "len(s)"
SMALLEST, LARGEST = 1, 300


def size(s, words):
    return len(s)


def of_size(rng, size):
    drawn = ("".join(rng.choices("ab", k=rng.randint(1, 5))) for _ in range(rng.randint(2, 8)))
    words = list(dict.fromkeys(drawn))
    return "".join(rng.choices(words, k=size))[:size], words
