class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        numbers = sorted(candidates)
        answers, picked = [], []

        def extend(first, missing):
            if missing == 0:
                answers.append(picked.copy())
                return
            for i in range(first, len(numbers)):
                if numbers[i] > missing:
                    break
                picked.append(numbers[i])
                extend(i, missing - numbers[i])
                picked.pop()

        extend(0, target)
        return answers
