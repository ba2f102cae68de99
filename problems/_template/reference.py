"""Gives every expected answer."""


def solve(nums):
    return max(nums)
