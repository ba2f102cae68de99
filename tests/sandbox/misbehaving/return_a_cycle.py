# verdict: wrong_answer
# says: (list)


class Solution:
    def twice(self, n):
        cycle = []
        cycle.append(cycle)
        return cycle
