class Solution:
    def search(self, nums: list[int], target: int) -> int:
        left, right = 0, len(nums) - 1
        while left <= right:
            middle = (left + right) // 2
            if nums[middle] == target:
                return middle
            if nums[left] <= nums[middle]:
                go_left = nums[left] <= target < nums[middle]
            else:
                go_left = not nums[middle] < target <= nums[right]
            if go_left:
                right = middle - 1
            else:
                left = middle + 1
        return -1
