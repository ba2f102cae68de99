"""Solves the problem by another method, so that a slip in the reference shows."""


def solve(nums):
    return sorted(nums)[-1]
