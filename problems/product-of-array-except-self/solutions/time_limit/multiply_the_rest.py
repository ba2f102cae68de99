class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        answer = []
        for i in range(len(nums)):
            product = 1
            for j, value in enumerate(nums):
                if j != i:
                    product *= value
            answer.append(product)
        return answer
