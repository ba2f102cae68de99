STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = {}
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node["$"] = word
        rows, columns = len(board), len(board[0])
        found = []

        def visit(r, c, parent):
            letter = board[r][c]
            if letter not in parent:
                return
            node = parent[letter]
            if "$" in node:
                found.append(node.pop("$"))
            board[r][c] = "#"
            for a, b in STEPS:
                if 0 <= r + a < rows and 0 <= c + b < columns:
                    visit(r + a, c + b, node)
            board[r][c] = letter
            if not node:  # Nothing is left to find below.
                del parent[letter]

        for r in range(rows):
            for c in range(columns):
                visit(r, c, root)
        return found
