class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        unlocks = [[] for _ in range(numCourses)]
        waits = [0] * numCourses
        for course, first in prerequisites:
            unlocks[first].append(course)
            waits[course] += 1

        taken = [c for c, w in enumerate(waits) if w == 0]
        # The list grows as it is read, like a queue.
        for first in taken:
            for course in unlocks[first]:
                waits[course] -= 1
                if waits[course] == 0:
                    taken.append(course)
        return len(taken) == numCourses
