class Solution:
    def isValid(self, s: str) -> bool:
        while True:
            before = len(s)
            for pair in ("()", "[]", "{}"):
                s = s.replace(pair, "")
            if len(s) == before:
                return not s
