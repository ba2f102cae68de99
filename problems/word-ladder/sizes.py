from string import ascii_lowercase

LABEL = "words in the list"
SMALLEST, LARGEST = 1, 5000


def size(begin, end, words):
    return len(words)


def of_size(rng, size):
    """Words grown from one another, since words drawn at random are seldom neighbours."""
    letters = rng.sample(ascii_lowercase, 4)
    # With room for several times as many words, the graph is neither a clique nor slow to fill.
    length = next(n for n in range(2, 11) if len(letters) ** n >= 4 * size)
    words = ["".join(rng.choices(letters, k=length))]
    taken = set(words)
    while len(words) <= size:
        word, i = rng.choice(words), rng.randrange(length)
        word = word[:i] + rng.choice(letters) + word[i + 1 :]
        if word not in taken:
            taken.add(word)
            words.append(word)
    begin, *rest = words
    end = max(rest, key=lambda word: sum(a != b for a, b in zip(word, begin, strict=True)))
    # Now and then the start takes another word's place, which may cut the chain or drop its end.
    if rng.random() < 0.25:
        rest[rng.randrange(size)] = begin
    rng.shuffle(rest)
    return begin, end, rest
