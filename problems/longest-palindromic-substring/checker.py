def accepts(args, expected, got):
    return len(got) == len(expected) and got == got[::-1] and got in args[0]
