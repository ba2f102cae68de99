class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        needs = [[] for _ in range(numCourses)]
        for course, first in prerequisites:
            needs[course].append(first)
        chain = set()

        def possible(course):
            if course in chain:
                return False
            chain.add(course)
            for first in needs[course]:
                if not possible(first):
                    return False
            chain.remove(course)
            return True

        return all(map(possible, range(numCourses)))
