"""Lists of any length whose products fit in 32 bits."""

LABEL = "len(nums)"
SMALLEST, LARGEST = 2, 100_000


def size(nums):
    return len(nums)


def of_size(rng, size):
    nums = rng.choices((1, -1), k=max(2, size))
    for _ in range(6):
        nums[rng.randrange(len(nums))] = rng.randint(-30, 30)
    for _ in range(rng.choice((0, 0, 0, 1, 2))):
        nums[rng.randrange(len(nums))] = 0
    return (nums,)
