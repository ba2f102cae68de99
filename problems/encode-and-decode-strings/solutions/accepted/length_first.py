class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}#{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        at = 0
        while at < len(s):
            mark = s.index("#", at)
            length = int(s[at:mark])
            at = mark + 1 + length
            strs.append(s[mark + 1 : at])
        return strs
