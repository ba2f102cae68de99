from itertools import permutations

from judge.values import shapes


def listed(inorder, rank):
    """Both listings of the tree in which each stretch has its value of lowest rank as its root."""
    ranks = [rank[value] for value in inorder]
    preorder, stretches = [], [(0, len(inorder))]
    while stretches:
        start, end = stretches.pop()
        if start < end:
            root = ranks.index(min(ranks[start:end]), start)
            preorder.append(inorder[root])
            stretches += (root + 1, end), (start, root)
    return preorder, inorder


def places(values):
    return {value: at for at, value in enumerate(values) if value is not None}


def shaped(rng, inorder, shape):
    return listed(inorder, places(shapes.tree(rng, inorder, shape)))


def valid(preorder, inorder):
    if len(preorder) != len(inorder):
        return False
    # They fit just when a stack can turn the one order into the other.
    stack, read = [], 0
    for value in preorder:
        stack.append(value)
        while stack and stack[-1] == inorder[read]:
            stack.pop()
            read += 1
    return not stack


def repair(rng, preorder, inorder):
    values = min(preorder, inorder, key=len)
    shuffled, wanted = rng.sample(values, len(values)), set(values)
    first, second = (
        [value for value in dict.fromkeys([*order, *shuffled]) if value in wanted]
        for order in (preorder, inorder)
    )
    return listed(second, places(first))


def cases(rng):
    # Every shape of up to five nodes, with values that are in no order.
    for count in range(1, 6):
        inorder = [2, -1, 0, 3, 1][:count]
        yield from (listed(inorder, places(order)) for order in permutations(inorder))
    for shape in shapes.TREES:
        for count in (8, 30, 300):
            yield shaped(rng, rng.sample(range(-3000, 3001), count), shape)
        # The ends of the range, and values that differ only in sign.
        yield shaped(rng, rng.sample([-3000, -2999, -1, 0, 1, 2999, 3000], 7), shape)
    yield shaped(rng, rng.sample(range(-3000, 3001), 3000), "balanced")
    chain = rng.sample(range(-3000, 3001), 3000)
    yield chain, chain[::-1]
    yield chain[:1100], chain[:1100]


def of_size(rng, size):
    return shaped(rng, rng.sample(range(-3000, 3001), size), "random")
