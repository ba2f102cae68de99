class Solution:
    def search(self, nums: list[int], target: int) -> int:
        n = len(nums)
        start, end = 0, n - 1
        while start < end:
            middle = (start + end) // 2
            if nums[middle] > nums[end]:
                start = middle + 1
            else:
                end = middle

        low, high = 0, n - 1
        while low <= high:
            rank = (low + high) // 2
            at = (start + rank) % n
            if nums[at] == target:
                return at
            if nums[at] < target:
                low = rank + 1
            else:
                high = rank - 1
        return -1
