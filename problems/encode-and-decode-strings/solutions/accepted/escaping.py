class Codec:
    def encode(self, strs: list[str]) -> str:
        pieces = []
        for text in strs:
            safe = text.replace("/", "//").replace(",", "/,")
            pieces.append(safe + ",")
        return "".join(pieces)

    def decode(self, s: str) -> list[str]:
        strs, current = [], []
        characters = iter(s)
        for character in characters:
            if character == "/":
                current.append(next(characters))
            elif character == ",":
                strs.append("".join(current))
                current = []
            else:
                current.append(character)
        return strs
