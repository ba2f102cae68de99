class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        def summary(start, end):
            """Total, and best prefix, suffix, subarray."""
            if end - start == 1:
                return (nums[start],) * 4
            cut = (start + end) // 2
            sum1, pre1, suf1, best1 = summary(start, cut)
            sum2, pre2, suf2, best2 = summary(cut, end)
            prefix = max(pre1, sum1 + pre2)
            suffix = max(suf2, suf1 + sum2)
            best = max(best1, best2, suf1 + pre2)
            return sum1 + sum2, prefix, suffix, best

        return summary(0, len(nums))[3]
