CLOSER = {"(": ")", "[": "]", "{": "}"}


class Solution:
    def isValid(self, s: str) -> bool:
        owed = []
        for bracket in s:
            if bracket in CLOSER:
                owed.append(CLOSER[bracket])
            elif not owed or owed.pop() != bracket:
                return False
        return not owed
