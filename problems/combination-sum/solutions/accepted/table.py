class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        ways = [[] for _ in range(target + 1)]
        ways[0].append([])
        for number in candidates:
            for total in range(number, target + 1):
                for smaller in ways[total - number]:
                    ways[total].append([*smaller, number])
        return ways[target]
