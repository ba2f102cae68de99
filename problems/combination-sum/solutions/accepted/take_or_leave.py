class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        answers, picked = [], []

        def decide(i, missing):
            if missing == 0:
                answers.append(picked.copy())
            elif missing > 0 and i < len(candidates):
                picked.append(candidates[i])
                decide(i, missing - candidates[i])
                picked.pop()
                decide(i + 1, missing)

        decide(0, target)
        return answers
