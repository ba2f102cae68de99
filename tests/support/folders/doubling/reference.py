def solve(n):
    return 2 * n
