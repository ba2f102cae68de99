def accepts(args, expected, got):
    (words,) = args
    if not expected or sorted(got) != sorted(expected):
        return got == expected
    ranked = [[got.index(letter) for letter in word] for word in words]
    return ranked == sorted(ranked)
