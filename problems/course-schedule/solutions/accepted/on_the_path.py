NEW, OPEN, CLEAR = range(3)


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        needs = [[] for _ in range(numCourses)]
        for course, first in prerequisites:
            needs[course].append(first)
        state = [NEW] * numCourses

        def possible(course):
            if state[course] != NEW:
                return state[course] == CLEAR
            state[course] = OPEN
            for first in needs[course]:
                if not possible(first):
                    return False
            state[course] = CLEAR
            return True

        return all(map(possible, range(numCourses)))
