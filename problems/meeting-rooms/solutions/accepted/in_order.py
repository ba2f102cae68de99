class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        day = sorted(intervals)
        for i in range(1, len(day)):
            start, previous_end = day[i][0], day[i - 1][1]
            if start < previous_end:
                return False
        return True
