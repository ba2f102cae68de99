class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        def in_progress(now):
            return sum(a <= now < b for a, b in intervals)

        return max(in_progress(a) for a, _ in intervals)
