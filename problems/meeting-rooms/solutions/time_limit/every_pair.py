from itertools import combinations


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        for a, b in combinations(intervals, 2):
            shared = min(a[1], b[1]) - max(a[0], b[0])
            if shared > 0:
                return False
        return True
